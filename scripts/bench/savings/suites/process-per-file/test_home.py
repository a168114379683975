from site_service import get_page


def test_serves_the_home_page(site):
    assert get_page(site, "home") == "home"
