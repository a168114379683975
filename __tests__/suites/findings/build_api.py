import pytest
from boxes import LABEL


@pytest.mark.parametrize("turn", [1, 2])
def test_builds(client, turn):
    client.images.build(path=".", tag="dtp-findings", nocache=True, rm=True, network_mode="none", labels={LABEL: ""})
