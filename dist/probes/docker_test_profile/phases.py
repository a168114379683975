"""Writes when collection, each phase of each test, and each fixture starts and ends."""

from __future__ import annotations

from collections.abc import Generator
from functools import partial
from typing import Any, Callable

import pytest

from .attempts import Attempt
from .call_sites import locate
from .journal import code_for
from .launches import Launch
from .recorder import Recorder
from .safety import ignore_errors

Wrapper = Generator[None, Any, None]
outermost = pytest.hookimpl(hookwrapper=True, tryfirst=True)

# pytest makes a fixture of this function for each argument of `parametrize`.
PARAMETER_FIXTURE = "get_direct_param_fixture_func"


@ignore_errors
def _list_own_options(config: Any) -> list[object]:
    """The options that the suite added, such as `--database`, are a part of its environment. `--last-failed` is not."""
    own = [option.dest for option in config._parser._anonymous.options]
    return [getattr(config.option, name, None) for name in [*own, "inifilename", "override_ini", "ds"]]


class Phases:
    """Follows one run of pytest. A script that calls `pytest.main` again gets another."""

    def __init__(self, recorder: Recorder) -> None:
        self._recorder, self._journal = recorder, recorder.journal
        self._attempt: Attempt | None = None
        self._item: pytest.Item | None = None
        self._launch = Launch(recorder.journal, recorder.settings)
        self._outcome = "passed"
        self._fixture_keys: dict[tuple[str, str | None], str] = {}
        self._places: dict[object, str | None] = {}
        self._teardowns: dict[object, Callable[[Any], None]] = {}
        # Loading conftest files counts as collection too.
        self._collection = self._journal.start("open", kind="collection", name="collection")

    @ignore_errors
    def attach(self, config: Any) -> None:
        self._recorder.is_busy = True
        config.pluginmanager.register(self, __name__)
        config.add_cleanup(self._detach)
        self._launch.write(_list_own_options(config))
        if hasattr(config, "workerinput"):
            self._journal.name_worker(config.workerinput["workerid"])

    def _detach(self) -> None:
        self._recorder.is_busy = False
        self._journal.finish()

    def _end(self, line_id: str | None, result: Any) -> None:
        self._journal.end(line_id, code=code_for(result and result.excinfo and result.excinfo[0]))

    @outermost
    def pytest_collection(self) -> Wrapper:
        result = yield
        self._end(self._collection, result)
        self._collection = None

    @outermost
    def pytest_runtest_setup(self, item: pytest.Item) -> Wrapper:
        # Not in `pytest_runtest_protocol`: a rerun sets the test up again within one protocol.
        self._attempt, self._outcome = self._start_attempt(item), "passed"
        yield from self._time_phase("setup")

    @outermost
    def pytest_runtest_call(self) -> Wrapper:
        yield from self._time_phase("call")

    @outermost
    def pytest_runtest_teardown(self) -> Wrapper:
        yield from self._time_phase("teardown")

    @outermost
    def pytest_runtest_makereport(self) -> Wrapper:
        result = yield
        self._note_report(result)

    @outermost
    def pytest_fixture_setup(self, fixturedef: Any, request: Any) -> Wrapper:
        fixture = self._describe_fixture(fixturedef, request)
        end = fixture and self._open_fixture("setup", fixture)
        result = yield
        if not fixture or not end:
            return
        end(result)

        def start_teardown() -> None:
            self._teardowns[fixturedef] = self._open_fixture("teardown", fixture)

        # Finalizers run last in, first out, so this comes just before the fixture's own.
        fixturedef.addfinalizer(start_teardown)

    def pytest_fixture_post_finalizer(self, fixturedef: object) -> None:
        end = self._teardowns.pop(fixturedef, None)
        if end:
            end(None)

    @ignore_errors
    def _describe_fixture(self, fixturedef: Any, request: Any) -> dict[str, Any] | None:
        if getattr(fixturedef.func, "__name__", None) == PARAMETER_FIXTURE:
            return None
        if fixturedef not in self._places:
            self._places[fixturedef] = locate(fixturedef.func)
        scope = request.scope
        file = str(request.node.path) if scope in ("module", "class") else None
        return {"name": fixturedef.argname, "scope": scope, "file": file, "location": self._places[fixturedef]}

    def _open_fixture(self, phase: str, fixture: dict[str, Any]) -> Callable[[Any], None]:
        """Returns the function that ends it, which takes the result of its hook if there is one."""
        attempt = self._attempt
        if attempt and attempt.phase and fixture["scope"] == "function":
            span = f"{phase} {self._name_fixture(fixture['name'], fixture['location'])}"
            attempt.open(span)
            return lambda _: attempt.close(span)
        return partial(self._end, self._journal.start("open", kind="fixture", phase=phase, **fixture))

    def _name_fixture(self, name: str, location: str | None) -> str:
        """Stages name a fixture by a short key. Where it is defined is written once."""
        key = self._fixture_keys.get((name, location))
        if key is None:
            key = self._fixture_keys[name, location] = self._journal.new_id()
            self._journal.append(k="fixture", key=key, name=name, location=location)
        return key

    @ignore_errors
    def _start_attempt(self, item: pytest.Item) -> Attempt:
        file, line = str(item.path), item.location[1]
        location = None if line is None or line < 0 else f"{file}:{line + 1}"
        # Plugins retry a test by running its item again at once. A test that is collected twice is two items.
        series = self._attempt.series if self._attempt and item is self._item else None
        self._item = item
        return Attempt(self._journal, item.nodeid, file, location, series)

    def _time_phase(self, phase: str) -> Wrapper:
        self._recorder.sites.note_test_thread()
        attempt = self._attempt
        if attempt:
            attempt.set_phase(phase)
        yield
        if attempt:
            attempt.set_phase(None)

    @ignore_errors
    def _note_report(self, result: Any) -> None:
        report = result.get_result()
        # A report that is made while a phase still runs is a subtest's, and skipping one does not skip the test.
        if not self._attempt or (report.skipped and self._attempt.phase):
            return
        if self._outcome != "failed" and report.outcome != "passed":
            self._outcome = "skipped" if report.skipped else "failed"
        if report.when == "teardown":
            self._attempt.finish(self._outcome)
