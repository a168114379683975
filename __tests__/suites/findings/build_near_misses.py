import pytest
from boxes import PLAIN, docker


def build(flavour):
    docker("build", "--no-cache", *PLAIN, "--build-arg", f"FLAVOUR={flavour}", "--tag", "dtp-findings", ".")


@pytest.mark.parametrize("flavour", ["slim", "full"])
def test_builds_another_image(flavour):
    build(flavour)


def test_the_build_itself():
    build("twice")
    build("twice")
