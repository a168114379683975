"""What the suites in this folder share. scripts/record-fixtures.sh records them; renew the recordings after an edit."""

import contextlib
import os
import subprocess
import time
import uuid

IMAGE = os.environ["IMAGE"]
LABEL = os.environ["LABEL"]
PLAIN = ["--network=none", "--label", LABEL]
IGNORES_SIGTERM = "sleep 900"
HANDLES_SIGTERM = "trap exit TERM; sleep 900 & wait"


def ready_after(seconds):
    return f"sleep {seconds}; touch /tmp/ready; sleep 900"


def docker(*args, check=True):
    return subprocess.run(["docker", *args], capture_output=True, text=True, check=check)


@contextlib.contextmanager
def box(*options, script=IGNORES_SIGTERM):
    name = f"box-{uuid.uuid4().hex[:8]}"
    docker("run", "-d", "--name", name, *PLAIN, *options, IMAGE, "sh", "-c", script)
    try:
        yield name
    finally:
        docker("rm", "-f", name)


def is_ready(name):
    return docker("exec", name, "test", "-e", "/tmp/ready", check=False).returncode == 0


def wait_until_ready(name):
    while not is_ready(name):
        time.sleep(0.25)


def compose(*args):
    return docker("compose", "--project-name", LABEL, *args)
