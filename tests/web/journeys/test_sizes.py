"""What each screen keeps in sight and legible when the table is at its fullest."""

from pathlib import Path

from playwright.sync_api import expect

from scarbook import games

from ..casts import demo
from ..screens import after_a_moment, button, drawn, go_to, in_no_time, press, row, step, tap

AUDIT = Path(__file__).with_name("audit.js").read_text(encoding="utf-8")
SPILLS = """[...document.querySelectorAll(".row, .row .name, #said.done, .scroll, #sheet, header")]
    .filter((it) => it.scrollWidth > it.clientWidth + 1
        || (it.id === "said" && it.scrollHeight > it.clientHeight + 1))
    .map((it) => it.outerHTML.slice(0, 80))"""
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
HEIGHTS = "(all) => all.map((it) => it.getBoundingClientRect().height)"
UNFOLD = "document.querySelectorAll('details').forEach((it) => it.open = true)"
SHARES_IN_SIGHT = """(all) => new Promise((resolve) => {
  const observer = new IntersectionObserver((seen) => {
    observer.disconnect();
    resolve(seen.map((it) => it.intersectionRatio));
  });
  all.forEach((it) => observer.observe(it));
})"""


def expect_in_sight(page, selector, count):
    found = page.locator(selector)
    expect(found).to_have_count(count)
    for each, share in zip(found.all(), found.evaluate_all(SHARES_IN_SIGHT), strict=True):
        if share < 0.98:  # The page may still be about to scroll.
            expect(each).to_be_in_viewport(ratio=0.98)


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})


def audit(page):
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(AUDIT) == [], scheme


def expect_twelve_to_fit(gm, table):
    resize(gm, 1366, 670)
    table("add Extra --hp 9 --side foe --count 12")
    extras = " ".join(f"extra{n}" for n in range(1, 13))
    drawn(gm, table(f"battle start {extras}", "status all burned"))
    for name in ("Extra 1", "Extra 12"):
        expect(row(gm, name)).to_be_in_viewport(ratio=1)
    assert gm.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [1366, 670]


def test_the_demos_on_a_laptop_and_a_phone(serve, visit, tmp_path):
    tables = {it: serve(it, *demo(it), path=tmp_path / f"{it}.scarbook") for it in games.names()}
    gm = visit(tables["ptu"], tables["ptu"].gm)

    with step("the GM's screen works when it is narrow, and with large text"):
        browser = gm.context.new_cdp_session(gm)
        for line in ("undo", "battle end"):
            drawn(gm, tables["ptu"](line))
            for width, text in [(1366, 24), (1024, 16)]:
                resize(gm, width, 768)
                browser.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
                expect(gm.locator("body")).to_have_css("font-size", f"{text * 7 // 8}px")
                assert gm.evaluate("document.body.scrollWidth") == width
                assert gm.evaluate(SPILLS) == []
                expect(button(gm, "Damage", "#blow")).to_be_in_viewport(ratio=1)

    with step("twelve combatants fit under the browser's own bars"):
        expect_twelve_to_fit(gm, tables["ptu"])

    with step("the picker of a character is at the top"):
        phone = visit(tables["pte"], tables["pte"].player, phone=True)
        expect(phone.get_by_label("I play")).to_be_in_viewport()

    for rules in ("odyssey", "pte"):
        with step(f"contrast meets AA and controls have labels, in {rules}"):
            table = tables[rules]
            resize(gm, 1366, 768)
            go_to(gm, table, table.gm)
            go_to(phone, table, table.invite(table("show party").table["creatures"][0]["name"]))
            for line in ("undo", "battle end"):
                reply = table(line)
                for page in (gm, phone):
                    drawn(page, reply)
                    page.evaluate(UNFOLD)
                    audit(page)
            assert phone.evaluate("document.body.scrollWidth") == 390
            phone.goto("about:blank")
            press(gm, "Add", "header")
            expect(gm.locator("#dialog")).to_be_visible()
            audit(gm)
            press(gm, "Close", "#dialog")

        with step(f"twelve combatants fit in {rules} too"):
            expect_twelve_to_fit(gm, table)

    with step("the list scrolls to whoever is up"):
        drawn(gm, table("battle end", "add Rat --hp 9 --count 30", "battle start"))
        expect(row(gm, "Rat 30")).not_to_be_in_viewport()
        drawn(gm, table("next rat30"))
        expect(row(gm, "Rat 30")).to_be_in_viewport(ratio=0.9)


