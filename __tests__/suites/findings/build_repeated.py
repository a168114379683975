import pytest
from boxes import PLAIN, docker


@pytest.fixture(scope="session")
def image():
    docker("build", "--no-cache", *PLAIN, "--build-arg", "TOKEN=made-up-quince-17", "--tag", "dtp-findings", ".")


def test_uses_the_image(image):
    docker("image", "inspect", "dtp-findings")
