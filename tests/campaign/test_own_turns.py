"""What a team's link may do with its turn, and what it cannot learn by trying."""

import re
from random import Random

import pytest
from random_games import attempt, random_lines
from sitting import Sitting

from scarbook import ScarbookError
from scarbook.campaign.access.callers import Caller
from scarbook.campaign.access.links import Link
from scarbook.engine.dice import RollNeeded
from scarbook.errors import Doubt

ASH = Caller(Link(9, "token", "team", "Ash"), settled=[])
CAST = [
    "add Ash --hp 40 --trainer --speed 1",
    'add Pika --hp 40 --owner Ash --speed 99 --move "Jab --dice 1d6+20 --ac 2"',
    "learn Pika Quake --dice 3 --all",
    "add Misty --hp 40 --speed 2",
]


def as_ash(sitting, line, **more):
    return sitting.campaign.do(line, caller=ASH, **more)


def outcome(sitting, line, **more):
    try:
        return as_ash(sitting, line, **more).as_json()
    except ScarbookError as error:
        return type(error), str(error)


@pytest.fixture
def battle(ptu):
    ptu(*CAST, "add Onix --hp 30 --side foe --speed 5 --alias Rock")
    ptu("add Lurker --hp 30 --side foe --speed 9 --hidden", "battle start")
    return ptu


def test_a_move_is_used_by_alias_and_the_gm_can_undo_it(battle):
    reply = as_ash(battle, "use Pika Jab rock --roll 10 --roll 1")
    battle.expect("Onix", hp=9)
    assert reply.text == "Pika uses Jab.\nJab hits Rock.\nRock takes damage, and is bloodied."
    assert battle("log").entries[-1].script == "use Pika Jab Onix"
    battle("undo")
    battle.expect("Onix", hp=30)


@pytest.mark.parametrize("targets", ["", "foes"])
def test_only_those_whom_it_sees_are_hit(battle, targets):
    as_ash(battle, f"use Pika Quake {targets}")
    assert (battle["Onix"]["hp"], battle["Lurker"]["hp"]) == (27, 30)


@pytest.mark.parametrize(
    ("line", "saying"),
    [
        ("use Misty Struggle Rock", "your own team"),
        ("use Rock Struggle Pika", "your own team"),
        ("use Pika Jab Onix", "Nobody is called"),
        ("use Pika Jab Lurker", "Nobody is called"),
        ("use Pika Jab Rock --hit", "Only the GM may give --hit"),
        ("use Pika Jab Rock --free", "Only the GM"),
        ("next Ash", "Only the GM"),
        ("save Misty confused", "your own team"),
    ],
)
def test_refusals(battle, line, saying):
    assert saying in outcome(battle, line)[1]


def test_it_ends_only_its_own_turn(battle):
    as_ash(battle, "next")
    assert battle.battle["turn"] == "Lurker"
    during_the_hidden = outcome(battle, "next")
    battle("next")
    assert outcome(battle, "next") == during_the_hidden
    assert battle.battle["turn"] == "Onix"


def test_the_gm_can_switch_it_off(battle):
    battle("option player-turns off")
    for line in ("use Pika Jab Rock", "next"):
        assert "the GM enters" in outcome(battle, line)[1]
    assert as_ash(battle, "damage Pika 1").entry


def test_it_is_asked_for_its_own_dice_and_never_for_a_foes(battle):
    battle("option dice ask", "option morale on")
    with pytest.raises(RollNeeded, match="Pika's damage"):
        as_ash(battle, "use Pika Jab Rock", answers=[10])
    reply = as_ash(battle, "use Pika Jab Rock", answers=[10, 1])
    assert [it.result for it in reply.rolls] == [10, 1]
    assert "Morale: Onix" in battle("log --last 1").text


def test_a_foes_death_is_not_put_to_the_player(battle):
    battle("set Onix --current-hp -55")
    assert "Rock dies." in as_ash(battle, "use Pika Jab Rock --roll 10 --roll 1").text


TRIES = [
    ("use Pika Jab Onix --preview", {}),
    ("use Pika Jab Onix --preview --roll 5 --roll 3", {}),
    ("use Pika Quake --preview", {}),
    ("use Pika Jab Onix --roll 5 --roll 3 --roll 7", {}),
    ("use Pika Jab Onix --roll 5 --roll 99", {}),
    ("use Pika Jab Onix", {"answers": [5]}),
    ("next --preview", {}),
]


def test_a_pick_tells_nothing_of_a_foe(battle):
    battle("set Lurker --trait drought", "learn Lurker Ember", "learn Onix Transform")
    battle("use Onix Transform Lurker", "use Lurker Ember Misty --roll 1", "reveal Lurker")
    battle("learn Pika Worry Seed", "learn Pika Mimic", "learn Pika Transform")
    assert "Ask the GM" in outcome(battle, "use Pika Worry Seed Rock --preview")[1]
    told = [
        outcome(battle, f"use Pika {it} --preview") for it in ("Transform Rock", "Mimic Lurker")
    ]
    assert not {"Drought", "Ember"} & set(re.findall(r"\w+", str(told)))


def test_nothing_that_is_only_tried_depends_on_a_secret():
    def answers(*secrets):
        with Sitting.of("ptu", *CAST, "option dice ask", "option morale on") as sitting:
            sitting("add Onix --hp 900 --side foe --speed 3", "status Onix poisoned")
            sitting(*secrets, "battle start")
            return [outcome(sitting, line, **more) for line, more in TRIES]

    plain = answers("note Onix a", "note Onix b")
    assert "shows only once it is done" in str(plain[0])
    ghost = "set Onix --max-hp 2 --speed 30 --defense 40 --type ghost --trait sturdy"
    assert answers(ghost, "add Lurker --hp 9 --side foe --hidden --speed 50") == plain


