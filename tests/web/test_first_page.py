"""Doing without a terminal: campaigns, backups, phones and quitting."""

import json
import re
import shutil
import socket
import sqlite3
import sys
from contextlib import closing
from datetime import date
from html import unescape
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect

from scarbook import Campaign
from scarbook.campaign.storage.backups import back_up_now, folder_of

from .screens import press, row

FIXTURES = Path(__file__).parents[1] / "fixtures"
ELSEWHERE = "127.0.0.2"
"""Linux answers there only if a server listens beyond 127.0.0.1."""
DEEDS = ["open", "new", "demo", "backup", "restore", "phones", "quit"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The user's own. Scarbook is started in an empty one beside it."""
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    monkeypatch.setenv("SCARBOOK_FOLDER", str(tmp_path / "own"))
    monkeypatch.delenv("SCARBOOK_CAMPAIGN", raising=False)
    return tmp_path / "own"


def saved(path, *lines, rules="pte"):
    path.parent.mkdir(exist_ok=True)
    with Campaign.create(path, rules) as campaign:
        for line in lines:
            campaign.do(line)
    return path


def hp_in(path, name="Pika"):
    with Campaign.open(path) as campaign:
        return campaign.creature(name).hp


class Owner:
    """The first page, as a browser that was sent to the GM's link has it."""

    def __init__(self, table):
        self.http = table.http
        came = self.http.get(f"/campaigns/?token={table.gm}", follow_redirects=True)
        self.url = str(came.url)

    @property
    def html(self):
        return self.http.get(self.url).text

    @property
    def text(self):
        return " ".join(unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    def post(self, deed, **body):
        return self.http.post(self.url + deed, json=body).json()

    def press(self, deed, of="", nth=0):
        """The button for that deed in the campaign of that name."""
        part = self.html.partition(f"<h3>{of}</h3>")[2]
        bodies = re.findall(f"data-post=\"{deed}\" data-body='([^']*)'", part)
        return self.post(deed, **json.loads(bodies[nth]))


def token_in(answer):
    return answer["go_to"].partition("token=")[2]


def test_a_first_evening_and_a_second_with_no_terminal(serve, visit, folder):
    table = serve(path=None)
    gm, phone = visit(table, table.gm), visit(table, table.player, phone=True)
    expect(phone.get_by_text("has not opened a campaign yet")).to_be_visible()
    gm.get_by_label("Last Odyssey").check()
    gm.get_by_label("Name").fill("../Sky Road")
    gm.get_by_role("button", name="Start", exact=True).dblclick()
    press(gm, "Add somebody")
    expect(gm.locator("#dialog").get_by_label("Name", exact=True)).to_be_focused()
    gm.keyboard.type("Aria")
    gm.keyboard.press("Tab")
    gm.keyboard.type("20\n")
    expect(row(phone, "Aria")).to_contain_text("20/20")
    assert [path.name for path in folder.iterdir()] == ["Sky Road.scarbook"]

    gm.goto((screen := gm.url) + "campaigns/")
    gm.get_by_text("Backups (0)").click()
    press(gm, "Back up now")
    expect(gm.locator(".backups")).to_contain_text("Made by you · up to entry 1")
    table.path = folder / "Sky Road.scarbook"
    table("damage Aria 5")
    expect(row(phone, "Aria")).to_contain_text("15/20")
    press(gm, "Restore")
    press(gm, "Restore", "#ask")
    expect(row(phone, "Aria")).to_contain_text("20/20")

    press(gm, "Last Odyssey")
    expect(gm.get_by_text("A demo: nothing here is kept")).to_be_visible()
    expect(phone.get_by_text("has another campaign open")).to_be_visible()
    press(gm, "Phones")
    press(gm, "Let phones in")
    expect(gm.get_by_role("button", name="Turn phones off")).to_be_visible()
    gm.go_back()
    press(gm, "Turn phones off")
    expect(gm.get_by_text("Phones are off")).to_be_visible()
    gm.goto(screen)
    gm.get_by_role("link", name="Go to your campaigns").click()
    press(gm, "Open Sky Road")
    expect(row(phone, "Aria")).to_contain_text("20/20")
    gm.get_by_role("link", name="Campaigns").click()
    press(gm, "Quit")
    expect(gm.get_by_text("Scarbook has stopped")).to_be_visible()
    table.thread.join()


def test_it_lists_the_users_campaigns_and_changes_none(serve, folder):
    saved(folder / "Kanto <b>.scarbook", "add Pika --hp 40", "damage Pika 1")
    saved(Path("Johto.scarbook"), rules="ptu")
    old = Path(shutil.copy(FIXTURES / "format-1-odyssey.scarbook", folder / "Old.scarbook"))
    (folder / "Junk.scarbook").write_text("junk" * 2000)
    owner = Owner(serve(path=None))
    text = owner.text
    assert re.search(r"Kanto <b> Pokémon Tabletop Evolution · last played \d", text)
    assert re.search(r"Johto Pokémon Tabletop United.*? · not played yet In \S+here ", text)
    assert "Old Last Odyssey · last played" in text
    assert "Junk Its file is damaged" in text
    assert "Kanto <b>" not in owner.html
    assert old.read_bytes() == (FIXTURES / "format-1-odyssey.scarbook").read_bytes()


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("Poke\u0301mon à Paris", "Pokémon à Paris"),
        ("../up/..\\out: 2?", "up .. out 2"),
        (".hidden.scarbook", "hidden"),
        ("con", "con_"),
        ("a\nb", "a b"),
    ],
)
def test_a_name_becomes_a_file_in_the_users_folder(serve, folder, name, file):
    table = serve(path=None)
    answer = Owner(table).post("new", name=name, rules="ptu")
    assert [path.name for path in folder.iterdir()] == [f"{file}.scarbook"]
    assert table.post("add Pikachu --level 5", token_in(answer)).is_success


