from pathlib import Path

import pytest
from playwright.sync_api import expect

from scarbook import games
from scarbook.campaign.service import language_of

from .screens import command, drawn, newest, press, row, syntax_in, table_of, tap

AUDIT = Path(__file__).with_name("audit.js").read_text(encoding="utf-8")
SPILLS = """[...document.querySelectorAll(".row, .row .name, #said.done, .scroll, #sheet, header")]
    .filter((it) => it.scrollWidth > it.clientWidth + 1
        || (it.id === "said" && it.scrollHeight > it.clientHeight + 1))
    .map((it) => it.outerHTML.slice(0, 80))"""


def demo(serve, rules):
    return serve(rules, *games.load(rules).demo.strip().splitlines())


@pytest.mark.parametrize("rules", games.names())
def test_twelve_combatants_fit_a_laptop_even_under_the_browsers_own_bars(serve, visit, rules):
    table = demo(serve, rules)
    table("add Extra --hp 9 --side foe --count 12", "battle end --keep")
    table("battle start " + " ".join(f"extra{n}" for n in range(1, 13)), "status all burned")
    gm = visit(table, table.gm, viewport={"width": 1366, "height": 670})
    expect(row(gm, "Extra 12")).to_be_in_viewport(ratio=1)
    assert gm.evaluate("[document.body.scrollWidth, document.body.scrollHeight]") == [1366, 670]


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("rules", ["pte", "odyssey"])
def test_contrast_meets_aa_and_controls_have_labels(serve, visit, rules, scheme):
    table = demo(serve, rules)
    gm = visit(table, table.gm, color_scheme=scheme)
    phone = visit(
        table,
        table.invite(table("show party").table["creatures"][0]["name"]),
        phone=True,
        color_scheme=scheme,
    )
    for step in ("undo", "battle end"):
        revision = table(step).entry
        for page in (gm, phone):
            expect(page.locator("#top")).to_have_attribute("data-revision", str(revision))
            page.evaluate("document.querySelectorAll('details').forEach((it) => it.open = true)")
            assert page.evaluate(AUDIT) == []
    assert phone.evaluate("document.body.scrollWidth") == 390
    press(gm, "Add")
    expect(gm.locator("#dialog")).to_be_visible()
    assert gm.evaluate(AUDIT) == []


@pytest.mark.parametrize("rules", games.names())
def test_every_command_has_a_form(serve, rules):
    table = demo(serve, rules)
    page, anybody = table.get("/").text, next(iter(table_of(table))).id
    for verb, kind in language_of(games.load(rules)).commands.items():
        if not kind.names_files and not kind.is_only_typed:
            assert f'data-form="{verb}"' in page
            form = table.get(f"/form?verb={verb}&selected={anybody}")
            assert form.status_code == 200
            assert syntax_in(form.text) == [], verb
    assert syntax_in(page) == []


def test_only_a_death_asks_for_confirmation(serve, visit):
    table = serve("pte", "add Pika --hp 40")
    gm = visit(table, table.gm)
    gm.keyboard.type("60\n")
    expect(row(gm, "Pika")).to_contain_text("down")
    gm.keyboard.type("90\n")
    expect(gm.locator("#question")).to_have_text("This kills Pika.")
    press(gm, "Cancel", "#ask")
    gm.keyboard.type("91\n")
    press(gm, "Let it happen")
    expect(row(gm, "Pika")).to_contain_text("dead")
    assert table["Pika"]["hp"] == -20 - 91


@pytest.mark.parametrize(("answer", "hp"), [("Yes: −5 HP", 45), ("No", 50)])
def test_the_heavily_injured_are_asked_about_their_action(serve, visit, answer, hp):
    table = serve("pte", "add Pika --hp 100 --injuries 5", "battle start")
    gm = visit(table, table.gm)
    gm.keyboard.type("n")
    press(gm, answer)
    expect(gm.locator("#top")).to_contain_text("Round 2")
    assert table["Pika"]["hp"] == hp


def test_a_double_tap_lands_once(serve, visit):
    table = serve("odyssey", "add A --hp 40", "add B --hp 40", "add C --hp 40", "battle start")
    gm, phone = visit(table, table.gm), visit(table, table.invite("A"), phone=True)
    gm.get_by_role("button", name="Next turn").dblclick()
    press(phone, "5")
    phone.get_by_role("button", name="Damage").dblclick()
    command(gm, "note C done")
    expect(gm.locator(".entry")).to_have_count(7)
    assert (table("show").table["battle"]["turn"], table["A"]["hp"]) == ("B", 35)


def test_values_are_edited_in_place_and_typing_survives_a_change_from_elsewhere(serve, visit):
    table = serve("pte", "add Pika --hp 40", "add Rat --hp 40")
    gm = visit(table, table.gm)
    gm.locator("#sheet").get_by_label("HP", exact=True).click()
    gm.keyboard.type("20\n")
    expect(row(gm, "Pika")).to_contain_text("20/40")
    gm.locator("#sheet").get_by_label("speed").fill("1")
    table("damage Rat 3")
    expect(row(gm, "Rat")).to_contain_text("37/40")
    gm.keyboard.type("2\n")
    expect(newest(gm)).to_contain_text("set Pika --speed 12")
    gm.locator("#sheet").get_by_label("tier").fill("9")
    gm.keyboard.press("Enter")
    expect(gm.locator("#said")).to_contain_text("1 to 4")
    expect(gm.locator("#sheet").get_by_label("tier")).to_have_value("1")


