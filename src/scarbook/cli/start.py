"""The program's way in. It imports nothing until Python is set up for a short, quick run."""

import gc
import os


def run() -> int:
    """What was imported lives until the program ends, so the collector need not look at it."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # More only cost time and memory here.
    gc.set_threshold(100_000)
    from scarbook.cli.main import main

    gc.freeze()
    status = main()
    gc.freeze()
    return status
