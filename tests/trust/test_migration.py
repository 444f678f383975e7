"""An older file is brought up to date once, whole or not at all, and its old form is kept."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
import saved

from scarbook import Campaign, FileTrouble
from scarbook.campaign.storage import format

NAME = "format-1-evening-pte"
KILLED_MIDWAY = """
import os, sys
from scarbook import Campaign
from scarbook.campaign.storage import format
format.MIGRATIONS.append(lambda db: os._exit(9))
Campaign.open(sys.argv[1])
"""


@pytest.fixture
def path(tmp_path):
    return saved.copied(NAME, tmp_path)


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


def checked_table(path):
    with Campaign.open(path) as campaign:
        campaign.do("check")
        return campaign.table


def test_the_old_file_is_kept_beside_it(path):
    old = dump(path)
    Campaign.open(path).close()
    assert (dump(f"{path}.format-1.bak"), dump(path)[0]) == (old, format.current())


def test_it_is_laid_out_as_a_new_campaign_is(path):
    def layout(campaign_path):
        with closing(sqlite3.connect(campaign_path)) as db:
            names = db.execute("SELECT name FROM sqlite_master").fetchall()
            return {it: db.execute(f"PRAGMA table_info({it})").fetchall() for (it,) in names}

    Campaign.open(path).close()
    Campaign.create(path.with_name("new"), "pte").close()
    assert layout(path) == layout(path.with_name("new"))


def test_several_who_open_it_at_once_migrate_it_once(path):
    old = dump(path)
    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(checked_table, [path] * 4)
    assert (others, dump(f"{path}.format-1.bak")) == ([first] * 3, old)


def test_a_migration_that_is_killed_changes_nothing(path):
    old = dump(path)
    assert subprocess.run([sys.executable, "-c", KILLED_MIDWAY, path], check=False).returncode == 9
    assert dump(path) == old
    assert checked_table(path).battle


@pytest.mark.parametrize(
    "changes", ["[", '[[["creatures","10000","hp"],-7,2]]', '[[["creatures","x"],null,7]]']
)
def test_a_damaged_file_is_left_alone(path, changes):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE entries SET changes = ? WHERE number = 20", [changes])
    content = path.read_bytes()
    with pytest.raises(FileTrouble, match="is damaged"):
        Campaign.open(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (content, [path])


def test_it_is_not_migrated_unless_the_old_file_can_be_kept(path):
    Path(f"{path}.format-1.bak").mkdir()
    content = path.read_bytes()
    with pytest.raises(FileTrouble, match="cannot be written"):
        Campaign.open(path)
    assert path.read_bytes() == content


@pytest.mark.parametrize("is_gone", [False, True])
def test_an_older_backup_is_restored_and_stays_as_it_is(shell, path, is_gone):
    table, backup = checked_table(path), Path(f"{path}.format-1.bak")
    content = backup.read_bytes()
    shell("undo", 9)
    if is_gone:
        path.unlink()
    assert shell("-c", path, "backup", "--restore", backup)[0] == 0
    assert (checked_table(path), backup.read_bytes()) == (table, content)
