from boxes import box, docker


def test_stops():
    with box() as name:
        docker("stop", "-t", "3", name)


def test_restarts():
    with box() as name:
        docker("restart", "-t", "2", name)
