"""One test sleeps for longer than it needs to, and the other sits out the grace period of `docker stop`."""

import time

from notes_service import PASSWORD, docker


def test_new_note_is_published(service):
    service.add_note("shopping", "milk")
    time.sleep(3)
    assert service.get("/notes/shopping", PASSWORD).stdout == "milk\n"


def test_notes_survive_a_restart(service):
    service.add_note("todo", "water the plants")
    docker("stop", "-t", "5", service.container)
    docker("start", service.container)
    service.wait_until_ready()
    assert service.exec("cat", "/srv/notes/todo").stdout == "water the plants\n"
