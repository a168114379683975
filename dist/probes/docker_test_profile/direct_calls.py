"""Starts docker past its shim, which spares each call the start of Perl.

This does what shim.pl does for nearly every call: it takes our variables out, and tells the watcher. A call that needs
more than that, or that is started in an unusual way, is left to the shim.
"""

from __future__ import annotations

import os
import subprocess
from collections.abc import Iterator
from json import loads
from os import X_OK, access, environ, fsdecode, get_exec_path, getcwd, stat
from typing import Any

from .children import read_real_environment
from .journal import Journal
from .safety import Call, surround
from .variables import DOCKER_PROGRAMS, remove_variables

# With one of these, the child may find another program or have other variables than we would work out for it.
UNUSUAL_OPTIONS = ("shell", "executable", "preexec_fn", "user")


def _is_unusual(options: dict[str, Any]) -> bool:
    """`Popen` searches by way of `os`, in which a test may have put other things."""
    if os.environ is not environ or os.get_exec_path is not get_exec_path:
        return True
    return any(options.get(name) is not None and options[name] is not False for name in UNUSUAL_OPTIONS)


def _find_programs(name: str, search_path: str) -> Iterator[str]:
    """A relative folder ends the search, since it depends on where the child starts."""
    for folder in search_path.split(":"):
        if not folder.startswith("/"):
            return
        path = f"{folder}/{name}"
        if access(path, X_OK) and not access(f"{path}/", X_OK):
            yield path


class DirectCalls:
    def __init__(self, journal: Journal, settings: dict[str, Any]) -> None:
        self._journal, self._shims = journal, settings["shims"]
        # `DockerShim` in settings.ts describes it.
        with open(settings["docker_shim"], "rb") as file:
            self._shim = loads(file.read())

    def install(self) -> None:
        surround(subprocess.Popen, "__init__", self._on_start)

    def _on_start(self, call: Call, process: Any, command: Any, **options: Any) -> Iterator[None]:
        """A call with other positional arguments does not fit this signature, and so goes on unchanged."""
        if not isinstance(command, (list, tuple)) or _is_unusual(options):
            return
        argv, given = [fsdecode(word) for word in command], options.get("env")
        if argv[0] not in DOCKER_PROGRAMS:
            return
        env = read_real_environment() if given is None else {fsdecode(key): fsdecode(given[key]) for key in given}
        program = self._find_real_program(argv[0], (environ if given is None else env)["PATH"])
        env = self._take_back_ours(env)
        if program is None or self._needs_shim(argv, env):
            return
        # With a path and no `cwd`, `Popen` may use `posix_spawn`, whose child ignores two signals.
        cwd = "." if options.get("cwd") is None else options["cwd"]
        folder = fsdecode(cwd) if fsdecode(cwd).startswith("/") else f"{getcwd()}/{fsdecode(cwd)}"
        call.kwargs.update(executable=program, env=env, cwd=cwd)
        start = self._journal.now()
        yield
        if not call.raised and type(process.pid) is int:
            of_runner = {name: env[name] for name in self._shim["runner_variables"] if name in env}
            self._journal.announce(process.pid, start, folder, argv, env, of_runner)

    def _find_real_program(self, name: str, search_path: str) -> str | None:
        """There is none unless the search leads to our shim, and the suite has not put another file in its place."""
        shim, found = f"{self._shims}/{name}", _find_programs(name, search_path)
        if next(found, None) != shim or stat(shim).st_size != self._shim["bytes"][name]:
            return None
        return next((path for path in found if path != shim), None)

    def _take_back_ours(self, env: dict[str, str]) -> dict[str, str]:
        search_path = ":".join(folder for folder in env["PATH"].split(":") if folder != self._shims)
        return {**remove_variables(self._shim["variables"], env), "PATH": search_path}

    def _needs_shim(self, argv: list[str], env: dict[str, str]) -> bool:
        """The shim restores the paths of ours that a suite has copied into an argument, a variable or an env file."""
        has_env_file = any(word.startswith("--env-file") for word in argv)
        return has_env_file or self._shim["mark"] in "\0".join([*argv, *env.values()])
