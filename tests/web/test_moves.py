"""The moves of whoever has the turn, the form for a whole creature, and errors in plain words."""

import pytest
from playwright.sync_api import expect

from .screens import after_a_moment, drawn, newest, on_the_sheet, press, row, table_of, tap

CAST = [
    "add A --hp 99 --speed 9 --type fire --trait sturdy",
    'set A --move "Jab --dice 7" --move "Kick --dice 9"',
    'learn A Quake --dice 5 --all --frequency scene --self "stage speed +1"',
    "add B --hp 99 --side foe --speed 5",
    "add C --hp 99 --side foe --speed 3",
    "battle start",
]


@pytest.fixture
def table(serve):
    return serve("ptu", *CAST)


@pytest.fixture
def gm(table, visit):
    return visit(table, table.gm)


@pytest.mark.parametrize(
    ("keys", "hp"),
    [("j2\n", 90), ("2j\n", 90), ("j2\n\n", 90), ("j21\n", 78), ("j-2\n", 97), ("j9\n", 90)],
)
def test_one_digit_is_a_move_if_there_is_one_and_anything_more_is_an_amount(table, gm, keys, hp):
    gm.keyboard.type(keys)
    expect(row(gm, "B")).to_contain_text(f"{hp}/99")
    drawn(gm, table("note C done"))
    assert table["B"]["hp"] == hp


def test_an_attack_is_not_aimed_at_its_user_and_one_for_all_needs_no_target(table, gm):
    gm.keyboard.type("1\n")
    expect(gm.locator("#said")).to_contain_text("Select whom Jab is for")
    gm.keyboard.press("Escape")
    gm.keyboard.type("3")
    expect(gm.locator(".attempt:not(:empty)")).to_have_text(["100% to hit · 5 damage"] * 2)
    gm.keyboard.press("Enter")
    expect(row(gm, "C")).to_contain_text("94/99")
    gm.keyboard.type("3\n")
    expect(gm.locator("#said")).to_contain_text("one battle allows. “For free” allows it.")
    assert [table[it]["hp"] for it in "ABC"] == [99, 94, 94]


def test_a_picked_move_does_not_pass_to_the_next_fighter(table, gm):
    gm.keyboard.type("jj1")
    drawn(gm, table("next"))
    gm.keyboard.press("Enter")
    expect(gm.locator("#use")).to_be_hidden()
    drawn(gm, table("note C done"))
    assert table["C"]["hp"] == 99


def test_stages_items_weather_and_catching_are_a_step_from_the_sheet(table, gm):
    drawn(gm, table("add Ash --hp 9 --trainer", "damage B 30"))
    press(gm, "B")
    press(gm, "Speed up a stage")
    expect(row(gm, "B")).to_contain_text("Speed +1")
    on_the_sheet(gm, "Weather…")
    gm.locator("#dialog select").select_option(label="Rain")
    gm.keyboard.press("Enter")
    expect(gm.locator("#field")).to_contain_text("rain")
    on_the_sheet(gm, "Catch…")
    after_a_moment(gm)
    press(gm, "Catch", "#dialog")
    expect(gm.locator("#dialog")).to_be_hidden()
    gm.get_by_text("Not in the battle").click()
    press(gm, "1 benched")
    press(gm, "B")
    expect(gm.get_by_label("Name", exact=True)).to_have_value("B")
    press(gm, "Item…")
    gm.locator('.picks [data-fill="potion"]').click()
    gm.keyboard.press("Enter")
    expect(newest(gm)).to_contain_text("Ash uses Potion on B")
    assert table["B"]["hp"] == 99 - 30 + 20


def test_editing_sends_only_what_was_changed_as_one_entry(table, gm):
    gm.keyboard.press("e")
    form = gm.locator("form.creature")
    expect(form).to_be_visible()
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
    press(gm, "Save")
    expect(gm.locator("#moves .move")).to_contain_text(["Jab", 'Say "Ah"', "Quake", "Struggle"])
    a = next(iter(table_of(table)))
    assert (a.hp, a.speed, a.types, a.traits) == (89, 12, [], [])
    assert (a.moves[0].flags, a.moves[1].does[0].name) == ("--dice 8", "badly poisoned")
    table("undo")
    assert (table["A"]["moves"], table["A"]["types"]) == (["Jab", "Kick", "Quake"], ["fire"])


def test_a_form_that_is_saved_unchanged_does_nothing(table, gm):
    before = table("log").entries
    gm.keyboard.press("e")
    press(gm, "Save")
    expect(gm.locator("#dialog")).to_be_hidden()
    assert table("log").entries == before


def test_a_side_must_be_chosen_unless_it_is_plain(serve, visit):
    table = serve("pte", "add Ash --hp 9", "add Rat --hp 9 --side foe")
    gm = visit(table, table.gm)
    press(gm, "Add")
    side = gm.locator('#dialog [name="--side"]')
    expect(side.locator(":checked")).to_have_text("Choose…")
    gm.keyboard.type("Bat\t9\n")
    expect(side).to_be_focused()
    gm.locator('#dialog [name="--owner"]').select_option(label="Rat")
    expect(side.locator(":checked")).to_have_text("Foe")


@pytest.mark.parametrize(
    ("words", "error"),
    [
        (["add", "D"], "A creature of your own needs “Max HP”."),
        (["rest", "1h"], "Time does not pass during a battle. Use “End battle” first."),
        (["damage", "5"], "“Amount” is missing from “Damage”."),
        (["status", "A", "x", "--rounds", "0"], "“For how many rounds” takes a whole number"),
        (["heal", "--x`y`", "5"], '"--x`y`"'),
    ],
)
def test_a_click_is_refused_in_the_words_of_its_form(table, words, error):
    assert error in table.post(words, page={}).json()["error"]


