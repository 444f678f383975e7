"""Each failure gives one clear sentence, and the file is left as it was."""

import os
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
import saved

from scarbook import Campaign
from scarbook.campaign.storage import format, sharing

FILE = Path("x.scarbook")
NOBODY = 65534


@pytest.fixture
def played(shell):
    shell("new", FILE, "--rules", "pte")
    shell("run", "-", stdin=b"add A --hp 400 --count 9\n" + b"damage all 1\n" * 30)
    return shell


def tamper(statement):
    with closing(sqlite3.connect(FILE)) as db, db:
        db.execute(statement)


def refused_with(shell, saying, *words):
    before = FILE.read_bytes()
    status, out, err = shell(*words)
    assert (status, out, err.count("\n"), err.count(". ")) == (1, "", 1, 0), err
    assert saying in err
    assert FILE.read_bytes() == before


@pytest.mark.parametrize("keep", [50, 4096, 0.5, -4096, -1])
def test_a_truncated_file(played, keep):
    content = FILE.read_bytes()
    FILE.write_bytes(content[: int(keep * len(content)) if keep == 0.5 else keep])
    refused_with(played, "is damaged", "damage", "a1", "1")


@pytest.mark.parametrize(
    "content", [b"", b"name,hp\n" * 500, None], ids=["empty", "text", "sqlite"]
)
def test_a_file_that_is_not_a_campaign(shell, content):
    tamper("CREATE TABLE other (x)") if content is None else FILE.write_bytes(content)
    for words in (["show"], ["serve", "--port", "0"]):
        refused_with(shell, "is not a Scarbook campaign", *words)


def test_a_file_from_a_newer_version(played):
    tamper(f"PRAGMA user_version = {format.current() + 1}")
    refused_with(played, "newer Scarbook", "show")


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE present SET state = replace(state, '\"hp\":370', '\"hp\":371') WHERE id > 0",
        "UPDATE entries SET changes = '[]' WHERE number = 9",
        "UPDATE entries SET story = '{' WHERE number = 9",
        "DELETE FROM entries WHERE number = 31",
        "DELETE FROM present",
        "UPDATE campaign SET revision = 30",
    ],
)
def test_check_finds_a_log_that_does_not_add_up(played, statement):
    assert "is sound" in played("check")[1]
    tamper(statement)
    refused_with(played, "is damaged", "check")


def test_check_looks_at_what_could_be_redone_too(played):
    played("undo")
    tamper("UPDATE entries SET changes = '[' WHERE number = 31")
    refused_with(played, "is damaged", "check")


def test_undo_does_not_build_on_a_damaged_entry(played):
    tamper("""UPDATE entries SET changes = '[[["creatures","77","hp"],1,2]]' WHERE number = 31""")
    refused_with(played, "is damaged", "undo")


def test_a_file_that_another_program_keeps_locked(played, monkeypatch):
    monkeypatch.setattr(sharing, "PATIENCE", 0.01)
    with closing(sqlite3.connect(FILE, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert played("show")[0] == 0
        assert "in use by another program" in played("damage", "a1", "1")[2]


@contextmanager
def without_privilege():
    """Permissions do not bind root."""
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX permissions")
def test_a_read_only_file_can_be_read_and_says_why_it_cannot_be_changed(played, monkeypatch):
    played("log")  # What it imports may be out of an unprivileged user's reach.
    with tempfile.TemporaryDirectory() as folder:
        content = FILE.read_bytes()
        monkeypatch.chdir(folder)
        FILE.write_bytes(content)
        FILE.chmod(0o444)
        Path(folder).chmod(0o755)
        with without_privilege():
            assert played("--json", "show")[0] == played("damage", "a1", "1", "--preview")[0] == 0
            refused_with(played, "read-only", "damage", "a1", "1")


@pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX permissions")
@pytest.mark.parametrize(("file_mode", "folder_mode"), [(0o444, 0o777), (0o666, 0o555)])
def test_so_can_one_of_an_older_format(shell, tmp_path, monkeypatch, file_mode, folder_mode):
    saved.copied("format-1-pte", tmp_path)
    scars = shell("scars")
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.chdir(folder)
        saved.copied("format-1-pte", folder).rename(FILE).chmod(file_mode)
        Path(folder).chmod(folder_mode)
        with without_privilege():
            assert shell("scars") == scars
            refused_with(shell, "read-only", "damage", "Pika", "1")
        assert list(Path().iterdir()) == [FILE]


def test_a_backup_is_a_whole_campaign_and_never_replaces_a_file_unasked(played):
    assert played("backup", "copy.bak")[0] == 0
    with Campaign.open("copy.bak") as copy, Campaign.open(FILE) as original:
        assert copy.do("log --all") == original.do("log --all")
    assert "--force" in played("backup", "copy.bak")[2]
    assert "the campaign itself" in played("backup", FILE, "--force")[2]
    assert sorted(path.name for path in Path().iterdir()) == [
        "copy.bak",
        FILE.name,
        f"{FILE.name}.backups",
    ]
