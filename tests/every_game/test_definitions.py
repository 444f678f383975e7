from pathlib import Path

import pytest
from sitting import Sitting

from scarbook import NotUnderstood


@pytest.fixture
def trio(game):
    speed = "initiative" if game.campaign.game.name == "odyssey" else "speed"
    game(*(f"add {name} --hp 80 --{speed} {9 - n}" for n, name in enumerate("ABC")), "battle start")
    return game


def test_each_moment(trio):
    trio(
        'define status x --turn-start "lose 1" --turn-end "lose 2" --round-end "lose 4"',
        "status B x",
    )
    assert [trio("next") and trio["B"]["hp"] for _ in range(4)] == [79, 77, 73, 72]


def test_the_first_turn_of_a_battle_has_its_start_and_traits_come_first(game):
    game('define status half --turn-start "lose 1/2hp"', 'define status ten --turn-start "lose 10"')
    game("add A --hp 100", "status A half", "set A --trait ten", "battle start")
    game.expect("A", hp=45)


def test_steps_stop_when_the_bearer_goes_down_and_it_keeps_the_turn(trio):
    trio('define status x --turn-start "lose 80" --turn-start "heal 9"', "status B x", "next")
    assert (trio["B"]["hp"], trio.battle["turn"]) == (0, "B")


def test_statuses_that_give_each_other_wait_for_the_next_moment(trio):
    trio('define status tick --turn-end "cure tick" --turn-end "status tock" --turn-end "lose 1"')
    trio('define status tock --turn-end "cure tock" --turn-end "status tick" --turn-end "lose 2"')
    trio("status A tick", "next")
    trio.expect("A", hp=79, statuses=["tock"])
    trio("next", "next", "next")
    trio.expect("A", hp=77, statuses=["tick"])


def test_replacing_a_built_in_status_reaches_those_who_have_it_and_can_be_taken_back(trio):
    trio("status A psn", 'define status Poisoned --round-end "lose 3"', *["next"] * 3)
    trio.expect("A", hp=77)
    trio("undefine poisoned", *["next"] * 3)
    trio.expect("A", hp=69)
    trio.refuses("undefine poisoned", "nothing called")


def test_a_definition_can_be_amended(trio):
    entry = trio('define status x --turn-start "lose 1"').entry
    trio("status B x", "next", f'amend {entry} define status x --turn-start "lose 7"')
    trio.expect("B", hp=73)


def test_no_name_is_silently_inert(trio):
    assert "no effects" in trio("status A dazed").text
    assert "If you meant poisoned" in trio("status A posioned").text
    assert "no effects" in trio("set A --trait jolly").text
    assert "no effects" in trio('define status x --turn-end "status wobbly"').text


def test_help_and_rules_tell_what_is_defined(trio):
    trio('define status bleeding --turn-start "lose 1/8"')
    for question in ("define", "rules bleeding", "help status"):
        reply = trio(question)
        assert ("it loses 1/8 of max HP" in reply.text, reply.entry) == (True, None)


@pytest.mark.parametrize(
    ("flags", "saying"),
    {
        '--turn-start "loose 5"': '--turn-start: "loose 5": "loose" is not a step',
        '--turn-end "heel 5"': "Did you mean heal?",
        '--turn-end "lose"': "needs more",
        '--turn-end "lose 2d"': "not an amount",
        '--turn-end "lose 2d6 1"': "not an amount",
        '--turn-end "injure many"': "whole number",
        '--turn-end "status posioned"': "Did you mean poisoned?",
        '--modify "luck +1"': "not a statistic",
        '--modify "speed"': "with its sign",
        '--turn-end "lose 1" ' * 21: "at most 20",
    }.items(),
)
def test_a_bad_definition_is_refused_when_it_is_made(game, flags, saying):
    assert isinstance(game.refuses(f"define status x {flags}", saying), NotUnderstood)