def test_a_typed_command_is_refused_in_its_own_terms(table):
    assert "A creature of your own needs --hp" in table.post("add D", page={}).json()["error"]


def test_the_gm_switches_the_players_turns_off_and_on(table, gm, visit):
    phone = visit(table, table.invite("A"), phone=True)
    expect(phone.get_by_role("button", name="End turn")).to_be_visible()
    press(gm, "Phones")
    gm.get_by_label("Players take their own turns").uncheck()
    expect(phone.get_by_role("button", name="7", exact=True)).to_be_visible()
    expect(phone.get_by_role("button", name="Moves")).to_be_hidden()
    gm.get_by_label("Players take their own turns").check()
    expect(phone.get_by_role("button", name="End turn")).to_be_visible()


def test_a_phone_saves_uses_an_item_and_rolls_its_own_dice(table, visit):
    table("status A confused", "counter A potions 1", "damage A 30")
    phone = visit(table, table.invite("A"), phone=True)
    phone.get_by_label("I roll real dice").check()
    tap(phone, "Roll the save")
    expect(phone.locator("#question")).to_contain_text("A's save against confused")
    phone.keyboard.type("16\n")
    expect(row(phone, "A")).not_to_contain_text("confused")
    after_a_moment(phone)
    tap(phone, "Item…")
    phone.get_by_label("Item").select_option(label="Potion (1 left)")
    tap(phone, "Use it")
    expect(phone.locator("#dialog")).to_contain_text("Tap who it is for")
    phone.locator("#dialog").get_by_role("checkbox").first.check()
    after_a_moment(phone)
    tap(phone, "Use it")
    expect(row(phone, "A")).to_contain_text("89/99")
    assert table["A"]["counters"] == {"potions": 0}


def test_an_encounter_is_renamed_joined_and_discarded(serve, visit):
    waiting = ("add Rat --hp 9 --encounter One --count 2", "add Bat --hp 9 --encounter Two")
    table = serve("odyssey", "add Aria --hp 9", *waiting)
    gm = visit(table, table.gm)
    press(gm, "Rename…", '[data-encounter="One"]')
    gm.locator("#dialog").get_by_role("textbox").first.fill("The <b>cellar</b>")
    gm.keyboard.press("Enter")
    press(gm, "Discard", '[data-encounter="Two"]')
    expect(gm.locator(".encounter h3")).to_have_text(["The <b>cellar</b>"])
    drawn(gm, table("battle start"))
    gm.get_by_text("Prepared encounters (1)").click()
    press(gm, "Bring in The <b>cellar</b>")
    expect(row(gm, "Rat 2")).to_be_visible()
    assert table("show").table["battle"]["order"] == ["Aria", "Rat 1", "Rat 2"]


@pytest.mark.parametrize(
    ("flags", "told"),
    [
        ('--does "lose 50"', "100% to work · 100% to injure"),
        ('--dice 3 --does "lose 96"', "3 damage, plus its effects · 100% to injure"),
        ('--dice 60 --does "injure 1"', "60 damage, plus its effects · 100% to injure"),
    ],
)
def test_the_odds_of_a_move_allow_for_its_steps(table, flags, told):
    table(f"learn A Jab {flags}")
    b = [each.id for each in table_of(table)][1]
    assert told in table.get(f"/outlooks?who={b}").json()["moves"]["Jab"][str(b)]["full"]


def test_names_and_reminders_stay_as_they_were_written(table):
    table("set B --name O`Neil", "set C --name D`Arc", "set A --name WHO")
    table('learn WHO Ask --does "remind A riddle. For example: a sphinx."')
    told = str(table.post(["use", "WHO", "Ask", "foes"], page={}).json()["lines"])
    assert "For example: a sphinx." in told
    for words, text in [
        (["O`Neil", "1", "--by", "D`Arc"], "D`Arc hits O`Neil."),
        (["WHO", "1"], "WHO takes"),
    ]:
        assert text in str(table.post(["damage", *words], page={}).json()["lines"])


def test_the_form_moves_a_maximum_by_a_step_and_takes_no_two_moves_of_one_name(serve, visit):
    table = serve("odyssey", "add A --hp 9 --mp 10", "set A --current-mp 3")
    table("learn A Jab --ap 1", "learn A Kick --ap 1")
    gm = visit(table, table.gm)
    gm.keyboard.press("e")
    gm.locator("#dialog").get_by_label("Max MP").fill("12")
    expect(gm.locator("#dialog").get_by_label("Current MP")).to_have_value("5")
    gm.locator("#dialog").get_by_label("Max HP").fill("12")
    drawn(gm, table("damage A 4"))
    gm.keyboard.press("Escape")
    expect(gm.locator("#dialog")).to_contain_text("This is not saved")
    name = gm.get_by_role("group", name="Jab").get_by_label("Name")
    name.fill("kick")
    press(gm, "Save")
    expect(gm.locator("#dialog input:invalid")).to_have_count(1)
    name.fill("Jab")
    after_a_moment(gm)
    press(gm, "Save")
    expect(row(gm, "A")).to_contain_text("MP 5/12")
    assert table["A"]["hp"] == 9 - 4 + 3


def test_a_phone_tells_what_others_do_and_keeps_the_answer_to_its_own_undo(table, visit):
    phone = visit(table, table.invite("A"), phone=True)
    drawn(phone, table("damage A 5 --by B"))
    expect(phone.locator("#said")).to_contain_text("B hits A.")
    tap(phone, "HP", "7", "Damage")
    expect(row(phone, "A")).to_contain_text("87/99")
    tap(phone, "Undo")
    expect(row(phone, "A")).to_contain_text("94/99")
    expect(phone.locator("#said")).to_contain_text("Undid")
