"""Those who read the file and those who write to it keep each other waiting as little as can be."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest

from scarbook import Campaign, FileTrouble
from scarbook.campaign.storage import sharing
from scarbook.checkpoints import at_checkpoints


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sharing, "_READERS_KEPT_OUT", 0.01)
    with Campaign.create(tmp_path / "x.scarbook", "pte") as campaign:
        for line in ("add Pika --hp 40", "backup old.bak", "damage Pika 1"):
            campaign.do(line)
    return tmp_path / "x.scarbook"


def do(path, line):
    with Campaign.open(path) as campaign:
        return campaign.do(line)


def hp(path):
    return do(path, "show").table["creatures"][0]["hp"]


@pytest.fixture
def reader(path):
    with closing(sqlite3.connect(path)) as db:
        db.executescript("BEGIN; SELECT * FROM campaign")
        yield db


@pytest.mark.parametrize(
    ("line", "after", "files"),
    [
        ("damage Pika 5", 34, 2),
        ("amend 2 damage Pika 2", 38, 2),
        ("backup --restore old.bak", 40, 3),
    ],
)
def test_a_write_that_waits_for_a_reader_lets_others_read_and_lands_once(
    path, reader, monkeypatch, line, after, files
):
    gave_way, has_read = Event(), Event()
    monkeypatch.setattr(sharing, "sleep", lambda _: (gave_way.set(), has_read.wait(20)))
    with ThreadPoolExecutor() as pool:
        writing = pool.submit(do, path, line)
        assert gave_way.wait(20)
        assert hp(path) == 39
        reader.rollback()
        has_read.set()
    assert (writing.result().entry, hp(path), len(list(path.parent.iterdir()))) == (3, after, files)


def test_a_reader_that_never_leaves_is_named_as_the_cause(path, reader, monkeypatch):
    monkeypatch.setattr(sharing, "PATIENCE", 0)
    monkeypatch.setattr(sharing, "_READERS_LET_IN", 0)
    with pytest.raises(FileTrouble, match="in use by another program"):
        do(path, "damage Pika 5")
    assert hp(path) == 39


@pytest.mark.parametrize("question", ["log --find pika", "scars", "recap", "check"])
def test_a_long_question_reads_a_copy_while_the_table_goes_on(path, monkeypatch, question):
    quick = do(path, question)
    monkeypatch.setattr(sharing, "_LONGEST_READ", 0)
    monkeypatch.setattr(sharing, "_STEPS_BETWEEN_LOOKS", 1)
    monkeypatch.setattr(sharing, "PATIENCE", 0)
    hits = ["damage Pika 5"]
    with at_checkpoints(lambda: hits and do(path, hits.pop())):
        assert do(path, question) == quick
    assert (hp(path), len(list(path.parent.iterdir()))) == (34, 2)
