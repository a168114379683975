"""Hands our variables, which this process's own code does not see, to the children that need them."""

from __future__ import annotations

import os
import sys
from os import O_NONBLOCK, O_RDONLY, close, environ, fsdecode, putenv, read, unsetenv
from os import open as open_file

from .imports import when_imported
from .safety import Builtin, change_arguments, harmless, pass_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any, Callable

SCRIPT_BYTES = 1 << 16
# The position of `env` among the arguments of `Popen.__init__`.
ENV_POSITION = 11


def _read_script(program: str, cwd: str, search_path: str) -> str:
    """Returns the text of the child's program, if that is a script."""
    paths = [program] if "/" in program else [f"{folder}/{program}" for folder in search_path.split(":")]
    for path in paths:
        try:
            descriptor = open_file(path if path.startswith("/") else f"{cwd}/{path}", O_RDONLY | O_NONBLOCK)
        except OSError:
            continue
        try:
            text = read(descriptor, SCRIPT_BYTES)
        finally:
            close(descriptor)
        return text.decode("latin-1") if text.startswith(b"#!") else ""
    return ""


def _add_our_part(variable: dict[str, Any], value: str | None) -> Any:
    """Follows `addOurPart` in variables.ts."""
    if variable["prefix"]:
        return variable["alone"] if value is None else variable["prefix"] + value
    return variable["alone"] if (value or "") in variable["replaces"] else value


class Children:
    def __init__(self, variables: list[dict[str, Any]]) -> None:
        self._variables = variables
        self.runs_tests = False

    def install(self) -> None:
        real_execv, real_execve = os.execv, os.execve

        def execv(path: Any, argv: Any) -> object:
            env = self._extend([path, *argv[1:]], None)
            return real_execve(path, argv, env) if env else real_execv(path, argv)

        def change_execve(path: Any, argv: Any, env: Any) -> object:
            return (path, argv, self._extend([path, *argv[1:]], env) or env), {}

        system = self._lend_variables(os.system, lambda command: ["sh", "-c", command])
        for name, wrapper in {
            "execv": execv,
            "execve": change_arguments(real_execve, change_execve),
            "system": system,
        }.items():
            setattr(os, name, Builtin(wrapper, getattr(os, name), "os"))
        when_imported("subprocess", self._patch_subprocess)
        when_imported("multiprocessing.util", self._patch_multiprocessing)

    def _patch_subprocess(self, subprocess: Any) -> None:
        def change(*given: Any, **options: Any) -> object:
            if len(given) > ENV_POSITION:
                return None
            command = given[1] if len(given) > 1 else options["args"]
            # Any other iterable could be read only once.
            words = list(command) if isinstance(command, (list, tuple)) else [command]
            argv = ["sh", "-c", *words] if options.get("shell") else words
            env = self._extend(argv, options.get("env"), options.get("cwd"))
            return env and (given, {**options, "env": env})

        subprocess.Popen.__init__ = change_arguments(subprocess.Popen.__init__, change)

    def _patch_multiprocessing(self, util: Any) -> None:
        util.spawnv_passfds = self._lend_variables(util.spawnv_passfds, lambda *_: [sys.executable])

    def _lend_variables(self, real: Callable[..., Any], make_argv: Callable[..., list[Any]]) -> Any:
        """Wraps a call that takes no environment. `putenv` sets one for it that `os.environ` does not show."""

        def wrapper(*args: object, **kwargs: object) -> object:
            __tracebackhide__ = True
            added = harmless(lambda: self._choose(make_argv(*args, **kwargs), environ, None))() or {}
            for name, value in added.items():
                putenv(name, value)
            try:
                return real(*args, **kwargs)
            finally:
                for name in added:
                    putenv(name, environ[name]) if name in environ else unsetenv(name)

        return pass_for(wrapper, real)

    @harmless
    def _extend(self, argv: list[Any], env: Mapping[Any, Any] | None, cwd: Any = None) -> dict[str, str] | None:
        """Returns the child's whole environment, or None if it needs nothing of ours."""
        given = {fsdecode(name): fsdecode(value) for name, value in (environ if env is None else env).items()}
        added = self._choose(argv, given, cwd)
        return {**given, **added} if added else None

    def _choose(self, words: list[Any], env: Mapping[str, str], cwd: Any) -> dict[str, str]:
        """Follows `chooseVariables` in the Node hook."""
        argv = [fsdecode(word) for word in words]
        if argv[0].rpartition("/")[2] in ("docker", "docker-compose"):
            return {}
        script = _read_script(argv[0], fsdecode(cwd or "."), env.get("PATH", ""))
        needed = [variable for variable in self._variables if self._is_needed(variable, argv, script, env)]
        added = {variable["name"]: _add_our_part(variable, env.get(variable["name"])) for variable in needed}
        return {name: value for name, value in added.items() if value is not None}

    def _is_needed(self, variable: dict[str, Any], argv: list[str], script: str, env: Mapping[str, str]) -> bool:
        from re import IGNORECASE, search

        command, value = " ".join(argv), env.get(variable["name"])
        if search(variable["refused"], f"{command} {value or ''}"):
            return False
        if value is None and search(variable["reads_file"], command):
            return False
        if search(variable["programs"], argv[0] + " " + script.partition("\n")[0], IGNORECASE):
            return True
        # It is a shell or a launcher, which must not find ours if it looks at the variable.
        text, reach = f"{command}\n{script}", variable["reach"]
        if variable["name"] in text:
            return False
        is_inherited = reach == "tests" or (reach == "suite" and not self.runs_tests)
        return is_inherited or search(variable["programs"], text, IGNORECASE) is not None
