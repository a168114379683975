import asyncio
import subprocess
import threading
import time
from time import sleep

import pytest
from ledger import nap, tag


def wait_a_little(pause=time.sleep):
    pause(nap())


@pytest.fixture(scope="module")
def seeded(engine):
    subprocess.run(["docker", "images", tag(shared="seeded", phase="setup")])
    yield
    time.sleep(nap(shared="seeded", phase="teardown"))


def test_blocking(seeded, service):
    time.sleep(nap())
    sleep(nap())
    time.sleep(nap(0))
    time.sleep(nap(0.0001))
    wait_a_little()


def test_asyncio():
    async def wait():
        await asyncio.sleep(nap())
        await asyncio.to_thread(lambda: time.sleep(nap()))

    asyncio.run(wait())
    asyncio.run(asyncio.sleep(nap()))


def test_thread(seeded):
    thread = threading.Thread(target=lambda: time.sleep(nap()))
    thread.start()
    thread.join()


def test_sleep_command():
    subprocess.run(["sleep", str(nap())], check=True)


def test_polling_of_the_standard_library():
    with pytest.raises(subprocess.TimeoutExpired):
        subprocess.run(["tail", "-f", "/dev/null"], timeout=0.05)
