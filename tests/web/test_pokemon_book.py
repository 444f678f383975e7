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
    press(gm, "+ New move")
    expect(gm.locator('#dialog option[value="Pin Rain"]')).to_have_count(1)


def test_one_figure_changed_in_edit_keeps_the_books_other_effects(serve, visit):
    table = serve("ptu", 'add A --hp 9 --move "Fire Fang" --move Brine --move "Fury Attack"')
    (before,) = table_of(table)
    gm = visit(table, table.gm)
    row(gm, "A").click()
    expect(highlighted(gm)).to_have_text("A")
    gm.keyboard.press("e")
    for move in before.moves:
        gm.get_by_role("group", name=move.name, exact=True).locator('[name="--ac"]').fill("7")
        move.ac, move.edition = 7, 0
    press(gm, "Save")
    expect(gm.locator("#dialog")).to_be_hidden()
    (after,) = table_of(table)
    for move in after.moves:
        assert "--ac 7" in move.flags
        move.flags = ""
    assert after.moves == before.moves
