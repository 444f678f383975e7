"""Links in browsers, and the ways of reaching the table."""

import asyncio
import json
import mimetypes
import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

import scarbook.web
from scarbook import NotUnderstood, Refused
from scarbook.cli.serve import open_unless_open
from scarbook.web.server.addresses import public_origin
from scarbook.web.serving import Server

from .screens import command, press, row, tap


@pytest.fixture
def table(serve):
    return serve("pte", "add Ash --hp 40", "add Misty --hp 40")


def test_links_in_browsers(adapters, serve, visit, browser, monkeypatch):
    table = serve("pte", "add Ash --hp 40", "add Misty --hp 40", lan=True)
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    open_unless_open(table.server)
    first_link = f"{table.url}/?token={table.gm}"
    gm, ash = visit(table, table.gm), table.invite("Ash")
    the_gms_cookie_is_of_no_use_to_another_program(table, gm)
    phone = two_teams_share_the_gms_browser(table, gm, ash)
    with browser.new_context() as safari:
        other = safari.new_page()
        only_a_players_address_opens_in_another_browser(table, gm, phone, other)
        replacing_the_gms_link_leaves_the_gm_at_the_table(table, gm, thief=other)
    an_ended_link_says_so_and_sends_no_player_to_a_terminal(table, phone, ash)
    links_bear_the_default_routes_address_until_the_gm_picks_another(gm)

    table.stop()
    expect(gm.get_by_text("This screen is stale")).to_be_visible()
    again = serve(port=table.server.reach.port, lan=True)
    expect(gm.get_by_text("This screen is stale")).to_be_hidden()
    open_unless_open(again.server)
    assert opened == [first_link], "A tab that is still open spares `serve` from opening another."
    assert again("invite Ash").url.startswith("http://10.8.0.2:")


def the_gms_cookie_is_of_no_use_to_another_program(table, gm):
    assert gm.context.cookies("http://127.0.0.1:1/") == []
    (cookie,) = gm.context.cookies()
    assert (cookie["httpOnly"], cookie["sameSite"], cookie["secure"]) == (True, "Lax", False)
    for path in ("/", "/api/table", "/at/gm-0/api/table"):
        stolen = table.http.get(path, headers={"Cookie": f"{cookie['name']}={cookie['value']}"})
        assert (stolen.status_code, table.get(path, cookie["value"]).status_code) == (401, 401)
    assert table.gm not in gm.url + gm.content()


def two_teams_share_the_gms_browser(table, gm, ash):
    phones = {digit: gm.context.new_page() for digit in "12"}
    for phone, token in zip(phones.values(), (ash, table.invite("Misty")), strict=True):
        phone.goto(f"{table.url}/?token={token}")
    for digit, phone in phones.items():
        phone.bring_to_front()
        phone.reload()
        press(phone, digit)
        press(phone, "Damage")
    gm.bring_to_front()
    expect(row(gm, "Ash")).to_contain_text("39/40")
    expect(row(gm, "Misty")).to_contain_text("38/40")
    phones["2"].close()
    return phones["1"]


def only_a_players_address_opens_in_another_browser(table, gm, phone, other):
    other.goto(phone.url)
    expect(other.locator("#keypad")).to_be_visible()
    assert other.goto(gm.url).status == 401
    gm.goto(table.url)
    expect(gm.get_by_role("button", name="Start battle")).to_be_visible()


def replacing_the_gms_link_leaves_the_gm_at_the_table(table, gm, thief):
    thief.goto(f"{table.url}/?token={table.gm}")
    old = gm.url
    expect(gm.locator("body:not([inert])")).to_be_visible()
    command(gm, "revoke --link gm")
    gm.wait_for_url(lambda url: url != old)
    expect(gm.locator("body:not([inert])")).to_be_visible()
    gm.keyboard.type("3\n")
    expect(row(gm, "Ash")).to_contain_text("36/40")
    expect(thief.get_by_text("has been replaced")).to_be_visible()


def an_ended_link_says_so_and_sends_no_player_to_a_terminal(table, phone, token):
    table("revoke Ash")
    expect(phone.get_by_text("The GM has ended this link")).to_be_visible()
    for path in ("/", f"/?token={token}"):
        assert not re.search("scarbook serve|Starting Scarbook", table.http.get(path).text)


def links_bear_the_default_routes_address_until_the_gm_picks_another(gm):
    press(gm, "Phones")
    link = gm.get_by_role("link", name="Everybody")
    expect(link).to_have_attribute("href", re.compile("^http://172.20.0.5:"))
    gm.get_by_label("try another address").select_option(index=2)
    expect(link).to_have_attribute("href", re.compile("^http://10.8.0.2:"))


def test_the_socket_needs_a_link_and_the_tables_own_origin(table):
    address, headers = (
        table.url.replace("http", "ws") + "/live",
        {"Authorization": f"Bearer {table.gm}"},
    )
    with connect(address, additional_headers=headers, proxy=None) as live:
        assert live.recv(5).startswith("2 ")
    for refused in ({}, headers | {"Origin": "http://127.0.0.1:1"}):
        with pytest.raises(InvalidStatus), connect(address, additional_headers=refused, proxy=None):
            pass


