"""Later entries hold on to their creatures, their rolls and their turns."""

import sqlite3
from contextlib import closing
from random import Random

import pytest
from random_games import attempt
from seeds import seeds
from sitting import Sitting

from scarbook import Campaign, Refused, games
from scarbook.campaign.history.amendment import Amendment


def replays_as_a_script(sitting):
    script = sitting("log --script").text.splitlines()
    with Sitting.of(sitting.table["rules"], *script) as copy:
        return copy.table == sitting.table


@pytest.fixture
def fight(pte):
    pte("add Onix --hp 60 --side foe --speed 12 --fearless", "add Pika --hp 40 --speed 10")
    pte("add Machop --hp 62 --speed 8 --injuries 5", "add Eevee --hp 44 --speed 5")
    pte("status Eevee Pika poisoned", "battle start")
    return pte


def test_one_that_was_skipped_while_down_stays_skipped(fight):
    fight("damage Pika 55", "next", "next --acted", "next", "next", "next --acted", "next")
    fight("amend 7 damage Pika 5")
    assert [fight[name]["hp"] for name in ("Pika", "Machop", "Eevee")] == [35, 21, 36]
    assert replays_as_a_script(fight)
    assert fight.turns(2) == ["3 Pika", "3 Machop"]


def test_the_turn_of_one_that_is_now_down_passes_with_no_effects(fight):
    fight("damage Pika 5", "next", "next", "next --acted", "next", "next Pika", "next")
    fight("amend 7 damage Pika 40")
    assert [fight[name]["hp"] for name in ("Pika", "Machop", "Eevee")] == [0, 26, 40]
    assert (fight.battle["round"], fight.battle["turn"]) == (2, "Machop")
    assert replays_as_a_script(fight)


def test_a_new_order_takes_nobodys_turn_away(fight):
    fight("next", "amend 4 add Eevee --hp 44 --speed 20")
    assert fight.battle["turn"] == "Pika"
    assert replays_as_a_script(fight)
    assert fight.turns(3) == ["1 Eevee", "1 Machop", "2 Eevee"]


def test_the_turns_of_one_that_never_came_are_nobodys(pte):
    pte("add A --hp 40 --speed 9", "add Rat --hp 9 --count 2 --speed 5", "add B --hp 40")
    pte("status A B poisoned", "battle start", *["next"] * 6, "amend 2 add Rat --hp 9 --speed 5")
    assert (pte["A"]["hp"], pte["B"]["hp"], pte.battle["round"]) == (32, 36, 2)
    assert pte.battle["turn"] == "B"
    assert replays_as_a_script(pte)


def test_a_held_turn_stays_with_its_holder(odyssey):
    odyssey("add A --hp 9 --initiative 9", "add B --hp 9 --initiative 5", "add C --hp 9")
    odyssey("battle start", "hold A", "damage B 9", "next", "next", "spend A --ap 1")
    odyssey("amend 6 damage B 1")
    assert (odyssey.battle["turn"], odyssey.battle["held"]) == ("A", True)
    assert odyssey.turns(2) == ["2 A", "2 B"]


def test_a_battle_keeps_its_fighters(pte):
    pte("add Ash --hp 9 --speed 3", "add Pika --hp 40 --owner Ash", "add Vee --hp 9 --owner Ash")
    pte("damage Pika 40", "battle start", "act Vee", "amend 4 damage Pika 4")
    assert pte.battle["order"] == ["Ash", "Vee"]


def test_a_wound_stays_on_its_bearer_when_the_numbers_shift(game):
    game("add Rat --hp 20 --count 2", "add Rat --hp 80 --count 2", "damage rat3 9", "invite rat3")
    token = game.last.token
    game("amend 1 add Rat --hp 20 --count 3")
    assert "name Rat 3 → Rat 4" in game.last.text
    assert [(it["name"], it["hp"]) for it in game.table["creatures"]] == [
        *[(f"Rat {n}", 20) for n in (1, 2, 3)],
        ("Rat 4", 71),
        ("Rat 5", 80),
    ]
    assert game("invite rat4").token == token
    assert game("log rat4").entries[1].words == 'damage "Rat 4" 9'
    assert replays_as_a_script(game)
    game("check", "undo")
    assert game("invite rat3").token == token


def test_an_entry_on_a_creature_that_would_not_be_there_no_longer_fits(game):
    game("add Rat --hp 20 --count 3", "add Rat --hp 80 --count 2", "damage rat3 9")
    game.refuses("amend 1 add Rat --hp 20 --count 2", "Entry 3 (`damage rat3 9`) would no longer")


def test_a_new_name_keeps_the_dice_and_the_entries_that_named_it(odyssey):
    odyssey("add Aira --hp 20", "injure Aira --count 2 --roll 3 --roll 8")
    odyssey(
        """enrol '[{"name":"Aira","mp":"5"},{"name":"Pet","max hp":"3","owner":"Aira"}]' --update"""
    )
    odyssey("amend 1 add Aria --hp 20")
    odyssey.expect("Aria", injury_list=["initiative", "evasion"], mp=5)
    odyssey.expect("Pet", owner="Aria")
    assert "needs" not in odyssey.last.text


