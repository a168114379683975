"""Records the stretches in which the test's thread is blocked on a child process or a request."""

from __future__ import annotations

from io import BufferedReader
from threading import get_ident
from typing import Any, Callable

from .call_sites import CallSites
from .journal import Journal
from .safety import ignore_errors, pass_for

# The attribute under which a process, a connection or a file keeps its `Awaitable`.
AWAITABLE = f"_{__package__}_awaitable"
# A download is read in so many pieces that a line for each would swell the journal.
MAX_WAITS = 1000


class Waits:
    def __init__(self, journal: Journal, sites: CallSites) -> None:
        self.journal, self._sites = journal, sites

    def is_test_thread(self) -> bool:
        return get_ident() == self._sites.test_thread


class Awaitable:
    """Something that the suite has started, and may wait for any number of times."""

    def __init__(self, waits: Waits, line_id: str) -> None:
        self._waits, self._line_id = waits, line_id
        self._count = 0
        self._is_waiting = False
        self._has_unseen_waits = False
        self._wait_id: str | None = None

    @ignore_errors
    def begin(self) -> bool:
        """Returns whether a wait began. One within another, as `wait` is within `communicate`, does not."""
        if not self._waits.is_test_thread() or self._count >= MAX_WAITS:
            self.note_unseen()
            return False
        if self._is_waiting:
            return False
        self._is_waiting, self._count = True, self._count + 1
        self._wait_id = self._waits.journal.start("wait", on=self._line_id)
        return True

    def end(self) -> None:
        line_id, self._wait_id, self._is_waiting = self._wait_id, None, False
        self._waits.journal.end(line_id)

    def note_unseen(self) -> None:
        """Says that the suite may also wait in a way that we cannot time, such as through another thread."""
        if not self._has_unseen_waits and not self._is_waiting:
            self._has_unseen_waits = True
            self._waits.journal.start("wait", on=self._line_id, unseen=True)

    @ignore_errors
    def follow_reads(self, file: Any) -> None:
        """Times the reads that reach the system. The file keeps its type, and closes its raw file as before."""
        buffered = getattr(file, "buffer", file)
        if type(buffered) is not BufferedReader:
            self.note_unseen()
            return
        raw: Any = buffered.raw
        setattr(raw, AWAITABLE, self)
        for name in ("readinto", "readall"):
            setattr(raw, name, time_waits(getattr(raw, name), lambda *_: self))
        real_fileno = raw.fileno

        # Whoever has the descriptor can wait on it with `select`, or hand it to another process.
        def fileno() -> object:
            __tracebackhide__ = True
            self.note_unseen()
            return real_fileno()

        raw.fileno = fileno


def find_awaitable(holder: object, *_: object) -> Awaitable | None:
    return getattr(holder, "__dict__", {}).get(AWAITABLE)


def time_waits(real: Callable[..., Any], find: Callable[..., Awaitable | None] = find_awaitable) -> Any:
    """Wraps a function that blocks. `find` is given its positional arguments, and returns what it blocks on."""
    choose = ignore_errors(find)

    def wrapper(*args: object, **kwargs: object) -> object:
        __tracebackhide__ = True
        awaitable = choose(*args)
        has_begun = awaitable and awaitable.begin()
        try:
            return real(*args, **kwargs)
        except BaseException as error:
            # From Python 3.11 on, this keeps our frame out of a printed traceback.
            error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
            raise
        finally:
            if awaitable and has_begun:
                awaitable.end()

    return pass_for(wrapper, real)
