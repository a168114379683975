import time

import pytest
from site_service import COMMAND, IMAGE, READY_COMMAND, docker

READY_TIMEOUT = 30


@pytest.fixture(scope="session")
def site():
    container = docker("run", "--detach", IMAGE, *COMMAND).stdout.strip()
    try:
        deadline = time.monotonic() + READY_TIMEOUT
        while docker("exec", container, "sh", "-c", READY_COMMAND, check=False).returncode != 0:
            assert time.monotonic() < deadline, "The site did not start."
            time.sleep(0.1)
        yield container
    finally:
        docker("rm", "--force", container)
