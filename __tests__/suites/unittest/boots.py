import os
import subprocess
import time
import unittest


class Boxes(unittest.TestCase):
    def setUp(self):
        run = ["docker", "run", "-d", "--network=none", "--label", os.environ["LABEL"], os.environ["IMAGE"]]
        self.box = subprocess.check_output([*run, "sleep", "60"], text=True).strip()
        self.addCleanup(subprocess.run, ["docker", "rm", "-f", self.box], capture_output=True)
        time.sleep(0.6)

    def read(self):
        subprocess.run(["docker", "exec", self.box, "true"], check=True)

    test_a = test_b = test_c = read