@pytest.fixture
def adapters(monkeypatch):
    """Made up. The table is still reached by loopback, and these only go into its links."""
    named = {
        "lo": "127.0.0.1",
        "VirtualBox": "192.168.56.1",
        "Wi-Fi": "172.20.0.5",
        "VPN": "10.8.0.2",
    }
    found = [
        SimpleNamespace(nice_name=it, ips=[SimpleNamespace(ip=ip)]) for it, ip in named.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
    monkeypatch.setattr("scarbook.web.server.addresses.default_route", lambda: "172.20.0.5")


def test_only_lan_listens_beyond_loopback(adapters, table, serve):
    assert table.server.socket.getsockname()[0] == "127.0.0.1"
    assert table.get("/api/table", Host="172.20.0.5").status_code == 400
    open_table = serve(lan=True)
    assert open_table.server.socket.getsockname()[0] == "0.0.0.0"
    assert "Follow on your phone" in open_table.get("/", open_table.player).text
    for host, status in (("172.20.0.5:80", 200), ("elsewhere.example", 400)):
        assert open_table.get("/api/table", Host=host).status_code == status


@pytest.mark.parametrize("typed", ["https://Table.example:443/", "table.example"])
def test_a_public_address_is_read_as_a_browser_states_it(typed):
    assert public_origin(typed) == "https://table.example"


@pytest.mark.parametrize(
    "typed", ["http://a.example", "https://a.example/table", "https://", "a:b", ""]
)
def test_what_cannot_be_a_public_address(typed):
    with pytest.raises(NotUnderstood, match="--url takes"):
        public_origin(typed)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "table.example", "Origin": "https://table.example"}, 200),
        ({"Origin": "https://table.example"}, 200),
        ({"Host": "table.example", "Origin": "http://table.example"}, 403),
        ({"Host": "other.example"}, 400),
    ],
)
def test_the_public_host_and_origin_are_accepted_and_no_others(serve, headers, status):
    table = serve("pte", url="https://table.example")
    assert table.get("/api/table", **headers).status_code == status


CADDYFILE = """
{{
    admin off
    auto_https disable_redirects
    skip_install_trust
}}
https://localhost:{port} {{
    bind 127.0.0.1
    tls internal
    reverse_proxy {behind}
}}
"""


@pytest.fixture
def behind_caddy(serve, tmp_path):
    if not shutil.which("caddy"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(
            "The test through a reverse proxy was skipped: Caddy is not on the PATH."
        )
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"https://localhost:{port}"
    table = serve("pte", "add Ash --hp 40", url=url)
    (tmp_path / "Caddyfile").write_text(CADDYFILE.format(port=port, behind=table.url))
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))
    with (
        subprocess.Popen(
            ["caddy", "run"], cwd=tmp_path, env=os.environ | homes, stderr=subprocess.DEVNULL
        ) as caddy,
        httpx.Client(base_url=url, verify=False, trust_env=False, timeout=20) as client,
    ):
        try:
            for _ in range(200):
                with suppress(httpx.TransportError):
                    client.get("/api/openapi.json")
                    break
                time.sleep(0.1)
            yield table, SimpleNamespace(url=url, http=client)
        finally:
            caddy.kill()


def test_a_table_behind_caddy(behind_caddy, visit):
    table, proxy = behind_caddy
    link = table("invite Ash")
    assert link.url == f"{proxy.url}/?token={link.token}"
    sockets = []
    phone = visit(
        proxy,
        link.token,
        phone=True,
        ignore_https_errors=True,
        before=lambda page: page.on("websocket", lambda it: it.on("framereceived", sockets.append)),
    )
    assert [cookie["secure"] for cookie in phone.context.cookies()] == [True]
    gm = visit(table, table.gm)
    headers = {"Authorization": f"Bearer {table.player}"}
    with proxy.http.stream("GET", "/api/events", headers=headers) as response:
        events = (json.loads(it[5:]) for it in response.iter_lines() if it.startswith("data:"))
        assert next(events)["revision"] == 1
        tap(phone, "5", "Damage")
        expect(row(gm, "Ash")).to_contain_text("35/40")
        assert next(events)["revision"] == 2
    gm.keyboard.type("3\n")
    expect(row(phone, "Ash")).to_contain_text("32/40")
    assert sockets[-1] == f"3 {proxy.url}"


def test_the_types_of_files_do_not_come_from_the_system(serve):
    for ending in (".css", ".js", ".svg"):
        mimetypes.add_type("text/plain", ending)
    table = serve("pte")
    for name, media in [
        ("gm.css", "text/css"),
        ("gm.js", "text/javascript"),
        ("scar.svg", "image/svg"),
    ]:
        assert table.http.get(f"/static/{name}").headers["content-type"].startswith(media)


def test_the_server_never_runs_on_the_systems_default_loop(serve, monkeypatch):
    monkeypatch.setattr("asyncio.events.new_event_loop", None)
    table = serve("pte")
    assert table.get("/api/table").status_code == 200
    assert isinstance(table.server.uvicorn.servers[0].get_loop(), asyncio.SelectorEventLoop)


def test_a_port_is_refused_even_where_the_system_would_share_it(table, monkeypatch):
    monkeypatch.setattr("socket.socket.bind", lambda *_: None)
    with pytest.raises(Refused, match="is in use"):
        Server(table.path, int(table.url.rpartition(":")[2]), lan=False)


def test_a_program_is_not_taken_for_an_open_tab(table):
    table.get("/api/table")
    assert not table.server.lobby.gm_has_come.is_set()


def test_an_address_without_its_slash_never_leads_to_plain_http(serve):
    table = serve("pte", url="https://table.example")
    home = table.http.get(f"/?token={table.player}").headers["location"]
    assert table.http.get(home.replace("/?", "?")).headers["location"] == home
    assert "location" not in table.http.get(home.replace("/?", "/screen/?")).headers


def test_the_pages_use_nothing_newer_than_the_manual_asks_for():
    newer = r"checkVisibility|:has\(|\.aria[A-Z]|AbortSignal\.any|light-dark\([^)]|withResolvers"
    for path in Path(scarbook.web.__file__).with_name("static").iterdir():
        assert re.findall(newer, path.read_text("utf-8")) == [], path
