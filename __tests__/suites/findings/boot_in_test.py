import time

import pytest
from boxes import box, docker, ready_after, wait_until_ready


@pytest.mark.parametrize("turn", [1, 2, 3])
def test_boots_then_works(turn):
    with box(script=ready_after(0.6)) as name:
        wait_until_ready(name)
        docker("exec", name, "sleep", "0.5")
        time.sleep(0.1)
