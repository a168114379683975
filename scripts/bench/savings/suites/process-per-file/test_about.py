from site_service import get_page


def test_serves_the_about_page(site):
    assert get_page(site, "about") == "about"
