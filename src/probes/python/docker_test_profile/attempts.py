"""Writes one attempt of a test.

Most tests do nothing that we record. Their phases and fixtures are held in memory, and go into the line that ends the
attempt. As soon as this process writes any other line, they are released: each then has its own `open` and `end`.
"""

from __future__ import annotations

from collections import deque
from typing import Any

from .journal import Journal
from .safety import ignore_errors


class Span:
    """A phase of the attempt, or the set-up or teardown of a fixture that only this test uses."""

    __slots__ = ("end", "fixture", "number", "phase", "start")

    def __init__(self, number: int, phase: str | None, fixture: dict[str, Any] | None, start: float) -> None:
        self.number, self.phase, self.fixture, self.start = number, phase, fixture, start
        self.end: float | None = None


class Attempt:
    def __init__(self, journal: Journal, name: str, file: str | None, location: str | None) -> None:
        self._journal, self._now = journal, journal.now
        self._test = {"kind": "test", "name": name, "file": file, "location": location}
        self._unwritten: deque[Span] = deque()
        self._count = 0
        self._is_held = True
        self._start = self._now()
        # This line tells which test was running, if the process is killed.
        self._id = journal.start("open", self._start, held=True, **self._test)
        journal.hold(self._release)

    def open(self, phase: str | None, fixture: dict[str, Any] | None = None) -> Span:
        self._count += 1
        span = Span(self._count, phase, fixture, self._now())
        self._unwritten.append(span)
        if not self._is_held:
            self._release()
        return span

    def close(self, span: Span) -> None:
        span.end = self._now()
        if not self._is_held:
            self._write_end(span)

    @ignore_errors
    def finish(self, outcome: str | None) -> None:
        times = [time for span in self._unwritten.copy() for time in (span.start, span.end) if time is not None]
        if len(times) < 2 * self._count or not self._journal.take_back(self._release):
            self._journal.end(self._id, outcome=outcome)
            return
        spans, self._unwritten, self._is_held = self._unwritten, deque(), False
        names = [f"{span.phase} {span.fixture['name']}" if span.fixture else span.phase or "" for span in spans]
        start = self._start
        self._journal.end(self._id, outcome=outcome, spans=names, us=[int((time - start) * 1e6) for time in times])

    @ignore_errors
    def _release(self) -> None:
        """Any thread may call this. At worst an end is written twice, which the journal allows."""
        self._is_held = False
        while self._unwritten:
            span = self._unwritten.popleft()
            fields = span.fixture or {**self._test, "attempt": self._id}
            self._journal.start("open", span.start, f"{self._id}.{span.number}", phase=span.phase, **fields)
            if span.end is not None:
                self._write_end(span)

    def _write_end(self, span: Span) -> None:
        self._journal.end(f"{self._id}.{span.number}", span.end)
