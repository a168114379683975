import time

from boxes import box, docker, is_ready, ready_after, wait_until_ready


def test_polls_often_through_a_long_boot():
    with box(script=ready_after(2.5)) as name:
        wait_until_ready(name)


def test_waits_for_something_to_go():
    with box(script="touch /tmp/ready; sleep 2; rm /tmp/ready; sleep 900") as name:
        while is_ready(name):
            time.sleep(0.3)


def test_passes_on_its_last_probe():
    with box(script="sleep 2; echo done >/tmp/log; sleep 900") as name:
        while "done" not in docker("exec", name, "cat", "/tmp/log", check=False).stdout:
            time.sleep(0.3)
