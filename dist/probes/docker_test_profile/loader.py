"""Makes this package importable from outside `sys.path`, and starts it.

`sitecustomize` runs this with `SETTINGS` and `read_code`.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import CodeType, ModuleType
    from typing import Any, Callable

    SETTINGS: dict[str, Any] = {}
    read_code: Callable[[str], CodeType]
else:
    # This is where `importlib.machinery` has it from, which would take a millisecond to import.
    from _frozen_importlib import ModuleSpec


class Loader:
    def __init__(self, package: str) -> None:
        self._package = package

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name.partition(".")[0] != self._package:
            return None
        return ModuleSpec(name, self, is_package=name == self._package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(read_code(module.__name__.partition(".")[2] or "__init__"), vars(module))  # noqa: F821


def start(settings: dict[str, Any]) -> None:
    # A profiled run inside another has its own copy.
    package = "docker_test_profile"
    while package in sys.modules:
        package += "_"
    sys.meta_path.append(Loader(package))
    __import__(package).start(settings)


start(SETTINGS)
