from boxes import HANDLES_SIGTERM, box, docker


def test_handles_the_signal():
    with box(script=HANDLES_SIGTERM) as name:
        docker("stop", name)


def test_shuts_down_slowly():
    with box(script="trap 'sleep 2; exit' TERM; sleep 900 & wait") as name:
        docker("stop", "-t", "5", name)


def test_grants_no_grace():
    with box() as name:
        docker("stop", "-t", "0", name)
