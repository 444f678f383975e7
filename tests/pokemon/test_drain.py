import pytest


@pytest.mark.parametrize(
    ("kind", "hp"), [("attack", 41), ("direct", 41), ("hazard", 46), ("loss", 46)]
)
def test_only_attacks_set_it_off(pte, kind, hp):
    pte("add Pika --hp 100 --injuries 5", f"damage Pika 4 --kind {kind}")
    pte.expect("Pika", hp=hp, heavily_injured=True)


def test_the_hit_that_brings_the_fifth_injury_does_not_drain(pte):
    pte("add Pika --hp 100 --injuries 4", "damage Pika 15")
    pte.expect("Pika", hp=45, injuries=5)


def test_it_counts_the_injuries_of_the_hit(pte):
    pte("add Pika --hp 100 --injuries 5", "damage Pika 50")
    pte.expect("Pika", hp=-7, injuries=7)


def test_it_can_reach_a_marker_and_does_not_repeat(pte):
    pte("add Pika --hp 100 --injuries 5", "damage Pika 47")
    pte.expect("Pika", hp=-2, injuries=6)


def test_no_damage_is_no_drain_and_the_dead_do_not_drain(pte):
    pte("add Pika --hp 100 --injuries 8", "damage Pika 0")
    pte.expect("Pika", hp=50)
    pte("damage Pika 50")
    pte.expect("Pika", hp=0, injuries=10, condition="dead")


@pytest.mark.parametrize(("injuries", "hp"), [(4, 60), (5, 45), (6, 44)])
@pytest.mark.parametrize("action", ["act Pika", "use Pika Tackle"])
def test_a_standard_action_drains_on_anyones_turn(pte, action, injuries, hp):
    pte(f"add Pika --hp 100 --injuries {injuries}", "add Fast --hp 9 --speed 9", "battle start")
    pte(action)
    pte.expect("Pika", hp=hp)


def test_passing_a_turn_and_moves_outside_battle_are_free(pte):
    pte("add Pika --hp 100 --injuries 5", "add Bench --hp 100 --injuries 5")
    pte("battle start Pika", "next", "use Bench Tackle")
    pte.refuses("act Bench", "not in a battle")
    assert pte["Pika"]["hp"] == pte["Bench"]["hp"] == 50


def test_the_gm_is_reminded_once_of_an_attackers_drain(pte):
    pte("add Pika --hp 100 --injuries 5 --speed 2", "add Rat --hp 50", "battle start")
    assert "act Pika" in pte("damage Rat 1 --by Pika").text
    assert "act Pika" not in pte("act Pika", "damage Rat 1 --by Pika").text


def test_next_can_record_the_action_but_never_twice(pte):
    pte("add Pika --hp 100 --injuries 5", "battle start", "next --acted")
    pte.expect("Pika", hp=45)
    pte("act Pika", "next --acted")
    pte.expect("Pika", hp=40)


@pytest.mark.parametrize(
    ("injuries", "lines", "asked"), [(5, [], True), (4, [], False), (5, ["act Pika"], False)]
)
def test_a_screen_asks_only_the_heavily_injured_who_have_not_acted(ptu, injuries, lines, asked):
    ptu(f"add Pika --hp 100 --injuries {injuries}", "battle start", *lines)
    parse, table = ptu.campaign.language.parse, ptu.campaign.table
    choices = [list(it.choices.values()) for it in parse("next").command.doubts(table)]
    assert choices == [["--acted", "--idle", ""]] * asked
    assert list(parse("next --idle").command.doubts(table)) == []


def test_an_action_off_its_turn_does_not_stand_for_that_of_its_turn(pte):
    pte("add A --hp 9 --speed 9", "add B --hp 100 --injuries 5", "battle start", "act B")
    pte("next", "next --acted", "next B", "next --acted")
    pte.expect("B", hp=35)
