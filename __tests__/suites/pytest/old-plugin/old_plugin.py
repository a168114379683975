"""Behaves like the profiler that users already have: it wraps two functions and writes a file for each process.

OLD_PLUGIN_WRAPS says when: around each `test`, for the `session`, or from its `import` on.
"""

import json
import os
import subprocess
import sys
import time

import pytest

WRAPS = os.environ["OLD_PLUGIN_WRAPS"] if os.environ.get("HERMES_DOCKER_TEST_PROFILE") else None


class Profiler:
    def __init__(self):
        self.real_run, self.real_sleep = subprocess.run, time.sleep
        self.tests = []
        self.current = None

    def install(self):
        def sleep(seconds):
            frame = sys._getframe(1)
            caller = f"{os.path.basename(frame.f_code.co_filename)}:{frame.f_lineno}"
            self.timed("sleeps", {"type": "sleep", "caller": caller}, self.real_sleep, seconds)

        subprocess.run, time.sleep = self.run, sleep

    def uninstall(self):
        subprocess.run, time.sleep = self.real_run, self.real_sleep

    def run(self, command, **options):
        if command[0] != "docker":
            return self.real_run(command, **options)
        record = {"type": "docker", "argv": " ".join(command[:8]), "returncode": None}
        return self.timed("calls", record, self.real_run, command, **options)

    def timed(self, kind, record, function, *args, **options):
        started = time.monotonic()
        try:
            return function(*args, **options)
        finally:
            if self.current:
                self.current[kind].append({**record, "duration_s": time.monotonic() - started})


profiler = Profiler()
if WRAPS == "import":
    profiler.install()


def pytest_configure():
    if WRAPS == "session":
        profiler.install()


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_call(item):
    profiler.current = {"name": item.nodeid, "calls": [], "sleeps": []}
    profiler.tests.append(profiler.current)
    if WRAPS == "test":
        profiler.install()
    yield
    if WRAPS == "test":
        profiler.uninstall()
    profiler.current = None


def pytest_sessionfinish():
    if WRAPS and profiler.tests:
        with open(f"docker-test-profile-{os.getpid()}.json", "w") as file:
            json.dump({"tests": profiler.tests}, file)
