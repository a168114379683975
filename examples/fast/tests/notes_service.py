"""Drives a container of the notes service through the harness."""

from harness import docker_exec, wait_for_container_ready

PASSWORD = "made-up-tangerine-42"


class NotesService:
    def __init__(self, container):
        self.container = container

    def exec(self, *command):
        return docker_exec(self.container, *command)

    def get(self, path, password=None):
        login = f"admin:{password}@" if password else ""
        return self.exec("wget", "-qO-", f"http://{login}127.0.0.1:8080{path}")

    def add_note(self, name, text):
        self.exec("sh", "/opt/notes/add-note.sh", name, text).check_returncode()

    def wait_until_ready(self):
        wait_for_container_ready(self.container)

    def wait_for_note(self, name):
        wait_for_container_ready(self.container, f"test -e /srv/notes/{name}")
