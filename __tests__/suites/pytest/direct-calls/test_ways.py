"""Starts a stand-in for docker in many ways, and keeps what it was given each time in `given.json`."""

import asyncio
import json
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

# Perl refuses to start with this, so only a call that passes the shim by can work.
BREAKS_PERL = {"PERL_SIGNALS": "neither"}
given = {}


@pytest.fixture(scope="session", autouse=True)
def keep():
    yield
    Path("given.json").write_text(json.dumps(given))


@pytest.fixture
def docker(request):
    def call(*args, **options):
        given[request.node.name] = subprocess.check_output(["docker", *args], text=True, **options).splitlines()

    return call


def test_inherits(docker, monkeypatch):
    for name, value in BREAKS_PERL.items():
        monkeypatch.setenv(name, value)
    os.putenv("SET_PAST_ENVIRON", "é")
    docker("ps")


def test_has_its_own_variables(docker):
    docker("ps", env={"PATH": os.environ["PATH"], b"BYTES": b"1", "PYTHONPATH": "mine", **BREAKS_PERL})


def test_starts_elsewhere(docker):
    docker("build", Path("."), cwd="tests", env={**os.environ, **BREAKS_PERL})


def test_is_awaited():
    async def call():
        child = await asyncio.create_subprocess_exec("docker", "wait", env={**os.environ, **BREAKS_PERL})
        return await child.wait()

    assert asyncio.run(call()) == 3


def test_mounts_the_program(docker):
    docker("run", "-v", f"{shutil.which('docker')}:/bin/docker", "box")


def test_hands_on_its_path(docker):
    docker("ps", env={**os.environ, "HOST_PATH": os.environ["PATH"]})


def test_has_an_env_file(docker, tmp_path):
    (tmp_path / "box.env").write_text(f"PATH={os.environ['PATH']}\n")
    docker("run", "--env-file", "box.env", "box", cwd=tmp_path)
    given["test_has_an_env_file"] = [line for line in given["test_has_an_env_file"] if line.startswith("file ")]


def test_sets_a_variable_in_the_child(docker):
    docker("ps", preexec_fn=lambda: os.putenv("SET_IN_CHILD", "1"))


def test_prefers_another_program(docker):
    docker("ps", env={"PATH": f"{Path('other').resolve()}:/usr/bin:/bin"})


def test_replaces_environ(docker, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "environ", {"PATH": str(Path("other").resolve())})
        docker("ps")


def test_replaces_the_search(docker, monkeypatch):
    monkeypatch.setattr(os, "get_exec_path", lambda _: [str(Path("other").resolve())])
    docker("ps")


def test_keeps_its_descriptors(docker):
    docker("ps", close_fds=False, env={**os.environ, **BREAKS_PERL})


def test_makes_calls_that_end_at_once():
    before = signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    try:
        for _ in range(20):
            subprocess.run(["docker", "version"], env={"PATH": os.environ["PATH"]}, check=True)
    finally:
        signal.signal(signal.SIGCHLD, before)


def test_has_a_relative_folder_on_its_path(docker):
    docker("ps", cwd="other", env={"PATH": f".:{os.environ['PATH']}"})


def test_overwrites_the_program(docker):
    program = Path(shutil.which("docker"))
    before = program.read_bytes()
    program.write_text("#!/bin/sh\necho newer\n")
    try:
        docker("ps")
    finally:
        program.write_bytes(before)
