import time

import pytest
from boxes import IMAGE, LABEL, ready_after

PLAIN = {"network_mode": "none", "labels": [LABEL]}
COMMAND = ["sh", "-c", ready_after(0.8)]
thrice = pytest.mark.parametrize("turn", [1, 2, 3])


def wait_until_ready(container):
    while container.exec_run(["test", "-e", "/tmp/ready"]).exit_code != 0:
        time.sleep(0.3)


@pytest.fixture
def service(client):
    container = client.containers.run(IMAGE, COMMAND, detach=True, environment=["TOKEN=made-up-quince-17"], **PLAIN)
    wait_until_ready(container)
    yield container
    container.remove(force=True)


@thrice
def test_reads(service, turn):
    assert service.exec_run(["ls"]).exit_code == 0


def test_restarts(service):
    service.restart(timeout=0)


@thrice
def test_creates_then_starts(client, turn):
    container = client.containers.create(IMAGE, COMMAND, **PLAIN)
    container.start()
    wait_until_ready(container)
    container.exec_run(["sleep", "0.5"])
    container.remove(force=True)


@pytest.mark.parametrize("turn", range(12))
def test_probes(client, turn):
    client.containers.run(IMAGE, ["echo", str(turn)], remove=True, **PLAIN)
