from boxes import compose


def test_goes_down():
    compose("up", "--detach")
    compose("down", "--timeout", "2")
