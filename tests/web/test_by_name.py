"""Preparing and playing with the book, as somebody does who types no command."""

import json
import re
from html import unescape
from pathlib import Path

import pytest
from msgspec import convert
from playwright.sync_api import expect

from scarbook import games
from scarbook.campaign.service import language_of
from scarbook.common.panels import Word
from scarbook.language.words import is_blank
from scarbook.web.forms.picked import Pieces, with_names

from .screens import after_a_moment, newest, press, row, table_of, tap


def prepare(gm, *picks):
    """Each pick is the start of a name, and then the entries for the fields that it leads to."""
    press(gm, "Prepare an encounter")
    for typed, *entries in picks:
        expect(gm.get_by_label("Search the book")).to_be_focused()
        gm.keyboard.type(typed)
        gm.keyboard.press("Enter")
        for label, value in entries:
            gm.locator("#pick").get_by_label(label).fill(value)
        expect(gm.get_by_label("What it brings")).to_contain_text("Encounter 1")
        gm.keyboard.press("Enter")
        expect(gm.get_by_label("Search the book")).to_have_value("")
    gm.keyboard.press("Escape")


def test_an_encounter_of_pokemon_and_a_round_with_offers(serve, visit):
    table = serve("ptu", "add Mara --hp 50 --trainer", "add Pika --hp 200 --owner Mara")
    table("set Pika --trait static --move Protect")
    gm, phone = visit(table, table.gm), visit(table, table.invite("Mara"), phone=True)
    prepare(gm, ("zub", ("Level", "18"), ("How many", "2")), ("geod",), ("ekan",))
    foes = {it.name: it.level for it in table_of(table) if it.encounter}
    assert foes == {"Zubat 1": 18, "Zubat 2": 18, "Geodude": 18, "Ekans": 18}

    press(gm, "Start Encounter 1")
    expect(row(gm, "Ekans")).to_be_visible()
    table("use Ekans Bite Pika --roll 12 --roll 5")
    expect(gm.get_by_role("group", name="Reminders")).to_contain_text("Ekans's Bite hits Pika for")
    expect(phone.locator("#said")).to_contain_text("Bite hits Pika for")
    key = gm.get_by_role("button", name="Use Protect").get_attribute("aria-keyshortcuts")
    gm.keyboard.press(key)
    expect(newest(gm)).to_contain_text("Pika uses Protect")
    assert table["Pika"]["hp"] == 200
    table("use Ekans Bite Pika --roll 12 --roll 5")
    tap(phone, "Use Static")
    expect(row(gm, "Ekans")).to_contain_text("paralyzed")


def test_an_encounter_of_odyssey_is_trimmed_and_played(serve, visit):
    table = serve(
        "odyssey", "add Aria --hp 90 --mp 20 --initiative 30 --move Heal --trait countering"
    )
    table("add Bo --hp 90", "learn Aria Patch --does 'heal 5' --left-to-gm 'it glows'")
    gm = visit(table, table.gm)
    prepare(gm, ("wolf", ("How many", "2")), ("brute", ("Tier", "2")), ("skirm",))
    press(gm, "Wolf 2")
    sheet = gm.locator("#sheet")
    expect(sheet).to_contain_text("It waits in Encounter 1")
    expect(sheet.get_by_label("Shell", exact=True)).to_have_value(str(table["Wolf 2"]["shell"]))
    expect(sheet.get_by_role("button", name="Reveal to the players")).to_be_hidden()
    press(gm, "Remove", "#sheet")
    expect(gm.locator(".encounter .token")).to_have_text(["Wolf 1", "Brute", "Skirmisher"])

    table("battle start --encounter 'Encounter 1'", "damage Aria 20", "damage Bo 20")
    row(gm, "Wolf 1").click()
    press(gm, "Patch", "#moves")
    expect(gm.locator("#card")).to_contain_text("Left to you: It glows.")
    expect(gm.locator("#use")).to_have_text("Use Patch on Aria ⏎")
    row(gm, "Wolf 1").click()
    expect(gm.locator("#use")).to_have_text("Use Patch on Wolf 1 ⏎")
    row(gm, "Bo").click()
    gm.keyboard.press("Enter")
    expect(newest(gm)).to_contain_text("Patch on Bo")
    after_a_moment(gm)
    press(gm, "Attack", "#moves")
    expect(gm.locator("#use")).to_have_text("Select a target for Attack")


