"""Three rules want the same seconds."""

import time

import pytest
from boxes import box, docker


@pytest.fixture
def service():
    with box() as name:
        time.sleep(1.5)
        yield name
        docker("stop", "-t", "1", name)


@pytest.mark.parametrize("turn", [1, 2, 3])
def test_reads(service, turn):
    docker("exec", service, "true")
