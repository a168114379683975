import pytest
from harness import running_container
from site_service import COMMAND, IMAGE, READY_COMMAND


@pytest.fixture(scope="session")
def site():
    with running_container(IMAGE, command=COMMAND, ready_command=READY_COMMAND, across_processes=True) as container:
        yield container
