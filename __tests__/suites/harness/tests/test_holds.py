import time
from pathlib import Path

from conftest import docker_exec


def test_holds_its_container(shared_container):
    print(f"holding {shared_container}.", flush=True)
    while not Path("release").exists():
        time.sleep(0.05)
    assert docker_exec(shared_container, "true").returncode == 0
