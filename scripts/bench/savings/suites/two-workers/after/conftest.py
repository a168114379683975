import pytest
from prices import running_service


@pytest.fixture(scope="module")
def service():
    with running_service() as container:
        yield container
