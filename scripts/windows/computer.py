"""A new Windows computer, played by Wine, with console windows and a browser that takes notes."""

import os
import pty
import re
import subprocess
import termios
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

PATIENCE = 120
"""Seconds. An emulated processor is slow."""


def wait_for(what: str, look: Callable[[], T | None]) -> T:
    give_up = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < give_up, f"Waited in vain for {what}."
        time.sleep(0.1)
    return found


class Window:
    """A program in a console. Scarbook opens a browser only from one."""

    def __init__(self, command: list[str], folder: Path, environment: dict[str, str]) -> None:
        self._keys, console = pty.openpty()
        termios.tcsetwinsize(console, (100, 300))
        self.process = subprocess.Popen(
            ["setsid", "--ctty", "--wait", "wine", *command],
            cwd=folder,
            env=environment,
            stdin=console,
            stdout=console,
            stderr=console,
        )
        os.close(console)
        self._shown = b""
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        with suppress(OSError):
            while more := os.read(self._keys, 4096):
                self._shown += more

    @property
    def text(self) -> str:
        spaced = re.sub(r"\x1b\[\d*C", " ", self._shown.decode(errors="replace"))
        return " ".join(re.sub(r"\x1b(\[[\d;?]*\w|\].*?\a)", "", spaced).split())

    def shows(self, words: str) -> None:
        wait_for(repr(words), lambda: words in self.text)

    def press(self, keys: str) -> None:
        os.write(self._keys, keys.encode())

    def status(self) -> int:
        return self.process.wait(PATIENCE)


class Computer:
    def __init__(self, folder: Path) -> None:
        self.drive = folder / "drive_c"
        self.windows: list[Window] = []
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(folder),
            "WINEDEBUG": "-all",
            # Wine's own C runtime lacks functions that NumPy calls.
            "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b",
        }
        handler, note = r"HKCR\http\shell\open\command", r"cmd.exe /c >>C:\browser.txt echo %1"
        self.run(folder, "reg", "add", handler, "/ve", "/d", note, "/f")
        (self.home,) = (it for it in (self.drive / "users").iterdir() if it.name != "Public")

    def start(self, folder: Path, *command: str) -> Window:
        self.windows.append(Window(list(command), folder, self.environment))
        return self.windows[-1]

    def run(self, folder: Path, *command: str) -> Window:
        window = self.start(folder, *command)
        assert window.status() == 0, command
        return window

    def link_opened(self, number: int) -> str:
        """The browser's first, second and so on."""
        notes = self.drive / "browser.txt"
        notes.touch()
        return wait_for("the browser", lambda: notes.read_text().split()[number - 1 :])[0]


def is_running(module: str) -> bool:
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if module.encode() in (process / "cmdline").read_bytes():
                return True
    return False
