"""A key or a tap means what it meant when it was made, however late the screen is drawn."""

from contextlib import contextmanager

from playwright.sync_api import expect

from ..screens import after_a_moment, answer, drawn, outbox, row, step, tap

CAST = (
    "add Ash --hp 40 --trainer --speed 8",
    'add Pika --hp 40 --owner Ash --speed 9 --move "Jab --dice 3" --move "Ram --dice 7"',
    "add Onix --hp 200 --side foe --speed 1",
    "learn Ash Kick --dice 11",
    "battle start",
)


@contextmanager
def not_drawing(page):
    page.route("**/screen*", lambda _: None)
    yield
    page.unroute("**/screen*")


def scripts(table, count):
    return [it.script for it in table("log").entries[-count:]]


def test_the_first_turn_is_played_in_haste_again_and_again(serve, relay, visit):
    table = serve("ptu", *CAST)
    gm = visit(network := relay(table), table.gm)

    with step("what is typed ahead is for the turn that comes"):
        row(gm, "Onix").click()
        expect(gm.locator("#sheet")).to_contain_text("200")
        with not_drawing(gm):
            gm.keyboard.type("n12\n1\n")
            row(gm, "Pika").click()
            gm.keyboard.type("n25\n")
            expect(outbox(gm)).to_contain_text("Waiting for the next turn: 12⏎1⏎")
        expect(row(gm, "Pika")).to_contain_text("15/")
        assert scripts(table, 5) == [
            "next",
            "damage Onix 12 --by Ash",
            "use Ash Kick Onix",
            "next",
            "damage Pika 25 --by Onix",
        ]
        drawn(gm, table("undo 5"))

    with step("it is dropped aloud if the turn asks a question first"):
        drawn(gm, table("set Pika --injuries 5"))
        network.stall()
        gm.keyboard.type("n25\n")
        network.flow()
        expect(gm.locator("#question")).to_contain_text("Standard Action")
        gm.keyboard.type("7")
        answer(gm, "No")
        expect(gm.locator("#said")).to_contain_text("Ash's turn")
        expect(outbox(gm)).to_contain_text("Not taken: 25⏎7")
        drawn(gm, table("undo 2"))

    with step("what is repeated while typing ahead is asked about"):
        row(gm, "Onix").click()
        for first, again, choice, done in [
            ("n12\n", "12\n", "Once is enough", ["next", "damage Onix 12 --by Ash"]),
            ("n", "n12\n", "Do it twice", ["next", "next", "damage Onix 12"]),
        ]:
            network.stall()
            gm.keyboard.type(first)
            after_a_moment(gm)
            expect(outbox(gm)).to_contain_text("Still sending")
            gm.keyboard.type(again)
            network.flow()
            answer(gm, choice)
            expect(row(gm, "Onix")).to_contain_text("188/")
            expect(outbox(gm)).to_be_empty()
            assert scripts(table, len(done)) == done
            drawn(gm, table(f"undo {len(done)}"))

    with step("damage that is typed again in a stall is asked about"):
        for choice, hp, hits in [("Once is enough", 192, 2), ("Do it twice", 187, 3)]:
            network.stall()
            gm.keyboard.type("-5\n")
            after_a_moment(gm)
            expect(outbox(gm)).to_contain_text("Still sending")
            gm.keyboard.type("-3\n-5\n")
            network.flow()
            answer(gm, choice)
            expect(outbox(gm)).to_be_empty()
            expect(row(gm, "Onix")).to_contain_text(f"{hp}/")
            drawn(gm, table(f"undo {hits}"))

    with step("an amount stays whole, and its dealer's, when a phone ends the turn"):
        now = gm.evaluate("Math.ceil(Date.now() / 1000)")
        gm.clock.set_fixed_time(now)
        gm.keyboard.type("2")
        drawn(gm, table("next"))
        gm.keyboard.type("5\n")
        expect(row(gm, "Onix")).to_contain_text("175/")
        assert scripts(table, 1) == ["damage Onix 25 --by Pika"]
        expect(gm.locator("#said")).to_contain_text("175")
        gm.keyboard.type("2")
        gm.clock.set_fixed_time(now + 10)  # By now, another digit is a change of mind.
        gm.keyboard.type("1\n")
        expect(gm.locator("#said")).to_contain_text("Kick hits Onix")
        gm.keyboard.type("1n")
        expect(gm.locator("#amount")).to_have_value("")
        expect(gm.locator("#top")).to_contain_text("Up Onix")
        table("undo 4")

    with step("a second tap on End turn ends no second turn"):
        phone = visit(table, table.invite("Ash"), phone=True)
        expect(phone.locator("#end-turn")).to_have_text("End turn Pika")
        with not_drawing(phone):
            tap(phone, "End turn")
            expect(phone.locator("#said")).to_contain_text("Ash's turn")
            after_a_moment(phone)
            tap(phone, "End turn")
        expect(phone.locator("#end-turn")).to_have_text("End turn Ash")
        expect(outbox(phone)).to_be_empty()
        assert table("show").table["battle"]["turn"] == "Ash"
