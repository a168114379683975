import os
from pathlib import Path

import pytest
from notes_service import PASSWORD, NotesService, docker

SERVICE_FOLDER = Path(__file__).parent.parent / "service"


@pytest.fixture(scope="session")
def image():
    base = os.environ.get("BASE_IMAGE", "busybox")
    docker("build", "--build-arg", f"BASE_IMAGE={base}", "--tag", "notes-example", os.path.relpath(SERVICE_FOLDER))
    return "notes-example"


@pytest.fixture
def service(image):
    container = docker("run", "--detach", "-e", f"NOTES_PASSWORD={PASSWORD}", image).stdout.strip()
    try:
        service = NotesService(container)
        service.wait_until_ready()
        yield service
    finally:
        docker("rm", "--force", container)
