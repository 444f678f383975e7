"""The book as a whole, and the ways in which a GM names its entries."""

import pytest
from book_entries import assert_its_names_are_defined, steps_of
from quick_table import QuickTable
from sitting import Sitting

from scarbook import games
from scarbook.common.commands.moves import as_defined
from scarbook.effects.names import DefinedNames
from scarbook.effects.offers import is_only_offered
from scarbook.games.odyssey.rules.warriors import warriors
from scarbook.games.odyssey.the_book import BOOK
from scarbook.language.words import quote

GAME = games.load("odyssey")
CATALOG = GAME.table_type().built_in()
ENTRIES = [(sort, name) for sort, name in BOOK.pages if sort != "keyword"]
SHARES = 12


def definition(sort, name):
    return CATALOG.of("status" if sort == "trait" else sort)[name]


@pytest.fixture(scope="module")
def arena():
    with Sitting.of("odyssey") as sitting:
        sitting("add A --hp 14 --mp 60 --initiative 9 --ap 3 --side ally --element fire --anima 3")
        sitting("set A --archetype knight", "forget A Focus", "add B --hp 6")
        sitting("add F --hp 12 --mp 9 --side foe --initiative 5", "learn F Zap --spell --mp 1")
        sitting("battle start", "damage B 1")
        yield sitting


def test_no_entry_is_declared_twice():
    assert len(list(BOOK.every_page())) == len(BOOK.pages)
    traits = {name for sort, name in BOOK.pages if sort == "trait"}
    assert not traits & {name for sort, name in BOOK.pages if sort == "status"}


def test_every_name_in_an_entry_is_that_of_another():
    table, names = GAME.table_type(), DefinedNames(CATALOG, CATALOG, GAME.vocabulary)
    for it in (definition(*each) for each in ENTRIES):
        assert_its_names_are_defined(GAME, names, it)
        if it.sort == "move":
            move = as_defined(table.learn, it)
            assert move.status in ("", "nothing") or names.is_defined(
                move.status.split(" until")[0]
            )
        assert all(name in CATALOG.of("move") for name in it.gives), it.name
        reminds = any(step.verb == "remind" for step in steps_of(GAME, it))
        assert it.left_to_the_gm or not reminds, it.name
    for row in (row for rows in warriors().values() for row in rows):
        assert all(name in CATALOG.of("move") for name in row.abilities), row.name
        assert all(name in CATALOG.statuses for name in row.passives), row.name


def test_nine_in_ten_are_whole_even_if_variants_count_once(odyssey):
    """Such as Charge (Fire) and Charge (Ice)."""
    once = {
        (sort, name.partition(" (")[0]): definition(sort, name)
        for sort, name in BOOK.pages
        if sort != "keyword"
    }
    assert sum(not it.left_to_the_gm for it in once.values()) >= 0.9 * len(once)
    listed = odyssey("book").as_json()["book"]
    assert len([it for it in listed if it["kind"] != "creature"]) == len(ENTRIES)


@pytest.mark.parametrize("share", range(SHARES))
def test_every_entry_is_played_in_a_battle_and_in_risk(arena, share):
    for number, (sort, name) in list(enumerate(ENTRIES))[share::SHARES]:
        table, typed = QuickTable(arena, number), quote(name)
        if sort == "move":
            table.do(f"learn A {typed}")
            hero = next(iter(table.table))
            move = hero.move_called(name)
            target = (
                "" if move.takes_all or move.aim == "self" else "B" if move.aim == "ally" else "F"
            )
            element = "--element ice" * (move.element == "chosen")
            line = f"use A {quote(move.name)} {target} {element} --free"
            assert is_only_offered(table.table, move) or table.attempt(line) or move.takes_all, name
        elif sort == "item":
            table.do(f"use A {typed} {'B' if number % 2 else 'F'}")
        else:
            table.do(f"set A --trait {typed}" if sort == "trait" else f"status A {typed} --by F")
            for line in ("use A attack F", "use F Zap A --free", "use F attack A --free"):
                table.attempt(line)
        if len({it.in_party for it in table.table.fighters() if it.up}) == 2:
            table.risk()


def test_every_creature_fights_in_risk_in_each_of_its_forms(odyssey):
    odyssey("add A --hp 999 --physical-attack 70 --physical-accuracy 30 --initiative 20")
    for name, rows in warriors().items():
        for row in (it for it in rows if it.form == 1 and (it.rank != "template" or it.tier == 10)):
            table = QuickTable(odyssey)
            table.do(
                f"add X --from {quote(name)} --tier {row.tier} --side foe --anima 3 --element ice"
            )
            table.do("add Wolf --side foe", "battle start")
            table.risk()


def test_the_book_has_all_of_the_games_creatures():
    rows = [row for rows in warriors().values() for row in rows]
    assert sum(it.rank == "template" for it in rows) == 15 * 10
    assert sum(bool(it.antagonist) for it in rows) == 2 + 3 + 3 + 2
    assert sum(it.rank in ("normal", "elite") for it in rows) == 100 + 2  # The Egg and its brood.


def test_the_book_is_searched_by_name_and_by_kind(odyssey):
    found = odyssey("book gore").as_json()["book"]
    assert found[0].items() >= {"kind": "move", "name": "Gore", "left_to_gm": None}.items()
    assert {it["kind"] for it in odyssey("book creature wolf").as_json()["book"]} == {"creature"}
    assert odyssey("book gamble").as_json()["book"][0]["left_to_gm"].endswith(".")
    assert "Did you mean wolf" in odyssey("book wolff").text
    assert "more" in odyssey("book move").lines[-1].text


