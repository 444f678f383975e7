"""The program's way in. It imports little until Python is set up for a short, quick run."""

import atexit
import gc
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from types import ModuleType
from typing import Any

_SELDOM_USED = (
    "ipaddress",
    "platform",
    "textwrap",
    "msgspec.inspect",
    "msgspec.toml",
    "msgspec.yaml",
)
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
    _import_libraries_lightly()
    from scarbook.cli.main import main

    gc.freeze()
    status = main()
    gc.freeze()
    return status


class _PutOff(ModuleType):
    """It stands for a module, which is imported once something of it is wanted."""

    def __getattr__(self, name: str) -> object:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), name)


def _import_libraries_lightly() -> None:
    """Without the slow modules that they take for work which no plain command gives them."""
    put_off = {name: _PutOff(name) for name in _SELDOM_USED}
    if hasattr(os, "uname"):  # Windows has none.
        vars(put_off["platform"])["system"] = lambda: os.uname().sysname  # All that `uuid` asks.
    stand_ins: dict[str, Any] = {**put_off, "typing_extensions": None}  # `typing` has it all.
    with suppress(ImportError):  # `datetime` defines it all in Python first, and then takes this.
        stand_ins["datetime"] = import_module("_datetime")
    stand_ins = {name: it for name, it in stand_ins.items() if name not in sys.modules}
    sys.modules.update(stand_ins)
    try:
        import pathlib  # noqa: F401
        import sqlite3  # noqa: F401

        import msgspec  # noqa: F401
    finally:
        for name, stand_in in stand_ins.items():
            if sys.modules.get(name) is stand_in:
                sys.modules.pop(name, None)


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
