"""Fixed sleeps whose text looks like a poll's, and a retry that looks like a fixed sleep."""

import socket
import time
from time import sleep as wait

import pytest
import urllib3


def test_has_a_comment_in_its_loop():
    for _case in ["small", "large"]:
        # The API must return 200, or the next case will break.
        time.sleep(0.9)


def test_calls_it_by_another_name():
    wait(1.4)


def test_works_through_a_list():
    jobs = ["first", "second"]
    while jobs:
        jobs.pop()
        time.sleep(1.1)


def test_lets_a_package_retry():
    with socket.socket() as closed, pytest.raises(urllib3.exceptions.MaxRetryError):
        closed.bind(("127.0.0.1", 0))
        urllib3.HTTPConnectionPool(*closed.getsockname()).request(
            "GET", "/", retries=urllib3.Retry(2, backoff_factor=0.6)
        )
