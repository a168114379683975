import time

import pytest
from boxes import box, is_ready, ready_after


@pytest.mark.parametrize("turn", [1, 2, 3])
def test_sleeps_briefly(turn):
    time.sleep(0.4)


def test_saves_under_a_second():
    time.sleep(0.8)


def test_polls_once():
    with box(script=ready_after(1)) as name:
        while not is_ready(name):
            time.sleep(1.5)


def test_polls_without_docker():
    ready_at = time.monotonic() + 1.5
    while time.monotonic() < ready_at:
        time.sleep(0.6)
