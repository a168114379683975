import time

from boxes import box, docker, ready_after


def test_really_boots_slowly():
    check = ["--health-cmd", "test -e /tmp/ready", "--health-interval", "700ms", "--health-retries", "20"]
    with box(*check, script=ready_after(2)) as name:
        while docker("inspect", "--format", "{{.State.Health.Status}}", name).stdout != "healthy\n":
            time.sleep(0.3)


def test_does_not_wait_for_health():
    with box("--health-cmd", "true", "--health-interval", "2s") as name:
        docker("exec", name, "sleep", "3")


def test_waits_for_something_else():
    with box("--health-cmd", "true", "--health-interval", "2s", script=ready_after(3)) as name:
        while docker("exec", name, "test", "-e", "/tmp/ready", check=False).returncode != 0:
            time.sleep(0.3)
