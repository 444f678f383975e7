from playwright.sync_api import expect

from scarbook.analysis.odds import chain

from ..endless import Endless, happened
from ..screens import after_a_moment, command, press, row, step


def close(gm):
    after_a_moment(gm)
    press(gm, "Close")


def test_the_gm_weighs_a_fight(serve, visit, fights_over, monkeypatch):
    table = serve("odyssey", "add Aria --hp 2 --initiative 5")  # One blow ends a fight.
    gm = visit(table, table.gm)
    dialog, verdicts = gm.locator("#dialog"), gm.locator(".verdict")
    problem = gm.locator("#dialog > .problem")

    with step("without a foe the question is refused"):
        press(gm, "Risk")
        expect(problem).to_contain_text("Nobody is up to fight for the foes")

    with step("one click gives the risk, and another a typical fight"):
        table("add Wolf --hp 2 --side foe")
        press(gm, "Ask again")
        expect(dialog).to_contain_text("Show a typical fight")
        expect(problem).to_be_empty()
        verdict = verdicts.inner_text()
        expect(gm.get_by_role("list", name="Who is down at the end")).to_contain_text("Aria")
        press(gm, "Show a typical fight")
        expect(dialog).to_contain_text("The battle ends")
        expect(verdicts).to_have_text(verdict)
        close(gm)

    with step("what-ifs are compared and add up, and none is done"):
        table("set Wolf --name <i>Wolf</i>")
        command(gm, "risk --fights 20")
        for told in ("After “Add: a copy of <i>Wolf</i>”, the party", "Wolf</i>” and “Add"):
            gm.get_by_label("What if").select_option(label="…one more like <i>Wolf</i>?")
            expect(verdicts.last).to_contain_text(told)
            expect(verdicts).to_have_count(2)
        assert (len(table("show").table["creatures"]), table["Aria"]["hp"]) == (2, 2)
        expect(gm.locator("#risk-stale")).to_be_hidden()
        table("undo")
        expect(gm.locator("#risk-stale")).to_be_visible()
        close(gm)

    with step("figures firm up while the table goes on, and stop when told"):
        table(*(f"set {it} --max-hp 30 --current-hp 30" for it in ("Aria", "Wolf")))
        for way_out in ("Stop", "Close"):
            while fights_over.acquire(blocking=False):
                pass
            command(gm, "risk --fights 1000000")
            state = gm.locator("#dialog[open] #risk-state")
            expect(state).to_contain_text("of 1,000,000 fights")
            expect(state).not_to_have_text(state.inner_text())
            assert table.post("damage Wolf 1").status_code == 200
            assert not fights_over.acquire(blocking=False)
            after_a_moment(gm)
            press(gm, way_out, "#dialog")
            assert happened(fights_over)
            if way_out == "Stop":
                expect(state).to_contain_text("Stopped.")
                gm.keyboard.press("Escape")
                expect(dialog).to_be_hidden()

    with step("during the battle it is one click too"):
        table("battle start", "damage Wolf 27", "set Wolf --ap 0")
        expect(row(gm, "Wolf")).to_contain_text("1/30")
        press(gm, "Risk")
        expect(verdicts).to_contain_text("The party wins 100%")
        close(gm)

    with step("a hit passes the page's own question"):
        endless = Endless()
        monkeypatch.setattr(chain, "carry", endless.before(chain.carry))
        command(gm, "odds Aria --attack 3d10")
        assert happened(endless.begun)
        command(gm, "damage Aria 3")
        expect(row(gm, "Aria")).to_contain_text("27/30")
        endless.may_finish.set()
        expect(gm.locator("#dialog[open]")).to_contain_text("Aria: down")
