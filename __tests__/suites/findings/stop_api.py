from boxes import box


def test_stops(client):
    with box() as name:
        client.api.stop(name, timeout=2)
