import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from scarbook import Campaign, Refused
from scarbook.campaign.storage.backups import back_up_now

CRASH = """
import os, sqlite3
db = sqlite3.connect("k.scarbook", isolation_level=None)
db.execute("PRAGMA cache_size = 1")
db.execute("BEGIN IMMEDIATE")
db.execute("UPDATE entries SET story = zeroblob(20000)")
os._exit(1)
"""


@pytest.fixture
def played(shell):
    """Pika had 35 HP at the backup, and has 25 now."""
    shell("new", "k.scarbook", "--rules", "pte")
    script = "add Pika --hp 40\ndamage Pika 5\nbackup old.bak\n" + "damage Pika 1\n" * 10
    assert shell("run", "-", stdin=script.encode())[0] == 0
    return shell


def hp(path="k.scarbook"):
    with Campaign.open(path) as campaign:
        campaign.do("check")
        return campaign.creature("Pika").hp


def test_restoring_keeps_what_it_replaces_and_can_be_taken_back(played):
    status, out, _ = played("backup", "--restore", "old.bak")
    assert (status, hp(), hp("old.bak")) == (0, 35, 35)
    assert "kept in k.scarbook.replaced-1.bak" in out
    played("backup", "k.scarbook.replaced-1.bak", "--restore")
    assert (hp(), hp("k.scarbook.replaced-2.bak")) == (25, 35)


def test_restoring_after_a_crash_has_left_a_journal(played):
    subprocess.run([sys.executable, "-c", CRASH], check=False)
    assert Path("k.scarbook-journal").stat().st_size
    assert played("backup", "--restore", "old.bak")[0] == 0
    assert (hp(), hp("k.scarbook.replaced-1.bak")) == (35, 25)


@pytest.mark.parametrize("harm", [lambda it: it.write_bytes(b"junk" * 2000), Path.unlink])
def test_restoring_a_campaign_that_is_damaged_or_gone(played, harm):
    subprocess.run([sys.executable, "-c", CRASH], check=False)
    harm(Path("k.scarbook"))
    assert played("-c", "k.scarbook", "backup", "--restore", "old.bak")[0] == 0
    assert hp() == 35


def test_others_who_have_it_open_see_a_change_and_no_revoked_link_returns(played):
    with Campaign.open("k.scarbook") as other:
        token = other.do("invite Pika").token
        other.do("backup linked.bak")
        other.do("revoke Pika")
        revision = other.do("damage Pika 1").entry
        played("backup", "--restore", "linked.bak")
        assert (other.revision, other.creature("Pika").hp) == (revision + 1, 25)
        assert other.do("invite Pika").token != token
        other.do("backup --restore old.bak")
        other.do("amend 2 damage Pika 6")
        with pytest.raises(Refused, match="no entry 5"):
            other.do("amend 5 --drop")
    assert hp() == 34


def test_what_is_no_sound_backup_of_this_game_is_refused(played):
    played("new", "other.game", "--rules", "odyssey")
    with closing(sqlite3.connect("old.bak")) as db, db:
        db.execute("DELETE FROM entries WHERE number = 1")
    for name, why in [("other.game", "odyssey"), ("old.bak", "damaged"), ("k.scarbook", "itself")]:
        status, _, err = played("backup", "--restore", name)
        assert (status, why in err, hp()) == (1, True, 25)
    assert not list(Path().glob("*replaced*"))


@pytest.mark.skipif(os.name != "posix", reason="Windows keeps a user's folders to that user.")
def test_campaigns_and_backups_are_for_their_owner_alone(played):
    played("backup", "--restore", "old.bak")
    assert {path.stat().st_mode & 0o777 for path in Path().iterdir()} == {0o600}
    for before, after in [(0o644, 0o600), (0o660, 0o660)]:
        Path("k.scarbook").chmod(before)
        played("show")
        assert Path("k.scarbook").stat().st_mode & 0o777 == after


def on_day(monkeypatch, day):
    real = time.strftime
    noon = (2027, 3, day, 12, 0, 0, 0, 1, 0)
    monkeypatch.setattr("time.strftime", lambda form, at=noon: real(form, at))


def daily_backups():
    """Pika's HP in each, by the day of the month."""
    found = {}
    for path in Path("k.scarbook.backups").iterdir():
        with Campaign.open(path) as backup:
            found[int(path.stem[-2:])] = backup.creature("Pika").hp
    return found


@pytest.fixture
def kanto(shell):
    shell("new", "k.scarbook", "--rules", "pte")
    shell("add", "Pika", "--hp", "100")
    assert [path.name for path in Path().iterdir()] == ["k.scarbook"]
    return shell


def test_the_first_opening_of_a_day_makes_a_backup_and_seven_are_kept(kanto, monkeypatch):
    for day in range(1, 10):
        with monkeypatch.context() as patch:
            on_day(patch, day)
            assert kanto("damage", "Pika", "1")[2] == kanto("damage", "Pika", "1")[2] == ""
    assert daily_backups() == {day: 100 - 2 * (day - 1) for day in range(3, 10)}
    on_day(monkeypatch, 1)  # The clock has been put back.
    kanto("show")
    assert sorted(daily_backups()) == [1, 4, 5, 6, 7, 8, 9]


def test_only_daily_backups_are_ever_deleted(kanto, monkeypatch):
    on_day(monkeypatch, 1)
    back_up_now(Path("k.scarbook"))
    Path("k.scarbook.backups/notes.txt").touch()
    for day in range(2, 11):
        on_day(monkeypatch, day)
        kanto("show")
    left = {path.name for path in Path("k.scarbook.backups").iterdir()}
    assert (len(left), {"notes.txt", "2027-03-01 12.00.00.bak"} < left) == (9, True)


def test_a_damaged_campaign_pushes_out_no_sound_backup(kanto):
    with closing(sqlite3.connect("k.scarbook")) as db:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'entries_by_state'"
        (page,), (size,) = db.execute(query).fetchone(), db.execute("PRAGMA page_size").fetchone()
    with open("k.scarbook", "r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"junk" * 20)
    assert "backup has run into trouble: k.scarbook is damaged" in kanto("show")[2]
    assert not Path("k.scarbook.backups").exists()


def test_a_backup_that_fails_stops_no_command(kanto):
    Path("k.scarbook.backups").touch()
    status, printed, errors = kanto("damage", "Pika", "1")
    assert (status, "100 → 99" in printed, "cannot be created" in errors) == (0, True, True)


def test_looking_into_a_backup_makes_none_of_it(kanto):
    kanto("backup", "old.bak")
    assert kanto("-c", "old.bak", "show")[0] == 0
    assert not Path("old.bak.backups").exists()
