"""Writes one attempt of a test: its start, its stages and its end.

A stage begins whenever the phase or the running fixture changes. Most tests do nothing that we record, so their stages
are held in memory until this process writes another line, which is usually the attempt's end. From then on each stage
is written at once, so that a test which hangs or is killed leaves its phase and its fixture behind.
"""

from __future__ import annotations

from collections import deque
from contextlib import suppress

from .journal import Journal
from .safety import ignore_errors

BETWEEN_PHASES = "between"


class Attempt:
    def __init__(
        self, journal: Journal, name: str, file: str | None, location: str | None, series: str | None = None
    ) -> None:
        """A retry is given the `series` of the attempt before it."""
        self._journal = journal
        self.phase: str | None = None
        self._open_spans = [BETWEEN_PHASES]
        self._stages: deque[tuple[float, str]] = deque()
        self._is_holding = True
        self._id = line_id = journal.new_id()
        self.series = series or line_id
        self._began = journal.now()
        test = {"kind": "test", "name": name, "file": file, "location": location, "series": series}
        journal.append(k="open", id=line_id, attempt=line_id, proc=journal.proc, t=self._began, **test)
        journal.hold(self._write_stages)

    def set_phase(self, phase: str | None) -> None:
        """Ends the phase that is going on, and begins another unless `phase` is None."""
        if phase == self.phase:
            return
        if self.phase:
            self.close(self.phase)
        self.phase = phase
        if phase:
            self.open(phase)

    def open(self, span: str) -> None:
        """A span is a phase, or within one `PHASE FIXTURE` for a fixture that only this test uses."""
        self._open_spans.append(span)
        self._begin_stage()

    def close(self, span: str) -> None:
        """Also closes what is still open within it."""
        if span in self._open_spans:
            del self._open_spans[self._open_spans.index(span) :]
            self._begin_stage()

    def finish(self, outcome: str | None) -> None:
        self.set_phase(None)
        self._journal.end(self._id, self._drop_brief_stages(), outcome=outcome)

    @ignore_errors
    def _drop_brief_stages(self) -> float | None:
        """If it drops them, it returns when the attempt would have ended without the time between its phases."""
        if not self._is_holding:
            return None
        stages, end = list(self._stages), self._began
        for (start, name), (until, _) in zip(stages, stages[1:]):
            if name != BETWEEN_PHASES:
                if until - start >= self._journal.brief_s:
                    return None
                end += until - start
        if not self._journal.count_brief():
            return None
        self._stages.clear()
        return end

    def _begin_stage(self) -> None:
        self._journal.stage_began = time = self._journal.now()
        self._stages.append((time, self._open_spans[-1]))
        if not self._is_holding:
            self._write_stages()

    def _write_stages(self) -> None:
        self._is_holding = False
        if self._stages:
            self._write_held_stages()

    @ignore_errors
    def _write_held_stages(self) -> None:
        """Any thread may call this, so each stage is taken off the queue by itself."""
        times, names = [], []
        with suppress(IndexError):
            while self._stages:
                time, name = self._stages.popleft()
                times.append(time)
                names.append(name)
        # A fork must not go on with its parent's test.
        if names and self._journal.is_own(self._id):
            self._journal.secrets.look()
            self._journal.append(k="stages", attempt=self._id, times=times, names=names)
