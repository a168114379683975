"""The pytest recorder. PYTEST_DONT_REWRITE

pytest finds it through an entry point on PYTHONPATH. Without the settings that a profiled run writes beside this
file, it does nothing. Standard library only, for Python 3.9 and pytest 7 or later.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import api_tags, sleeps, spawns
from .call_sites import CallSites
from .journal import Journal, load_settings
from .phases import Phases

if TYPE_CHECKING:
    import pytest


def _install() -> Phases | None:
    settings = load_settings()
    if settings is None:
        return None
    journal = Journal(settings)
    sites = CallSites()
    # At import, so that a conftest's `from time import sleep` already gets ours.
    sleeps.install(journal, sites)
    spawns.install(journal, sites)
    if settings.relay_socket:
        api_tags.install(journal, sites, settings.relay_socket)
    return Phases(journal, sites)


_phases = _install()


def pytest_configure(config: pytest.Config) -> None:
    if _phases is not None:
        _phases.attach(config, __name__)
