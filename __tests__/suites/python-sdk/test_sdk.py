import os
import time
from pathlib import Path

import docker
import pytest


@pytest.fixture(scope="session")
def client():
    return docker.from_env(version="auto")


@pytest.fixture
def box(client):
    container = client.containers.run(
        os.environ["IMAGE"], ["sleep", "900"], detach=True, network_mode="none", labels=[os.environ["LABEL"]]
    )
    yield container
    container.remove(force=True)


def meet(folder, stage, name):
    """Keeps both workers inside their tests, so that only a request's tag can tell whose it is."""
    Path(folder, f"{stage}-{name}").touch()
    while len(list(folder.glob(f"{stage}-*"))) < 2:
        time.sleep(0.01)


@pytest.mark.parametrize("name", ["left", "right"])
def test_exec(box, name, tmp_path_factory):
    folder = tmp_path_factory.getbasetemp().parent
    meet(folder, "started", name)
    result = box.exec_run(["sh", "-c", f"echo {name}; exit 3"])
    meet(folder, "done", name)
    assert result == (3, f"{name}\n".encode())
