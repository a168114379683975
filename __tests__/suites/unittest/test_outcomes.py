import asyncio
import subprocess
import unittest
from time import sleep


def mark(label):
    subprocess.run(["docker", "images", "-q", "--filter", f"label={label}"], check=True)


def setUpModule():
    mark("module-up")


def tearDownModule():
    mark("module-down")


class Phases(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        mark("class-up")
        cls.addClassCleanup(mark, "class-down")

    def setUp(self):
        mark("up")
        self.addCleanup(mark, "clean-up")

    def tearDown(self):
        mark("down")

    def test_calls(self):
        with self.subTest():
            mark("body")
        sleep(0.01)


class Outcomes(unittest.TestCase):
    def test_passes(self):
        pass

    def test_fails(self):
        self.assertEqual(1, 2)

    def test_raises(self):
        raise OSError("broken")

    @unittest.skip("never")
    def test_skipped(self):
        pass

    def test_skips_itself(self):
        self.skipTest("not now")

    @unittest.expectedFailure
    def test_fails_as_expected(self):
        self.fail()

    @unittest.expectedFailure
    def test_passes_unexpectedly(self):
        pass

    def test_subtest_fails(self):
        for number in (0, 1):
            with self.subTest(number=number):
                self.assertTrue(number)

    def test_subtest_skips(self):
        with self.subTest():
            self.skipTest("only this part")

    def test_runs_a_suite(self):
        inner = unittest.TestSuite([unittest.FunctionTestCase(self.fail)])
        self.assertFalse(inner.run(unittest.TestResult()).wasSuccessful())


class Waiting(unittest.IsolatedAsyncioTestCase):
    async def test_awaits(self):
        await asyncio.sleep(0.02)


class BrokenSetUp(unittest.TestCase):
    def setUp(self):
        self.addCleanup(mark, "after-broken")
        raise OSError("no set-up")

    def test_is_an_error(self):
        pass


class BrokenClass(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        raise OSError("no class")

    def test_never_runs(self):
        pass


if __name__ == "__main__":
    unittest.main()
