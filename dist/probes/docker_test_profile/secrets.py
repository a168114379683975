"""Tells the recording process of this process's variables, and keeps their secrets out of the journal.

`probes/shared/secrets.ts` describes the settings and the messages.
"""

from __future__ import annotations

import json
import os
import re
import sys
from collections import deque
from collections.abc import Mapping
from stat import S_ISFIFO
from typing import Any, Callable

from .safety import ignore_errors

MAX_UNSENT_PIECES = 10_000
# It changes with each phase of each test, and holds only that test's name.
CURRENT_TEST = b"PYTEST_CURRENT_TEST"


def write_oldest(lines: deque[bytes], descriptor: int, write: Callable[[int, bytes], int]) -> bool:
    """Uses one write, so that lines of different processes never mix. A line that fails stays first in the queue."""
    line, is_written = lines.popleft(), False
    try:
        is_written = write(descriptor, line) == len(line)
    finally:
        if not is_written:
            lines.appendleft(line)
    return is_written


class Secrets:
    def __init__(self, settings: dict[str, Any], new_id: Callable[[], str]) -> None:
        self._settings, self._new_id = settings, new_id
        # Kept on the instance, where mocks and pyfakefs do not replace them.
        self._open, self._write, self._close, self._stat = os.open, os.write, os.close, os.stat
        self._encode = json.JSONEncoder(separators=(",", ":")).encode
        self._encoding = sys.getfilesystemencoding()
        # The dict behind `os.environ` can be compared in a microsecond, and `os.environ` itself cannot.
        self._environment: dict[bytes, bytes] = getattr(os.environ, "_data", {})
        self._hint = re.compile(settings["hint"], re.IGNORECASE)
        self._plain_word = re.compile(settings["plain_word"], re.IGNORECASE)
        self._folder_name = re.compile(settings["folder_name"])
        self._patterns = [re.compile(pattern, re.IGNORECASE) for pattern in settings["patterns"]]
        self._seen: dict[bytes, bytes] = {}
        # By a variable's name, what could be secret in its latest value. Then all of those in one list.
        self._suspects_of: dict[bytes, list[str]] = {}
        self._suspects: list[str] = []
        self._references: dict[str, str] = {}
        self._unsent: deque[bytes] = deque()

    @ignore_errors
    def look(self) -> None:
        """Notes the variables that are new or have changed."""
        current = self._environment.copy()
        current.pop(CURRENT_TEST, None)
        if current != self._seen:
            before, self._seen = self._seen, current
            self._note({name: value for name, value in current.items() if before.get(name) != value})
        if self._unsent:
            self._flush()

    @ignore_errors
    def look_at_child(self, env: Mapping[Any, Any]) -> None:
        """Notes the variables that a child is given, and that this process does not have."""
        given = {os.fsencode(name): os.fsencode(value) for name, value in env.items() if name != CURRENT_TEST.decode()}
        self._note({name: value for name, value in given.items() if self._seen.get(name) != value})

    def seal(self, fields: dict[str, Any]) -> None:
        """Puts references in the place of what could be secret in the fields of a line."""
        name, argv = fields.get("name"), fields.get("argv")
        if name or argv:
            self.look()
        if argv:
            fields["argv"] = [word if self._is_plain(word) else self._refer(word) for word in argv]
        if not self._suspects:
            return
        if name:
            fields["name"] = self._replace(name, self._find_in(name))
        for field in filter(fields.get, self._settings["path_fields"]):
            found = [suspect for suspect in self._find_in(fields[field]) if not self._folder_name.match(suspect)]
            fields[field] = self._replace(fields[field], found)

    def _replace(self, text: str, found: list[str]) -> str:
        if not found:
            return text
        pattern = "|".join(map(re.escape, sorted(found, key=len, reverse=True)))
        return re.sub(pattern, lambda match: self._refer(match[0]), text)

    def _is_plain(self, word: str) -> bool:
        return bool(self._plain_word.match(word)) and not self._find_in(word)

    def _note(self, changed: dict[bytes, bytes]) -> None:
        variables = []
        for name, value in changed.items():
            variable = (name + b"=" + value).decode(self._encoding, "surrogateescape")
            if self._hint.search(variable):
                variables.append(variable)
                self._suspects_of[name] = self._find_suspects(variable)
        if variables:
            self._suspects = [suspect for found in self._suspects_of.values() for suspect in found]
            self._send({"variables": variables})

    def _find_suspects(self, text: str) -> list[str]:
        found = [value for pattern in self._patterns for value in pattern.findall(text)]
        parts = {part for value in found for part in (value, *value.replace(",", "\n").split("\n"))}
        return [part for part in parts if len(part) >= self._settings["shortest"]]

    def _find_in(self, text: str) -> list[str]:
        return [suspect for suspect in self._suspects if suspect in text]

    def _refer(self, value: str) -> str:
        if value not in self._references:
            self._references[value] = reference = self._new_id()
            self._send({"references": {reference: value}})
        return f"<secret:{self._references[value]}>"

    def _send(self, message: dict[str, object]) -> None:
        if len(self._unsent) > MAX_UNSENT_PIECES:
            return
        text, size, message_id = self._encode(message), self._settings["piece_bytes"], self._new_id()
        pieces = [text[start : start + size] for start in range(0, len(text), size)]
        self._unsent.extend(f"{message_id} {at} {len(pieces)} {piece}\n".encode() for at, piece in enumerate(pieces))
        self._flush()

    @ignore_errors
    def _flush(self) -> None:
        """What does not fit into the pipe waits. The order is kept, so no reference overtakes its variable."""
        status = self._stat(self._settings["inbox"])
        if not S_ISFIFO(status.st_mode) or status.st_ino != self._settings["inode"]:
            return
        # A pipe that is open for reading too cannot raise SIGPIPE.
        descriptor = self._open(self._settings["inbox"], os.O_RDWR | os.O_NONBLOCK)
        try:
            while self._unsent and write_oldest(self._unsent, descriptor, self._write):
                pass
        finally:
            self._close(descriptor)
