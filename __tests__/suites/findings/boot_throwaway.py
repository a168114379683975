import pytest
from boxes import IMAGE, PLAIN, docker


@pytest.mark.parametrize("turn", range(12))
def test_probes(turn):
    docker("run", "--rm", *PLAIN, IMAGE, "echo", str(turn))
