import os
import time
from collections.abc import Iterator

import pytest
from conftest import docker_exec, running_container


@pytest.fixture(scope="session")
def service(built_image: str) -> Iterator[str]:
    options = os.environ.get("EXTRA_OPTIONS", "").split()
    with running_container(built_image, "--env", "MODE=shared", *options, across_processes=True) as name:
        yield name


def test_uses(service: str) -> None:
    print(f"using {service}")
    assert docker_exec(service, "sh", "-c", "test -e /tmp/ready && echo $MODE").stdout == "shared\n"


def test_holds(service: str) -> None:
    print(f"holding {service}", flush=True)
    time.sleep(900)


def test_keeps_one_to_itself(built_image: str) -> None:
    with running_container(built_image, "--env", "MODE=own") as name:
        assert docker_exec(name, "sh", "-c", "echo $MODE").stdout == "own\n"
    assert docker_exec(name, "true").returncode != 0
