"""Preparing and playing with the book, as somebody does who types no command."""

import json
import re
from html import unescape

import pytest

from .markup import Reader, table_of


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


@pytest.mark.parametrize("path", ["/move?name=zzz", '/form?verb=add&words=["add","--help"]'])
def test_a_form_that_cannot_be_made_is_refused(serve, path):
    assert serve("ptu").get(path).status_code in (400, 422)


def test_a_boss_is_picked_and_fought_through_its_forms(serve):
    table = serve("odyssey", 'add Sol --hp 99 --mp 30 --initiative 30 --rank "caster 4"')
    table('set Sol --rank "support 1"', "role Sol support")
    gm, phone = Reader(table), Reader(table, table.invite("Sol"))
    gm.submit(gm.press("Add"), {"Search the book": "Spider Queen"})
    assert "Form 1" in gm.row("Spider Queen")
    table("battle start")
    phone.press("Play Caster")
    assert "caster" in gm.row("Sol")
    phone.press("To the back row")
    assert "back row" in phone.row("Sol")
    table("damage spider 99", "next")
    gm.press("Next Form", gm.part("#reminders"))
    assert "Form 2" in gm.row("Spider Queen")
    gm.press("Undo")
    gm.press("Retreat, and end the battle")
    assert gm.page().named("Start battle")


def test_an_encounter_is_renamed_joined_and_discarded(serve):
    waiting = ("add Rat --hp 9 --encounter One --count 2", "add Bat --hp 9 --encounter Two")
    table = serve("odyssey", "add Aria --hp 9", *waiting)
    gm = Reader(table)
    gm.submit(gm.press("Rename…", gm.page().named("One")), {"Encounter": "The <b>cellar</b>"})
    gm.press("Discard", gm.page().named("Two"))
    assert gm.page().texts(".encounter h3") == ["The <b>cellar</b>"]
    table("battle start")
    assert "Prepared encounters (1)" in gm.page().texts("summary")
    gm.press("Bring in The <b>cellar</b>")
    assert gm.row("Rat 2")
    assert table("show").table["battle"]["order"] == ["Aria", "Rat 1", "Rat 2"]
