"""How long a hit and a player's page take while the table is busy with questions (Linux only).

Usage: python benchmarks/questions.py [FILE], where FILE keeps the old campaign for the next run.
"""

import re
import shutil
import socket
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from json import dumps
from pathlib import Path
from select import select
from statistics import median
from tempfile import TemporaryDirectory

import httpx
from campaign import make_old
from measure import server

from scarbook import Campaign

SECONDS, TEAMS = 4, 6
ODDS = 'odds Ash --attack 3d10 --rounds 100 --if "damage Ash 1d1000"'
RISK = "risk --fights 1000000"


def make_new(path):
    """Gives the teams' tokens."""
    with Campaign.create(path, "pte") as campaign:
        for name in ("Ash", "Pika", "Onix"):
            campaign.do(f"add {name} --hp 900 --side {'foe' if name == 'Onix' else 'pc'}")
            campaign.do(f"learn {name} Tackle --dice 2d6+90")
        campaign.do(f"add Mate --hp 50 --count {TEAMS}")
        campaign.do("battle start Ash Pika Onix")
        return [campaign.do(["invite", f"Mate {n + 1}"]).token for n in range(TEAMS)]


def send(told, token, command):
    """A request whose answer nobody reads. Closing the socket abandons it."""
    body = dumps({"command": command})
    head = f"Host: localhost\r\nAuthorization: Bearer {token}\r\nContent-Length: {len(body)}"
    connection = socket.create_connection(("127.0.0.1", int(told["url"].rpartition(":")[2])))
    connection.sendall(f"POST /api/command HTTP/1.1\r\n{head}\r\n\r\n{body}".encode())
    return connection


def timed(told, token, path, command=None):
    """Seconds for one request, again and again."""
    headers, times, end = {"Authorization": f"Bearer {token}"}, [], time.perf_counter() + SECONDS
    with httpx.Client(headers=headers, trust_env=False, timeout=60) as client:
        while (began := time.perf_counter()) < end:
            method, body = ("POST", {"command": command}) if command else ("GET", None)
            client.request(method, told["url"] + path, json=body).raise_for_status()
            times.append(time.perf_counter() - began)
            time.sleep(0.05)
    return f"{1000 * median(times):,.0f} ms, at worst {1000 * max(times):,.0f}"


def hits(told):
    return timed(told, told["gm_token"], "/api/command", "heal Pika 1")


def pages(told):
    return timed(told, told["player_token"], "/screen")


def under_load(path, title, questions, *, abandoned=False):
    with server(path) as (process, told), ExitStack() as waiting, ThreadPoolExecutor() as pool:
        sent = [waiting.enter_context(send(told, told.get(by, by), it)) for by, it in questions]
        time.sleep(0.3)
        assert not select(sent, [], [], 0)[0], "A question was no load."
        if abandoned:
            waiting.close()
        hit, page = [it.result() for it in (pool.submit(hits, told), pool.submit(pages, told))]
        most = int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1])
        print(f"{title}: a hit {hit}; a page {page}; {most / 1024:.0f} MB", flush=True)


def behind_a_reader(path):
    with server(path) as (_, told), closing(sqlite3.connect(path)) as reader, ExitStack() as sent:
        reader.executescript("BEGIN; SELECT * FROM campaign")
        drawing = ThreadPoolExecutor().submit(pages, told)
        for _ in range(8):
            sent.enter_context(send(told, told["gm_token"], "heal Pika 1"))
        time.sleep(6)
        reader.rollback()
        print(f"a reader holds the file for 6 s, and 8 hits wait: a page {drawing.result()}")


def main(kept=None):
    with TemporaryDirectory() as folder:
        old = Path(kept or Path(folder, "old.scarbook"))
        if not old.exists():
            make_old(old)
        teams = make_new(path := Path(folder, "new.scarbook"))
        under_load(path, "no questions", [])
        for count in (6, 12):
            asked = [("player_token", ODDS)] * count
            under_load(path, f"{count} abandoned `odds`", asked, abandoned=True)
        under_load(path, "12 awaited `odds`", [("player_token", ODDS)] * 12)
        under_load(path, f"6 `odds` from each of {TEAMS} teams", [(it, ODDS) for it in teams] * 6)
        under_load(path, "6 `risk`", [("gm_token", RISK)] * 6)
        long_reads = ["log --find nowhere", "recap", "check"]
        copy = shutil.copy(old, Path(folder, "copy.scarbook"))
        under_load(copy, "6 readings of an old log", [("gm_token", it) for it in long_reads] * 2)
        behind_a_reader(path)


if __name__ == "__main__":
    main(*sys.argv[1:])
