"""Saves and the cost of acting are asked for by whatever acts or ends a turn, and by `amend`."""

import pytest

from scarbook import ScarbookError
from scarbook.campaign.access.callers import Caller
from scarbook.campaign.access.links import Link
from scarbook.errors import Doubt

GM, ASH = Link(1, "token", "gm"), Link(9, "token", "team", "Ash")


def asked(sitting, line, link=GM):
    with pytest.raises(Doubt) as caught:
        sitting.campaign.do(line, caller=Caller(link, settled=[]))
    return caught.value


def on_a_page(sitting, line, *labels, link=GM):
    """Answers each question as a page does, and leaves no answer over."""
    settled, labels = [], list(labels)
    while True:
        try:
            reply = sitting.campaign.do(line, caller=Caller(link, settled=settled))
        except Doubt as doubt:
            settled.append(doubt.topic)
            line = f"{line} {doubt.choices[labels.pop(0)]}"
        else:
            assert not labels
            return reply


@pytest.fixture(params=["pte", "ptu"])
def machop(request):
    """Entry 3 leaves it at 55 of 60, and it then attacks on two turns."""
    sitting = request.getfixturevalue(request.param)
    sitting("add Machop --hp 100 --injuries 4 --speed 9", "add Onix --hp 900 --side foe")
    sitting("damage Machop 5", "battle start")
    sitting(*["damage Onix 1 --by Machop", "next", "next"] * 2)
    return sitting


def test_an_amendment_asks_what_play_would_have_asked(machop):
    assert str(asked(machop, "amend 3 damage Machop 15")) == (
        "Entry 6, in round 1: Machop is Heavily Injured. Did it take a Standard Action? "
        "It attacked on that turn."
    )
    on_a_page(machop, "amend 3 damage Machop 15", "Yes: −5 HP", "Yes: −5 HP")
    machop.expect("Machop", hp=35, injuries=5)
    assert machop("log --script").text.count("next --acted") == 2
    machop("undo")
    machop.expect("Machop", hp=55)


def test_what_has_been_answered_is_not_asked_again(machop):
    on_a_page(machop, "amend 3 damage Machop 15", "Yes: −5 HP", "No")
    on_a_page(machop, "amend 3 damage Machop 16")
    machop.expect("Machop", hp=39)


def test_where_nobody_can_be_asked_an_attack_counts_and_that_is_said(machop):
    assert "amend with --answer 9:" in machop("amend 3 damage Machop 15").text
    machop.expect("Machop", hp=35)
    machop("undo", "amend 3 damage Machop 15 --answer 6:no-action")
    machop.expect("Machop", hp=40)
    machop.refuses("amend 3 damage Machop 15 --answer 7:acted", "left unused")


def test_an_amendment_says_who_has_missed_turns(game):
    game("add A --hp 10", "add B --hp 10 --side foe", "battle start A", "battle join B")
    game("damage B 10", "next", "next")
    assert "B would have had 2 more turns" in game("amend 5 damage B 1").text
    assert "would have had" not in game("amend 5 damage B 2").text


@pytest.mark.parametrize("line", ["battle end", "switch Machop Abra", "battle leave Machop"])
@pytest.mark.parametrize("rules", ["pte", "ptu"])
def test_whatever_ends_its_turn_asks_about_the_action(request, rules, line):
    table = request.getfixturevalue(rules)
    table("add Ash --hp 40 --trainer", "add Machop --hp 100 --injuries 5 --speed 9 --owner Ash")
    table("add Abra --hp 9 --owner Ash", "battle start")
    on_a_page(table, line, "Yes: −5 HP")
    table.expect("Machop", hp=45)
    table("undo", "next")
    on_a_page(table, "switch Machop Abra")
    table("undo")
    table.refuses("switch Machop Abra --acted", "ends nobody's turn")


@pytest.fixture
def pika(ptu):
    ptu(
        "add Ash --hp 40 --trainer", 'add Pika --hp 40 --owner Ash --speed 90 --move "Jab --dice 5"'
    )
    ptu("add Onix --hp 60 --side foe --speed 1", "battle start")
    return ptu


@pytest.mark.parametrize(
    "line", ["use Pika Jab Onix", "damage Onix 5 --by Pika", "breather Pika", "act Pika"]
)
@pytest.mark.parametrize("status", ["paralyzed", "confused"])
def test_the_save_is_asked_for_before_any_action(pika, status, line):
    pika(f"status Pika {status}")
    assert list(asked(pika, line).choices.values()) == ["--save", ""]
    pika(f"save Pika {status} --roll 15")
    assert on_a_page(pika, line).entry


def test_a_failed_save_takes_the_place_of_the_move(pika):
    pika("status Pika paralyzed", "use Pika Jab Onix --save --roll 4")
    pika.expect("Onix", hp=60)
    pika("undo", "use Pika Jab Onix --save --roll 5")
    pika.expect("Onix", hp=55)


