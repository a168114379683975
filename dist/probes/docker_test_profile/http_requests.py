"""Times the HTTP requests that a test's thread makes through `http.client`, as urllib, requests and boto3 do.

A suite may make many thousands, so those that follow each other closely are written as one line for each calling line.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Optional

from .call_sites import CallSites
from .imports import when_imported
from .journal import Journal
from .safety import Call, surround

# The attribute in which a connection keeps the start of its request, and that request's pool.
PENDING = f"_{__package__}_request"
LONGEST_WINDOW_S = 0.25
NO_ANSWER = 0
FIRST_ERROR_STATUS = 400

# An address, with the lines of the helper and the test.
Pool = tuple[str, Optional[str], Optional[str]]


def _find_failure(statuses: set[int]) -> int | None:
    """The status with which all requests failed, if there is one."""
    status = max(statuses)
    return status if len(statuses) == 1 and (status == NO_ANSWER or status >= FIRST_ERROR_STATUS) else None


class HttpRequests:
    def __init__(self, journal: Journal, sites: CallSites) -> None:
        self._journal, self._sites = journal, sites
        # The duration and the status of each request.
        self._answers: dict[Pool, list[tuple[float, int]]] = {}
        self._first_start = self._last_end = 0.0
        self._proc = ""

    def install(self) -> None:
        when_imported("http.client", lambda client: surround(client.HTTPConnection, "endheaders", self._on_send))
        when_imported("http.client", lambda client: surround(client.HTTPConnection, "getresponse", self._on_answer))

    def _on_send(self, call: Call, connection: Any, *_: object, **__: object) -> Iterator[None]:
        # The relay sees the requests to the engine.
        if not self._sites.is_test_thread() or hasattr(connection, "unix_socket"):
            return
        site = self._sites.here()
        pool = (f"{connection.host}:{connection.port}", site.caller, site.origin)
        vars(connection)[PENDING] = (self._journal.now(), pool)
        yield
        if call.raised:
            self._add(connection, NO_ANSWER)

    def _on_answer(self, call: Call, connection: object, *_: object, **__: object) -> Iterator[None]:
        yield
        # urllib3 1.x first tries an argument of Python 2, and asks again after the TypeError.
        if call.raised is not TypeError and PENDING in vars(connection):
            self._add(connection, NO_ANSWER if call.raised else call.result.status)

    def _add(self, connection: object, status: int) -> None:
        start, pool = vars(connection).pop(PENDING)
        # A fork must not write its parent's requests.
        if self._proc != self._journal.proc:
            self._proc, self._answers = self._journal.proc, {}
        # Each fixture and each phase keeps its own requests.
        if start - self._first_start > LONGEST_WINDOW_S or self._journal.stage_began > self._first_start:
            self.write()
        if not self._answers:
            self._first_start = start
            self._journal.hold(self.write)
        self._last_end = self._journal.now()
        self._answers.setdefault(pool, []).append((self._last_end - start, status))

    def write(self) -> None:
        pools, self._answers = self._answers, {}
        start = self._first_start
        for (address, caller, origin), answers in pools.items():
            seconds = sum(duration for duration, _ in answers)
            failure = _find_failure({status for _, status in answers})
            totals = {"t": start, "until": self._last_end, "seconds": seconds, "count": len(answers)}
            place = {"address": address, "caller": caller, "origin": origin}
            self._journal.append(k="requests", proc=self._proc, failure=failure, **totals, **place)
            start += seconds
