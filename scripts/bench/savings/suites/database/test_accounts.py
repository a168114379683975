import subprocess

import pytest

TOTAL = "SELECT sum(balance) FROM accounts"


def test_opens_an_account(database):
    database.query("INSERT INTO accounts VALUES ('cy', 10)")
    assert database.query(TOTAL) == "160"


def test_closes_an_account(database):
    database.query("DELETE FROM accounts WHERE name = 'bob'")
    assert database.query(TOTAL) == "100"


def test_pays_interest(database):
    database.query("UPDATE accounts SET balance = balance * 1.1")
    assert database.query(TOTAL) == "165"


def test_takes_a_withdrawal(database):
    database.query("UPDATE accounts SET balance = balance - 30 WHERE name = 'ada'")
    assert database.query(TOTAL) == "120"


def test_refuses_an_overdraft(database):
    with pytest.raises(subprocess.CalledProcessError):
        database.query("UPDATE accounts SET balance = balance - 60")
    assert database.query(TOTAL) == "150"


def test_refuses_a_name_that_is_taken(database):
    with pytest.raises(subprocess.CalledProcessError):
        database.query("INSERT INTO accounts VALUES ('ada', 1)")
    assert database.query(TOTAL) == "150"
