import pytest
from boxes import compose


@pytest.fixture
def project():
    compose("up", "--detach")
    yield
    compose("down", "--timeout", "0")


@pytest.mark.parametrize("turn", [1, 2, 3, 4])
def test_reads(project, turn):
    compose("exec", "-T", "first", "true")


def test_restarts(project):
    compose("restart", "--timeout", "0", "first")
