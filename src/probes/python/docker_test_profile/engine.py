"""Sends connections for the engine's socket to the relay, whichever SDK makes them and however it found the socket."""

from __future__ import annotations

from os import W_OK, access, stat

from .imports import when_imported
from .safety import change_arguments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def goes_to_relay(path: object, engine_socket: str, relay_socket: str) -> bool:
    """Files are compared, since /var/run is a link. It raises if either is gone."""
    if not isinstance(path, (str, bytes)) or path == relay_socket:
        return path == relay_socket
    given, engine = stat(path), stat(engine_socket)
    return (given.st_ino, given.st_dev) == (engine.st_ino, engine.st_dev) and access(relay_socket, W_OK)


def relay_connections(engine_socket: str, relay_socket: str) -> None:
    def redirect(connection: object, address: object) -> tuple[object, object] | None:
        return ((connection, relay_socket), {}) if goes_to_relay(address, engine_socket, relay_socket) else None

    def patch(socket_class: Any) -> None:
        socket_class.connect = change_arguments(socket_class.connect, redirect)

    when_imported("socket", lambda module: patch(module.socket))
    when_imported("gevent._socketcommon", lambda module: patch(module.SocketMixin))
    when_imported("eventlet.greenio.base", lambda module: patch(module.GreenSocket))
