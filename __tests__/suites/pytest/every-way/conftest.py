import subprocess
from time import sleep

import pytest
from ledger import nap, tag

subprocess.run(["docker", "images", tag(shared="collection")])
sleep(nap(shared="collection"))


@pytest.fixture(scope="session")
def engine():
    subprocess.run(["docker", "images", tag(shared="engine", phase="setup")])
    sleep(nap(shared="engine", phase="setup"))
    yield
    subprocess.run(["docker", "images", tag(shared="engine", phase="teardown")])
    sleep(nap(shared="engine", phase="teardown"))


@pytest.fixture
def service(engine):
    subprocess.run(["docker", "images", tag(fixture="service")])
    sleep(nap(fixture="service"))
    yield
    subprocess.run(["docker", "images", tag(fixture="service")])
    sleep(nap(fixture="service"))


@pytest.fixture
def client(service, request):
    subprocess.run(["docker", "images", tag(fixture="client")])
    request.addfinalizer(lambda: subprocess.run(["docker", "images", tag(fixture="client")]))
