import asyncio
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from subprocess import run

import pytest
from ledger import BOX, DOCKER, tag


def list_images():
    subprocess.run(["docker", "images", tag()], check=True)


def test_subprocess(client):
    subprocess.run(["docker", "images", tag()], check=True, capture_output=True, timeout=60)
    run(["docker", "images", tag()], check=True)
    subprocess.check_output(["docker", "images", tag()])
    subprocess.Popen(["docker", "images", tag()]).wait()
    list_images()


def test_shell():
    subprocess.run(f"docker images {tag()}", shell=True, check=True)
    subprocess.run(f"docker images {tag()} | cat && docker images {tag()}", shell=True, check=True)
    os.system(f"docker images {tag()}")


def test_asyncio():
    async def both():
        first = await asyncio.create_subprocess_exec("docker", "images", tag())
        second = await asyncio.create_subprocess_shell(f"docker images {tag()}")
        third = await asyncio.create_subprocess_exec(DOCKER, "images", tag())
        await asyncio.gather(first.wait(), second.wait(), third.wait())

    asyncio.run(both())


def test_threads():
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda _: list_images(), range(2)))
        list(pool.map(subprocess.run, [["docker", "images", tag()]]))


def test_scrubbed_environment():
    subprocess.run(["docker", "images", tag()], env={"PATH": os.environ["PATH"]}, check=True)
    subprocess.run(["docker", "images", tag()], env={"PATH": str(DOCKER.parent)}, check=True)


def test_absolute_path():
    subprocess.run([DOCKER, "images", tag()], check=True)
    subprocess.run(f"{DOCKER} images {tag()}", shell=True, check=True)
    os.system(f"{DOCKER} images {tag()}")


@pytest.mark.parametrize("docker", ["docker", DOCKER], ids=["on PATH", "absolute"])
def test_failing_and_timed_out(docker):
    assert subprocess.run([docker, "image", "inspect", tag()]).returncode == 1
    with pytest.raises(subprocess.TimeoutExpired):
        subprocess.run([docker, "exec", BOX, "sh", "-c", "sleep 5", tag()], timeout=0.5)
