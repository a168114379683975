import itertools
import subprocess

import pytest

attempts = itertools.count(1)


@pytest.mark.flaky(reruns=2)
def test_flaky():
    attempt = next(attempts)
    subprocess.run(["docker", "images", f"attempt-{attempt}"])
    assert attempt == 3
