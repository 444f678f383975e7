"""Questions hold up no command and no page, are bounded for each link, and stop when unwanted."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from scarbook import Campaign, limits
from scarbook.analysis.odds import chain
from scarbook.checkpoints import at_checkpoints
from scarbook.web.server import questions

from .endless import Endless, happened

ODDS = "odds Ash --attack 3d10"
CAST = ("add Ash --hp 40 --speed 9", "add Onix --hp 40 --side foe", "learn all Tackle --dice 2d6")


@pytest.fixture
def table(serve):
    return serve("pte", *CAST)


@pytest.fixture
def endless(table, monkeypatch):
    endless = Endless()
    monkeypatch.setattr(chain, "carry", endless.before(chain.carry))
    yield endless
    endless.may_finish.set()


def sent(table, token, target="POST /api/command", **body):
    """Closing the socket abandons the request."""
    text, url = json.dumps(body), urlsplit(table.url)
    head = f"Host: localhost\r\nAuthorization: Bearer {token}\r\nContent-Length: {len(text)}"
    connection = socket.create_connection((url.hostname, url.port), timeout=20)
    connection.sendall(f"{target} HTTP/1.1\r\n{head}\r\n\r\n{text}".encode())
    return connection


def test_a_flood_holds_up_nobody_else_and_stops_when_it_is_abandoned(table, endless, monkeypatch):
    monkeypatch.setattr(questions, "_LONG", 1000)
    at_once = limits.LONG_QUESTIONS + 2
    with ExitStack() as flood:
        for _ in range(40):
            flood.enter_context(sent(table, table.player, command=ODDS))
        assert happened(endless.begun, at_once)
        assert table.post("damage Ash 1").json()["ok"]
        assert table.post("forecast").json()["ok"]
        assert table.get("/screen", table.player).status_code == 200
        assert endless.count == at_once
    assert happened(endless.ended, at_once)
    assert table.post("show", table.player).json()["ok"]


def test_a_link_has_only_so_many_long_questions_and_can_still_ask_quick_ones(
    table, endless, monkeypatch
):
    monkeypatch.setattr(questions, "_LONG", 0.5)
    monkeypatch.setattr(limits, "LONG_QUESTIONS", 1)
    with ThreadPoolExecutor() as pool:
        asked = [pool.submit(table.post, ODDS, table.player) for _ in range(2)]
        assert happened(endless.ended)
        assert table.post("show", table.player).json()["ok"]
        endless.may_finish.set()
    assert sorted(each.result().status_code for each in asked) == [200, 429]


@pytest.mark.parametrize(
    ("target", "body", "work"),
    [
        (
            "POST /api/command",
            {"command": "log --find x", "id": 1},
            "campaign.service._from_a_copy",
        ),
        ("POST /api/command", {"command": "forecast"}, "campaign.commands.forecast.forecast_for"),
        ("GET /forecast", {}, "web.screens.recovery._ways_to_recover"),
        ("GET /ways", {}, "web.screens.recovery._ways_to_recover"),
        ("GET /outlooks", {}, "web.screens.turns.enemies_of"),
        ("GET /screen?find=x", {}, "web.screens.gm._log"),
        ("GET /encounter?name=x", {}, "campaign.commands.risk._cases"),
        ("GET /risk?question=risk", {}, "campaign.commands.risk.growing_tallies"),
    ],
)
def test_each_kind_of_question_stops_when_its_asker_has_gone(
    table, endless, monkeypatch, target, body, work
):
    table("battle start", *["note Ash x"] * 30)
    monkeypatch.setattr(questions, "_TIME_TO_RETURN", 0)
    monkeypatch.setattr("scarbook.campaign.storage.sharing._LONGEST_READ", 0)
    monkeypatch.setattr("scarbook.campaign.storage.sharing._STEPS_BETWEEN_LOOKS", 1)
    monkeypatch.setattr(f"scarbook.{work}", endless.before(None))
    with sent(table, table.gm, target, **body):
        assert happened(endless.begun)
    assert happened(endless.ended)


@pytest.mark.parametrize("question", [ODDS, "forecast", "risk --fights 3000"])
def test_the_real_work_has_checkpoints(question):
    def stop():
        raise questions.Stopped

    with Campaign.in_memory("pte") as campaign:
        for line in (*CAST, "damage Ash 25"):
            campaign.do(line)
        with at_checkpoints(stop), pytest.raises(questions.Stopped):
            campaign.do(question)


def test_a_server_that_stops_does_not_wait_for_questions(table, endless):
    with sent(table, table.gm, command=ODDS):
        assert happened(endless.begun)
        table.stop()
        assert happened(endless.ended)


def test_a_page_that_asks_again_joins_the_work_that_it_began(table, endless):
    assert table.post(ODDS, id="a", page={}).json()["later"]
    assert happened(endless.begun)
    endless.may_finish.set()
    while (answer := table.post(ODDS, id="a", page={}).json()).get("later"):
        pass
    assert (answer["ok"], endless.count) == (True, 1)
