"""Patches a module when the suite imports it. Importing `asyncio` early would load `ssl`, which breaks gevent."""

from __future__ import annotations

import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import TYPE_CHECKING, Callable

from .journal import harmless

if TYPE_CHECKING:
    from collections.abc import Sequence

Patch = Callable[[ModuleType], object]


class _PatchingLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, patches: list[Patch]) -> None:
        super().__init__(name, path)
        self._patches = patches

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        for patch in self._patches:
            patch(module)


class _Finder:
    def __init__(self) -> None:
        self.patches: dict[str, list[Patch]] = {}

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target) if name in self.patches else None
        if spec is None or type(spec.loader) is not SourceFileLoader:
            return None
        spec.loader = _PatchingLoader(name, spec.loader.path, self.patches[name])
        return spec


_finder = _Finder()


def when_imported(name: str, patch: Patch) -> None:
    if name in sys.modules:
        harmless(patch)(sys.modules[name])
        return
    _finder.patches.setdefault(name, []).append(harmless(patch))
    if _finder not in sys.meta_path:
        sys.meta_path.insert(0, _finder)
