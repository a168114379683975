"""Records `time.sleep` and `asyncio.sleep`."""

from __future__ import annotations

import functools
import sys
import threading
import time
from types import BuiltinFunctionType, ModuleType
from typing import Any, Callable

from .call_sites import CallSites, Source, source_of
from .imports import when_imported
from .journal import Journal, harmless

Start = Callable[[bool], Any]


class Sleep:
    """An object, as the builtin is: a function would bind as a method in `class Waiter: nap = time.sleep`."""

    def __init__(self, real: Callable[..., None], start: Start, journal: Journal) -> None:
        functools.update_wrapper(self, real)
        self._real, self._start, self._journal = real, start, journal

    def __call__(self, *args: object, **kwargs: object) -> None:
        __tracebackhide__ = True
        line_id = self._start(True)
        try:
            self._real(*args, **kwargs)
        finally:
            self._journal.end(line_id)

    def __reduce__(self) -> str:
        # Pickled by name, for `Pool.map(time.sleep, ...)`.
        return "sleep"

    def __repr__(self) -> str:
        return repr(self._real)


@harmless
def _rebind(real: object, replacement: Sleep) -> None:
    """Plugins that loaded before us may hold the builtin already, to call it or to put it back."""
    for module in list(sys.modules.values()):
        names = module.__dict__ if type(module) is ModuleType else {}
        if source_of(str(names.get("__file__") or "<builtin>")) in (Source.USER, Source.LIBRARY):
            names.update({name: replacement for name, value in names.items() if value is real})


def install(journal: Journal, sites: CallSites) -> None:
    @harmless
    def start(blocking: bool) -> str | None:
        site = sites.here()
        thread = threading.current_thread()
        in_test_thread = thread.ident == sites.test_thread
        # The standard library polls with `time.sleep`, as in `subprocess.run(timeout=...)`. It never calls our
        # `asyncio.sleep`, but its event loop is the direct caller of one that runs as a task.
        if site.direct is Source.RUNNER or (blocking and site.direct is Source.STANDARD):
            return None
        if site.caller is None and not in_test_thread:
            return None
        daemon = thread.name if thread.daemon and not in_test_thread else None
        return journal.start("sleep", caller=site.caller or site.library, origin=site.origin, daemon_thread=daemon)

    def patch_asyncio(asyncio: Any) -> None:
        real_sleep = asyncio.sleep

        # A coroutine function, so that `mock.patch` still makes an AsyncMock of it.
        @functools.wraps(real_sleep)
        async def sleep(*args: object, **kwargs: object) -> object:
            __tracebackhide__ = True
            line_id = start(False)
            try:
                return await real_sleep(*args, **kwargs)
            finally:
                journal.end(line_id)

        asyncio.sleep = sleep

    real = time.sleep
    time.sleep = replacement = Sleep(real, start, journal)
    if isinstance(real, BuiltinFunctionType):
        _rebind(real, replacement)
    when_imported("asyncio", patch_asyncio)
