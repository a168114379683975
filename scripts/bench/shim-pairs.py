"""Times a command by its program's real path and through the shim, in turns. Writes the pairs to a JSON file.

Usage: shim-pairs.py RESULT PAIRS REAL_PATH NAME [ARG...]
"""

import json
import os
import shutil
import sys
import time

result, count, real, *command = sys.argv[1:]


def milliseconds(program):
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    start = time.perf_counter()
    os.waitpid(os.posix_spawn(program, [program, *command[1:]], os.environ, file_actions=quiet), 0)
    return (time.perf_counter() - start) * 1000


# The hook has taken our variables out of `os.environ`, so the real program runs as it would without us.
sides = [("without", real), ("with", shutil.which(command[0]))]
if sides[1][1] == real:
    sys.exit(f"{command[0]} has no shim")
pairs = [{side: milliseconds(program) for side, program in sides[:: (-1) ** index]} for index in range(int(count))]
with open(result, "w") as file:
    json.dump(pairs, file)
