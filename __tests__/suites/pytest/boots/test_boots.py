"""The same boot in a test's body and in a fixture. Each notes how long it took by its own clock."""

import os
import subprocess
import time
from pathlib import Path

import pytest


def boot(place):
    started = time.monotonic()
    subprocess.run(["docker", "run", "--rm", "--network=none", os.environ["IMAGE"], "sleep", "0.3"], check=True)
    Path(f"{place}.seconds").write_text(str(time.monotonic() - started))


@pytest.fixture
def booted():
    boot("fixture")


@pytest.fixture(scope="session")
def booted_once():
    boot("session")


def test_body():
    boot("body")


def test_fixture(booted):
    pass


def test_session(booted_once):
    pass
