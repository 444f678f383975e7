"""What Windows does differently, imitated so that it is tested on every system."""

import io
import select
import selectors
import socket
import sqlite3
from contextlib import ExitStack
from pathlib import Path

import pytest
from serving import Served

from scarbook import Campaign, FileTrouble
from scarbook.cli.main import main
from scarbook.web.server import loop

FILE = Path("k.scarbook")


@pytest.fixture
def played(shell):
    shell("new", FILE, "--rules", "pte")
    shell("add", "Pika", "--hp", "40")
    shell("run", "-", stdin=b"backup old.bak\ndamage Pika 5\n")
    return shell


def test_piped_play_is_read_as_utf_8_whatever_the_code_page(played, monkeypatch):
    piped = io.BytesIO("add Flabébé --hp 9\r\n".encode("utf-8-sig"))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(piped, encoding="cp1252"))
    assert main(["play"]) == 0
    with Campaign.open(FILE) as campaign:
        assert [each.name for each in campaign.table] == ["Pika", "Flabébé"]


@pytest.fixture
def open_files_stay_put(monkeypatch):
    connected, rename = {}, Path.rename

    class Connection(sqlite3.Connection):
        def __init__(self, address, **options):
            super().__init__(address, **options)
            connected[self] = str(address)

        def close(self):
            super().close()
            connected.pop(self, None)

    def rename_unless_open(path, target):
        if any(f"{path.name}?" in address for address in connected.values()):
            raise PermissionError(13, "It is being used by another process")
        return rename(path, target)

    monkeypatch.setattr(sqlite3, "connect", Connection)
    monkeypatch.setattr(Path, "rename", rename_unless_open)


def test_play_restores_a_campaign_that_was_damaged_under_it(
    played, open_files_stay_put, monkeypatch
):
    def typed():
        FILE.write_bytes(b"junk" * 2000)
        yield from ("show", "backup --restore none.bak", "backup --restore old.bak")
        yield from ("damage Pika 1", "quit")

    lines = typed()
    monkeypatch.setattr("builtins.input", lambda _: next(lines))
    assert "The damaged file is kept as" in played("play")[1]
    with Campaign.open(FILE) as campaign:
        assert campaign.creature("Pika").hp == 39


def test_a_restore_that_another_program_blocks_can_be_tried_again(played, open_files_stay_put):
    with Campaign.open(FILE) as ours:
        with Campaign.open(FILE):
            FILE.write_bytes(b"junk" * 2000)
            with pytest.raises(FileTrouble, match="cannot be set aside"):
                ours.do("backup --restore old.bak")
        ours.do("backup --restore old.bak")
        assert ours.creature("Pika").hp == 40


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("new Con.scarbook --rules pte", "keeps the name Con for itself"),
        ("backup aux.bak --force", "keeps the name aux for itself"),
        ("export NUL.csv", "keeps the name NUL for itself"),
        ("backup 12:30.bak", "one of the characters"),
    ],
)
def test_a_name_that_windows_does_not_allow_is_explained(played, monkeypatch, words, why):
    monkeypatch.setattr("sys.platform", "win32")
    before = set(Path().iterdir())
    status, _, errors = played(*words.split())
    assert (status, why in errors, set(Path().iterdir())) == (1, True, before)


def test_the_server_takes_more_connections_than_one_select_can(played, monkeypatch):
    def limited(*lists_and_timeout):
        if max(map(len, lists_and_timeout[:3])) > loop.SELECT_LIMIT:
            raise ValueError("too many file descriptors in select()")
        return select.select(*lists_and_timeout)

    monkeypatch.setattr(loop, "SELECT_LIMIT", 8)
    monkeypatch.setattr(selectors.SelectSelector, "_select", staticmethod(limited))
    monkeypatch.setattr(selectors, "DefaultSelector", selectors.SelectSelector)
    table = Served(FILE)
    with ExitStack() as connected:
        connected.callback(table.stop)
        for _ in range(30):
            connected.enter_context(socket.create_connection(table.server.socket.getsockname()))
        assert table.post("damage Pika 1").json()["ok"]
