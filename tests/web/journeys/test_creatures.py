"""Adding creatures from the book and from files, and changing them, with no command typed."""

from playwright.sync_api import expect

from ..casts import WITH_MOVES
from ..markup import table_of
from ..screens import (
    after_a_moment,
    answer,
    button,
    drawn,
    highlighted,
    in_no_time,
    newest,
    outbox,
    press,
    row,
    step,
)

DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "team.csv"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
WATCH_CLICKS = "addEventListener('click', ({target}) => (window.clicked = target.textContent))"
OWN_MOVES = "Name\tType\tDB\tEffect\nPin Rain\tBug\t3\tIt <b>itches</b>.\nOops\tBgu\t3\t"


def prepare(gm, *picks):
    """Each pick is the start of a name, and then the entries for the fields that it leads to."""
    press(gm, "Prepare an encounter")
    search = gm.get_by_label("Search the book")
    for typed, *entries in picks:
        expect(search).to_be_focused()
        gm.keyboard.type(typed)
        gm.keyboard.press("Enter")
        for label, value in entries:
            gm.locator("#pick").get_by_label(label).fill(value)
        expect(gm.get_by_label("What it brings")).to_contain_text("Encounter 1")
        gm.keyboard.press("Enter")
        expect(search).to_have_value("")
    gm.keyboard.press("Escape")
    expect(outbox(gm)).to_be_empty()


def edit(gm, name):
    press(gm, name, "#table")
    expect(highlighted(gm)).to_have_text(name)
    gm.keyboard.press("e")
    gm.locator("#dialog[open] form.creature").wait_for()


def names_at(table):
    return [it["name"] for it in table("show").table["creatures"]]


def test_pokemon_are_picked_from_the_book(serve, relay, visit, few_fights):
    table = serve("ptu", "add A --hp 9", "add Rat --hp 9 --side foe")
    gm = visit(network := relay(table), table.gm)
    form = gm.locator("form.creature")

    with step("an encounter is prepared, whose level stays from pick to pick"):
        prepare(gm, ("zub", ("Level", "18"), ("How many", "2")), ("geod",), ("ekan",))
        foes = {it.name: it.level for it in table_of(table) if it.encounter}
        assert foes == {"Zubat 1": 18, "Zubat 2": 18, "Geodude": 18, "Ekans": 18}
        drawn(gm, table("undo 3"))

    with step("picks that are typed ahead on a stalled network all arrive"):
        press(gm, "Prepare an encounter")
        expect(gm.get_by_label("Search the book")).to_be_focused()
        network.stall()
        gm.keyboard.type("ekans\n7\n3 onix 19\nzub")
        for key in ("Tab", "Tab", "2"):
            gm.keyboard.press(key)
        network.flow()
        expect(gm.locator("#added")).to_contain_text("3 × Onix")
        gm.keyboard.press("Enter")
        tokens = ["Ekans", "Onix 1", "Onix 2", "Onix 3", "Zubat 1", "Zubat 2"]
        expect(gm.locator(".encounter .token")).to_have_text(tokens)
        assert [it.level for it in table_of(table) if it.encounter] == [7, 19, 19, 19, 19, 19]
        press(gm, "Close")
        drawn(gm, table("undo 3"))

    with step("a name that is only part of a species is a creature of one's own"):
        gm.keyboard.type("aAsh")
        expect(gm.locator(".picks").get_by_role("option", name="Rapidash")).to_be_visible()
        gm.keyboard.press("Enter")
        expect(form.get_by_label("Name", exact=True)).to_have_value("Ash")
        after_a_moment(gm)
        press(gm, "Close")

    with step("a pick is changed before it is added"):
        gm.keyboard.type("azubat")
        zubat = gm.locator(".picks").get_by_role("option", name="Zubat")
        expect(zubat).to_contain_text("Poison/Flying")
        gm.keyboard.type("\n5")
        gm.get_by_label("Side").select_option(label="Foe")
        press(gm, "Change it first…")
        form.get_by_label("Max HP").fill("77")
        for speed in ("3", "4"):
            form.get_by_label("Speed").fill(speed)
            gm.keyboard.press("Escape")
            expect(gm.locator("#dialog[open]")).to_contain_text("This is not saved")
        press(gm, "Remove this move", '[aria-label="Supersonic"]')
        gm.get_by_label("Add a move by name").fill("air")
        expect(gm.locator(".picks b").first).to_have_text("Air Cutter its own")
        gm.keyboard.press("Enter")
        expect(form.get_by_role("group", name="Air Cutter")).to_contain_text("Flying, special")
        press(gm, "Add", "#dialog")
        expect(row(gm, "Zubat")).to_contain_text("77/77")
        moves = table_of(table).creatures[max(table_of(table).creatures)].moves
        assert [(it.name, it.flags) for it in moves] == [("Leech Life", ""), ("Air Cutter", "")]

    with step("the GM's own moves are previewed, imported and offered"):
        press(gm, "Roster")
        gm.get_by_label("or cells").fill(OWN_MOVES)
        expect(gm.get_by_label("Preview")).to_contain_text("table of moves or species")
        gm.get_by_label("Moves or species for the book").check()
        expect(gm.get_by_label("Preview")).to_contain_text('Its type is "Bgu"')
        expect(gm.get_by_label("Keep both")).to_be_hidden()
        assert not table_of(table).own_rows
        press(gm, "Import")
        expect(gm.locator("#dialog")).to_be_hidden()
        edit(gm, "A")
        gm.get_by_label("Add a move by name").fill("pin r")
        offered = gm.locator(".picks").get_by_role("option", name="Pin Rain")
        expect(offered).to_contain_text("It <b>itches</b>")


