import pytest
from boxes import IMAGE, PLAIN, box, docker, ready_after, wait_until_ready

SLOW = ready_after(1)
twice = pytest.mark.parametrize("turn", [1, 2])


@pytest.fixture
def service(request):
    with box("--hostname", request.node.originalname, script=SLOW) as name:
        wait_until_ready(name)
        yield name


@pytest.fixture(scope="module", params=[1, 2])
def shared():
    with box("--hostname", "shared", script=SLOW) as name:
        wait_until_ready(name)
        yield name


@pytest.mark.parametrize("turn", [1, 2])
def test_differs_in_a_masked_value(turn):
    with box("-e", f"DB_PASSWORD=made-up-quince-{turn}7", script=SLOW) as name:
        wait_until_ready(name)


@twice
def test_restarts(service, turn):
    docker("restart", "-t", "0", service)


@twice
def test_stops(service, turn):
    docker("stop", "-t", "0", service)


@twice
def test_copies_in(service, turn):
    docker("cp", "Dockerfile", f"{service}:/tmp/")


def test_shares_already(shared):
    docker("exec", shared, "true")


def test_needs_two_at_once():
    with box(script=SLOW) as first:
        wait_until_ready(first)
        with box(script=SLOW) as second:
            wait_until_ready(second)


@twice
def test_runs_a_slow_command(turn):
    docker("run", "--rm", *PLAIN, IMAGE, "sleep", "2")