def test_a_name_that_the_book_lacks_is_refused_with_the_nearest(odyssey):
    odyssey("add A --hp 9", "learn A Power Strike", "learn A Wait --ap 1")
    odyssey.expect("A", moves=["Power Strike", "Wait"])
    odyssey.refuses("learn A Cleeve", "Did you mean cleave")
    odyssey.refuses("learn A Deathless", "--trait")
    odyssey.refuses("add Wolff", "Did you mean wolf")
    odyssey.refuses("add Ghoul", "--tier 5 or 8")


def test_a_second_of_a_kind_is_numbered_and_flags_override_the_book(odyssey):
    odyssey(
        "add Wolf --side foe", "add Wolf --side foe", "add Big --from wolf --hp 30 --move Cleave"
    )
    odyssey.expect("Wolf 1", hp=12, shell=8)
    odyssey.expect("Big", hp=30, shell=8, side="pc", moves=["Bite", "Cleave", "Gore", "Howl"])
    odyssey("add Paladin --side foe", 'add P --from "paladin template" --side foe')
    assert (odyssey["Paladin"]["tier"], odyssey["P"]["tier"]) == (5, 1)


def test_ranks_and_tiers_bring_and_take_only_their_own_entries(odyssey):
    odyssey('add A --hp 9 --rank "defender 9" --archetype knight --move Heal', "forget A Taunt")
    odyssey('set A --rank "defender 2" --tier 5')
    odyssey.expect(
        "A", moves=["Calm", "Focus", "Guard", "Heal"], traits=["cavalry", "disciplined focus"]
    )
    odyssey("set A --archetype none")
    odyssey.expect("A", moves=["Guard", "Heal"], traits=[])


def test_a_role_binds_heroes_only(odyssey):
    odyssey("add A --hp 9 --mp 9 --move Heal", "add B --hp 9 --mp 9 --move Heal --side ally")
    odyssey.refuses("use A Heal", "is for a Healer")
    odyssey("use B Heal", "role A healer", "use A Heal")
    assert [odyssey[it]["mp"] for it in "AB"] == [6, 6]


def test_a_definition_of_the_gms_beats_the_books(odyssey):
    odyssey("add A --hp 40", "add Wolf --side foe")
    odyssey.define('move.howl = { for = "self", does = "shell 1", mp = 1 }')
    odyssey("use Wolf Howl")
    odyssey.expect("Wolf", mp=14)


def test_a_changed_ability_can_keep_its_entrys_effects(odyssey):
    odyssey(
        "add A --hp 9",
        "role A caster",
        "add F --hp 9 --side foe --shell 1 --count 2",
        "battle start",
    )
    odyssey('learn A Arc --spell --effects-of "magic chain"', "use A Arc f1 --roll 1")
    odyssey("use A Arc f2 --roll 1")
    assert (odyssey["F 2"]["shell"], odyssey["A"]["ap"]) == (0, 1)


@pytest.mark.parametrize("ending", ["csv", "xlsx", "json"])
def test_the_books_creatures_come_back_whole_from_an_export(odyssey, tmp_path, ending):
    odyssey('add A --hp 9 --rank "caster 3" --archetype sage --row back --eidolon healer --body 1')
    odyssey('add "Boar Rider" --side foe', 'add Queen --from "spider queen" --side foe')
    odyssey(
        "battle start", "damage Queen 99", "form Queen", "next A", "summon A", "battle end --keep"
    )
    odyssey(["export", str(tmp_path / f"all.{ending}")])
    with Sitting.of("odyssey") as other:
        other(["import", str(tmp_path / f"all.{ending}")])
        for name in ("A", "Boar Rider", "Queen"):
            was, now = odyssey.campaign.creature(name), other.campaign.creature(name)
            assert other[name] == odyssey[name]
            assert (now.moves, now.entry, now.ranks) == (was.moves, was.entry, was.ranks)


BLOCK = """## {name} (Normal 2, Elemental, Wood)

| HP | Shell | Mana | Action Points |
| -- | ----- | ---- | ------------- |
| 30 | 0     | 25   | 2             |

| Name | Type | Cost | Description |
| ---- | ---- | ---- | ----------- |
| Club | Melee | 1 AP | It makes a basic strike. |
| Entangle | Ranged | 1 AP, 7 MP | Roots. |
| Gore | Melee | 2 AP, 9 MP | Something else. |
| Photosynthesis | Passive | N/A | Leaves. |
| Whistling | Passive | N/A | It is loud. |
"""


@pytest.mark.parametrize("name", ["Dryad", "Bush"])
def test_a_pasted_stat_block_gets_what_the_book_has_and_marks_the_rest(odyssey, tmp_path, name):
    (tmp_path / "a.md").write_text(BLOCK.format(name=name))
    reply = odyssey("add A --hp 9", ["import", str(tmp_path / "a.md")])
    assert f"as reminders, for {name}: Gore and Whistling" in reply.text
    odyssey.expect(name, moves=["Club", "Entangle", "Gore"], traits=["photosynthesis", "whistling"])
    odyssey("battle start", f"damage {name} 10", f"spell A {name} --element water --roll 4")
    odyssey("next", f"use {name} Entangle A --roll 1", f"status {name} frostbitten")
    assert (odyssey[name]["hp"], odyssey["A"]["statuses"]) == (24, ["petrified"])
    odyssey.refuses(f"use {name} Club A", "frostbitten")
    assert "no change" in odyssey(["import", str(tmp_path / "a.md"), "--update"]).text
