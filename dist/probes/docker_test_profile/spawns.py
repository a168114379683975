"""Notes where each child process was started. The shim's records are joined to these by pid."""

from __future__ import annotations

import functools
import os
import subprocess
from os import fsdecode, waitstatus_to_exitcode
from typing import Any, Callable

from .call_sites import CallSites
from .imports import when_imported
from .journal import Journal
from .replacing import replace
from .safety import Builtin, ignore_errors

LINE_ID = f"_{__package__}_id"


def _docker_argv(command: Any, shell: object) -> list[str] | None:
    """Only a command that mentions docker is written down: it may be one that passes the shim by."""
    words = [command] if isinstance(command, (str, bytes, os.PathLike)) else list(command)
    argv = [fsdecode(word) for word in words]
    if not any("docker" in word for word in argv):
        return None
    return ["sh", "-c", *argv] if shell else argv


class Spawns:
    def __init__(self, journal: Journal, sites: CallSites) -> None:
        self._journal, self._sites = journal, sites

    @ignore_errors
    def now(self) -> float:
        return self._journal.now()

    @ignore_errors
    def started(self, process: Any, at: float, options: dict[str, Any]) -> None:
        if type(process.pid) is not int:
            return
        argv = _docker_argv(process.args, options.get("shell"))
        line_id = self._write(at, process.pid, argv, options.get("cwd"))
        setattr(process, LINE_ID, line_id)
        if argv:
            # The suite may wait for it long after it has ended.
            self._journal.watch(process.pid, line_id)

    @ignore_errors
    def blocking(self, script: object) -> str | None:
        return self._write(self._journal.now(), None, _docker_argv(script, shell=True), None)

    @ignore_errors
    def ended(self, process: Any, code: object) -> None:
        if type(code) is int:
            self._journal.end(vars(process).pop(LINE_ID, None), code=code)

    @ignore_errors
    def interrupted(self, process: Any) -> None:
        """docker exits with 0 on Ctrl-C, and may do so before the runner notes the interrupt, so only we can tell."""
        self._journal.end(vars(process).get(LINE_ID), interrupted=True)

    def _write(self, at: float, pid: int | None, argv: list[str] | None, cwd: Any) -> str | None:
        site = self._sites.here()
        folder = fsdecode(cwd) if argv and cwd else None
        return self._journal.start("spawn", at, pid=pid, argv=argv, cwd=folder, caller=site.caller, origin=site.origin)


def _after(
    owner: Any, name: str, observe: Callable[..., object], on_interrupt: Callable[[object], object] | None = None
) -> None:
    real = getattr(owner, name)

    @functools.wraps(real)
    def method(self: object, *args: object, **kwargs: object) -> object:
        __tracebackhide__ = True
        try:
            result = real(self, *args, **kwargs)
        except KeyboardInterrupt:
            if on_interrupt:
                on_interrupt(self)
            raise
        ignore_errors(observe)(self, *args)
        return result

    setattr(owner, name, method)


def install(journal: Journal, sites: CallSites) -> None:
    spawns = Spawns(journal, sites)
    popen: Any = subprocess.Popen
    real_init = popen.__init__

    # `run`, `check_output`, `os.popen` and asyncio all end up here.
    @functools.wraps(real_init)
    def init(self: object, *args: object, **kwargs: object) -> None:
        __tracebackhide__ = True
        at = spawns.now()
        real_init(self, *args, **kwargs)
        spawns.started(self, at, kwargs)

    def wrap_system(real: Callable[..., int]) -> object:
        def system(command: Any) -> int:
            __tracebackhide__ = True
            line_id, code = spawns.blocking(command), None
            try:
                status = real(command)
                code = ignore_errors(waitstatus_to_exitcode)(status)
                return status
            finally:
                journal.end(line_id, code=code)

        return Builtin(system, real, "os")

    def patch_asyncio(module: Any) -> None:
        _after(module.BaseSubprocessTransport, "_process_exited", lambda self, code: spawns.ended(self._proc, code))

    popen.__init__ = init
    for name in ("wait", "poll", "communicate"):
        _after(popen, name, lambda self, *_: spawns.ended(self, self.returncode), spawns.interrupted)
    replace(os, "system", wrap_system)
    when_imported("asyncio.base_subprocess", patch_asyncio)
