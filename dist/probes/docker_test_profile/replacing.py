"""Puts a wrapper in place of a function, also for plugins that loaded before us and hold the function already."""

from __future__ import annotations

import gc
from types import BuiltinFunctionType, CellType
from typing import Any, Callable

from .call_sites import Source, source_of
from .safety import Builtin, ignore_errors


def replace(module: object, name: str, wrap: Callable[[Any], object]) -> None:
    real = getattr(module, name)
    # Before the wrapper exists, since it holds the function too.
    holders = _holders_of(real) or []
    wrapper = wrap(real)
    setattr(module, name, wrapper)
    for holder in holders:
        _rebind(holder, real, wrapper)


@ignore_errors
def _holders_of(function: Any) -> list[object]:
    # Someone else's stand-in, such as gevent's, has other uses that are not ours to record.
    is_original = isinstance(function, (BuiltinFunctionType, Builtin)) or _is_standard(function.__code__.co_filename)
    return gc.get_referrers(function) if is_original else []


def _is_standard(filename: object) -> bool:
    return isinstance(filename, str) and source_of(filename) is Source.STANDARD


@ignore_errors
def _rebind(holder: object, real: object, wrapper: object) -> None:
    if type(holder) is CellType:
        holder.cell_contents = wrapper
        return
    # Since Python 3.11 an instance holds its attributes itself. A proxy's own `__getattribute__` must not run.
    names = holder if type(holder) is dict else object.__getattribute__(holder, "__dict__")
    if not _is_standard(names.get("__file__")):
        names.update({name: wrapper for name, value in names.items() if value is real})