@pytest.mark.parametrize(
    ("name", "rules", "why"),
    [
        ("KANTO", "pte", 'campaign called "Kanto"'),
        ("gone", "pte", 'backups of "Gone"'),
        ("?!", "pte", "a letter or a digit"),
        ("x" * 61, "pte", "60 characters"),
        ("Chess", "chess", "no game"),
    ],
)
def test_a_campaign_that_cannot_be_started(serve, folder, name, rules, why):
    saved(folder / "Kanto.scarbook")
    (folder / "Gone.scarbook.backups").mkdir()
    before = set(folder.iterdir())
    assert why in Owner(serve(path=None)).post("new", name=name, rules=rules)["error"]
    assert set(folder.iterdir()) == before


def test_a_file_that_was_named_is_created_where_it_was_named(serve, folder):
    table = serve(path=Path("kanto.game"))
    owner = Owner(table)
    assert "It will be kept in kanto.game" in owner.text
    assert "no campaign yet" in table.post("show").json()["error"]
    owner.post("new", rules="pte")
    assert table.post("add Pika --hp 40").is_success
    assert (hp_in("kanto.game"), folder.exists()) == (40, False)


def test_no_link_of_one_campaign_works_in_another(serve, folder):
    table = serve("pte", "add Pika --hp 40")
    owner = Owner(table)
    with table.stream("/api/events", table.player) as events:
        other = token_in(owner.post("new", name="Other", rules="pte"))
        assert sum(line.startswith("data:") for line in events.iter_lines()) == 1
    assert [table.post("show", it).status_code for it in (table.gm, table.player)] == [401, 401]
    assert table.post("add Pika --hp 9", other).is_success
    assert token_in(owner.press("open", "x")) == table.gm
    assert table.post("show", other).status_code == 401
    assert table.get("/api/table").json()["table"]["creatures"][0]["hp"] == 40


@pytest.mark.parametrize("rules", ["odyssey", "pte", "ptu"])
def test_a_demo_of_any_game_leaves_nothing_behind(serve, folder, rules):
    table = serve(path=None)
    gm = token_in(Owner(table).post("demo", rules=rules))
    assert table.post("next", gm).is_success
    path = table.server.lobby.host.path
    table.stop()
    assert (path.parent.exists(), folder.exists()) == (False, False)


