"""The program's way in. It imports little until Python is set up for a short, quick run."""

import atexit
import gc
import os
import signal
import sys
from contextlib import suppress

_STOPS = (signal.SIGINT, signal.SIGTERM)
_BY_SIGNAL = 128
"""A shell adds this to the number of the signal that ended a program."""


def run_and_exit() -> None:
    """Python tidies up as usual, but does not go on to take each module apart, which is slow."""
    status = 1

    @atexit.register  # The first to be registered runs last.
    def leave() -> None:
        for stream in filter(None, (sys.stdout, sys.stderr)):
            with suppress(OSError):
                stream.flush()
        os._exit(status)

    status = run()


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
    _import_msgspec_alone()
    from scarbook.cli.main import main

    gc.freeze()
    status = main()
    gc.freeze()
    return status


def _import_msgspec_alone() -> None:
    """It would take typing_extensions, which is slow to import, for what `typing` has too."""
    if (unneeded := "typing_extensions") not in sys.modules:
        sys.modules[unneeded] = None  # type: ignore[assignment]
        try:
            import msgspec  # noqa: F401
        finally:
            del sys.modules[unneeded]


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
