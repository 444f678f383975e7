"""Start-up, cost against history, and growth of the file. All ratios are from this one run."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import httpx
from measure import SCARBOOK, server, timed

from scarbook import Campaign, ScarbookError

COMMANDS, PARTY, FOES, RUNS = 100_000, 30, 200, 41
FAR_BACK = 10_000


def start(campaign):
    campaign.do("add Pika --hp 90000")
    for number in range(1, 6):
        campaign.do(f"add Mate{number} --hp 80 --speed {number}")


def a_battle_and_its_night(campaign, random):
    mates = [f"mate{n}" for n in random.sample(range(1, PARTY), 4)]
    foes = [f"foe{n}" for n in random.sample(range(1, FOES + 1), 3)]
    yield from (f"unbox {' '.join(foes)}", f"battle start {' '.join(mates + foes)} --friendly")
    for _ in range(20):
        target = random.choice(mates + foes)
        yield f"damage {target} 2d6+8 --by ."
        yield random.choice([f"heal {target} 20", f"status {target} burned", "next", "next"])
        yield "next"
    yield from ("battle end", f"center party {' '.join(foes)}", "rest 8h", "damage Pika 1")


def make_old(path):
    """Played in memory, which is the same but for the wait for the disk."""
    random = Random(0)
    with Campaign.in_memory("pte", seed=0) as campaign:
        start(campaign)
        campaign.do("option death off")
        for number in range(6, PARTY):
            campaign.do(f"add Mate{number} --hp 80 --speed {number}")
        campaign.do(f"add Foe --hp 70 --side foe --count {FOES}")
        campaign.do("box foes")
        while campaign.revision < COMMANDS:
            for line in a_battle_and_its_night(campaign, random):
                try:
                    campaign.do(line)
                except ScarbookError:
                    continue
        campaign.do(["backup", str(path)])
        return campaign.revision


def by_turns(*jobs, runs=RUNS):
    """The median time of each job. They take turns, so that noise falls on all alike."""
    return [
        median(times) for times in zip(*([job() for job in jobs] for _ in range(runs)), strict=True)
    ]


def shell(path, *words):
    return lambda: timed(SCARBOOK, "-c", path, *words)[0]


def web(client, told, command="damage Pika 1"):
    def job():
        began, headers = time.perf_counter(), {"Authorization": f"Bearer {told['gm_token']}"}
        body = {"command": command}
        client.post(f"{told['url']}/api/command", json=body, headers=headers).raise_for_status()
        return time.perf_counter() - began

    return job


def report(work, new, old):
    print(f"{work}: new {new * 1000:.1f} ms, old {old * 1000:.1f} ms, {old / new:.2f}x")


def amend_far_back(path, client, told):
    """The server amends, while another request keeps coming."""
    with Campaign.open(path) as campaign:
        entries = campaign.do(f"log --before {campaign.revision - FAR_BACK} --last 200").entries
    entry = next(it for it in reversed(entries) if it.words == "damage Pika 1")
    amend = web(client, told, f"amend {entry.number} set Pika --max-hp +1")
    with ThreadPoolExecutor() as pool:
        took, others = pool.submit(amend), []
        while not took.done():
            others.append(web(client, told)())
            time.sleep(0.5)
    print(
        f"amend {FAR_BACK:,} back: {took.result():.1f} s; a command meanwhile: "
        f"{median(others) * 1000:.0f} ms, at worst {max(others) * 1000:.0f} ms"
    )


def with_the_book(path):
    """Each command is undone, untimed, so that it meets the same table every time."""
    with Campaign.create(path, "ptu") as campaign:
        campaign.do("add Ash --hp 50 --trainer")
    jobs = {"a command that needs no book": ("damage", "Ash", 1)}
    jobs["adding a species"] = ("add", "Zubat", "--level", 18, "--side", "foe", "--count", 3)
    for work, words in jobs.items():
        against_a_bare_start(work, path, words)
    with Campaign.open(path) as campaign:
        for name in ("Charmeleon", "Pikachu", "Ivysaur", "Pidgeotto"):
            campaign.do(f"add {name} --level 20")
        for name in ("Zubat", "Geodude", "Ekans", "Mankey"):
            campaign.do(f"add {name} --level 20 --side foe")
        campaign.do("battle start")
    against_a_bare_start("using a move", path, ("use", "Charmeleon", "Ember", "Mankey"))
    against_a_bare_start("damage, among the book's creatures", path, ("damage", "Ash", 1))


def against_a_bare_start(work, path, words):
    def undone():
        seconds = shell(path, *words)()
        shell(path, "undo")()
        return seconds

    bare, ours = by_turns(lambda: timed(sys.executable, "-c", "pass")[0], undone)
    print(f"{work}: {ours * 1000:.1f} ms, python -c pass {bare * 1000:.1f} ms: {ours / bare:.1f}x")


def main():
    with TemporaryDirectory() as folder:
        new, old = Path(folder, "new.scarbook"), Path(folder, "old.scarbook")
        with Campaign.create(new, "pte") as campaign:
            start(campaign)
        entries = make_old(old)
        print(f"file: {old.stat().st_size / entries:.0f} bytes a command, over {entries:,}")
        print(f"a day's first command, with its backup: {shell(old, 'show')():.1f} s")
        against_a_bare_start("damage", new, ("damage", "Pika", 1))
        with_the_book(Path(folder, "book.scarbook"))
        for words in (["damage", "Pika", 1], ["undo"], ["show"], ["log"]):
            report(words[0], *by_turns(shell(new, *words), shell(old, *words)))
        with (
            server(new) as (_, one),
            server(old) as (_, other),
            httpx.Client(trust_env=False, timeout=None) as client,
        ):
            report("web command", *by_turns(web(client, one), web(client, other), runs=10 * RUNS))
            amend_far_back(old, client, other)
        print(f"scars: {timed(SCARBOOK, '-c', old, 'scars')[0]:.1f} s")
        print(f"check: {timed(SCARBOOK, '-c', old, 'check')[0]:.1f} s")


if __name__ == "__main__":
    main()
