import os
import subprocess
import time
from pathlib import Path

import pytest

PREFIX, IMAGE = os.environ["PREFIX"], os.environ["IMAGE"]
POLITE = ["sh", "-c", "trap exit TERM; trap : HUP; touch /tmp/up; while :; do sleep 0.05; done"]
# As PID 1 it has no handler, so it ignores SIGTERM.
DEAF = ["sleep", "300"]


def docker(*arguments):
    return subprocess.run(["docker", *arguments], stdout=subprocess.PIPE, text=True, check=True).stdout.strip()


def start(name, command, *options):
    naming = ["--name", f"{PREFIX}-{name}"] if name else []
    return docker("run", "-d", "--network=none", "--label", PREFIX, *naming, *options, IMAGE, *command)


def wait_for_traps(container):
    docker("exec", container, "sh", "-c", "until test -e /tmp/up; do sleep 0.02; done")


@pytest.fixture(scope="module")
def database():
    check = ["--health-cmd", "test -e /tmp/ready", "--health-interval", "100ms", "--health-retries", "999"]
    container = start("healthy", ["sh", "-c", "sleep 0.5; touch /tmp/ready; sleep 300"], *check)
    while docker("inspect", "--format", "{{.State.Health.Status}}", container) != "healthy":
        time.sleep(0.1)
    yield
    docker("rm", "-f", container)


@pytest.fixture
def unnamed():
    container = start(None, DEAF)
    yield
    docker("rm", "-f", container)


def test_uses_fixtures(database, unnamed):
    pass


def test_stop_times_out():
    container = start("deaf", DEAF)
    docker("stop", "-t", "1", container)
    docker("rm", container)


def test_reloads_then_removes():
    container = start("reloaded", POLITE)
    wait_for_traps(container)
    docker("kill", "--signal", "HUP", container)
    docker("rm", "-f", container)


def test_leaves_two():
    start("running", DEAF)
    docker("create", "--label", PREFIX, "--name", f"{PREFIX}-created", IMAGE)


def test_waits_while_someone_else_starts_one():
    os.write(1, b"someone else's turn\n")
    while not Path("their-turn-is-over").exists():
        time.sleep(0.02)


def test_stops_one_that_removes_itself():
    container = start("polite", POLITE, "--rm")
    wait_for_traps(container)
    docker("stop", container)