def test_the_log_is_searched_opens_to_its_rule_and_is_amended(serve, visit):
    table = serve("pte", "add Pika --hp 40", "add Rat --hp 40", "damage Pika 21", "damage Rat 2")
    gm = visit(table, table.gm)
    gm.get_by_label("Selected only").check()
    expect(gm.locator(".entry")).to_have_count(2)
    gm.get_by_label("Search the log").fill("massive")
    expect(gm.locator(".entry")).to_have_count(1)
    newest(gm).locator("summary").first.click()
    newest(gm).get_by_text("The rule: Massive").click()
    expect(newest(gm).get_by_text("The half is not rounded")).to_be_visible()
    press(gm, "Correct entry 3")
    gm.get_by_text("Type another command in its place").click()
    gm.get_by_label("What entry 3 should have been").fill("damage Pika 12")
    press(gm, "Amend")
    expect(row(gm, "Pika")).to_contain_text("28/40")


def test_names_stay_text(serve, visit):
    name = "<img src=x onerror=alert(1)> '\"&"
    table = serve("odyssey", ["add", name, "--hp", "40"])
    gm, phone = visit(table, table.gm), visit(table, table.invite(name), phone=True)
    gm.keyboard.type("3\n")
    for page in (gm, phone):
        expect(row(page, name)).to_contain_text("37/40")
        expect(page.locator("main img")).to_have_count(0)


def test_inviting_and_revoking_from_the_screen(serve, visit):
    table = serve("pte", "add Ash --hp 40")
    gm = visit(table, table.gm)
    press(gm, "Phones")
    press(gm, "Invite Ash")
    link = gm.get_by_role("link", name="Ash's team").get_attribute("href")
    expect(gm.locator("#dialog svg")).to_have_count(2)
    phone = visit(table, link.partition("token=")[2], phone=True)
    expect(phone.locator("#keypad")).to_be_visible()
    press(gm, "Revoke Ash's link")
    expect(phone.get_by_text("The GM has ended this link")).to_be_visible()


def test_a_third_game_works_on_the_web_untouched(joust, serve, visit):
    table = serve("joust", "add Kay --hp 10 --armour 2", "add Bors --hp 10 --side foe")
    gm, phone = visit(table, table.gm), visit(table, table.invite("Kay"), phone=True)
    press(gm, "Start battle")
    expect(gm.locator("#top")).to_contain_text("Up Kay")
    gm.keyboard.type("j5\n")
    expect(row(phone, "Bors")).to_contain_text("bloodied")
    press(phone, "6")
    press(phone, "Damage")
    expect(row(gm, "Kay")).to_contain_text("6/10")


def test_twelve_hurt_combatants_and_the_code_fit_a_tv(serve, visit):
    cast = ('add "Sir Aldric of the Marsh" --hp 99 --mp 9 --shell 5 --count 12', "battle start")
    ills = [f"status all {it}" for it in ("poisoned", "blinded", "burned", "hasted")]
    table = serve("odyssey", *cast, "charm all evasion", "injure all --count 7", *ills, lan=True)
    tv = visit(table, table.player, viewport={"width": 1920, "height": 1080})
    expect(row(tv, "Sir Aldric of the Marsh 12")).to_be_in_viewport(ratio=1)
    expect(tv.locator(".join svg")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("width", "text"), [(1024, 16), (1366, 24)])
def test_the_gms_screen_works_when_narrow_and_with_large_text(serve, visit, width, text):
    table = demo(serve, "ptu")
    gm = visit(table, table.gm, viewport={"width": width, "height": 768})
    gm.context.new_cdp_session(gm).send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    gm.reload()
    assert gm.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") == text * 7 / 8
    for step in ("undo", "battle end"):
        drawn(gm, table(step))
        assert gm.evaluate("document.body.scrollWidth") == width
        assert gm.evaluate(SPILLS) == []
        expect(gm.get_by_role("button", name="Damage", exact=True)).to_be_in_viewport(ratio=1)


def test_the_list_scrolls_to_whoever_is_up(serve, visit):
    table = serve("pte", "add Rat --hp 9 --count 30", "battle start")
    gm = visit(table, table.gm)
    drawn(gm, table("next rat30"))
    expect(row(gm, "Rat 30")).to_be_in_viewport(ratio=0.9)


def test_a_phone_shows_whole_names_and_results_and_every_key_on_its_side(serve, visit):
    foes = 'add "Team Rocket Grunt" --hp 9 --side foe --count 3'
    table = serve("pte", "add Pika --hp 40", foes, "battle start")
    phone = visit(table, table.invite("Pika"), phone=True)
    tap(phone, "4", "5", "Damage")
    expect(phone.locator("#said")).to_contain_text("injured 3 times, down")
    assert phone.evaluate(SPILLS) == []
    phone.set_viewport_size({"width": 740, "height": 320})
    for key in ("7", "Undo"):
        expect(phone.get_by_role("button", name=key, exact=True)).to_be_in_viewport(ratio=1)
    phone.evaluate("document.querySelector('#stale').hidden = false")
    banner, turn = (phone.locator(it).bounding_box() for it in ("#stale", "#top"))
    assert banner["y"] + banner["height"] <= turn["y"] + 1


def test_the_picker_of_a_character_is_at_the_top(serve, visit):
    table = demo(serve, "pte")
    expect(visit(table, table.player, phone=True).get_by_label("I play")).to_be_in_viewport()
