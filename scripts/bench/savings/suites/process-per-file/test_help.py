from site_service import get_page


def test_serves_the_help_page(site):
    assert get_page(site, "help") == "help"
