"""Nothing confirmed is lost, and nothing is half done."""

import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from serving import Served

from scarbook import Campaign
from scarbook.campaign.storage.backups import back_up_once_a_day

SCARBOOK = [sys.executable, "-m", "scarbook"]
FULL = 900_000


@pytest.fixture
def path(tmp_path):
    with Campaign.create(tmp_path / "x.scarbook", "odyssey") as campaign:
        campaign.do(f"add A --hp {FULL} --count 3")
    (tmp_path / "blows.txt").write_text("damage all 1\n" * 5000)
    (tmp_path / "few.txt").write_text("damage all 1\n" * 25)
    return tmp_path / "x.scarbook"


def blows_taken(path):
    """Each command takes 1 HP from each of three, so a command half done would show."""
    with Campaign.open(path) as campaign:
        campaign.do("check")
        (taken,) = {FULL - creature.hp for creature in campaign.table}
        assert campaign.revision == 1 + taken
    return taken


def test_a_process_killed_at_random_moments(path):
    random, before = Random(0), 0
    for _ in range(12):
        command = [*SCARBOOK, "-c", path, "--json", "run", path.with_name("blows.txt")]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            first = process.stdout.readline()
            time.sleep(random.uniform(0, 0.03))
            process.kill()
            confirmed = (first + process.stdout.read()).count(b"\n")
        taken = blows_taken(path)
        assert taken - before in (confirmed, confirmed + 1)
        before = taken


def test_four_shells_the_server_and_a_backup_at_once(path):
    table, copy = Served(path), path.with_name("copy.bak")

    def shell(_):
        command = [*SCARBOOK, "-c", path, "--json", "run", path.with_name("few.txt")]
        done = subprocess.run(command, capture_output=True, check=True)
        return [json.loads(line)["entry"] for line in done.stdout.splitlines()]

    try:
        with ThreadPoolExecutor(4) as pool:
            shells, entries = [pool.submit(shell, n) for n in range(4)], []
            while len(entries) < 25 or not all(each.done() for each in shells):
                entries.append(table.post("damage all 1").json()["entry"])
                if len(entries) == 20:
                    table(["backup", str(copy)])
                time.sleep(0.01)
    finally:
        table.stop()
    entries += [entry for each in shells for entry in each.result()]
    assert sorted(entries) == list(range(2, 2 + blows_taken(path)))
    assert blows_taken(copy) >= 20


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a limit on the size of files")
@pytest.mark.parametrize("room", [0, 20_000])
def test_a_full_disk(path, room):
    import resource

    back_up_once_a_day(path)
    most = room and path.stat().st_size + room
    done = subprocess.run(
        [
            sys.executable,
            "-B",
            "-m",
            "scarbook",
            "-c",
            path,
            "--json",
            "run",
            path.with_name("blows.txt"),
        ],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most, most)),
        capture_output=True,
    )
    *confirmed, last = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, done.stderr, "the disk is full" in last["error"]) == (1, b"", True)
    assert blows_taken(path) == len(confirmed)
