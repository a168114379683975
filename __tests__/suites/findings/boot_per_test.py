import pytest
from boxes import box, docker, ready_after, wait_until_ready


@pytest.fixture
def service():
    with box("-e", "DB_PASSWORD=made-up-quince-17", script=ready_after(0.6)) as name:
        wait_until_ready(name)
        yield name


@pytest.mark.parametrize("path", ["/bin", "/etc", "/tmp"])
def test_reads(service, path):
    docker("exec", service, "ls", path)


def test_restarts(service):
    docker("restart", "-t", "0", service)
