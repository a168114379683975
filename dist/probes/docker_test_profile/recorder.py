"""Records sleeps, child processes and requests, in a process that has turned out to run tests."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from . import api_tags, sleeps, spawns
from .call_sites import CallSites
from .direct_calls import DirectCalls
from .http_requests import HttpRequests
from .journal import Journal


class Recorder:
    def __init__(self, journal: Journal, settings: dict[str, Any]) -> None:
        self.journal = journal
        self.settings = settings
        # A runner that a test starts in this process is part of that test, so only one is followed at a time.
        self.is_busy = False
        self.sites = sites = CallSites()
        sleeps.install(journal, sites)
        # It comes first, so that the spawn is noted as the suite asked for it. Without its file, calls go to the shim.
        with suppress(OSError, ValueError):
            DirectCalls(journal, settings).install()
        spawns.Spawns(journal, sites).install()
        HttpRequests(journal, sites).install()
        if settings["relay_socket"]:
            api_tags.install(journal, sites, settings["engine_socket"], settings["relay_socket"])
