from site_service import get_page


def test_serves_the_news_page(site):
    assert get_page(site, "news") == "news"