def test_a_pokemon_is_edited(serve, visit):
    table = serve("ptu", *WITH_MOVES, 'set B --move "Fire Fang" --move Brine --move "Fury Attack"')
    gm = visit(table, table.gm)
    dialog, form = gm.locator("#dialog"), gm.locator("form.creature")

    with step("a form that is saved unchanged does nothing"):
        before = table("log").entries
        gm.keyboard.press("e")
        press(gm, "Save", "#dialog")
        expect(dialog).to_be_hidden()
        assert table("log").entries == before

    with step("editing sends only what was changed, as one entry"):
        edit(gm, "A")
        drawn(gm, table("damage A 10", "use A Quake"))
        form.get_by_label("Take this out of Types").first.click()
        form.get_by_label("Take this out of Traits").first.click()
        form.get_by_label("Speed").fill("12")
        form.get_by_role("group", name="Jab").get_by_label("Damage dice").fill("8")
        form.get_by_role("group", name="Kick").get_by_label("Remove this move").click()
        form.get_by_role("button", name="+ New move").click()
        gm.keyboard.type('Say "Ah"')
        new = form.get_by_role("group", name="New move")
        new.get_by_label("Effects on the target", exact=True).select_option(label="Gains a status")
        new.get_by_label("Effects on the target: what").fill("badly poisoned")
        press(gm, "Save", "#dialog")
        expect(gm.locator("#moves .move")).to_contain_text(["Jab", 'Say "Ah"', "Quake", "Struggle"])
        a = next(iter(table_of(table)))
        assert (a.hp, a.speed, a.types, a.traits) == (89, 12, [], [])
        assert (a.moves[0].flags, a.moves[1].does[0].name) == ("--dice 8", "badly poisoned")
        table("undo")
        assert (table["A"]["moves"], table["A"]["types"]) == (["Jab", "Kick", "Quake"], ["fire"])

    with step("one figure that is changed keeps the book's other effects"):
        _, before, _ = table_of(table)
        edit(gm, "B")
        for move in before.moves:
            gm.locator(".move-row summary b", has_text=move.name).click()
            form.get_by_role("group", name=move.name, exact=True).locator('[name="--ac"]').fill("7")
            move.ac, move.edition = 7, 0
        press(gm, "Save", "#dialog")
        expect(dialog).to_be_hidden()
        _, after, _ = table_of(table)
        for move in after.moves:
            assert "--ac 7" in move.flags
            move.flags = ""
        assert after.moves == before.moves

    with step("a die is corrected in a form, and what is in the way is dropped"):
        table("battle end", "add D --hp 90", "add E --hp 20", "learn D Jab --dice 2d6+12 --ac 5")
        hit = table("use D Jab E --roll 12 --roll 9").entry
        table("revive E --hp 5", "set E --name Bea")
        gm.locator(".entry > summary", has_text="D's Jab hits E for 21").click()
        press(gm, f"Correct entry {hit}")
        gm.get_by_label("2d6 for D's damage").fill("2")
        gm.keyboard.press("Enter")
        answer(gm, f"Drop entry {hit + 1} too")
        expect(row(gm, "Bea").locator(".hp b")).to_have_text("6")
        expect(dialog).to_be_hidden()
        gm.keyboard.press("u")
        expect(row(gm, "Bea").locator(".hp b")).to_have_text("5")

    with step("a move and HP are changed from the sheet"):
        press(gm, "D", "#table")
        expect(gm.locator("#sheet").get_by_label("Name")).to_have_value("D")
        gm.locator("#sheet .details > div", has_text="Jab").locator("summary").click()
        press(gm, "Change Jab")
        dialog.locator('[name="--ac"]').fill("9")
        press(gm, "Save", "#dialog")
        expect(newest(gm)).to_contain_text('learn D "Jab" --dice 2d6+12 --ac 9')
        for label, typed, hp in (("HP", "-5", "85/90"), ("Max HP", "100", "95/100")):
            gm.locator("#sheet").get_by_label(label, exact=True).fill(typed)
            gm.keyboard.press("Enter")
            expect(row(gm, "D").locator(".hp")).to_have_text(hp)


