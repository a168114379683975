import pytest
from prices import get_price


@pytest.mark.parametrize("item", range(1, 9))
def test_gives_the_price(service, item):
    assert get_price(service, item) == str(item * 5)


@pytest.mark.parametrize("item", [0, 21])
def test_has_no_price_for_an_unknown_item(service, item):
    assert get_price(service, item) == ""
