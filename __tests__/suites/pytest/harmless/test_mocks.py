import asyncio
import copy
import inspect
import pickle
import subprocess
import time
from pathlib import Path
from unittest import mock

import pytest


def test_mocked_popen():
    with mock.patch("subprocess.Popen", autospec=True) as popen:
        subprocess.Popen(["docker", "images", "mocked"])
    popen.assert_called_once_with(["docker", "images", "mocked"])


def test_popen_subclass_that_starts_nothing():
    class Fake(subprocess.Popen):
        def __init__(self):
            self.returncode = 3

    assert Fake().wait() == 3


def test_mocked_sleep():
    with mock.patch("time.sleep", autospec=True) as sleep:
        time.sleep(60)
    sleep.assert_called_once_with(60)


def test_mocked_asyncio_sleep():
    with mock.patch("asyncio.sleep") as sleep:
        asyncio.run(asyncio.sleep(60))
    sleep.assert_awaited_once_with(60)


@pytest.mark.parametrize(
    "name",
    [
        "time.time",
        "time.monotonic",
        "time.clock_gettime",
        "os.getpid",
        "os.open",
        "os.write",
        "json.dumps",
        "builtins.open",
        "threading.current_thread",
        "threading.get_ident",
    ],
)
def test_mock_is_not_called(name):
    with mock.patch(name) as mocked:
        time.sleep(0.001)
    mocked.assert_not_called()


def test_path_and_bytes_arguments(tmp_path):
    subprocess.run([Path("docker"), b"images", Path("by-path")], cwd=tmp_path, check=True)
    subprocess.run(Path("true"), check=True)
    subprocess.run(iter(["true"]), check=True)
    subprocess.run([b"true", b"docker \xff"], check=True)


def test_sleep_is_still_like_a_builtin():
    class Waiter:
        pause = time.sleep

    Waiter().pause(0)
    assert pickle.loads(pickle.dumps(time.sleep)) is time.sleep
    assert copy.deepcopy(time.sleep) is time.sleep
    assert repr(time.sleep) == "<built-in function sleep>"
    assert inspect.iscoroutinefunction(asyncio.sleep)
