"""Hands our variables, which this process's own code does not see, to its children.

`os.environ` is only a copy of the process's environment. The variables that the whole suite inherits stay in the real
one, so most children get them with no change to the call that starts them.
"""

from __future__ import annotations

import os
import sys
from os import environ, fsdecode, putenv, unsetenv

from .imports import when_imported
from .safety import Builtin, Call, ignore_errors, surround
from .shims import wait_for_real_program
from .variables import DOCKER_PROGRAMS, add_variables, choose_variables

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping
    from typing import Any

# The position of `env` among the arguments of `Popen.__init__`.
ENV_POSITION = 11


def read_real_environment() -> dict[str, str]:
    """It also has what `os.putenv` and C libraries have set. Few processes need this, so the import waits."""
    import ctypes
    from itertools import takewhile

    entries: Any = ctypes.POINTER(ctypes.c_char_p).in_dll(ctypes.CDLL(None), "environ")
    # The list is made in one step, during which no other thread can set a variable.
    pairs = (fsdecode(entry).partition("=") for entry in list(takewhile(bool, entries)))
    return {name: value for name, _, value in pairs if name}


class Children:
    def __init__(self, settings: dict[str, Any]) -> None:
        self._settings, self._variables = settings, settings["variables"]
        self._inherited = [variable for variable in self._variables if variable["reach"] == "suite"]

    def install(self) -> None:
        takes_descriptor = os.execve in os.supports_fd
        for name, around in (("execv", self._on_execv), ("execve", self._on_execve), ("system", self._on_system)):
            setattr(os, name, Builtin(getattr(os, name), "os", around))
        if takes_descriptor:
            os.supports_fd.add(os.execve)
        when_imported("subprocess", lambda module: surround(module.Popen, "__init__", self._on_popen))
        when_imported("multiprocessing.util", lambda module: surround(module, "spawnv_passfds", self._on_worker))
        self._put_inherited()

    def _on_execv(self, _: Call, path: Any, argv: Any) -> Iterator[None]:
        return self._lend_variables([path, *argv[1:]])

    def _on_system(self, _: Call, command: Any) -> Iterator[None]:
        return self._lend_variables(["sh", "-c", command])

    def _on_worker(self, *_: object, **__: object) -> Iterator[None]:
        return self._lend_variables([sys.executable])

    def _on_execve(self, call: Call, path: Any, argv: Any, env: Any) -> None:
        call.args, call.kwargs = (path, argv, self._extend([path, *argv[1:]], env) or env), {}

    def _on_popen(self, call: Call, process: Any, *_: object, **__: object) -> Iterator[None]:
        env = self._choose_environment(call.args, call.kwargs) if len(call.args) <= ENV_POSITION else None
        if env is not None:
            call.kwargs["env"] = env
        yield
        if not call.raised:
            wait_for_real_program(process.pid, fsdecode(process.args[0]), self._settings["shims"])

    @ignore_errors
    def _choose_environment(self, given: tuple[Any, ...], options: dict[str, Any]) -> dict[str, str] | None:
        command = given[1] if len(given) > 1 else options["args"]
        # Any other iterable could be read only once.
        words = list(command) if isinstance(command, (list, tuple)) else [command]
        argv = ["sh", "-c", *words] if options.get("shell") else words
        return self._inherit(argv) if options.get("env") is None else self._extend(argv, options["env"])

    def _inherit(self, argv: list[Any]) -> dict[str, str] | None:
        """Returns a whole environment for a child that cannot have the real one as it is, and otherwise None."""
        inherited = self._put_inherited()
        # The docker shim takes ours out itself.
        if argv[0] in DOCKER_PROGRAMS:
            return None
        added = choose_variables(self._settings, argv, environ)
        if added == inherited:
            return None
        others = {name: value for name, value in read_real_environment().items() if name not in inherited}
        return {**others, **{name: environ[name] for name in inherited if name in environ}, **added}

    def _extend(self, argv: list[Any], env: Mapping[Any, Any]) -> dict[str, str] | None:
        """Returns the environment that the suite gave a child with ours added, or None if it needs nothing of ours."""
        given = {fsdecode(name): fsdecode(value) for name, value in env.items()}
        added = choose_variables(self._settings, argv, given)
        return {**given, **added} if added else None

    def _lend_variables(self, argv: list[Any]) -> Iterator[None]:
        """For a call that takes no environment, this sets the real one for as long as the call lasts."""
        self._put(choose_variables(self._settings, argv, environ))
        yield
        self._put_inherited()

    def _put_inherited(self) -> dict[str, str]:
        """This is done for each child, since a change to `os.environ` also changes the real environment."""
        inherited = add_variables(self._inherited, environ)
        self._put(inherited)
        return inherited

    def _put(self, added: dict[str, str]) -> None:
        for name in (variable["name"] for variable in self._variables):
            value = added.get(name, environ.get(name))
            if value is None:
                unsetenv(name)
            else:
                putenv(name, value)
