"""Patches a module when the suite imports it. Importing `asyncio` early would load `ssl`, which breaks gevent."""

from __future__ import annotations

import sys

from .safety import ignore_errors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from importlib.machinery import ModuleSpec, SourceFileLoader
    from types import ModuleType
    from typing import Any, Callable

    Patch = Callable[[Any], object]
else:
    # This is where `importlib.machinery` has it from, which would take a millisecond to import.
    from _frozen_importlib_external import SourceFileLoader


class _PatchingLoader(SourceFileLoader):
    def __init__(self, real: SourceFileLoader, patches: list[Patch]) -> None:
        super().__init__(real.name, real.path)
        self._real, self._patches = real, patches

    def exec_module(self, module: Any) -> None:
        module.__loader__ = module.__spec__.loader = self._real
        self._real.exec_module(module)
        for patch in self._patches:
            patch(module)


class _Finder:
    def __init__(self) -> None:
        self.patches: dict[str, list[Patch]] = {}

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in self.patches or self not in sys.meta_path:
            return None
        # The finders behind this one keep their say, such as a tracing library's or another profiled run's.
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        specs = (finder.find_spec(name, path, target) for finder in later if hasattr(finder, "find_spec"))
        spec = next(filter(None, specs), None)
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _PatchingLoader(spec.loader, self.patches[name])
        return spec


_finder = _Finder()


def when_imported(name: str, patch: Patch) -> None:
    if name in sys.modules:
        ignore_errors(patch)(sys.modules[name])
        return
    _finder.patches.setdefault(name, []).append(ignore_errors(patch))
    if _finder not in sys.meta_path:
        sys.meta_path.insert(0, _finder)
