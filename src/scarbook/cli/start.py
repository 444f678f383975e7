"""The program's way in. It imports little until Python is set up for a short, quick run."""

import gc
import os
import signal
import sys

_STOPS = (signal.SIGINT, signal.SIGTERM)
_BY_SIGNAL = 128
"""A shell adds this to the number of the signal that ended a program."""


def run() -> int:
    try:
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(_BY_SIGNAL + number))
        sys.unraisablehook = _in_a_finalizer
        try:
            return _run()
        finally:
            for each in _STOPS:  # Nothing is left to tidy up.
                signal.signal(each, signal.SIG_DFL)
    except BaseException as error:
        if (status := _stop_behind(error)) is None:
            raise
        return status


def _run() -> int:
    """What was imported lives until the program ends, so the collector need not look at it."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # More only cost time and memory here.
    gc.set_threshold(100_000)
    from scarbook.cli.main import main

    gc.freeze()
    status = main()
    gc.freeze()
    return status


def _stop_behind(error: BaseException | None) -> int | None:
    """The exit status, if a signal caused it. An import that one breaks off can raise anything."""
    if isinstance(error, KeyboardInterrupt):
        return _BY_SIGNAL + signal.SIGINT
    if isinstance(error, SystemExit) and isinstance(error.code, int):
        return error.code
    return _stop_behind(error.__cause__ or error.__context__) if error else None


def _in_a_finalizer(unraisable: "sys.UnraisableHookArgs") -> None:
    """Python would print a signal's exception there, and go on."""
    if (status := _stop_behind(unraisable.exc_value)) is not None:
        os._exit(status)
    sys.__unraisablehook__(unraisable)
