"""However Scarbook is stopped, it leaves no process behind and prints no traceback."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

import httpx
import pytest

from scarbook import Campaign, Refused
from scarbook.analysis.risk.processes import map_elsewhere
from scarbook.cli import start

RISK = "risk --fights 1000000"
with_proc = pytest.mark.skipif(sys.platform != "linux", reason="it finds the workers in /proc")


@contextmanager
def running(folder, *words):
    with Campaign.create(folder / "x.scarbook", "odyssey") as campaign:
        campaign.do("add Aria --hp 30")
        campaign.do("add Wolf --hp 30 --side foe")
    command = [sys.executable, "-m", "scarbook", "-c", folder / "x.scarbook", "--json", *words]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A shell makes what it runs in the background ignore Ctrl-C, and a child would inherit that.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, **pipes, process_group=0, preexec_fn=heed) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def workers_of(process):
    """The niceness of each, which it raises once it has started."""
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, group, *rest = stat.read_text().rpartition(")")[2].split()
            if state != "Z" and int(group) == process.pid != int(stat.parent.name):
                found.append(int(rest[13]))
    return found


def until(condition):
    for _ in range(6000):
        if condition():
            return
        time.sleep(0.005)
    pytest.fail("It never came to that.")


def are_working(process):
    own = min(os.nice(0), 18)  # None can be nicer than 19.
    return any(niceness > own for niceness in workers_of(process))


@with_proc
@pytest.mark.parametrize(
    ("send", "stop", "moment", "status"),
    [
        ("killpg", "SIGINT", workers_of, 130),
        ("kill", "SIGTERM", workers_of, 143),
        ("kill", "SIGKILL", are_working, -9),
    ],
)
def test_risk(tmp_path, send, stop, moment, status):
    with running(tmp_path, *RISK.split()) as process:
        until(lambda: moment(process))
        getattr(os, send)(process.pid, getattr(signal, stop))
        assert (process.communicate(timeout=30), process.returncode) == ((b"", b""), status)
        until(lambda: not workers_of(process))


@with_proc
@pytest.mark.parametrize(("send", "stop"), [("killpg", "SIGINT"), ("kill", "SIGTERM")])
def test_a_server_that_is_playing_fights(tmp_path, send, stop):
    with running(tmp_path, "serve", "--port", "0") as process, ExitStack() as asking:
        told = json.loads(process.stdout.readline())
        url, bearer = f"{told['url']}/risk", {"Authorization": f"Bearer {told['gm_token']}"}
        asking.enter_context(
            httpx.stream("GET", url, params={"question": RISK}, headers=bearer, trust_env=False)
        )
        until(lambda: workers_of(process))
        getattr(os, send)(process.pid, getattr(signal, stop))
        assert (process.communicate(timeout=30), process.returncode) == ((b"", b""), 0)
        assert workers_of(process) == []


def test_ctrl_c_that_an_import_turns_into_another_error(monkeypatch):
    def broken_off():
        raise ImportError from KeyboardInterrupt()

    monkeypatch.setattr(start, "_run", broken_off)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr("sys.unraisablehook", sys.unraisablehook)
    assert start.run() == 130


def test_a_workers_error_and_its_death_reach_the_one_who_asked():
    with pytest.raises(ValueError, match="invalid literal"):
        list(map_elsewhere(int, ["1", "x"], 1))
    with pytest.raises(Refused, match="have failed"):
        list(map_elsewhere(os._exit, [1], 1))
