"""Times a command in turns: bare, with its hook inherited, and through the shim. Writes the rounds to a JSON file.

Usage: shim-pairs.py RESULT ROUNDS REAL_PATH NAME [ARG...]
"""

import json
import os
import shutil
import subprocess
import sys
import time

result, count, real, *command = sys.argv[1:]

# Each prints the variables that it was started with, which its hook hides from it otherwise.
SHOW_VARIABLES = {
    "python3": ["-c", "print(open('/proc/self/environ').read(), end='')"],
    "node": ["-e", "process.stdout.write(fs.readFileSync('/proc/self/environ'))"],
}


def milliseconds(program, env):
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    start = time.perf_counter()
    os.waitpid(os.posix_spawn(program, [program, *command[1:]], env, file_actions=quiet), 0)
    return (time.perf_counter() - start) * 1000


def read_hooked_environment():
    if command[0] not in SHOW_VARIABLES:
        return os.environ
    text = subprocess.check_output([shim, *SHOW_VARIABLES[command[0]]], text=True)
    return dict(variable.split("=", 1) for variable in text.split("\0") if variable)


shim = shutil.which(command[0])
if shim == real:
    sys.exit(f"{command[0]} has no shim")
# The hook has taken our variables out of `os.environ`, so the real program runs as it would without us.
sides = [("bare", real, os.environ), ("hooked", real, read_hooked_environment()), ("shimmed", shim, os.environ)]
rounds = [
    {side: milliseconds(program, env) for side, program, env in sides[:: (-1) ** index]} for index in range(int(count))
]
with open(result, "w") as file:
    json.dump(rounds, file)
