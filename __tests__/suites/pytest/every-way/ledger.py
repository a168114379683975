"""The suite's own account of what it is about to do, which a profile is checked against."""

import json
import os
import sys
import uuid
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The logging stand-in. Naming it by its path passes the shim by.
DOCKER = ROOT / "stand-in" / "docker"
BOX = (ROOT / "box").read_text()


def _write(kind, word, fixture=None, shared=None, phase=None):
    frame = sys._getframe(2)
    test, _, test_phase = os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" ")
    line = {
        "kind": kind,
        "word": word,
        "owner": shared or test,
        "phase": phase if shared else test_phase.strip("()"),
        "fixture": shared if phase else fixture,
        "caller": f"{frame.f_code.co_filename}:{frame.f_lineno}",
    }
    with open(ROOT / "ledger.jsonl", "a") as file:
        file.write(json.dumps(line) + "\n")


def tag(**where):
    """A word for the end of one docker command."""
    word = f"tag-{uuid.uuid4().hex[:8]}"
    _write("call", word, **where)
    return word


def nap(seconds=0.01, **where):
    """The length of one sleep."""
    _write("sleep", None, **where)
    return seconds
