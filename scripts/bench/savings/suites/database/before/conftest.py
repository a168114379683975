import pytest
from postgres import Database, running_postgres


@pytest.fixture
def database():
    with running_postgres() as container:
        yield Database(container, "base")
