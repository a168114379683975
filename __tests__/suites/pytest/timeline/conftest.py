import subprocess
import time

import pytest


@pytest.fixture(scope="session")
def database():
    time.sleep(0.3)
    yield
    time.sleep(0.3)


@pytest.fixture(scope="module")
def schema(request):
    subprocess.run(["docker", "images", request.module.__name__])
