import time

import pytest
from boxes import box, docker, is_ready, wait_until_ready


@pytest.fixture(scope="module")
def service():
    with box(script="touch /tmp/ready; sleep 900") as name:
        yield name


@pytest.mark.parametrize("turn", [1, 2, 3])
def test_sleeps_in_each_test(service, turn):
    docker("exec", service, "touch", "/tmp/request")
    time.sleep(0.7)
    docker("exec", service, "ls", "/tmp")


def test_sleeps_between_equal_checks(service):
    assert is_ready(service)
    time.sleep(1.6)
    assert is_ready(service)


def test_sleeps_after_a_poll(service):
    wait_until_ready(service)
    time.sleep(1.2)


def test_sleeps_after_each_piece_of_work(service):
    for name in ["a", "b"]:
        docker("exec", service, "touch", f"/tmp/{name}")
        time.sleep(0.55)