def test_dice_that_were_rolled_for_the_wrong_creature_go_to_the_right_one(odyssey):
    odyssey("add A --hp 20", "add B --hp 20", "injure A --count 2 --roll 3 --roll 8")
    odyssey("amend 3 injure B --count 2")
    odyssey.expect("B", injury_list=["initiative", "evasion"])
    assert "no longer needs 1d12 for B's injury (8)" in odyssey("amend 3 injure B").text


def test_a_roster_with_a_row_less_keeps_the_others(game):
    a, b = ('{"name":"A","max hp":"9"}', '{"name":"B","max hp":"9"}')
    game(f"enrol '[{a},{b}]'", "damage B 1", f"amend 1 enrol '[{b}]'")
    game.expect("B", hp=8)


def test_an_id_is_never_handed_to_another(game):
    game("add A --hp 9")
    first = game.campaign.creature("A").id
    game("undo", "add A --hp 9")
    assert game.campaign.creature("A").id != first


@pytest.mark.parametrize("seed", seeds(8, at_most=15))
@pytest.mark.parametrize("rules", games.names())
def test_amending_one_creatures_damage_never_changes_a_creature_that_nothing_links_to_it(
    rules, seed
):
    random, odyssey = Random(seed), rules == "odyssey"
    setup = [
        f"add {name} --hp {random.randint(20, 90)} --side {random.choice(['pc', 'ally', 'foe'])} "
        f"--{'initiative' if odyssey else 'speed'} {random.randint(1, 4)}"
        for name in "ABCD"
    ]
    lines = ["damage {0} 2d6", "status {0} poisoned", "status {0} burned --rounds 2", "heal {0} 5"]
    lines += ["next {0}", "battle leave {0}", "battle join {0}", "injure {0}", "revive {0}"]
    lines += ["hold {0}", "next --held {0}"] if odyssey else ["next --acted", "act {0}"]
    lines += ["next"] * 9 + ["battle end --keep", "battle start"]
    hit, instead = random.sample([1, 15, 95], 2)
    with Sitting.of(rules, *setup, "battle start", "status A poisoned") as sitting:
        number = sitting(f"damage A {hit}").entry
        for _ in range(60):
            attempt(sitting.campaign, random.choice(lines).format(random.choice("BCD")))
        before = sitting.table
        sitting(f"amend {number} damage A {instead}")
        for now, then in zip(sitting.table["creatures"][1:], before["creatures"][1:], strict=True):
            assert now | {"ap": 0} == then | {"ap": 0}  # The last turn passes on if A has died.
        assert (sitting.battle or {}).get("round") == (before["battle"] or {}).get("round")
        assert replays_as_a_script(sitting)


@pytest.fixture
def long_ago(tmp_path):
    """Two hands on a campaign whose second entry lies far back."""
    path = tmp_path / "long.scarbook"
    with Campaign.create(path, "pte") as gm, Campaign.open(path) as other:
        for line in ["add A --hp 400", "damage A 5", *["damage A 1"] * 30]:
            gm.do(line)
        yield gm, other, path


def meanwhile(monkeypatch, job, times=1):
    work, left = Amendment.work, [job] * times

    def interrupted(amendment):
        if left and len(amendment.waiting) > 20:
            left.pop()()
        work(amendment)

    monkeypatch.setattr(Amendment, "work", interrupted)


@pytest.mark.parametrize("flags", ["", "--preview"])
def test_the_file_is_free_while_an_amendment_is_worked_out(long_ago, monkeypatch, flags):
    gm, _, path = long_ago
    locked = []

    def lock():
        with closing(sqlite3.connect(path, timeout=0)) as db:
            locked.append(db.execute("BEGIN EXCLUSIVE"))

    meanwhile(monkeypatch, lock)
    assert "HP 365 → 368" in gm.do(f"amend 2 damage A 2 {flags}").text
    assert locked


@pytest.mark.parametrize(("line", "hp"), [("damage A 10", 358), ("undo", 369)])
def test_what_is_done_meanwhile_is_not_lost(long_ago, monkeypatch, line, hp):
    gm, other, _ = long_ago
    meanwhile(monkeypatch, lambda: other.do(line))
    gm.do("amend 2 damage A 2")
    assert gm.creature("A").hp == hp
    gm.do("check")


def test_a_history_that_never_stands_still_refuses_the_amendment(long_ago, monkeypatch):
    gm, other, _ = long_ago
    meanwhile(monkeypatch, lambda: [other.do("undo"), other.do("redo")], times=99)
    with pytest.raises(Refused, match="kept changing"):
        gm.do("amend 2 damage A 2")
    assert gm.creature("A").hp == 365
