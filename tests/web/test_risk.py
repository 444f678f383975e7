import threading

import httpx
import pytest
from playwright.sync_api import expect

from scarbook.analysis.risk import workers

from .screens import after_a_moment, press, row

CAST = ("add Aria --hp 30 --initiative 5", "add Wolf --hp 30 --side foe")


def test_one_click_before_a_battle_and_during_it(serve, visit):
    table = serve("odyssey", *CAST)
    gm = visit(table, table.gm)
    press(gm, "Risk")
    expect(gm.locator("#dialog")).to_contain_text("Show a typical fight")
    verdict = gm.locator(".verdict").inner_text()
    expect(gm.get_by_role("list", name="Who is down at the end")).to_contain_text("Aria")
    press(gm, "Show a typical fight")
    expect(gm.locator("#dialog")).to_contain_text("The battle ends")
    expect(gm.locator(".verdict")).to_have_text(verdict)
    gm.keyboard.press("Escape")
    table("battle start", "damage Wolf 29", "set Wolf --ap 0")
    expect(row(gm, "Wolf")).to_contain_text("1/30")
    press(gm, "Risk")
    expect(gm.locator(".verdict")).to_contain_text("The party wins 100%")


def test_a_comparison_and_a_refusal(serve, visit):
    table = serve("odyssey", CAST[0])
    gm = visit(table, table.gm)
    press(gm, "Risk")
    expect(gm.locator("#dialog > .problem")).to_contain_text("Nobody is up to fight for the foes")
    table(CAST[1])
    table("set Wolf --name <i>Wolf</i>")
    press(gm, "Ask again")
    gm.get_by_label("What if").select_option(label="…one more like <i>Wolf</i>?")
    expect(gm.locator(".verdict")).to_have_count(2)
    expect(gm.locator(".verdict").last).to_contain_text("After “Add: a copy of <i>Wolf</i>”")
    expect(gm.locator("#dialog > .problem")).to_be_empty()


@pytest.fixture
def over(monkeypatch):
    """Is released whenever the fights of a question stop."""
    stops, growing = threading.Semaphore(0), workers.growing_tallies

    def watched(*question):
        try:
            yield from growing(*question)
        finally:
            stops.release()

    monkeypatch.setattr("scarbook.campaign.commands.risk.growing_tallies", watched)
    return stops


def test_the_fights_stop_when_a_program_stops_waiting(serve, over):
    table = serve("odyssey", *CAST)
    table.http.timeout = 1
    with pytest.raises(httpx.ReadTimeout):
        table.post("risk --fights 1000000")
    assert over.acquire(timeout=30)


def test_figures_firm_up_while_the_table_goes_on_and_stop_when_told(serve, visit, over):
    table = serve("odyssey", *CAST)
    gm = visit(table, table.gm)
    for way_out in ("Stop", "Close"):
        gm.keyboard.type("/risk --fights 1000000\n")
        state = gm.locator("#risk-state")
        expect(state).to_contain_text("of 1,000,000 fights")
        expect(state).not_to_have_text(state.inner_text())
        assert table.post("damage Wolf 1").status_code == 200
        after_a_moment(gm)
        press(gm, way_out, "#dialog")
        assert over.acquire(timeout=30)
        if way_out == "Stop":
            expect(state).to_contain_text("Stopped.")
            gm.keyboard.press("Escape")
            gm.keyboard.press("Escape")


def test_it_is_for_the_gm_alone(serve):
    table = serve("odyssey", *CAST)
    token = table.invite("Aria")
    assert table.post("risk --fights 1", token).status_code == 403
    assert table.post("risk --fights 1", token, page={}).status_code == 403
    assert table.get("/risk?question=risk", token).status_code == 403
    assert table.get("/risk?question=undo").status_code == 400
    assert table.post("risk --fights 1").json()["risk"]["fights"] == 1


def test_what_ifs_add_up_and_none_is_done(serve, visit):
    table = serve("odyssey", *CAST)
    gm = visit(table, table.gm)
    gm.keyboard.type("/risk --fights 20\n")
    for told in ("Wolf”, the party", "Wolf” and “Add"):
        gm.get_by_label("What if").select_option(label="…one more like Wolf?")
        expect(gm.locator(".verdict").last).to_contain_text(told)
    assert (len(table("show").table["creatures"]), table["Aria"]["hp"]) == (2, 30)
    expect(gm.locator("#risk-stale")).to_be_hidden()
    table("damage Wolf 1")
    expect(gm.locator("#risk-stale")).to_be_visible()
