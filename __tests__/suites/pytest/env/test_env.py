import subprocess
import sys
import time

PRINT_NAMES = "import os; print(*sorted(set(os.environ) - {'LC_CTYPE'}))"


def output_of(*command, **options):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, **options).stdout


def test_own_env():
    assert output_of("env", "-i", "A=1", sys.executable, "-c", PRINT_NAMES) == "A\n"
    assert output_of("sh", "-c", 'env -i A=1 "$0" -c "$1"', sys.executable, PRINT_NAMES) == "A\n"
    assert output_of("env", "-i", "A=1", "B=two words") == "A=1\nB=two words\n"
    assert subprocess.run(["env", "no-such-program"]).returncode == 127


def test_own_env_with_nothing_that_names_the_test():
    path = output_of("printenv", "PATH").strip()
    assert output_of("env", "-i", "A=1", sys.executable, "-c", PRINT_NAMES, env={"PATH": path}) == "A\n"
    assert sorted(output_of("env", env={"PATH": path, "a.b": "1"}).splitlines()) == [f"PATH={path}", "a.b=1"]


def test_waits():
    subprocess.run(["docker", "images", "waits"], check=True)
    time.sleep(0.01)
