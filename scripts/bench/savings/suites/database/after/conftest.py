import uuid

import pytest
from postgres import Database, running_postgres


@pytest.fixture(scope="module")
def postgres():
    with running_postgres() as container:
        yield container


@pytest.fixture
def database(postgres):
    name = f"test_{uuid.uuid4().hex}"
    Database(postgres, "postgres").query(f"CREATE DATABASE {name} TEMPLATE base")
    return Database(postgres, name)
