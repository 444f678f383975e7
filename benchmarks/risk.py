"""`risk` in `ptu`: against Pokémon Showdown's engine, plain and with real teams, and at size.

Usage: python benchmarks/risk.py FOLDER, after `npm install @pkmn/sim@0.10.11` in that folder.
"""

import json
import resource
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from time import perf_counter, process_time

import httpx
from measure import SCARBOOK, server, timed

from scarbook import Campaign

TEAMS = {"pc": "Charmeleon Pikachu Ivysaur Pidgeotto", "foe": "Zubat Geodude Ekans Mankey"}


def plain_battle(path, each_side):
    with Campaign.create(path, "ptu") as campaign:
        for n in range(2 * each_side):
            side = ("pc", "foe")[n % 2]
            stats = f"--hp 50 --attack 12 --defense 10 --speed {6 + n % 8} --type normal"
            campaign.do(f"add E{n} --side {side} {stats}")
            campaign.do(f"learn E{n} Tackle --db 2 --type normal --ac 2")
    return path


def real_battle(path):
    """Gives the teams too, as Showdown's script takes them."""
    with Campaign.create(path, "ptu") as campaign:
        for side, names in TEAMS.items():
            for name in names.split():
                campaign.do(f"add {name} --level 20 --side {side}")
        made = [
            {"species": it.name, "level": 20, "abilities": it.traits}
            | {"moves": [move.name for move in it.moves]}
            for it in campaign.table
        ]
    return path, json.dumps([made[:4], made[4:]])


def compare(what, runs, folder, *teams):
    script = ["node", Path(__file__).with_name("risk_showdown.cjs"), folder, "10", *teams]
    others = [json.loads(subprocess.check_output(script)) for _ in range(3)]
    ours = median(it[0] for it in runs)
    theirs = median(it["attacks"] / it["seconds"] for it in others)
    print(f"{what}, scarbook: {ours:,.0f} attacks a CPU second, {runs[0][2]:.0f} a fight")
    print(f"Showdown: {theirs:,.0f}, {others[0]['attacks'] / others[0]['fights']:.0f} a fight")
    print(f"{ours / theirs:.1f} times as fast")


def one_use(path):
    """The CPU seconds of one `use`, with its words, its entry and its saving."""
    times = []
    with Campaign.open(path) as campaign:
        campaign.do("battle start")
        for _ in range(101):
            began = process_time()
            campaign.do("use E0 Tackle E1 --roll 15 --roll 3")
            times.append(process_time() - began)
            campaign.do("undo")
        campaign.do("undo")
    return median(times)


def measured(path, fights):
    """Attacks a CPU second of all processes, seconds by the clock, and attacks a fight."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds, output = timed(SCARBOOK, "-c", path, "--json", "risk", "--fights", fights)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    attacks = json.loads(output)["risk"]["attacks"]
    return attacks / cpu, seconds, attacks / fights


def most_memory():
    """In MB, of the largest process so far."""
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024


def commands_meanwhile(path):
    with server(path) as (_, started):
        url, token = started["url"], started["gm_token"]
        with httpx.Client(base_url=url, headers={"Authorization": f"Bearer {token}"}) as client:

            def do(command):
                began = perf_counter()
                client.post(
                    "/api/command", json={"command": command}, timeout=99
                ).raise_for_status()
                return perf_counter() - began

            asking = Thread(target=do, args=["risk --fights 20000"])
            asking.start()
            times = []
            while asking.is_alive():
                times.append(do("heal E0 1"))
    return median(times), max(times)


def main(folder):
    package = json.loads(Path(folder, "node_modules/@pkmn/sim/package.json").read_text("utf-8"))
    if package["version"] != "0.10.11":
        sys.exit(f"That is @pkmn/sim {package['version']}; the comparison is with 0.10.11.")
    with TemporaryDirectory() as scratch:
        path = plain_battle(Path(scratch, "small.scarbook"), 4)
        large = plain_battle(Path(scratch, "large.scarbook"), 40)
        print(f"the default question: {median(measured(path, 2000)[1] for _ in range(5)):.1f} s")
        runs = [measured(path, 20_000) for _ in range(3)]
        print(f"the largest process, at 20,000 fights: {most_memory():.1f} MB")
        measured(path, 200_000)
        print(f"the largest process, at 200,000 fights: {most_memory():.1f} MB")
        small, big = (
            median(it[0] for it in runs),
            median(measured(large, 2000)[0] for _ in range(3)),
        )
        print(f"40 against 40: {big:,.0f} attacks a CPU second, so each costs {small / big:.2f}x")
        few, many = one_use(path), one_use(large)
        print(f"one `use`: {1000 * few:.2f} ms, and {1000 * many:.2f} ms: {many / few:.2f}x")
        real, teams = real_battle(Path(scratch, "real.scarbook"))
        print(f"real teams, by default: {median(measured(real, 2000)[1] for _ in range(3)):.1f} s")
        real_runs = [measured(real, 10_000) for _ in range(3)]
        question = (
            SCARBOOK,
            "-c",
            real,
            "odds",
            "Mankey",
            "--use",
            "Charmeleon:Ember",
            "--rounds",
            5,
        )
        print(f"odds of five burning hits: {median(timed(*question)[0] for _ in range(3)):.1f} s")
        usual, worst = commands_meanwhile(path)
        print(f"a command meanwhile: {1000 * usual:.0f} ms, at worst {1000 * worst:.0f} ms")
    compare("one plain move", runs, folder)
    compare("real teams", real_runs, folder, teams)


if __name__ == "__main__":
    main(sys.argv[1])
