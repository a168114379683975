import time

from boxes import box, docker


def test_waits_for_health():
    with box("--health-cmd", "true", "--health-interval", "3s") as name:
        while docker("inspect", "--format", "{{.State.Health.Status}}", name).stdout != "healthy\n":
            time.sleep(0.3)
