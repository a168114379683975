import os
import time
import unittest

import docker


def test_function():
    assert os.environ["PYTHONPATH"] == "src"
    docker.from_env(version="1.41").volumes.list()
    time.sleep(0.01)


class Case(unittest.TestCase):
    def test_method(self):
        test_function()
