"""Drives a container of the notes service through the docker command."""

import subprocess
import time

PASSWORD = "made-up-tangerine-42"
READY_TIMEOUT_SECONDS = 30


def docker(*args, check=True):
    return subprocess.run(["docker", *args], capture_output=True, text=True, check=check)


class NotesService:
    def __init__(self, container):
        self.container = container

    def exec(self, *command, check=True):
        return docker("exec", self.container, *command, check=check)

    def get(self, path, password=None):
        login = f"admin:{password}@" if password else ""
        return self.exec("wget", "-qO-", f"http://{login}127.0.0.1:8080{path}", check=False)

    def add_note(self, name, text):
        self.exec("sh", "/opt/notes/add-note.sh", name, text)

    def wait_until_ready(self):
        deadline = time.monotonic() + READY_TIMEOUT_SECONDS
        while self.get("/health").returncode != 0:
            if time.monotonic() > deadline:
                raise TimeoutError(docker("logs", self.container).stderr)
            time.sleep(0.25)