def test_a_pick_is_changed_before_it_is_added(serve, visit):
    table = serve("ptu", "add A --hp 9")
    gm = visit(table, table.gm)
    gm.keyboard.type("aAsh")
    expect(gm.get_by_role("option", name="Rapidash")).to_be_visible()
    gm.keyboard.press("Enter")
    expect(gm.locator("form.creature").get_by_label("Name", exact=True)).to_have_value("Ash")
    press(gm, "Close")
    gm.keyboard.type("azubat")
    expect(gm.get_by_role("option", name="Zubat")).to_contain_text("Poison/Flying")
    gm.keyboard.press("Enter")
    gm.keyboard.type("5")
    gm.get_by_label("Side").select_option(label="Foe")
    press(gm, "Change it first…")
    gm.locator("form.creature").get_by_label("Max HP").fill("77")
    for speed in ("3", "4"):
        gm.locator("form.creature").get_by_label("Speed").fill(speed)
        gm.keyboard.press("Escape")
        expect(gm.locator("#dialog[open]")).to_contain_text("This is not saved")
    press(gm, "Remove this move", '[aria-label="Supersonic"]')
    gm.get_by_label("Add a move by name").fill("air")
    expect(gm.locator(".picks b").first).to_have_text("Air Cutter its own")
    gm.keyboard.press("Enter")
    expect(gm.get_by_role("group", name="Air Cutter")).to_contain_text("Flying, special")
    press(gm, "Add", "#dialog")
    expect(row(gm, "Zubat")).to_contain_text("77/77")
    moves = table_of(table).creatures[max(table_of(table).creatures)].moves
    assert [(it.name, it.flags) for it in moves] == [("Leech Life", ""), ("Air Cutter", "")]


def test_a_die_is_corrected_in_a_form_and_what_is_in_the_way_is_dropped(serve, visit):
    table = serve("ptu", "add A --hp 90", "add B --hp 20", "learn A Jab --dice 2d6+12 --ac 5")
    table("use A Jab B --roll 12 --roll 9", "revive B --hp 5", "set B --name Bea")
    gm = visit(table, table.gm)
    gm.locator(".entry > summary", has_text="A's Jab hits B for 21").click()
    press(gm, "Correct entry 4")
    gm.get_by_label("2d6 for A's damage").fill("2")
    gm.keyboard.press("Enter")
    press(gm, "Drop entry 5 too")
    expect(row(gm, "Bea").locator(".hp b")).to_have_text("6")
    gm.keyboard.press("u")
    expect(row(gm, "Bea").locator(".hp b")).to_have_text("5")

    row(gm, "A").click()
    expect(gm.locator("#sheet").get_by_label("Name")).to_have_value("A")
    gm.locator("#sheet .details > div", has_text="Jab").locator("summary").click()
    press(gm, "Change Jab")
    gm.locator('#dialog [name="--ac"]').fill("9")
    press(gm, "Save")
    expect(newest(gm)).to_contain_text('learn A "Jab" --dice 2d6+12 --ac 9')
    for label, typed, hp in (("HP", "-5", "85/90"), ("Max HP", "100", "95/100")):
        gm.locator("#sheet").get_by_label(label, exact=True).fill(typed)
        gm.keyboard.press("Enter")
        expect(row(gm, "A").locator(".hp")).to_have_text(hp)


def values_in(html):
    """What the text fields of a form hold."""
    return [unescape(it) for it in re.findall(r'<input [^>]*value="([^"]+)"', html)]


def test_ones_own_things_reopen_as_they_were_made(serve):
    table = serve("ptu", "add A --hp 9", "learn A Jab --dice 4 --self 'heal 3'")
    table("define status rot --turn-end 'lose 1'", "define status rot --turn-end 'lose 1/8'")
    table("define item tonic --does 'heal 20'", "undo", "define item tonic --does 'heal 25'")
    table(["define", "text", "status.dizzy = {turn-end = 'lose 2', lasts = 2}"])
    (me,) = table_of(table).creatures
    for query, held in {
        "verb=define status&name=rot": ["1/8"],
        "verb=define item&name=Tonic": ["25"],
        "verb=define status&name=dizzy": ["status.dizzy = {turn-end = 'lose 2', lasts = 2}"],
        f"verb=learn&name=Jab&selected={me}": ["4", "3"],
    }.items():
        assert sorted(values_in(table.get(f"/form?{query}").text)) == sorted(held)
    assert 'aria-label="Change rot"' in table.get("/form?verb=define status").text


@pytest.mark.parametrize("words", [["define", "status", "Rot"], ["learn", "A", "jab", "--ac", "3"]])
def test_a_blank_form_asks_before_it_replaces_one(serve, words):
    table = serve("ptu", "add A --hp 9", "learn A Jab --dice 4 --self 'heal 3'")
    table("define status rot --turn-end 'lose 1'")
    answer = table.post(words, page={}).json()
    assert "replaces all of it" in answer["error"]
    assert table.post(words, page={"settled": [answer["doubt"]["topic"]]}).json()["ok"]


def test_the_book_is_searched_and_says_what_each_is(serve):
    table = serve("ptu", "define status <b>rot --turn-end 'lose 1'")
    found = re.findall(r"<h3>(.*?) <small>(.*?)<", table.get("/book?words=thunder").text)
    assert found[0] == ("Thunder", "move")
    assert re.findall(r"<h3>(.*?) <", table.get("/book?kind=own").text) == ["&lt;b&gt;rot"]
    assert "Did you mean Pikachu?" in table.get("/book?words=pikatchu").text
    abouts = json.loads(table.get("/abouts?kind=trait&name=leftovers&name=nothing").text)["abouts"]
    assert list(abouts) == ["leftovers"]


