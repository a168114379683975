import pytest
from conftest import start_container


@pytest.mark.parametrize("odd", ["a/b c", "ü" * 200])
def test_fails(built_image, container_name, odd):
    start_container(built_image, container_name)
    pytest.fail("on purpose")


def test_exits_early(built_image, container_name):
    start_container(built_image, container_name, command=["sh", "-c", "echo no $((6 * 7)) here >&2; exit 1"])


def test_never_uses_its_name(container_name):
    assert container_name
