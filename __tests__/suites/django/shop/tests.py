import subprocess
import time

import docker
from django.test import SimpleTestCase, TestCase


def mark(label):
    subprocess.run(["docker", "images", "-q", "--filter", f"label={label}"], check=True)


class Orders(TestCase):
    @classmethod
    def setUpTestData(cls):
        mark("data")

    def test_calls(self):
        mark("orders")
        time.sleep(0.05)

    def test_skips(self):
        self.skipTest("not now")


class Stock(SimpleTestCase):
    def test_requests(self):
        docker.from_env(version="1.41").volumes.list()

    def test_passes(self):
        pass
