"""Decides which of our variables a child process gets. It follows variables.ts in the Node hook."""

from __future__ import annotations

from os import O_RDONLY, R_OK, access, close, environ, fsdecode, link, read, stat
from os import open as open_file
from stat import S_ISREG

from .safety import ignore_errors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any

DOCKER_PROGRAMS = ("docker", "docker-compose")
SCRIPT_BYTES = 1 << 16
SCRIPTS_READ = 8
# A word that names a script, or `make`, which reads one.
SCRIPT_WORD = r"(?<![\w./-])(?:[\w./-]+\.(?:sh|bash|mk)|\./[\w./-]+|make)(?![\w./-])"


@ignore_errors
def _read_start(path: str, cwd: str) -> str | None:
    path = path if path.startswith("/") else f"{cwd}/{path}"
    if not access(path, R_OK) or not S_ISREG(stat(path).st_mode):
        return None
    descriptor = open_file(path, O_RDONLY)
    try:
        return read(descriptor, SCRIPT_BYTES).decode("latin-1")
    finally:
        close(descriptor)


def _read_scripts(argv: list[str], cwd: str, search_path: str) -> str:
    """Returns the text of the child's program if that is a script, and then of the scripts that its arguments name."""
    from re import findall

    program = argv[0]
    paths = [program] if "/" in program else [f"{folder}/{program}" for folder in search_path.split(":")]
    own = next(filter(None, (_read_start(path, cwd) for path in paths)), "")
    words = findall(SCRIPT_WORD, " ".join([program.rpartition("/")[2], *argv[1:]]))[:SCRIPTS_READ]
    named = [_read_start("Makefile" if word == "make" else word, cwd) or "" for word in words]
    return "\n".join([own if own.startswith("#!") else "", *named])


def _is_copy_of_ours(env: Mapping[str, str]) -> bool:
    """An environment that the suite made from ours would have had our variables in it. One made anew would not."""
    return sum(name in env for name in environ) > len(environ) / 2


def _is_needed(variable: dict[str, Any], argv: list[str], scripts: str, env: Mapping[str, str]) -> bool:
    from re import IGNORECASE, search, sub

    name, command = variable["name"], " ".join(argv)
    text = f"{command}\n{scripts}"
    if search(variable["refused"], f"{command} {env.get(name, '')}"):
        return False
    if name not in env and search(variable["reads_file"], command):
        return False
    if search(variable["programs"], argv[0] + " " + scripts.partition("\n")[0], IGNORECASE):
        return True
    # The child is a shell or a launcher. If it looks at the variable, only a shim can add ours unnoticed.
    if name in text:
        for paths in variable["spare_shims"]:
            ignore_errors(link)(*paths)
        if name in sub(variable["writes"], "", text):
            return False
    is_inherited = variable["reach"] == "suite" and _is_copy_of_ours(env)
    return is_inherited or search(variable["programs"], text, IGNORECASE) is not None


def _add_our_part(variable: dict[str, Any], value: str | None) -> Any:
    if variable["prefix"]:
        return variable["alone"] if value is None else variable["prefix"] + value
    return variable["alone"] if (value or "") in variable["replaces"] else value


def choose_variables(
    variables: list[dict[str, Any]], words: list[Any], env: Mapping[str, str], cwd: Any
) -> dict[str, str]:
    """Returns the variables to set for a child, on top of the environment that the suite gives it."""
    argv = [fsdecode(word) for word in words]
    if argv[0].rpartition("/")[2] in DOCKER_PROGRAMS:
        return {}
    scripts = _read_scripts(argv, fsdecode(cwd or "."), env.get("PATH", ""))
    return add_variables([variable for variable in variables if _is_needed(variable, argv, scripts, env)], env)


def add_variables(variables: list[dict[str, Any]], env: Mapping[str, str]) -> dict[str, str]:
    added = {variable["name"]: _add_our_part(variable, env.get(variable["name"])) for variable in variables}
    return {name: value for name, value in added.items() if value is not None}
