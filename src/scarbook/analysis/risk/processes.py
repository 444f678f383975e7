"""Work in other processes that neither outlive this one nor print anything.

The workers of a process pool share its terminal, so Ctrl-C prints a traceback from each that is
still starting, and they stay when their parent is killed.
"""

import gc
import os
import pickle
import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, suppress
from itertools import cycle, islice
from subprocess import DEVNULL, PIPE, Popen
from typing import IO, TypeVar

from scarbook.errors import Refused

A = TypeVar("A")
R = TypeVar("R")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_elsewhere(
    job: Callable[[A], R], items: Sequence[A], processes: int
) -> Generator[R, None, None]:
    """Like `map`. The processes end when the iterator does, or is closed."""
    import cloudpickle  # It can also pack a game that a program has defined for itself.

    with ExitStack() as running:
        try:
            pipes = [_start(running) for _ in range(processes)]
            for number, (orders, _) in enumerate(pipes):
                cloudpickle.dump((job, items[number::processes]), orders)
                orders.flush()
            for _, results in islice(cycle(pipes), len(items)):
                if isinstance(result := pickle.load(results), Exception):
                    raise result
                yield result
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            raise Refused("The processes that work this out have failed. Ask again.") from error


def _start(running: ExitStack) -> tuple[IO[bytes], IO[bytes]]:
    # It imports from where this process does, and not from the current folder.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-P", "-m", __name__]
    worker = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=environment)

    @running.callback
    def end() -> None:
        with suppress(OSError), worker:  # Orders that it never read cannot be flushed.
            worker.kill()

    assert worker.stdin
    assert worker.stdout
    return worker.stdin, worker.stdout


def _work() -> None:
    results, sys.stdout = sys.stdout.buffer, sys.stderr
    gc.set_threshold(50_000)  # The work leaves no cycles for it to find.
    job, items = pickle.load(sys.stdin.buffer)
    if hasattr(os, "nice"):
        os.nice(10)  # The table and the phones come first.
    for item in items:
        try:
            result = job(item)
        except Exception as error:
            result = error
        pickle.dump(result, results)
        results.flush()  # This fails, and ends the process, if its parent has been killed.


if __name__ == "__main__":
    _work()
