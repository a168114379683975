"""Starts PostgreSQL in a container, and talks to it through psql so that the suite needs no driver."""

import contextlib
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

SCHEMA = Path(__file__).with_name("schema.sql")
READY_TIMEOUT = 60


def docker(*args, check=True):
    return subprocess.run(["docker", *args], capture_output=True, text=True, check=check)


@dataclass
class Database:
    container: str
    name: str

    def query(self, sql):
        return docker("exec", self.container, "psql", "-qAt", "--dbname", self.name, "--command", sql).stdout.strip()


def wait_until_ready(container):
    # The server that loads the schema does not listen on TCP, so this waits for the final one.
    deadline = time.monotonic() + READY_TIMEOUT
    while docker("exec", container, "pg_isready", "--host", "127.0.0.1", check=False).returncode != 0:
        assert time.monotonic() < deadline, docker("logs", container).stderr
        time.sleep(0.1)


@contextlib.contextmanager
def running_postgres():
    """Gives a container whose database `base` has the schema."""
    options = ["--env", "POSTGRES_DB=base", "--volume", f"{SCHEMA}:/docker-entrypoint-initdb.d/schema.sql:ro"]
    container = docker("run", "--detach", *options, "dtp-postgres:1").stdout.strip()
    try:
        wait_until_ready(container)
        yield container
    finally:
        docker("rm", "--force", "--volumes", container)
