"""Records `time.sleep` and `asyncio.sleep`."""

from __future__ import annotations

import functools
import time
from threading import current_thread, get_ident
from typing import Any, Callable

from .call_sites import CallSites, Source
from .imports import when_imported
from .journal import Journal, code_for, harmless
from .replacing import replace

Start = Callable[..., Any]


class Sleep:
    """An object, as the builtin is: a function would bind as a method in `class Waiter: nap = time.sleep`."""

    def __init__(self, real: Callable[..., None], start: Start, journal: Journal) -> None:
        functools.update_wrapper(self, real)
        self._real, self._start, self._journal = real, start, journal

    def __call__(self, *args: object, **kwargs: object) -> None:
        __tracebackhide__ = True
        line_id, code = self._start(args, blocking=True), None
        try:
            self._real(*args, **kwargs)
        except KeyboardInterrupt as error:
            code = code_for(error)
            raise
        finally:
            self._journal.end(line_id, code=code)

    def __reduce__(self) -> str:
        # Pickled by name, for `Pool.map(time.sleep, ...)`.
        return "sleep"

    def __repr__(self) -> str:
        return repr(self._real)


def install(journal: Journal, sites: CallSites) -> None:
    @harmless
    def start(args: tuple[object, ...], blocking: bool) -> str | None:
        site = sites.here()
        other_thread = None if get_ident() == sites.test_thread else current_thread()
        # The standard library polls with `time.sleep`, as in `subprocess.run(timeout=...)`. It never calls our
        # `asyncio.sleep`, but its event loop is the direct caller of one that runs as a task.
        if site.direct is Source.RUNNER or (blocking and site.direct is Source.STANDARD):
            return None
        # A package that sleeps for no time only yields, as pytest-rerunfailures does between attempts.
        if site.direct in (Source.LIBRARY, Source.EXECUTOR) and args[:1] == (0,):
            return None
        if site.caller is None and other_thread:
            return None
        daemon = other_thread.name if other_thread and other_thread.daemon else None
        return journal.start("sleep", caller=site.caller or site.library, origin=site.origin, daemon_thread=daemon)

    def wrap_asyncio_sleep(real_sleep: Any) -> object:
        # A coroutine function, so that `mock.patch` still makes an AsyncMock of it.
        @functools.wraps(real_sleep)
        async def sleep(*args: object, **kwargs: object) -> object:
            __tracebackhide__ = True
            line_id, cancelled = start(args, blocking=False), None
            try:
                return await real_sleep(*args, **kwargs)
            except BaseException:
                # A sleep that is cancelled was a timeout guard.
                cancelled = True
                raise
            finally:
                journal.end(line_id, unawaited=cancelled)

        return sleep

    replace(time, "sleep", lambda real: Sleep(real, start, journal))
    when_imported("asyncio", lambda asyncio: replace(asyncio, "sleep", wrap_asyncio_sleep))