@pytest.mark.parametrize(
    ("text", "saying"),
    {
        "[status.x]\nturn-strat = 'lose 1'": "own.toml, [status.x] turn-strat:",
        "[status.x]\nturn_strat = 'lose 1'": "Did you mean turn-start?",
        "[statsu.x]": "Did you mean status?",
        "[status]\npersistent = true": "[status.NAME]",
        "[status.x]\npersistent = 'maybe'": "true or false",
        "[status.x]\nturn-end = 5": "text in quotes",
        "[status.x]\nproperties = ['flying']": "not a property",
        "[status.x]\n[trait.X]": "defined twice",
        "[status.all]": "Choose another name",
        "[status.x]\nalso = 'all'": "Choose another name",
        "[trait.x]\nlasts = 1": "not a key",
        "[status.x]\nrule = 'nonsense'": "not the id of a rule",
        "[item.x]": "needs a step",
        "[status.x\n": "line 1",
        "": "1 to 500",
    }.items(),
)
def test_a_bad_file_is_refused_whole(game, tmp_path, monkeypatch, text, saying):
    monkeypatch.chdir(tmp_path)
    Path("own.toml").write_text(text)
    game.refuses("define --file own.toml", saying)


def test_a_file_is_one_entry_whose_script_needs_no_file(game, tmp_path):
    (file := tmp_path / "own.toml").write_text(
        """[Status."Rot's Grip"]\nTurn_End = "remind it's \\"late\\""\nlasts = 1\n"""
        "[items.Tea]\ndoes = ['heal 4', \"status rot's grip\"]\n",
        encoding="utf-16",
    )
    game("add A --hp 20", "damage A 9", ["define", "--file", str(file)], "use A tea")
    game.expect("A", hp=15, statuses=["rot's grip"])
    file.unlink()
    with Sitting.of(game.campaign.game.name, *game("log --script").text.splitlines()) as again:
        assert (again.table, again("define").text) == (game.table, game("define").text)


def statuses_after_each_turn(trio, count):
    return [len(trio("next") and trio["C"]["statuses"]) for _ in range(count)]


@pytest.mark.parametrize(
    ("flag", "lasts"),
    {
        "--until-start B": [0, 0, 0, 0],
        "--until-end B": [1, 0, 0, 0],
        "--until-start A": [1, 1, 0, 0],
        "--until-end A": [1, 1, 1, 0],
    }.items(),
)
def test_a_status_that_ends_with_a_turn(trio, flag, lasts):
    trio(f"status C marked {flag}")
    assert statuses_after_each_turn(trio, 4) == lasts


@pytest.mark.parametrize("fate", ["damage B 80", "battle leave B", "remove B"])
def test_it_ends_as_the_order_passes_the_place_of_one_who_is_down_or_gone(trio, fate):
    trio("next", "next", "status C marked --until-end B", fate)
    assert statuses_after_each_turn(trio, 2) == [1, 0]


def test_it_follows_one_who_moves_in_the_order_or_cuts_in(trio):
    trio("status C marked --until-start B", "order B --after C")
    assert statuses_after_each_turn(trio, 2) == [1, 0]
    trio("status C marked --until-end A", "next A")
    assert statuses_after_each_turn(trio, 1) == [0]


def test_given_twice_it_lasts_to_the_later_end(trio):
    trio("status C marked --until-end B", "status C marked --until-start B")
    assert statuses_after_each_turn(trio, 2) == [1, 0]


def test_only_one_end_and_only_a_fighters_turn(trio):
    trio.refuses("status C marked --rounds 1 --until-end B", "only one of")
    trio("battle leave B")
    trio.refuses("status C marked --until-end B", "not in a battle")


def test_players_do_not_learn_of_a_hidden_one_from_a_status(trio):
    trio(
        "add Ghost --hp 9 --side foe --hidden --join",
        "status A marked --until-end Ghost --by Ghost",
    )
    seen = trio("log --as player").text + trio("recap").text + str(trio("show A --as player").board)
    assert ("marked" in seen, "Ghost" in seen) == (True, False)


@pytest.mark.parametrize(
    ("amount", "hp"), {"1/3": 50, "6.25%": 75, "1/2hp": 40, "25%hp": 60}.items()
)
def test_shares(game, amount, hp):
    game("add A --hp 90", "damage A 10", f"damage A {amount}")
    game.expect("A", hp=hp)


def test_a_revival_takes_any_amount(trio):
    trio("set B --current-hp 0", "set C --current-hp 0")
    trio("revive B --hp 1/4", "revive C --hp 1d6+1 --roll 4")
    assert (trio["B"]["hp"], trio["C"]["hp"]) == (20, 5)


def test_only_ptu_has_damage_bases(ptu, pte):
    ptu("add A --hp 60", "damage A db6 --roll 7")
    ptu.expect("A", hp=45)
    pte("add A --hp 60")
    pte.refuses("damage A db6", "no Damage Bases")