def test_the_odds_offer_the_attackers_moves_and_repeat_the_question(serve):
    table = serve("ptu", "add A --hp 40 --move Ember", "add B --hp 40")
    assert '<option value="Ember">' in table.get("/form?verb=odds").text
    html = table.post(["odds", "B", "--use", "A:Ember", "--rounds", "3"], page={}).json()["html"]
    assert "<h2>Odds: B, A uses Ember, rounds 3</h2>" in html


WORDS_OF_CORRECTIONS = """async (numbers) => {
  const { wordsOf } = await import("/static/words.js");
  const { showDialog } = await import("/static/dialogs.js");
  const all = [];
  for (const number of numbers) {
    showDialog(await (await fetch(`correction?entry=${number}`)).text());
    all.push(wordsOf(document.querySelector("#dialog form.command")));
  }
  return all;
}"""
ODD_ENTRIES = [
    "add 'Mr. \"Odd\"' --hp 30 --no-hidden --side foe --count 2",
    "damage foes 1d4 + 2",
    "note 'Mr. \"Odd\" 1' '--a coward'",
    "set 'Mr. \"Odd\" 2' --name Plain --max-hp +4",
    "remove Plain",
    "option dice auto",
]


@pytest.mark.parametrize("rules", games.names())
def test_the_form_of_every_entry_says_all_that_the_entry_did(serve, visit, rules):
    evening = Path(__file__).parents[2] / "examples" / f"{rules}-evening.txt"
    lines = [it for it in evening.read_text("utf-8").splitlines() if not is_blank(it)]
    table = serve(rules, *lines, *ODD_ENTRIES)
    entries = [it for it in table("log --all").entries if it.script]
    forms = visit(table, table.gm).evaluate(WORDS_OF_CORRECTIONS, [it.number for it in entries])
    language = language_of(games.load(rules))
    for entry, words in zip(entries, forms, strict=True):
        typed, _ = with_names(table_of(table), convert(words, list[Word | Pieces]))
        assert language.parse(typed).command.command.command == language.parse(entry.script).command


def test_a_link_that_ends_under_the_dice_question_says_so(serve, visit):
    table = serve("ptu", "add A --hp 40 --speed 9 --move Tackle", "add B --hp 40 --side foe")
    table("option dice ask", "battle start")
    phone = visit(table, table.invite("A"), phone=True)
    tap(phone, "Tackle")
    expect(phone.locator("#dialog [data-name=B] input")).to_be_checked()
    after_a_moment(phone)
    tap(phone, "Use it")
    expect(phone.locator("#question")).to_contain_text("accuracy")
    table("revoke A")
    expect(phone.get_by_text("The GM has ended this link")).to_be_visible()


@pytest.mark.parametrize("rules", ["ptu", "odyssey"])
def test_a_move_from_the_form_that_gives_burn_is_not_called_a_label(serve, rules):
    table = serve(rules, "add A --hp 9")
    step = {"pieces": ["status", "burn"], "mark": " "}
    move = {"pieces": ["Zap", "--does", step], "mark": ""}
    lines = table.post(["set", "A", "--move", move], page={}).json()["lines"]
    said = " ".join(it["text"] for it in lines)
    assert "burned" in said
    assert "label" not in said


@pytest.mark.parametrize(
    ("move", "meant", "usual"),
    [
        ("Tackle", "F", "F"),
        ("Helping Hand", "AB", None),
        ("Patch", "AB", "A"),
        ("Rouse", "AB", "A"),
    ],
)
def test_whom_a_move_is_likely_to_be_for(ptu, move, meant, usual):
    ptu(
        'add A --hp 9 --move Tackle --move "Helping Hand"',
        "add B --hp 9",
        "add F --hp 9 --side foe",
    )
    ptu("learn A Patch --does 'heal 5'", "learn A Rouse --does 'stage attack +1'", "battle start")
    view = ptu.campaign.snapshot()[1]
    ids = {it.name: it.id for it in view.table}
    card = next(it for it in view.moves(view.table.creatures[ids["A"]]) if it.name == move)
    assert sorted(card.meant_for) == [ids[it] for it in meant]
    assert card.usual_target == ids.get(usual)


def test_picks_that_are_typed_ahead_on_a_stalled_network_all_arrive(serve, relay, visit):
    table = serve("ptu", "add A --hp 9")
    network = relay(table)
    gm = visit(network, table.gm)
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


@pytest.mark.parametrize("path", ["/move?name=zzz", '/form?verb=add&words=["add","--help"]'])
def test_a_form_that_cannot_be_made_is_refused(serve, path):
    assert serve("ptu").get(path).status_code in (400, 422)