@pytest.mark.parametrize("seed", range(3))
def test_whatever_the_table_a_player_gets_an_answer_and_the_log_adds_up(game, seed):
    random, done = Random(seed), 0
    tries = ["next", "use Ash Zap foes", "use . Zap rat1", "use Ash tonic", "switch . rat1"]
    tries += ["use . attack rat2", "use Ash Struggle all", "damage Ash 3", "next --preview"]
    for line in random_lines(game.campaign, random, 120):
        attempt(game.campaign, line)
        done += isinstance(outcome(game, random.choice(tries)), dict)
    assert done
    assert "sound" in game("check").text


def test_the_dot_is_the_turn_that_players_are_shown(battle):
    as_ash(battle, "next")
    as_ash(battle, "damage . 1")
    battle.expect("Pika", hp=39)


def test_a_player_has_one_save_a_turn_and_is_not_told_how_the_gm_waives_things(battle):
    battle("status Pika paralyzed")
    as_ash(battle, "save Pika paralyzed --roll 1")
    assert "has had this turn's save" in outcome(battle, "save Pika paralyzed --roll 20")[1]
    assert outcome(battle, "use Pika Jab Rock")[1] == "Pika cannot act: it is paralyzed."


def test_a_player_undoes_a_potion_or_the_end_of_a_turn_but_no_attack(battle):
    for line in ("use Pika potion", "undo", "next", "undo", "use Pika Jab Rock --roll 1"):
        as_ash(battle, line)
    assert "Only the GM can undo" in outcome(battle, "undo")[1]


def test_the_gms_own_version_of_treated_is_not_read_out(battle):
    battle('define status treated --turn-end "remind a twist"')
    assert "twist" not in as_ash(battle, "use Pika potion Ash").text


def test_in_a_battle_it_acts_once_and_only_on_its_turn(battle):
    battle('add Bulba --hp 9 --owner Ash --move "Whip --dice 5"')
    assert outcome(battle, "use Bulba Whip Rock")[1] == "It is not Bulba's turn."
    assert outcome(battle, "use Ash potion Pika")[1] == "It is not Ash's turn."
    as_ash(battle, "use Pika Jab Rock --roll 1")
    assert "has taken this turn's" in outcome(battle, "use Pika Jab Rock")[1]
    as_ash(battle, "next")
    assert "not with your team" in outcome(battle, "use Pika Jab Rock")[1]
    battle("battle end")
    assert as_ash(battle, "use Ash potion Pika").entry


def test_a_team_shares_its_trainers_supply(battle):
    battle("counter Ash potions 1", "damage Pika 30")
    as_ash(battle, "use Pika potion")
    assert (battle["Ash"]["counters"], battle["Pika"]["hp"]) == ({"potions": 0}, 30)
    battle.refuses("use Pika potion", "Ash's count of potions is 0")
    battle("counter Pika potions 2", "counter Ash potions 5", "use Pika potion")
    assert (battle["Pika"]["counters"], battle["Ash"]["counters"]) == (
        {"potions": 1},
        {"potions": 5},
    )


@pytest.mark.parametrize("line", ["use Pika elixir", "use Pika elixirs Pika --preview"])
def test_an_item_that_it_was_never_given_is_like_one_that_does_not_exist(battle, line):
    unknown = outcome(battle, line)
    battle('define item elixir --does "heal 50"', "counter Misty elixirs 1")
    assert outcome(battle, line) == unknown
    assert "has no move or item" in unknown[1]
    battle("counter Ash elixirs 1")
    assert outcome(battle, line)["ok"]


@pytest.mark.parametrize("line", ["use Pika Jab Rock Rat", "use Pika Jab foes"])
def test_only_a_move_for_all_takes_several_targets(battle, line):
    battle("add Rat --hp 9 --side foe --join")
    assert outcome(battle, line)[1] == "Jab is for one target. For more, ask the GM."
    assert as_ash(battle, line.replace("Jab", "Quake")).entry


def test_harm_to_its_own_side_is_asked_about_and_help_is_not(battle):
    assert outcome(battle, "use Pika Jab Misty") == (
        Doubt,
        "This is aimed at Misty, on your own side.",
    )
    battle('learn Pika Hex --does "status poisoned"')
    assert outcome(battle, "use Pika Hex Misty")[0] is Doubt
    assert as_ash(battle, "use Pika potion Misty").entry


@pytest.mark.parametrize("defense", [0, 99])
def test_the_warning_of_death_comes_before_the_roll_and_tells_nothing(battle, defense):
    battle("set Pika --max-hp 200 --injuries 9 --current-hp 15", f"set Onix --defense {defense}")
    battle("learn Pika Ram --dice 1d6+20 --recoil 1/3")
    assert outcome(battle, "use Pika Ram Rock") == (Doubt, "This could kill Pika.")
    assert outcome(battle, "damage Pika 15") == (Doubt, "This kills Pika.")


def test_a_phone_ends_only_the_turn_that_it_names(ptu):
    ptu(*CAST, "battle start Pika Ash")
    as_ash(ptu, "next --ends Pika")
    assert outcome(ptu, "next --ends Pika")[1] == "Pika's turn is over already."
    assert (ptu.battle["turn"], ptu("log --script").lines[-1].text) == ("Ash", "next")


def test_an_undone_turn_that_showed_nothing_is_still_named(battle):
    as_ash(battle, "next")
    assert as_ash(battle, "undo").text == "Undid your last entry."
