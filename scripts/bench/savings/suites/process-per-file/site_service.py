"""A web site in a container."""

import os
import subprocess

IMAGE = os.environ["BASE_IMAGE"]
# The sleep stands for the second that a real site needs to render its pages.
SERVE = "sleep 1; cd /tmp; for page in home about news shop help; do echo $page >$page; done; exec httpd -f -p 8080"
COMMAND = ["sh", "-c", SERVE]
READY_COMMAND = "wget -qO- http://127.0.0.1:8080/home"


def docker(*args, check=True):
    return subprocess.run(["docker", *args], capture_output=True, text=True, check=check)


def get_page(container, page):
    return docker("exec", container, "wget", "-qO-", f"http://127.0.0.1:8080/{page}").stdout.strip()
