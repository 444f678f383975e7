"""What a phone and a TV keep in sight when the table is at its fullest."""

import re
from html import unescape

import pytest
from playwright.sync_api import expect

from .screens import after_a_moment, drawn, row, tap

SPARKY = "Sparky the Magnificent"
MOVES = ("Spark", "Nuzzle", "Thunder Wave", "Double Team", "Electro Ball", "Quick Attack")
PARTY = (
    "add Rin --trainer --hp 60",
    f'add "{SPARKY}" --hp 99 --owner Rin --trait static '
    + " ".join(f'--move "{it}"' for it in MOVES),
    "add Bulba --hp 50 --owner Rin --count 5",
    "add Bartholomew --trainer --hp 60 --count 3",
    *(f"add Starmie{it} --hp 120 --owner Bartholomew{it} --move Reflect" for it in "123"),
    "add Eevee --hp 30 --owner Bartholomew1 --count 7",
)
BATTLE = (
    "add Zubat --hp 40 --side foe --count 7",
    "battle start Rin Sparky "
    + " ".join(f"Bartholomew{it} Starmie{it}" for it in "123")
    + "".join(f" Zubat{it}" for it in range(1, 8)),
    "weather sandstorm",
    "use Starmie1 Reflect --free",
    *(f"status Sparky {it}" for it in ("burned", "confused", "infatuated")),
    "next Sparky",
    "use Zubat1 Struggle Sparky --roll 15 --free",
)
PLACES = "(all) => all.map((it) => JSON.stringify(it.getBoundingClientRect()))"


def expect_in_sight(page, selector, count):
    found = page.locator(selector)
    expect(found).to_have_count(count)
    for each in found.all():
        expect(each).to_be_in_viewport(ratio=0.98)


def test_a_phone_shows_the_partys_hp_and_all_that_can_be_done(serve, visit):
    table = serve("ptu", *PARTY, *BATTLE)
    phone = visit(table, table.invite("Rin"), phone=True)
    for width, height in ((390, 664), (664, 340), (360, 560)):
        phone.set_viewport_size({"width": width, "height": height})
        expect_in_sight(phone, "#members .figures, #strip .figures", 7 + 6)
        expect_in_sight(phone, "#acts .shown button", 7 + 3)
        expect_in_sight(phone, "#offers button, #due button, #said, #end-turn", 2 + 2 + 2)
        keys = phone.locator(":is(#keypad, .news) button:visible").all()
        assert min(it.bounding_box()["height"] for it in keys) >= 38
    expect(phone.locator("#said")).to_contain_text(f"hits {SPARKY}")
    expect(row(phone, SPARKY)).not_to_contain_text("static")

    keys = phone.locator("#members input, #offers button, .cards.shown button, #end-turn")
    places = keys.evaluate_all(PLACES)
    for left in (1, 0):
        after_a_moment(phone)
        phone.locator("#due button").first.tap()
        expect(phone.locator("#due button")).to_have_count(left)
    assert keys.evaluate_all(PLACES) == places

    phone.locator(".clock").tap()
    expect(phone.locator("#dialog")).to_contain_text("Reflect for the party (2 left) · Day 1")
    tap(phone, "Close", "Table")
    phone.get_by_role("radio", name=SPARKY).tap()
    expect(phone.locator("details[open]")).to_contain_text("Static")


def test_a_tv_keeps_the_turn_and_the_latest_events_in_sight(serve, visit):
    table = serve("ptu", *PARTY, *BATTLE, lan=True)
    tv = visit(table, table.player)
    for width, height in ((1920, 1080), (1280, 720)):
        tv.set_viewport_size({"width": width, "height": height})
        expect_in_sight(tv, ".row", 15 + 12)
        expect_in_sight(tv, ".up b, .told:nth-child(-n + 2), .join svg", 4)
    drawn(tv, table("battle end"))
    expect_in_sight(tv, ".first .row", 20)
    drawn(tv, table("add Rat --hp 9 --side foe --count 30", "battle start", "next Rat25"))
    expect_in_sight(tv, ".has-turn, .told:first-child", 2)


def test_a_tv_turns_the_pages_of_a_party_that_does_not_fit(serve, visit):
    table = serve("pte", "add Rat --hp 9 --count 40")
    tv = visit(table, table.player, before=lambda page: page.clock.install())
    expect(tv.locator("body")).not_to_have_attribute("inert", "")
    for name in ("Rat 40", "Rat 1"):
        expect(row(tv, name)).not_to_be_in_viewport()
        tv.clock.fast_forward(8000)
        expect(row(tv, name)).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize(
    ("rules", "move", "lines", "reason"),
    [
        ("ptu", "Tackle", ["next"], "not your turn"),
        ("ptu", "Tackle", ["status A frozen"], "frozen"),
        ("ptu", "Growl", ["status A enraged"], "Enraged"),
        ("ptu", "Feint", [], "when offered"),
        ("ptu", "Spark", ["use A Spark B --roll 1", "next", "next"], "every other turn"),
        ("ptu", "Nuzzle", ["use A Nuzzle B --roll 1"], "used up"),
        ("ptu", "Tackle", ["use A Struggle B --roll 1"], "no action left"),
        ("odyssey", "Gore", [], "needs 3 MP"),
    ],
)
def test_a_move_that_cannot_be_used_says_why_in_a_few_words(serve, rules, move, lines, reason):
    first = "--speed 9" if rules == "ptu" else "--initiative 9"
    cast = (f"add A --hp 40 {first} --move {move}", "add B --hp 40 --side foe", "battle start")
    table = serve(rules, *cast, *lines)
    page = unescape(table.get("/screen", table.invite("A")).text)
    assert re.findall(rf'class="barred".*<b>{move}</b> <small>(.*?)<', page) == [reason]
