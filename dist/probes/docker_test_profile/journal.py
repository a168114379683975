"""Appends to the run's journal. Nothing here raises into the suite."""

from __future__ import annotations

import _socket
import itertools
import json
import os
import time
from collections import deque
from contextlib import suppress
from functools import partial
from os import fsencode
from signal import SIGINT
from struct import pack
from typing import Any, Callable

from .safety import ignore_errors
from .secrets import Secrets, write_oldest

WATCHER_TIMEOUT_S = 1.0
MAX_ANCESTORS = 64
MAX_UNWRITTEN_LINES = 10_000


def code_for(raised: type[BaseException] | None) -> int | None:
    """A terminal's Ctrl-C reaches the suite before the runner can note it, so what it cut short has to say so."""
    return -SIGINT if raised and issubclass(raised, KeyboardInterrupt) else None


class Journal:
    def __init__(self, settings: dict[str, Any]) -> None:
        self._settings = settings
        # Kept on the instance, where mocks, freezegun and pyfakefs do not replace them.
        self._open, self._read, self._write, self._close = os.open, os.read, os.write, os.close
        self._truncate = os.truncate
        self._getpid, self._getppid = os.getpid, os.getppid
        self.now: Callable[[], float] = partial(time.clock_gettime, settings["clock_id"])
        self._socket = _socket.socket
        self._encode = json.JSONEncoder(separators=(",", ":")).encode
        self._serial = itertools.count(1)
        self._unwritten: deque[bytes] = deque(maxlen=MAX_UNWRITTEN_LINES)
        self._pid = 0
        self._proc = ""
        self._started = 0.0
        # When the running test last went on to another phase or fixture.
        self.stage_began = 0.0
        self.brief_s: float = settings["brief_s"]
        self._brief_count = 0
        self._runner: str | None = None
        self._worker: str | None = None
        # A list, from which only one thread can take an item.
        self._held: list[Callable[[], object]] = []
        self.secrets = Secrets(settings["secrets"], self.new_id)

    @property
    def proc(self) -> str:
        """Names this process. A fork introduces itself the first time that it has something to say."""
        if self._pid != self._getpid():
            self._pid = self._getpid()
            self._unwritten.clear()
            self._held.clear()
            hooked_pid, hooked_at = self._settings["started"]
            self._started = hooked_at if self._pid == hooked_pid else self.now()
            self._proc = f"py{self._pid}-{int(self._started * 1000)}"
            self._introduce(self._proc)
            self.watch(self._pid, f"{self._proc}:")
            with suppress(OSError):
                # Tells the `env` shim that what runs below this process is a test's own business.
                self._close(self._open(f"{self._settings['test_markers']}/{self._pid}", os.O_CREAT, 0o600))
        return self._proc

    @ignore_errors
    def name_runner(self, runner: str) -> None:
        earlier, self._runner = self._runner, runner
        if earlier not in (None, runner):
            self._introduce(self.proc)

    @ignore_errors
    def name_worker(self, worker: str) -> None:
        if worker != self._worker:
            self._worker = worker
            self._introduce(self.proc)

    def hold(self, release: Callable[[], object]) -> None:
        """Has `release` called before the next line is written, so that it can write the lines that it held back."""
        self._held.append(release)

    def count_brief(self) -> bool:
        """Counts a test of which no part took `brief_s`, and says whether enough of those were written in full."""
        self._brief_count += 1
        return bool(self._brief_count > self._settings["brief_kept"])

    def note(self, code: str, message: str) -> None:
        self.append(k="problem", problem={"code": code, "level": "note", "message": message})

    def new_id(self) -> str:
        return f"{self.proc}:{next(self._serial)}"

    def is_own(self, line_id: str) -> bool:
        return line_id.startswith(f"{self.proc}:")

    @ignore_errors
    def start(self, line_kind: str, t: float | None = None, **fields: object) -> str:
        line_id = self.new_id()
        self.append(k=line_kind, id=line_id, proc=self._proc, t=t or self.now(), **fields)
        return line_id

    @ignore_errors
    def end(self, line_id: str | None, t: float | None = None, **fields: object) -> None:
        # A fork must not end what its parent started.
        if line_id and self.is_own(line_id):
            self.append(k="end", id=line_id, t=t or self.now(), **fields)

    @ignore_errors
    def watch(self, pid: int, line_id: str) -> None:
        """Has the watcher write the end of a process, which it sees at once and even after a SIGKILL."""
        self._tell_watcher(["watch", str(pid), line_id])

    @ignore_errors
    def announce(
        self, pid: int, start: float, cwd: str, argv: list[str], env: dict[str, str], of_runner: dict[str, str]
    ) -> None:
        """Has the watcher record a child as a call, with the two messages that a shim sends."""
        greeting = ["exec", str(pid), str(self._getpid()), repr(start), cwd, *itertools.chain(*of_runner.items())]
        command = [str(len(env)), *(f"{name}={value}" for name, value in env.items()), *argv]
        # Until the answer has come, the suite must not reap the child.
        self._tell_watcher(greeting, command, is_answered=True)

    def _tell_watcher(self, *messages: list[str], is_answered: bool = False) -> None:
        encoded = [fsencode("\0".join(words)) for words in messages]
        connection = self._socket(_socket.AF_UNIX, _socket.SOCK_STREAM)
        try:
            connection.settimeout(WATCHER_TIMEOUT_S)
            connection.connect(self._settings["watcher_socket"])
            connection.sendall(b"".join(pack("!I", len(message)) + message for message in encoded))
            if is_answered:
                connection.recv(1)
        finally:
            connection.close()

    def finish(self) -> None:
        """Gives the lines that wait a last chance, and tells the runner if they are lost."""
        self.secrets.look()
        self._release()
        ignore_errors(self._flush)()
        if self._unwritten:
            self._mark_loss()

    @ignore_errors
    def _mark_loss(self) -> None:
        self._truncate(self._settings["loss_marker"], 0)

    @ignore_errors
    def _release(self) -> None:
        while self._held:
            self._held.pop()()

    def _introduce(self, proc: str) -> None:
        process = {"proc": proc, "t": self._started, "ancestors": self._ancestors(), "worker": self._worker}
        self.append(k="process", recorder="pytest", runner=self._runner, **process)

    def _ancestors(self) -> list[int]:
        chain = [self._pid, self._getppid()]
        with suppress(OSError, ValueError):
            while chain[-1] > 1 and len(chain) < MAX_ANCESTORS:
                descriptor = self._open(f"/proc/{chain[-1]}/stat", os.O_RDONLY)
                try:
                    chain.append(int(self._read(descriptor, 4096).rpartition(b")")[2].split()[1]))
                finally:
                    self._close(descriptor)
        return chain

    @ignore_errors
    def append(self, **fields: object) -> None:
        self.secrets.seal(fields)
        line = self._encode({key: value for key, value in fields.items() if value is not None})
        if self._held:
            self._release()
        if len(self._unwritten) == MAX_UNWRITTEN_LINES:
            self._mark_loss()
        # A test may use up its descriptors or change its user for a while. Its lines wait for the next one.
        self._unwritten.append(f"\n{line}\n".encode())
        self._flush()

    def _flush(self) -> None:
        # Opened anew, since a test may close any file.
        descriptor = self._open(self._settings["journal"], os.O_WRONLY | os.O_APPEND)
        try:
            while self._unwritten and write_oldest(self._unwritten, descriptor, self._write):
                pass
        finally:
            self._close(descriptor)
