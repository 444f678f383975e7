from playwright.sync_api import expect

from .screens import highlighted, press, row, table_of

TABLE = "Name\tType\tDB\tEffect\nPin Rain\tBug\t3\tIt <b>itches</b>.\nOops\tBgu\t3\t"


def test_own_tables_are_previewed_imported_and_offered(serve, visit):
    table = serve("ptu", "add A --hp 9")
    gm = visit(table, table.gm)
    press(gm, "Roster")
    gm.get_by_label("or cells").fill(TABLE)
    expect(gm.get_by_label("Preview")).to_contain_text("table of moves or species")
    gm.get_by_label("Moves or species for the book").check()
    expect(gm.get_by_label("Preview")).to_contain_text('Its type is "Bgu"')
    expect(gm.get_by_label("Keep both")).to_be_hidden()
    assert not table_of(table).own_rows
    press(gm, "Import")
    expect(gm.locator("#dialog")).to_be_hidden()
    row(gm, "A").click()
    expect(highlighted(gm)).to_have_text("A")
    gm.keyboard.press("e")
    gm.get_by_label("Add a move by name").fill("pin r")
    expect(gm.get_by_role("option", name="Pin Rain")).to_contain_text("It <b>itches</b>")


def test_one_figure_changed_in_edit_keeps_the_books_other_effects(serve, visit):
    table = serve("ptu", 'add A --hp 9 --move "Fire Fang" --move Brine --move "Fury Attack"')
    (before,) = table_of(table)
    gm = visit(table, table.gm)
    row(gm, "A").click()
    expect(highlighted(gm)).to_have_text("A")
    gm.keyboard.press("e")
    for move in before.moves:
        gm.locator(".move-row summary b", has_text=move.name).click()
        gm.get_by_role("group", name=move.name, exact=True).locator('[name="--ac"]').fill("7")
        move.ac, move.edition = 7, 0
    press(gm, "Save")
    expect(gm.locator("#dialog")).to_be_hidden()
    (after,) = table_of(table)
    for move in after.moves:
        assert "--ac 7" in move.flags
        move.flags = ""
    assert after.moves == before.moves


def test_an_offer_for_those_who_are_near_asks_who_they_are(serve, visit):
    table = serve("ptu", "add A --hp 40 --speed 9", "add B --hp 40", "add C --hp 40")
    table("add K --hp 5 --side foe --trait aftermath")
    table("battle start")
    gm = visit(table, table.gm)
    table("use A Struggle K --roll 10 --roll 8")
    press(gm, "Aftermath…")
    for name in "BC":
        gm.locator(f'#dialog [data-name="{name}"] input').check()
    gm.locator("#dialog button.strong").click()
    expect(row(gm, "C")).to_contain_text("30/40")
    expect(row(gm, "A")).to_contain_text("40/40")


def test_a_phone_cuts_in_aims_at_an_area_and_names_whom_an_offer_is_for(serve, visit):
    table = serve(
        "ptu",
        "option damage set",
        'add A --hp 40 --speed 1 --move "Quick Attack" --move "Razor Leaf" --trait unnerve',
        "add F --hp 99 --side foe --speed 4 --count 2",
        "battle start",
    )
    phone = visit(table, table.invite("A"))
    press(phone, "Unnerve…")
    for name in ("F 1", "F 2"):
        phone.locator("#dialog").get_by_label(name).check()
    press(phone, "Use it")
    expect(phone.locator("#table .chip", has_text="unnerved")).to_have_count(2)
    press(phone, "Moves")
    expect(phone.get_by_label("Quick Attack")).to_contain_text("can cut in")
    table("next A")
    press(phone, "Razor Leaf")
    for name in ("F 1", "F 2"):
        phone.locator("#dialog").get_by_label(name).check()
    expect(phone.locator("#dialog input:checked")).to_have_count(2)
    expect(phone.locator("#dialog")).to_contain_text("Cone 2")
