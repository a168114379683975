"""Notices when unittest or Django begins to load or run tests. A process that only imports them stays as it is.

unittest has no hooks of its own. The private methods that are wrapped here have been the same since Python 3.2.
"""

from __future__ import annotations

import sys

from . import start_recorder
from .safety import change_arguments, surround

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from .unittest_run import Run

    Finish = Callable[[], object]

_run: Run | None = None


def _open_shared(phase: str | None = None, **fields: object) -> Finish | None:
    recorder = start_recorder("unittest")
    if recorder is None:
        return None
    line_id = recorder.journal.start("open", phase=phase, **fields)
    return lambda: recorder.journal.end(line_id)


def _collect(*_: object, **__: object) -> Finish | None:
    return _open_shared(kind="collection", name="collection")


def _start_run(suite: object, result: object, *_: object, **__: object) -> Finish | None:
    """Suites hold suites, and only the outermost is a run."""
    global _run
    # Under Django's `--parallel`, each worker runs one class at a time as a suite of its own.
    worker = getattr(sys.modules.get("django.test.runner"), "_worker_id", 0)
    recorder = start_recorder("django-parallel" if worker else "unittest")
    if recorder is None:
        return None
    from .unittest_run import Run

    run = _run = Run(recorder, result)
    if worker:
        recorder.journal.name_worker(f"parallel-{worker}")

    def finish() -> None:
        global _run
        _run = None
        run.finish()

    return finish


def _tell_run(event: str) -> Callable[..., Any]:
    """Each of a suite's steps has the result as its last argument. A suite that a test runs has another result."""
    return lambda suite, *args: getattr(_run, event)(*args[:-1]) if _run and _run.result is args[-1] else None


def patch_unittest(unittest: Any) -> None:
    def start_part(outcome: object, test: object, *_: object, **__: object) -> None:
        if _run:
            # Between this frame and unittest's are the two of `change_arguments`.
            _run.start_part(test, sys._getframe(3))

    surround(unittest.TestProgram, "parseArgs", _collect)
    surround(unittest.TestSuite, "run", _start_run)
    surround(unittest.TestSuite, "_tearDownPreviousClass", _tell_run("tear_down_class"))
    surround(unittest.TestSuite, "_handleModuleTearDown", _tell_run("tear_down_module"))
    surround(unittest.TestSuite, "_handleModuleFixture", _tell_run("set_up_module"))
    surround(unittest.TestSuite, "_handleClassSetUp", _tell_run("set_up_class"))
    # This one has returned by the time that the test's code runs, so tracebacks and warnings have no frame of ours.
    outcome = unittest.case._Outcome
    outcome.testPartExecutor = change_arguments(outcome.testPartExecutor, start_part)


def patch_django(module: Any) -> None:
    def start(*_: object, **__: object) -> None:
        """A project's own runner may start containers before it loads any test."""
        start_recorder("unittest")

    def open_databases(phase: str) -> Callable[..., Finish | None]:
        return lambda *_, **__: _open_shared(phase, kind="fixture", name="setup_databases", scope="session")

    runner = module.DiscoverRunner
    runner.__init__ = change_arguments(runner.__init__, start)
    surround(runner, "build_suite", _collect)
    surround(runner, "setup_databases", open_databases("setup"))
    surround(runner, "teardown_databases", open_databases("teardown"))
