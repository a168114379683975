import pytest


@pytest.fixture(autouse=True)
def show_limit(request):
    mark = request.node.get_closest_marker("timeout")
    print(f"\nlimit of {request.node.name}: {mark and mark.args[0]}")


def test_docker(container_name):
    assert container_name


@pytest.mark.timeout(77)
def test_marked(container_name):
    assert container_name


def test_plain(request):
    assert "container_name" not in request.fixturenames
