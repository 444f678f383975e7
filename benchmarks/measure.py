"""What the benchmarks share."""

import compileall
import json
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import scarbook

# An installed program has its bytecode; without it, every run would compile first.
compileall.compile_dir(Path(scarbook.__file__).parent, quiet=1)

SCARBOOK = str(Path(sys.executable).with_name("scarbook"))


def timed(*command):
    """Seconds for a whole process, and what it printed."""
    began = time.perf_counter()
    output = subprocess.run(list(map(str, command)), check=True, capture_output=True).stdout
    return time.perf_counter() - began, output


@contextmanager
def server(path):
    """A `scarbook serve` on a free loopback port: its process, and the line that it printed."""
    command = [SCARBOOK, "-c", str(path), "--json", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield process, json.loads(process.stdout.readline())
        finally:
            process.terminate()