def test_a_move_that_is_refused_anyway_gets_no_roll(pika):
    pika("status Pika paralyzed", "learn Pika Jab --dice 5 --frequency scene")
    pika("use Pika Jab Onix", "next", "next", "next")
    pika.refuses("use Pika Jab Onix --save --roll 1", "as often as one battle allows")


def test_a_player_cannot_go_on_without_it(pika):
    pika("status Pika paralyzed")
    assert asked(pika, "use Pika Jab Onix", ASH).choices == {"Roll the save": "--save"}
    for settled in (None, ["save"]):
        with pytest.raises(ScarbookError, match="has not rolled its save"):
            pika.campaign.do("use Pika Jab Onix", caller=Caller(ASH, settled=settled))
    assert on_a_page(pika, "next", link=ASH).entry  # It did not try to act.


@pytest.mark.parametrize("link", [GM, ASH])
def test_a_sleepers_save_comes_with_the_end_of_its_turn(pika, link):
    pika("status Pika asleep")
    on_a_page(pika, "next --roll 16", "Roll the save", link=link)
    pika.expect("Pika", statuses=[])
    assert pika.battle["turn"] == "Onix"


def test_only_the_gm_undoes_a_roll(pika):
    pika("status Pika paralyzed")
    on_a_page(pika, "save Pika paralyzed --roll 1", link=ASH)
    with pytest.raises(ScarbookError, match="Only the GM can undo a roll"):
        on_a_page(pika, "undo", link=ASH)


@pytest.mark.parametrize("frequency", ["daily", "scene", "eot"])
@pytest.mark.parametrize(
    ("change", "name"),
    [
        ("learn Pika Jab --dice 6 --frequency {}", "Jab"),
        ('set Pika --no-move Jab --move "Poke --dice 5 --frequency {}"', "Poke"),
        ('set Pika --no-move Jab --move "Poke --dice 7 --frequency {}"', "Poke"),
    ],
)
def test_a_spent_move_stays_spent_when_it_is_changed_or_renamed(pika, frequency, change, name):
    pika(f"learn Pika Jab --dice 5 --frequency {frequency}", "use Pika Jab Onix")
    pika(change.format(frequency))
    pika.refuses(f"use Pika {name} Onix", "--free allows it")


def test_so_does_one_on_its_list_of_daily_moves(pika):
    pika(
        "set Pika --daily Jab", "use Pika Jab Onix", 'set Pika --no-move Jab --move "Poke --dice 5"'
    )
    pika.expect("Pika", daily_spent=["Poke"])


@pytest.mark.parametrize("status", ["paralyzed", "frozen"])
def test_switching_out_and_in_brings_no_second_try_at_a_save(pika, status):
    pika("add Eevee --hp 9 --owner Ash --speed 99", f"status Pika {status}")
    pika(f"save Pika {status} --roll 1", "switch Pika Eevee", "switch Eevee Pika")
    assert (pika.battle["round"], pika.battle["turn"]) == (1, "Onix")


def test_a_player_does_not_get_round_the_save_by_typed_damage(pika):
    pika("status Pika paralyzed")
    with pytest.raises(ScarbookError, match="has a save to roll"):
        on_a_page(pika, "damage Pika 0 --by Pika", link=ASH)


def test_each_of_two_questions_of_an_entry_has_its_own_answer(ptu):
    ptu("add Pika --hp 100 --injuries 4 --speed 9", "add Onix --hp 99 --side foe", "battle start")
    ptu('learn Onix Hum --dice 15 --does "status vortex"', "damage Pika 1")
    ptu("damage Onix 3 --by Pika", "next")
    ptu("amend 5 use Onix Hum Pika --answer 7:no-action --answer 7:save --roll 20")
    ptu.expect("Pika", hp=45, statuses=[])


def test_an_amendments_dice_are_handed_back_with_each_question(pika):
    pika("status Pika dazed", *["use Pika Jab Onix", "next", "next", "next"] * 2)
    line = "amend 5 status Pika paralyzed --answer 6:save"
    (d20,) = asked(pika, line).answers
    reply = pika.campaign.do(f"{line} --answer 10:no-save", answers=[d20])
    assert [roll.result for roll in reply.rolls] == [d20]


def test_typed_damage_by_one_that_cannot_act_is_asked_about(pika):
    pika("status Pika paralyzed", "save Pika paralyzed --roll 1")
    assert str(asked(pika, "damage Onix 5 --by Pika")) == "Pika is paralyzed, and cannot act."


def test_one_that_is_paralyzed_after_it_acted_is_not_reminded_of_that_save(ptu):
    ptu("add A --hp 90 --speed 9", "add B --hp 90", "battle start", "status A paralyzed")
    assert [name for name, _ in ptu.campaign.snapshot()[1].reminders()] == ["paralyzed"]
    ptu("undo", "use A Struggle B", "status A paralyzed")
    assert ptu.campaign.snapshot()[1].reminders() == []
