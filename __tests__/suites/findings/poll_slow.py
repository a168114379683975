import time

import pytest
from boxes import box, is_ready, ready_after


@pytest.mark.parametrize("boot", [1, 3])
def test_polls_seldom(boot):
    with box(script=ready_after(boot)) as name:
        while not is_ready(name):
            time.sleep(2)


def test_polls_seldom_through_the_api(client):
    with box(script=ready_after(2)) as name:
        container = client.containers.get(name)
        while container.exec_run(["test", "-e", "/tmp/ready"]).exit_code != 0:
            time.sleep(3)


def test_runs_to_its_deadline():
    with box() as name:
        deadline = time.monotonic() + 2
        while not is_ready(name) and time.monotonic() < deadline:
            time.sleep(0.3)
