from site_service import get_page


def test_serves_the_shop_page(site):
    assert get_page(site, "shop") == "shop"
