"""Times `docker --version` by its real path and through the shim, in turns. Writes the pairs to a JSON file."""

import json
import os
import shutil
import sys
import time

PAIRS = 400


def milliseconds(program):
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    start = time.perf_counter()
    os.waitpid(os.posix_spawn(program, ["docker", "--version"], os.environ, file_actions=quiet), 0)
    return (time.perf_counter() - start) * 1000


real, result = sys.argv[1:]
sides = [("without", real), ("with", shutil.which("docker"))]
pairs = [{side: milliseconds(program) for side, program in sides[:: (-1) ** index]} for index in range(PAIRS)]
with open(result, "w") as file:
    json.dump(pairs, file)
