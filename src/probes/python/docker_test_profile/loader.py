"""Makes this package importable from outside `sys.path`, and starts it. `sitecustomize` runs this with `SETTINGS`."""

from __future__ import annotations

import sys
from importlib.machinery import ModuleSpec, SourceFileLoader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any

    SETTINGS: dict[str, Any] = {}


def rename_file(code: CodeType, filename: str) -> CodeType:
    constants = tuple(rename_file(item, filename) if isinstance(item, type(code)) else item for item in code.co_consts)
    return code.replace(co_filename=filename, co_consts=constants)


class Loader:
    """Gives our code no file name. Coverage tools then pass over it, and do not look for it once the run is over."""

    def __init__(self, package: str, folder: str) -> None:
        self._package, self._folder = package, folder

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name.partition(".")[0] != self._package:
            return None
        return ModuleSpec(name, self, is_package=name == self._package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        stem = module.__name__.partition(".")[2] or "__init__"
        code = SourceFileLoader(module.__name__, f"{self._folder}/{stem}.py").get_code(module.__name__)
        if code:
            exec(rename_file(code, f"<docker-test-profile/{stem}>"), vars(module))


def start(settings: dict[str, Any]) -> None:
    # A profiled run inside another has its own copy.
    package = "docker_test_profile"
    while package in sys.modules:
        package += "_"
    sys.meta_path.append(Loader(package, settings["folder"] + "/docker_test_profile"))
    __import__(package).start(settings)


start(SETTINGS)
