import json
import signal
import subprocess
import sys

import httpx
import pytest
from websockets.sync.client import connect

from scarbook import Campaign, Refused
from scarbook.web.serving import Server

TEAMS = [
    "add Ash --hp 40 --trainer --speed 5",
    "add Pika --hp 40 --owner Ash --speed 9",
    "add Bulba --hp 40 --owner Ash --speed 3",
    "add Misty --hp 40 --speed 4",
    "add Onix --hp 60 --side foe --speed 1",
    "battle start",
]


@pytest.fixture
def table(serve):
    return serve("pte", *TEAMS)


def events(response):
    return (json.loads(line[5:]) for line in response.iter_lines() if line.startswith("data:"))


def test_a_command_answers_as_json_does_with_the_revision(table):
    answer = table.post("damage Pika 3").json()
    assert (answer["ok"], answer["revision"], answer["lines"][0]["rule"]) == (True, 7, "kinds")
    assert table.get("/api/table").json() == {"revision": 7, "table": table("show").table}


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("damage Nobody 1", 422),
        ("damage Pika", 400),
        ("run x", 400),
        ("serve", 400),
        ("new x --rules pte", 400),
    ],
)
def test_what_is_not_done_is_4xx(table, command, status):
    response = table.post(command)
    assert (response.status_code, response.json()["ok"], response.json()["revision"]) == (
        status,
        False,
        6,
    )


def test_a_repeated_id_answers_again_without_acting_even_after_a_restart(table, serve):
    first = table.post("damage Pika 1d6", id="a", revision=6).json()
    table.stop()
    again = serve()
    assert again.post("damage Pika 1d6", id="a", revision=6).json() == first
    assert again.post("damage Pika 2", id="a").status_code == 409
    assert again.post("damage Pika 2", again.invite("Ash"), id="a").json()["revision"] == 8


def test_a_stale_revision_is_refused_and_a_stale_screen_only_where_it_matters(table):
    assert table.post("damage Pika 1", revision=5).status_code == 409
    for command in ("next", "u", "damage . 1", "damage team:. 5", "damage Onix 1 --by ."):
        assert table.post(command, page={"seen": 5}).status_code == 409
    assert table.post("damage Pika 1", page={"seen": 5}).status_code == 200


def test_a_confirmed_death_happens_with_the_rolls_that_were_shown(table):
    doubt = table.post("damage Onix 1d1000+200", page={}).json()["doubt"]
    assert table["Onix"]["hp"] == 60
    table.post("damage Onix 1d1000+200", page={"settled": ["death"], "answers": doubt["answers"]})
    assert table["Onix"]["hp"] == 60 - 200 - doubt["answers"][0]


def test_events_come_on_connecting_and_after_changes_from_elsewhere(table):
    with table.stream("/api/events", table.player) as response:
        stream = events(response)
        assert next(stream)["revision"] == 6
        table("damage Onix 30 --no-morale")
        assert next(stream)["table"]["creatures"][-1]["health"] == "bloodied"


@pytest.mark.parametrize(
    "path", ["/", "/screen", "/api/table", "/api/events", "/form", "/complete", "/phones"]
)
def test_a_token_is_needed_even_on_loopback(table, path):
    assert table.http.get(path).status_code == 401
    assert table.get(path, "wrong").status_code == 401
    assert table.http.get(f"{path}?token=é").status_code == 401


def test_a_link_is_traded_for_a_cookie(table):
    response = table.http.get(f"/?token={table.gm}")
    assert (response.status_code, table.gm in str(response.headers.raw)) == (303, False)
    page = table.http.get(response.headers["location"])
    assert 'data-role="gm"' in page.text
    assert "script-src 'self';" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "elsewhere.example"}, 400),
        ({"Host": "localhost.elsewhere.example"}, 400),
        ({"Host": "localhost:1"}, 200),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_host_and_origin_are_checked(table, headers, status):
    assert table.get("/api/table", **headers).status_code == status


@pytest.mark.parametrize(
    "command", ["damage Pika 1", "damage Pika 1 --preview", "next", "undo", "invite Ash", "option"]
)
def test_the_shared_link_is_read_only(table, command):
    assert table.post(command, table.player).status_code == 403


@pytest.mark.parametrize("path", ["/form?verb=add", "/complete?line=d", "/phones"])
def test_the_gms_dialogs_are_not_for_players(table, path):
    assert table.get(path, table.invite("Ash")).status_code == 403


@pytest.mark.parametrize(
    ("command", "status"),
    [
        *[
            (it, 200)
            for it in ("d pika 3 --by Onix", "heal team:Ash 1", "switch . Bulba", "show", "log")
        ],
        *[
            (it, 403)
            for it in ("damage Onix 1", "heal Misty 1", "damage party 1", "switch Pika Misty")
        ],
        *[
            (it, 403)
            for it in (
                "next Ash",
                "set Pika --max-hp 99",
                "invite Misty",
                "revoke Ash",
                "undo",
                "redo",
            )
        ],
        ("amend 1 --drop", 403),
        ("log --script", 400),
    ],
)
def test_an_invited_player_damages_heals_and_switches_within_their_team(table, command, status):
    assert table.post(command, table.invite("Ash")).status_code == status


