from pathlib import Path

import pytest
from conftest import docker


@pytest.mark.parametrize("turn", ["first", "second"])
def test_has_the_current_greeting(built_image, turn):
    greeting = docker("run", "--rm", "--network=none", built_image, "cat", "/greeting").stdout
    assert greeting == Path("image/greeting").read_text()
