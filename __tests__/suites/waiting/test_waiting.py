import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest


def start(*words, **options):
    return subprocess.Popen(["docker", *words], **options)


@pytest.fixture(scope="module")
def follower():
    with start("logs", "-f", "label=stays-in-fixture", "1.5", stdout=subprocess.PIPE, text=True) as process:
        yield process
        process.kill()


def test_reads_what_a_fixture_started(follower):
    for line in follower.stdout:
        if line == "ready\n":
            break
    time.sleep(0.3)


def test_blocks():
    assert subprocess.check_output(["docker", "logs", "-f", "label=blocking", "0.4"]) == b"ready\n"


def test_goes_on():
    server = start("run", "label=killed", "60")
    time.sleep(0.3)
    server.kill()
    server.wait()


def test_waits_later():
    process = start("run", "label=waited-for-later", "2")
    time.sleep(1)
    process.wait()


def test_waits_for_a_batch():
    for process in [start("build", "label=first", "0.8"), start("build", "label=second", "0.5")]:
        process.wait()


def test_waits_through_a_thread():
    with ThreadPoolExecutor() as pool:
        pool.submit(start("run", "label=on-a-thread", "0.4").wait).result()


def test_asks_a_server(tmp_path):
    script = "import os, sys; os.system('docker run label=by-a-server 0.4'); os.mkdir(sys.argv[1])"
    with subprocess.Popen([sys.executable, "-c", script, tmp_path / "answer"]):
        while not (tmp_path / "answer").exists():
            time.sleep(0.05)
