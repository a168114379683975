"""Each test but the first and last hangs or dies, and says so on stdout once it does."""

import os
import signal
import subprocess
import threading
import time
from pathlib import Path

import pytest

HANG = ["docker", "exec", os.environ["BOX"], "sh", "-c", "echo hanging; sleep 300"]


@pytest.fixture(autouse=True)
def note_pid():
    Path("pytest.pid").write_text(str(os.getpid()))


@pytest.fixture
def service():
    yield
    subprocess.run(["docker", "images", "cleanup"])


@pytest.fixture(scope="session")
def slow_database():
    subprocess.run(HANG)


def test_before():
    subprocess.run(["docker", "images", "before"])
    time.sleep(0.01)


def test_in_call(service):
    subprocess.run(HANG)


def test_in_sleep(service):
    threading.Timer(0.3, os.write, [1, b"hanging\n"]).start()
    time.sleep(300)


def test_in_fixture(slow_database):
    pass


def test_ignores_signals():
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    call = subprocess.Popen(HANG, start_new_session=True)
    Path("call.pid").write_text(str(call.pid))
    call.wait()
    time.sleep(300)


def test_killed():
    call = subprocess.Popen(HANG, stdout=subprocess.PIPE)
    call.stdout.readline()
    threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGKILL)).start()
    call.wait()


def test_after():
    time.sleep(0.3)
