"""These fail, inside the functions that the recorder wraps."""

import asyncio
import os
import subprocess
import time


def test_bad_sleep():
    time.sleep(-1)


def test_bad_asyncio_sleep():
    asyncio.run(asyncio.sleep("long"))


def test_missing_program():
    subprocess.run(["no-such-docker"])


def test_bad_system():
    os.system(None)


def test_failing_call():
    subprocess.run(["docker", "image", "inspect", "dtp-no-such-image"], check=True)
