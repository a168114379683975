import os

import harness
import pytest
from harness import *  # noqa: F403
from notes_service import PASSWORD, NotesService

# In a project of your own, edit these at the top of harness.py. This copy stays as it was printed.
harness.BUILD_CONTEXT = "service"
harness.BUILD_OPTIONS = ["--build-arg", f"BASE_IMAGE={os.environ.get('BASE_IMAGE', 'busybox')}"]
harness.RUN_OPTIONS = ["-e", f"NOTES_PASSWORD={PASSWORD}"]
harness.USER = "app"
harness.READY_COMMAND = "wget -qO- http://127.0.0.1:8080/health"


@pytest.fixture
def service(shared_container):
    return NotesService(shared_container)


@pytest.fixture
def own_service(built_image, container_name):
    return NotesService(harness.start_container(built_image, container_name))