def test_only_the_gm_on_this_computer_may(serve):
    table = serve("pte", "add Ash --hp 40")
    proxied = {"X-Forwarded-For": "192.0.2.7", "Authorization": f"Bearer {table.gm}"}
    turned_away = [
        ({}, 401),
        ({"Authorization": f"Bearer {table.player}"}, 403),
        ({"Authorization": f"Bearer {table.invite('Ash')}"}, 403),
        ({"Authorization": f"Bearer {table.gm}", "Origin": "http://127.0.0.1:1"}, 403),
        (proxied, 403),
    ]
    for headers, status in turned_away:
        for deed in DEEDS:
            assert table.http.post(f"/campaigns/{deed}", headers=headers).status_code == status
        for path in ("/campaigns/", "/campaigns/running"):
            assert table.http.get(path, headers=headers).status_code == status
    key = table.server.lobby.key.token
    assert table.post("show", key).status_code == 401
    assert key not in table.get("/").text
    afar = table.get("/campaigns/running", key, **{"X-Forwarded-For": "192.0.2.7"})
    assert afar.status_code == 403
    for path, button in (("/", ">Campaigns<"), ("/phones", "Let phones in")):
        assert button in table.get(path).text
        assert button not in table.get(path, **proxied).text


@pytest.mark.parametrize("rules", ["pte", None])
def test_behind_a_proxy_only_the_key_leads_there(serve, rules):
    """A proxy may pass a request on with no sign that it has."""
    table = serve(rules, url="https://table.example")
    assert table.get("/campaigns/running").status_code == 403
    assert "campaigns" not in table.get("/").headers.get("location", "")
    assert table.get("/campaigns/running", table.server.lobby.key.token).is_success


def test_a_file_in_trouble_holds_up_no_other(serve, folder):
    odd, held = (saved(folder / f"{it}.scarbook", "add Pika --hp 40") for it in ("Odd", "Held"))
    back_up_now(held)
    with closing(sqlite3.connect(odd)) as db, db:
        db.execute("UPDATE entries SET at = 'never'")
    with closing(sqlite3.connect(held)) as db:
        db.execute("BEGIN EXCLUSIVE")
        text = Owner(serve(path=None)).text
    assert "Odd Its file is damaged" in text
    assert "is in use by another program" in text
    assert "Restore one of" not in text


def test_a_page_can_name_no_file_that_it_was_not_shown(serve, tmp_path):
    secret = saved(tmp_path / "apart" / "secret.scarbook")
    owner = Owner(serve(path=None))
    for deed in ("open", "backup", "restore"):
        assert "no longer there" in owner.post(deed, campaign=str(secret))["error"]


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a second loopback address")
@pytest.mark.parametrize("lan", [False, True])
def test_the_network_is_off_until_the_gm_asks_and_when_they_say_so(serve, monkeypatch, lan):
    wifi = SimpleNamespace(nice_name="Wi-Fi", ips=[SimpleNamespace(ip="192.168.0.7")])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [wifi])
    table = serve("pte", "add Ash --hp 40", lan=lan)
    owner, port = Owner(table), table.server.reach.port
    afar = f"http://{ELSEWHERE}:{port}/api/table"
    with httpx.Client(
        trust_env=False, headers={"Authorization": f"Bearer {table.player}"}
    ) as phone:
        if not lan:
            with pytest.raises(httpx.ConnectError):
                phone.get(afar)
        for _ in range(2):
            assert (
                owner.post("phones", on=True)["ok"] is owner.post("phones", on=True)["ok"] is True
            )
            assert table("invite Ash").url.startswith(f"http://192.168.0.7:{port}/")
            with phone.stream("GET", afar.replace("table", "events")) as events:
                assert owner.post("phones", on=False)["ok"]
                with pytest.raises(httpx.TransportError):
                    events.read()
            with pytest.raises(httpx.ConnectError):
                phone.get(afar)
            assert table("invite Ash").url.startswith(table.url)


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a second loopback address")
def test_the_table_stays_up_if_the_network_cannot_be_had(serve):
    table = serve("pte")
    with socket.create_server((ELSEWHERE, table.server.reach.port)):
        owner = Owner(table)
        assert "is in use" in owner.post("phones", on=True)["error"]
    assert "Phones are off" in owner.text
    assert httpx.get(f"{table.url}/api/openapi.json", trust_env=False).is_success


def test_a_restore_can_be_taken_back(serve, folder):
    path = saved(folder / "Kanto.scarbook", "add Pika --hp 40")
    table = serve(path=path)
    owner = Owner(table)
    table("damage Pika 7")
    assert "Daily · up to entry 1" in owner.text
    assert owner.press("restore", "Kanto")["ok"]
    assert hp_in(path) == 40
    assert "Before a restore · up to entry 2" in owner.text
    assert owner.press("restore", "Kanto")["ok"]
    assert table.get("/api/table").json()["table"]["creatures"][0]["hp"] == 33


