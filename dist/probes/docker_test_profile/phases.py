"""Writes when collection, each phase of each test, and each fixture starts and ends."""

from __future__ import annotations

from collections.abc import Generator
from inspect import unwrap
from threading import get_ident
from typing import Any

import pytest

from .call_sites import CallSites, Source, source_of
from .journal import Journal, code_for
from .safety import ignore_errors

Wrapper = Generator[None, Any, None]
outermost = pytest.hookimpl(hookwrapper=True, tryfirst=True)

# pytest makes a fixture of this function for each argument of `parametrize`.
PARAMETER_FIXTURE = "get_direct_param_fixture_func"


class Phases:
    def __init__(self, journal: Journal, sites: CallSites) -> None:
        self._journal, self._sites = journal, sites
        self._attached = False
        self._is_in_phase = False
        self._attempt: str | None = None
        self._outcome = "passed"
        self._teardowns: dict[int, str | None] = {}
        # Loading conftest files counts as collection too.
        self._collection = self._start_collection()

    @ignore_errors
    def attach(self, config: Any) -> None:
        # A pytest that a test runs in this process is part of that test.
        if self._attached:
            return
        self._attached = True
        # A script may call `pytest.main` again.
        self._collection = self._collection or self._start_collection()
        config.pluginmanager.register(self, __name__)
        config.add_cleanup(self._detach)
        if hasattr(config, "workerinput"):
            self._journal.name_worker(config.workerinput["workerid"])

    def _detach(self) -> None:
        self._attached = False
        self._journal.finish()

    def _start_collection(self) -> str | None:
        return self._journal.start("open", kind="collection", name="collection")

    def _end(self, line_id: str | None, result: Any) -> None:
        self._journal.end(line_id, code=code_for(result.excinfo and result.excinfo[1]))

    @outermost
    def pytest_collection(self) -> Wrapper:
        result = yield
        self._end(self._collection, result)
        self._collection = None

    @outermost
    def pytest_runtest_setup(self, item: pytest.Item) -> Wrapper:
        # Not in `pytest_runtest_protocol`: a rerun sets the test up again within one protocol.
        self._attempt, self._outcome = ignore_errors(self._journal.new_id)(), "passed"
        yield from self._phase(item, "setup")

    @outermost
    def pytest_runtest_call(self, item: pytest.Item) -> Wrapper:
        yield from self._phase(item, "call")

    @outermost
    def pytest_runtest_teardown(self, item: pytest.Item) -> Wrapper:
        yield from self._phase(item, "teardown")

    @outermost
    def pytest_runtest_makereport(self) -> Wrapper:
        result = yield
        self._note_report(result)

    @outermost
    def pytest_fixture_setup(self, fixturedef: Any, request: Any) -> Wrapper:
        fixture = self._describe(fixturedef, request)
        line_id = self._journal.start("open", phase="setup", **fixture) if fixture else None
        result = yield
        if not fixture:
            return
        self._end(line_id, result)

        def start_teardown() -> None:
            self._teardowns[id(fixturedef)] = self._journal.start("open", phase="teardown", **fixture)

        # Finalizers run last in, first out, so this comes just before the fixture's own.
        fixturedef.addfinalizer(start_teardown)

    def pytest_fixture_post_finalizer(self, fixturedef: object) -> None:
        self._journal.end(self._teardowns.pop(id(fixturedef), None))

    def _phase(self, item: pytest.Item, phase: str) -> Wrapper:
        line_id, self._is_in_phase = self._start_phase(item, phase), True
        yield
        self._is_in_phase = False
        self._journal.end(line_id)

    @ignore_errors
    def _start_phase(self, item: pytest.Item, phase: str) -> str | None:
        self._sites.test_thread = get_ident()
        self._sites.learn_wrappers()
        line = item.location[1]
        location = None if line is None or line < 0 else f"{item.path}:{line + 1}"
        test = {"name": item.nodeid, "file": str(item.path), "location": location}
        return self._journal.start("open", kind="test", phase=phase, attempt=self._attempt, **test)

    @ignore_errors
    def _note_report(self, result: Any) -> None:
        report = result.get_result()
        # A report that is made while a phase still runs is a subtest's, and skipping one does not skip the test.
        if report.skipped and self._is_in_phase:
            return
        if self._outcome != "failed" and report.outcome != "passed":
            self._outcome = "skipped" if report.skipped else "failed"
        if report.when == "teardown":
            self._journal.end(self._attempt, outcome=self._outcome)

    @ignore_errors
    def _describe(self, fixturedef: Any, request: Any) -> dict[str, object] | None:
        code = getattr(unwrap(fixturedef.func), "__code__", None)
        if code and code.co_name == PARAMETER_FIXTURE:
            return None
        is_own = code and source_of(code.co_filename) is Source.USER
        return {
            "kind": "fixture",
            "name": fixturedef.argname,
            "scope": request.scope,
            "file": str(request.node.path) if request.scope in ("module", "class") else None,
            "location": f"{code.co_filename}:{code.co_firstlineno}" if code and is_own else None,
        }
