"""For two workers: each test goes on until the other has begun."""

import time
from pathlib import Path

import pytest


@pytest.mark.parametrize(("own", "other"), [("left", "right"), ("right", "left")])
def test_meets(own, other):
    Path(own).touch()
    while not Path(other).exists():
        time.sleep(0.02)
    time.sleep(0.3)