@pytest.mark.parametrize("mishap", [Path.unlink, lambda it: it.write_text("junk" * 2000)])
def test_the_open_campaign_is_restored_when_it_is_damaged_or_gone(serve, folder, mishap):
    path = saved(folder / "Kanto.scarbook", "add Pika --hp 40")
    table = serve(path=path)
    owner, ended = Owner(table), table.invite("Pika")
    owner.press("backup", "Kanto")
    table("revoke Pika", "revoke --link gm")
    mishap(path)
    assert owner.http.get(owner.url + "running").json()["go_to"].startswith("/campaigns/")
    assert "everybody needs a new one" in owner.press("restore", "Kanto")["outcome"]
    assert [table.post("show", it).status_code for it in (ended, table.gm)] == [401, 401]
    assert table.post("damage Pika 1", token_in(owner.press("open", "Kanto"))).is_success
    assert hp_in(path) == 39


def test_damage_that_shows_only_in_play_leads_to_the_backups(serve, folder):
    path = saved(folder / "Kanto.scarbook", "add Pika --hp 40")
    table = serve(path=path)
    owner = Owner(table)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE present SET state = 'junk'")
    assert "offers the backups" in table.get("/").text
    assert owner.http.get(owner.url + "running").json()["go_to"].startswith("/campaigns/")
    assert "Restore one of its backups" in owner.text
    assert owner.press("restore", "Kanto")["ok"]
    assert table.post("damage Pika 1").is_success


def test_a_page_that_is_left_open_never_writes_to_a_copy(serve, folder):
    table = serve(path=saved(folder / "Kanto.scarbook", "add Pika --hp 40"))
    shutil.copy(table.path, folder / "Copy.scarbook")
    seat = table.http.get(f"/?token={table.gm}").headers["location"]
    owner, hurt = Owner(table), {"command": "damage Pika 1"}
    owner.press("open", "Copy")
    assert table.http.post(f"{seat}api/command", json=hurt).status_code == 401
    owner.press("open", "Kanto")
    assert table.http.post(f"{seat}api/command", json=hurt).is_success


def test_the_latest_evening_is_backed_up_at_its_end(serve, folder):
    table, path = serve(path=None), folder / "K.scarbook"
    owner = Owner(table)
    table.post("add Pika --hp 40", token_in(owner.post("new", name="K", rules="pte")))
    owner.post("demo", rules="pte")
    assert [hp_in(it) for it in folder_of(path).iterdir()] == [40]
    table.post("damage Pika 1", token_in(owner.press("open", "K")))
    table.stop()
    assert sorted(hp_in(it) for it in folder_of(path).iterdir()) == [39, 40]


def test_the_gm_is_reminded_that_invited_players_are_shut_out(serve):
    table = serve("pte", "add Ash --hp 40")
    assert "Phones are off" not in table.get("/").text
    table.invite("Ash")
    assert "Phones are off" in table.get("/").text


def test_a_table_that_runs_on_into_another_day_is_backed_up_before_it_changes(serve):
    table = serve("pte", "add Pika --hp 40")
    table.post("damage Pika 1")
    (today,) = folder_of(table.path).iterdir()
    today.unlink()
    table.server.lobby.host._day = date(2020, 1, 1)
    table.post("damage Pika 1")
    assert hp_in(today) == 39


def test_the_gm_is_told_of_a_backup_that_failed(serve, tmp_path):
    (tmp_path / "x.scarbook.backups").touch()
    assert "backup has run into trouble" in serve("pte", "add Pika --hp 40").get("/").text


def test_a_page_from_before_a_restart_waits_for_its_campaign(serve, folder):
    table = serve(path=saved(folder / "Kanto.scarbook", "add Ash --hp 40"))
    seat = table.http.get(f"/?token={table.invite('Ash')}").headers["location"].partition("?")[0]
    again = serve(path=None)
    again.http.cookies = table.http.cookies
    hurt = {"command": "damage Ash 1", "id": "a"}
    waiting = again.http.post(f"{seat}api/command", json=hurt)
    assert (waiting.status_code, waiting.text) == (503, "")
    Owner(again).press("open", "Kanto")
    assert again.http.post(f"{seat}api/command", json=hurt).is_success
