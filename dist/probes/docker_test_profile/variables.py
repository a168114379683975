"""Decides which of our variables a child process gets. It follows variables.ts in the Node hook."""

from __future__ import annotations

from os import F_OK, access, environ, fsdecode

from .imports import when_imported

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any, Callable

DOCKER_PROGRAMS = ("docker", "docker-compose")
# It lists its variables, past our shim for `env`.
LISTING = r"bin/(?:print)?env(?: -0)?(?: ?\||$)"
# It holds `re.compile` from the moment that `re` is imported, which is before a test can mock it.
_compilers: list[Callable[[str], Any]] = []
when_imported("re", lambda module: _compilers.append(module.compile))


def _finds(pattern: str, text: str) -> bool:
    if not _compilers:
        import re  # noqa: F401

    return _compilers[0](pattern).search(text) is not None


def _is_copy_of_ours(env: Mapping[str, str]) -> bool:
    """An environment that the suite made from ours would have had our variables in it. One made anew would not."""
    return sum(name in env for name in environ) > len(environ) / 2


def _is_needed(variable: dict[str, Any], argv: list[str], env: Mapping[str, str]) -> bool:
    name, command = variable["name"], " ".join(argv)
    if _finds(LISTING, command) or _finds(variable["refused"], f"{command} {env.get(name, '')}"):
        return False
    if name not in env and _finds(variable["reads_file"], command):
        return False
    if _finds(variable["programs"], argv[0]):
        return True
    # The child may be a shell or a launcher, which gets only what the whole suite may see.
    return variable["reach"] == "suite" and (_is_copy_of_ours(env) or _finds(variable["programs"], command))


def _add_our_part(variable: dict[str, Any], value: str | None) -> Any:
    if variable["prefix"]:
        return variable["alone"] if value is None else variable["prefix"] + value
    return variable["alone"] if (value or "") in variable["replaces"] else value


def choose_variables(settings: dict[str, Any], words: list[Any], env: Mapping[str, str]) -> dict[str, str]:
    """Returns the variables to set for a child, on top of the environment that the suite gives it."""
    argv = [fsdecode(word) for word in words]
    if argv[0].rpartition("/")[2] in DOCKER_PROGRAMS or not access(settings["claim"], F_OK):
        return {}
    return add_variables([variable for variable in settings["variables"] if _is_needed(variable, argv, env)], env)


def add_variables(variables: list[dict[str, Any]], env: Mapping[str, str]) -> dict[str, str]:
    added = {variable["name"]: _add_our_part(variable, env.get(variable["name"])) for variable in variables}
    return {name: value for name, value in added.items() if value is not None}


def remove_variables(variables: list[dict[str, Any]], env: Mapping[str, str]) -> dict[str, str]:
    """This follows `removeOurPart` in variables.ts."""
    rest = dict(env)
    for variable in variables:
        name = variable["name"]
        if rest.get(name) in variable["unset_if"]:
            del rest[name]
        elif name in rest:
            for ours, original in variable["undo"]:
                rest[name] = rest[name].replace(ours, original)
    return rest