def test_a_full_table_on_a_phone_and_a_tv(serve, visit, tmp_path):
    table = serve("ptu", *PARTY, *BATTLE, lan=True)
    phone = visit(table, table.invite("Rin"), phone=True)
    tv = visit(table, table.player)

    with step("a TV keeps the turn and the latest events in sight"):
        for size in ((1920, 1080), (1280, 720)):
            resize(tv, *size)
            expect_in_sight(tv, ".row", 15 + 12)
            expect_in_sight(tv, ".up b, .told:nth-child(-n + 2), .join svg", 4)

    with step("a phone shows the party's HP and all that can be done"):
        for size in ((390, 664), (664, 340), (360, 560)):
            resize(phone, *size)
            expect_in_sight(phone, "#members .figures, #strip .figures", 7 + 6)
            expect_in_sight(phone, "#acts .shown button", 7 + 3)
            expect_in_sight(phone, "#offers button, #due button, #said, #end-turn", 2 + 2 + 2)
            keys = phone.locator(":is(#keypad, .news) button:visible")
            assert min(keys.evaluate_all(HEIGHTS)) >= 38
        expect(phone.locator("#said")).to_contain_text(f"hits {SPARKY}")
        expect(row(phone, SPARKY)).not_to_contain_text("static")

    with step("its keys stay in their places while the saves are rolled"):
        keys = phone.locator("#members input, #offers button, .cards.shown button, #end-turn")
        places = keys.evaluate_all(PLACES)
        for left in (1, 0):
            after_a_moment(phone)
            phone.locator("#due button").first.tap()
            expect(phone.locator("#due button")).to_have_count(left)
        assert keys.evaluate_all(PLACES) == places

    with step("what has no room is a tap away"):
        phone.locator(".clock").tap()
        expect(phone.locator("#dialog")).to_contain_text("Reflect for the party (2 left) · Day 1")
        tap(phone, "Close", "Table")
        phone.get_by_role("radio", name=SPARKY).tap()
        expect(phone.locator("details[open]")).to_contain_text("Static")

    with step("a phone shows whole names and results, and every key on its side"):
        foes = 'add "Team Rocket Grunt" --hp 9 --side foe --count 3'
        small = serve("pte", "add Pika --hp 40", foes, "battle start", path=tmp_path / "b.scarbook")
        resize(phone, 390, 844)
        go_to(phone, small, small.invite("Pika"))
        tap(phone, "4", "5", "Damage")
        expect(phone.locator("#said")).to_contain_text("injured 3 times, down")
        assert phone.evaluate(SPILLS) == []
        resize(phone, 740, 320)
        for key in ("7", "Undo"):
            expect(button(phone, key)).to_be_in_viewport(ratio=1)
        expect(row(phone, "Pika")).to_contain_text("down")
        phone.evaluate("document.querySelector('#stale').hidden = false")
        banner, turn = (phone.locator(it).bounding_box() for it in ("#stale", "#top"))
        assert banner["y"] + banner["height"] <= turn["y"] + 1
        phone.close()

    with step("the TV shows a whole party, and follows the turn through a horde"):
        drawn(tv, table("battle end"))
        expect_in_sight(tv, ".first .row", 20)
        drawn(tv, table("add Rat --hp 9 --side foe --count 30", "battle start", "next Rat25"))
        expect_in_sight(tv, ".has-turn, .told:first-child", 2)

    with step("it turns the pages of a party that does not fit"):
        small("battle end", "remove all", "add Rat --hp 9 --count 40")
        resize(tv, 1366, 768)
        with in_no_time(tv):
            go_to(tv, small, small.player)
            expect(tv.locator("body")).not_to_have_attribute("inert", "")
            for name in ("Rat 40", "Rat 1"):
                expect(row(tv, name)).not_to_be_in_viewport()
                tv.clock.fast_forward(8000)
                expect(row(tv, name)).to_be_in_viewport(ratio=0.9)

    with step("twelve hurt heroes and the code fit it"):
        cast = ('add "Sir Aldric of the Marsh" --hp 99 --mp 9 --shell 5 --count 12', "battle start")
        ills = [f"status all {it}" for it in ("poisoned", "blinded", "burned", "hasted")]
        hurt = [*cast, "charm all evasion", "injure all --count 7", *ills]
        heroes = serve("odyssey", *hurt, lan=True, path=tmp_path / "c.scarbook")
        resize(tv, 1920, 1080)
        go_to(tv, heroes, heroes.player)
        expect(row(tv, "Sir Aldric of the Marsh 12")).to_be_in_viewport(ratio=1)
        expect(tv.locator(".join svg")).to_be_in_viewport(ratio=1)