def test_a_player_undoes_their_own_entry_while_it_is_the_latest(table):
    ash = table.invite("Ash")
    table.post("damage Pika 3", ash)
    assert table("log").entries[-1].author == table("log --as player").entries[-1].author == "Ash"
    table("damage Onix 1")
    assert table.post("undo", ash).status_code == 403
    table("undo")
    assert table.post("undo 2", ash).status_code == 403
    assert table.post("undo", ash).status_code == 200
    assert table["Pika"]["hp"] == 40


def test_a_revoked_link_stops_at_once_streams_too(table):
    ash = table.invite("Ash")
    with table.stream("/api/events", ash) as response:
        stream = events(response)
        next(stream)
        table("revoke ash")
        assert list(stream) == []
    assert table.get("/api/table", ash).status_code == 401
    assert table.invite("Ash") != ash
    fresh = table("revoke --link player").token
    assert [table.get("/", it).status_code for it in (table.player, fresh)] == [401, 200]


def test_a_link_follows_a_rename_and_never_passes_to_a_newcomer(serve):
    table = serve("pte", "add Ash --hp 40")
    ash = table.invite("Ash")
    table("set Ash --name Red")
    assert table.post("damage Red 1", ash).status_code == 200
    table("undo 3", "add Gary --hp 40")
    assert table.post("damage Gary 1", ash).status_code == 403


def test_it_follows_a_name_that_an_amendment_corrects_and_comes_back_with_an_undo(serve):
    table = serve("pte", "add Ahs --hp 40")
    ash = table.invite("Ahs")
    table("amend 1 add Ash --hp 40")
    assert table.post("damage Ash 1", ash).status_code == 200
    table("undo 2")
    assert table.post("damage Ahs 1", ash).status_code == 200


def test_no_token_is_in_the_log(table):
    token = table.post("invite Ash").json()["token"]
    assert token not in table.post("log --all").text + table("log --script").text


def test_the_openapi_description_matches_the_routes(table):
    described = table.http.get("/api/openapi.json").json()
    assert sorted(described["paths"]) == ["/api/command", "/api/events", "/api/table"]
    assert described["components"]["schemas"]["CommandBody"]["required"] == ["command"]
    lines = ["show", "log", "recap", "d pika 1d4", "d pika 1 --preview", "invite Ash", "forecast"]
    lines += ["scars", "encounters", "book"]
    lines += ["add Z --hp 9 --side foe", "learn all X --dice 9", "risk --fights 1 --replay"]
    sent = {key for line in [*lines, "odds Pika --attack 1"] for key in table.post(line).json()}
    assert sent == set(described["components"]["schemas"]["Done"]["properties"])


def test_a_busy_port_is_explained(table):
    with pytest.raises(Refused, match="is in use"):
        Server(table.path, int(table.url.rpartition(":")[2]), lan=False)


@pytest.fixture
def demo():
    """The process, and the line that it printed."""
    if sys.platform == "win32":
        pytest.skip("it stops the process with a signal")
    command = [sys.executable, "-m", "scarbook", "--json", "demo", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            yield process, json.loads(process.stdout.readline())
        finally:
            process.kill()


def test_the_demo_as_a_process_prints_one_line_and_logs_nothing(demo):
    process, told = demo
    link = f"{told['url']}/?token={told['gm_token']}"
    assert "Next turn" in httpx.get(link, follow_redirects=True, trust_env=False).text
    process.terminate()
    assert (process.communicate(), process.returncode) == ((b"", b""), 0)
    assert sorted(told) == ["gm_token", "player_token", "url"]


def test_ctrl_c_is_quiet_while_programs_and_pages_listen(demo):
    process, told = demo
    url, bearer = told["url"], {"Authorization": f"Bearer {told['gm_token']}"}
    with (
        httpx.stream("GET", f"{url}/api/events", headers=bearer, trust_env=False) as events,
        connect(f"ws{url[4:]}/live", additional_headers=bearer, proxy=None) as page,
    ):
        lines = events.iter_lines()
        assert next(lines).startswith("data: ")
        assert page.recv(20)
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=20), process.returncode) == ((b"", b""), 0)


def test_a_refusal_does_not_name_a_team_that_has_gone_into_hiding(table):
    ash = table.invite("Ash")
    table("hide Ash", "set Ash --name Mastermind")
    assert "Mastermind" not in table.post("heal Pika 1", ash).text + table.get("/", ash).text


def test_a_page_picks_creatures_by_id_and_a_player_only_those_in_view(table):
    table("add Ghost --hp 9 --owner Ash --hidden")
    with Campaign.open(table.path) as campaign:
        pika, ghost = (campaign.creature(name).id for name in ("Pika", "Ghost"))
    ash = table.invite("Ash")
    assert table.post(["damage", pika, "1"], ash, page={}).status_code == 200
    unknown = [table.post(["damage", it, "1"], ash, page={}).json() for it in (ghost, 7)]
    assert unknown[0] == unknown[1]
    assert table.post(["damage", "Pika", 1]).status_code == 400
