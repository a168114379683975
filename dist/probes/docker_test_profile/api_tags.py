"""Tags the Docker SDK's requests with their process and line, so that the relay can tell workers apart."""

from __future__ import annotations

import functools
import json
from typing import Any
from urllib.parse import quote

from .call_sites import CallSites
from .engine import goes_to_relay
from .imports import when_imported
from .journal import Journal
from .safety import ignore_errors

TAG_HEADER = "X-Docker-Test-Profile"


def install(journal: Journal, sites: CallSites, engine_socket: str, relay_socket: str) -> None:
    encode = json.JSONEncoder().encode

    @ignore_errors
    def tag(connection: Any) -> None:
        if goes_to_relay(getattr(connection, "unix_socket", None), engine_socket, relay_socket):
            site = sites.here()
            fields = {"proc": journal.proc, "caller": site.caller, "origin": site.origin}
            connection.putheader(TAG_HEADER, quote(encode({key: value for key, value in fields.items() if value})))

    def patch(client: Any) -> None:
        real = client.HTTPConnection.endheaders

        @functools.wraps(real)
        def endheaders(self: object, *args: object, **kwargs: object) -> object:
            __tracebackhide__ = True
            tag(self)
            return real(self, *args, **kwargs)

        client.HTTPConnection.endheaders = endheaders

    when_imported("http.client", patch)
