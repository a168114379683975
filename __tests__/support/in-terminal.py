"""Usage: in-terminal.py COLUMNS PROMPT KEYS COMMAND [ARG...]

Runs COMMAND on a terminal of its own, types KEYS once it has shown PROMPT, and prints all that it showed.
"""

import contextlib
import fcntl
import os
import pty
import struct
import sys
import termios

ROWS = 24

columns, prompt, keys, *command = sys.argv[1:]
pid, terminal = pty.fork()
if pid == 0:
    fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", ROWS, int(columns), 0, 0))
    os.execvp(command[0], command)

shown = b""
# Linux reports the end of a terminal's output as an error.
with contextlib.suppress(OSError):
    while chunk := os.read(terminal, 4096):
        shown += chunk
        if keys and prompt.encode() in shown:
            os.write(terminal, keys.encode())
            keys = ""
sys.stdout.buffer.write(shown.replace(b"\r\n", b"\n"))
code = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
sys.exit(code if code >= 0 else 128 - code)
