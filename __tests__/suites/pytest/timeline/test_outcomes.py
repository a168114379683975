import time

import pytest


@pytest.fixture
def broken_setup():
    raise RuntimeError


@pytest.fixture
def broken_teardown():
    yield
    raise RuntimeError


def test_passes(schema):
    pass


def test_fails():
    raise AssertionError


def test_setup_fails(broken_setup):
    pass


def test_teardown_fails(broken_teardown):
    pass


@pytest.mark.skip
def test_skipped_by_mark():
    pass


def test_skips_itself():
    pytest.skip()


@pytest.mark.xfail
def test_expected_to_fail():
    raise AssertionError


@pytest.mark.timeout(0.2, func_only=True)
def test_times_out():
    time.sleep(60)
