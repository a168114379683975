"""A web service of prices in a container."""

import contextlib
import os
import subprocess
import time

# The sleep stands for the second that a real service needs to load its data.
SERVE = "sleep 1; cd /tmp; for item in $(seq 20); do echo $((item * 5)) >$item; done; exec httpd -f -p 8080"
READY_TIMEOUT = 30


def docker(*args, check=True):
    return subprocess.run(["docker", *args], capture_output=True, text=True, check=check)


def get_price(container, item):
    return docker("exec", container, "wget", "-qO-", f"http://127.0.0.1:8080/{item}", check=False).stdout.strip()


@contextlib.contextmanager
def running_service():
    container = docker("run", "--detach", os.environ["BASE_IMAGE"], "sh", "-c", SERVE).stdout.strip()
    try:
        deadline = time.monotonic() + READY_TIMEOUT
        while not get_price(container, 1):
            assert time.monotonic() < deadline, "The service did not start."
            time.sleep(0.1)
        yield container
    finally:
        docker("rm", "--force", container)
