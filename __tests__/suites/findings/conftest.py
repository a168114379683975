import docker
import pytest


@pytest.fixture(scope="session")
def client():
    return docker.from_env(version="auto")