def test_an_encounter_of_odyssey_is_prepared_and_played(serve, visit, few_fights):
    aria = "add Aria --hp 90 --mp 20 --initiative 30 --move Heal --trait countering"
    table = serve("odyssey", aria, "learn Aria Patch --does 'heal 5' --left-to-gm 'it glows'")
    table('add Bo --hp 90 --rank "caster 1" --rank "healer 1"')
    gm = visit(table, table.gm)
    dialog, sheet = gm.locator("#dialog"), gm.locator("#sheet")

    with step("foes are picked, and one is taken out again"):
        prepare(gm, ("wolf", ("How many", "2")), ("brute", ("Tier", "2")), ("skirm",))
        press(gm, "Wolf 2")
        expect(sheet).to_contain_text("It waits in Encounter 1")
        expect(sheet.get_by_label("Shell", exact=True)).to_have_value(str(table["Wolf 2"]["shell"]))
        expect(sheet.get_by_role("button", name="Reveal to the players")).to_be_hidden()
        press(gm, "Remove", "#sheet")
        expect(gm.locator(".encounter .token")).to_have_text(["Wolf 1", "Brute", "Skirmisher"])

    with step("the encounter is renamed"):
        press(gm, "Rename…")
        dialog.get_by_role("textbox").first.fill("The <b>cellar</b>")
        gm.keyboard.press("Enter")
        expect(gm.locator(".encounter h3")).to_have_text(["The <b>cellar</b>"])
        drawn(gm, table("undo"))

    with step("a boss is added by its whole name"):
        press(gm, "Add", "header")
        gm.get_by_label("Search the book").fill("Spider Queen")
        press(gm, "Add", "#dialog")
        expect(row(gm, "Spider Queen")).to_contain_text("Form 1")
        drawn(gm, table("undo"))

    with step("a stat block is pasted"):
        press(gm, "Roster")
        gm.get_by_label("or cells").fill("Rat (Tier 1)\nHP\tShell\tAction Points\n12\t0\t2")
        expect(gm.get_by_label("Preview")).to_contain_text("Rat joins")
        press(gm, "Import")
        expect(row(gm, "Rat")).to_contain_text("12/12")

    with step("ranks are changed and dropped"):
        edit(gm, "Bo")
        ranks = gm.get_by_label("at rank")
        expect(ranks).to_have_count(2)
        ranks.first.fill("2")
        ranks.last.fill("0")
        press(gm, "Save", "#dialog")
        expect(gm.locator("#said")).to_contain_text("Caster rank 1 → 2")
        assert table["Bo"]["moves"] == ["Elemental Bolt", "Magic Missile"]

    with step("a maximum moves by a step, and no two moves have one name"):
        table("add A --hp 9 --mp 10", "set A --current-mp 3")
        table("learn A Jab --ap 1", "learn A Kick --ap 1")
        edit(gm, "A")
        dialog.get_by_label("Max MP").fill("12")
        expect(dialog.get_by_label("Current MP")).to_have_value("5")
        dialog.get_by_label("Max HP").fill("12")
        drawn(gm, table("damage A 4"))
        gm.keyboard.press("Escape")
        expect(dialog).to_contain_text("This is not saved")
        name = dialog.get_by_role("group", name="Jab").get_by_label("Name")
        name.fill("kick")
        press(gm, "Save", "#dialog")
        expect(dialog.locator("input:invalid")).to_have_count(1)
        name.fill("Jab")
        after_a_moment(gm)
        press(gm, "Save", "#dialog")
        expect(row(gm, "A")).to_contain_text("MP 5/12")
        assert table["A"]["hp"] == 9 - 4 + 3

    with step("a kindly move is for a friend, unless the GM insists"):
        drawn(gm, table("battle start --encounter 'Encounter 1'", "damage Aria Bo 20"))
        row(gm, "Wolf 1").click()
        press(gm, "Patch", "#moves")
        expect(gm.locator("#card")).to_contain_text("Left to you: It glows.")
        expect(gm.locator("#use")).to_have_text("Use Patch on Aria ⏎")
        row(gm, "Wolf 1").click()
        expect(gm.locator("#use")).to_have_text("Use Patch on Wolf 1 ⏎")
        row(gm, "Bo").click()
        gm.keyboard.press("Enter")
        expect(newest(gm)).to_contain_text("Patch on Bo")
        press(gm, "Attack", "#moves")
        expect(gm.locator("#use")).to_have_text("Select a target for Attack")


