import os
import subprocess
import time


def test_calls_side_by_side():
    command = ["docker", "exec", "-i", os.environ["BOX"], "sh", "-c", "echo up; cat"]
    calls = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) for _ in range(3)]
    for call in calls:
        call.stdout.readline()
    time.sleep(0.3)
    for call in calls:
        call.communicate()


def test_computes():
    until = time.monotonic() + 0.2
    while time.monotonic() < until:
        pass
