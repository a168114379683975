"""The Python hook, which is also the pytest plugin. PYTEST_DONT_REWRITE

Every Python process of the suite loads the few modules that this one imports, so those run on Python 3.8 and import
nothing that the process has not loaded already. The rest is the pytest recorder, for Python 3.9 and pytest 7 or later.
"""

from __future__ import annotations

import sys
from os import getpid
from time import clock_gettime

from .children import Children
from .engine import relay_connections
from .imports import when_imported
from .safety import ignore_errors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    import pytest

    from .phases import Phases

settings: dict[str, Any] = {}
_phases: Phases | None = None
_is_recorder_started = False


def start(given: dict[str, Any]) -> None:
    settings.update(given, started=(getpid(), clock_gettime(given["clock_id"])))
    Children(settings["variables"]).install()
    if settings["relay_socket"]:
        relay_connections(settings["engine_socket"], settings["relay_socket"])
    when_imported("_pytest.config", _add_plugin)


def _add_plugin(config: Any) -> None:
    # As one of pytest's own plugins it needs no package that `pip list` would show, and no line in pytest's header.
    config.default_plugins = (*config.default_plugins, __name__)


@ignore_errors
def _start_recorder() -> Phases | None:
    from .journal import Journal

    journal = Journal(settings)
    if sys.version_info < (3, 9):  # noqa: UP036
        journal.note("pytest-off", "pytest was not recorded, because its Python is older than 3.9.")
        return None

    from . import api_tags, sleeps, spawns
    from .call_sites import CallSites
    from .phases import Phases
    from .waits import Waits

    sites = CallSites()
    waits = Waits(journal, sites)
    sleeps.install(journal, sites)
    spawns.install(journal, sites, waits)
    if settings["relay_socket"]:
        api_tags.install(journal, sites, waits, settings["engine_socket"], settings["relay_socket"])
    return Phases(journal, sites)


def pytest_addoption() -> None:
    """This is the first hook that pytest calls, so a conftest's `from time import sleep` already gets ours."""
    global _phases, _is_recorder_started
    if settings and not _is_recorder_started:
        _is_recorder_started = True
        _phases = _start_recorder()


def pytest_configure(config: pytest.Config) -> None:
    if _phases is not None:
        _phases.attach(config)