def test_rosters_are_dropped_chosen_and_pasted(serve, visit, tmp_path):
    table, file = (
        serve("pte", "add Ash --hp 40", "add Rat --hp 50 --side foe"),
        tmp_path / "team.csv",
    )
    gm = visit(table, table.gm)
    dialog, preview = gm.locator("#dialog"), gm.get_by_label("Preview")
    confirm = button(gm, "Import", "#dialog")

    with step("a side must be chosen unless it is plain"):
        press(gm, "Add")
        side = dialog.locator('[name="--side"]')
        expect(side.locator(":checked")).to_have_text("Choose…")
        gm.keyboard.type("Bat\n")
        expect(side).to_be_focused()
        dialog.locator('[name="--owner"]').select_option(label="Rat")
        expect(side.locator(":checked")).to_have_text("Foe")
        press(gm, "Close")

    with step("some of a file are taken, whose names are partly in use"):
        gm.evaluate(DROP, "name,hp\nRat,9\nBat,8\nMr. Cat,7")
        expect(preview).to_contain_text("already at the table")
        gm.get_by_label("Skip those at the table").check()
        expect(preview).to_contain_text("2 creatures added")
        gm.get_by_label("Update those at the table").check()
        expect(preview).to_contain_text("max hp 50 → 9")
        gm.get_by_label("Everybody").uncheck()
        expect(preview).to_be_hidden()
        expect(confirm).to_be_disabled()
        for label in ("Keep both", "Rat", "Mr. Cat"):
            gm.locator("#roster").get_by_label(label, exact=True).check()
        expect(preview).to_contain_text("2 creatures added")
        confirm.click()
        expect(row(gm, "Rat 2")).to_contain_text("9/9")
        assert names_at(table) == ["Ash", "Rat", "Rat 2", "Mr. Cat"]

    with step("a dropped file is previewed, and a double click presses nothing beneath"):
        expect(dialog).to_be_hidden()
        after_a_moment(gm)
        gm.evaluate(DROP, "name;hp;nature\nFlabébé;12/40;3")
        expect(preview).to_contain_text('not used: "nature"')
        assert "Flabébé" not in names_at(table)
        expect(confirm).to_be_enabled()
        confirm.hover()
        gm.evaluate(WATCH_CLICKS)
        with in_no_time(gm):
            gm.mouse.down()
            gm.mouse.up()
            expect(dialog).to_be_hidden()
            gm.mouse.down(click_count=2)
            gm.mouse.up(click_count=2)
        assert gm.evaluate("window.clicked") == "Import"
        expect(row(gm, "Flabébé")).to_contain_text("12/40")

    with step("a file is mended, chosen again and removed"):
        press(gm, "Roster")
        expect(dialog).to_be_visible()  # Or the file would go to the form that was closed.
        for hp, said in [("lots", "whole number"), ("9", "Vee belongs to Ash, and is poisoned.")]:
            file.write_text(f"name,hp,owner,status\nVee,{hp},Ash,poisoned")
            gm.get_by_label("files").set_input_files(file)
            expect(preview).to_contain_text(said)
        expect(gm.get_by_label("files")).to_have_value("")
        press(gm, "Remove team.csv")
        expect(preview).to_be_hidden()
        expect(confirm).to_be_disabled()

    with step("pasted cells with a fault are not taken, and the table is downloaded"):
        gm.get_by_label("or cells").fill("Name\tHP\nRat\tlots")
        expect(preview).to_contain_text('row 2, column B (HP): "lots"')
        expect(confirm).to_be_disabled()
        with gm.expect_download() as download:
            gm.get_by_role("link", name="csv").click()
        assert '"Flabébé",40,12' in download.value.path().read_text("utf-8")
