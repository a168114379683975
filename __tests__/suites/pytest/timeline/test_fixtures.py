import time

import pytest

time.sleep(0.05)


@pytest.fixture
def rows(database):
    time.sleep(0.03)
    yield
    time.sleep(0.02)


@pytest.fixture(scope="class", params=["red", "blue"])
def theme():
    time.sleep(0.01)
    yield
    time.sleep(0.01)


def test_first(rows, schema):
    time.sleep(0.04)


class TestThemes:
    def test_theme(self, theme):
        pass
