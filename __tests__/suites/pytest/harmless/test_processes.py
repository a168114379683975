import multiprocessing
import os
import resource
import signal
import subprocess
import sys
import time

import pytest

INNER = """
import subprocess, time

def test_inner():
    subprocess.run(["docker", "images", "inner"])
    time.sleep(0.01)
"""


def write_inner(folder):
    path = folder / f"{folder.name}.py"
    path.write_text(INNER)
    return str(path)


def test_nested_pytest_in_this_process(tmp_path):
    assert pytest.main(["-q", write_inner(tmp_path)]) == 0


def test_nested_pytest_in_a_child(tmp_path):
    subprocess.run([sys.executable, "-m", "pytest", write_inner(tmp_path)], check=True)


def test_nested_pytest_without_our_path(tmp_path):
    environment = {**os.environ, "PYTHONPATH": ""}
    subprocess.run([sys.executable, "-m", "pytest", write_inner(tmp_path)], env=environment, check=True)


def test_fork():
    pid = os.fork()
    if pid == 0:
        subprocess.run(["docker", "images", "forked"])
        time.sleep(0.01)
        os._exit(0)
    assert os.waitpid(pid, 0)[1] == 0


def test_pool():
    with multiprocessing.get_context("fork").Pool(2) as pool:
        pool.map(time.sleep, [0.01, 0.01])


@pytest.fixture
def no_file_can_grow():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    yield lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_journal_unwritable_for_a_while(no_file_can_grow):
    no_file_can_grow()
    time.sleep(0.01)


def test_own_alarm_gets_through():
    def ring(*_):
        raise TimeoutError

    previous = signal.signal(signal.SIGALRM, ring)
    for _ in range(10):
        # Sleeps this short spend much of their time in the recorder.
        with pytest.raises(TimeoutError):
            signal.setitimer(signal.ITIMER_REAL, 0.002)
            for _ in range(100_000):
                time.sleep(1e-9)
    signal.signal(signal.SIGALRM, previous)


def test_afterwards():
    time.sleep(0.01)
