import pytest


def test_a_bar_ends_and_the_rest_comes_off_the_next(ptu):
    ptu("add Boss --hp 100 --bars 4", "status Boss burned", "damage Boss 49", "damage Boss 49")
    ptu.expect("Boss", hp=2, injuries=0, bars=4)
    ptu("damage Boss 52")
    ptu.expect("Boss", hp=90 - 50, injuries=1, bars=3, condition="up", statuses=["burned"])


def test_one_blow_can_end_several_bars_and_half_of_them_injure_once(ptu):
    ptu("add Boss --hp 100 --bars 5", "damage Boss 310 --kind loss")
    ptu.expect("Boss", hp=80, injuries=1, bars=2)
    ptu("damage Boss 170 --kind loss")
    ptu.expect("Boss", hp=0, injuries=1, bars=1, condition="down")


def test_lost_bars_return_only_by_set_and_a_copy_has_them_all(ptu):
    ptu("add Boss --hp 10 --bars 3", "damage Boss 10 --kind loss", "center", "add Twin --like Boss")
    assert (ptu["Boss"]["bars"], ptu["Twin"]["bars"]) == (2, 3)
    ptu("set Boss --bars 3", "set Twin --bars 2", "damage all 10 --kind loss")
    assert (ptu["Boss"]["injuries"], ptu["Twin"]["injuries"]) == (0, 1)


@pytest.fixture
def raid(ptu):
    ptu("add Boss --hp 100 --side foe --bars 3 --turns 3 --speed 10", "add A --hp 50 --speed 15")
    ptu("add B --hp 50 --speed 5", "battle start")
    return ptu


def test_its_places_go_down_then_up_and_follow_their_equals(raid):
    assert raid.battle["order"] == ["A", "Boss", "Boss", "B", "Boss"]
    assert raid.turns(6) == ["1 Boss", "1 Boss", "1 B", "1 Boss", "2 A", "2 Boss"]


def test_its_places_follow_its_speed_and_its_turns(raid):
    raid("set Boss --speed 30 --turns 2", *["next"] * 5)
    assert (raid.battle["order"], raid.battle["turn"]) == (["Boss", "Boss", "A", "B"], "Boss")


def test_its_statuses_and_the_weather_run_once_as_the_round_starts(raid):
    raid("status Boss poisoned", "weather hail", *["next"] * 4)
    raid.expect("Boss", hp=100)
    raid(*["next"] * 5)
    raid.expect("Boss", hp=80)


def test_sleep_costs_it_no_turn_and_a_flinch_only_one(raid):
    assert "boss" in raid("status Boss asleep").text
    raid("status Boss flinched", "next")
    raid.refuses("use Boss Gnaw", "flinched")
    assert "uses Gnaw" in raid("next", "use Boss Gnaw").text


def test_a_status_can_end_with_its_next_turn_of_several(raid):
    raid("next", "status A marked --until-end Boss", "next")
    raid.expect("A", statuses=["marked"])
    raid("next")
    raid.expect("A", statuses=[])


def test_an_amendment_keeps_its_turns(raid):
    entry = raid("damage A 1").entry
    raid(*["next"] * 3, f"amend {entry} damage B 99")
    assert (raid.battle["turn"], raid.turns(3)) == ("B", ["1 Boss", "2 A", "2 Boss"])


def test_when_it_leaves_all_its_places_go(raid):
    raid("next", "battle leave Boss")
    assert (raid.battle["order"], raid.battle["turn"]) == (["A", "B"], "B")


def test_the_idle_turn_of_another_spares_a_boss_nothing(ptu):
    ptu("add A --hp 99 --speed 1", "add B --hp 100 --side foe --speed 20 --turns 2")
    ptu("status B tox", "battle start", "next", "next", "next --idle")
    ptu.expect("B", hp=100 - 5 - 10)


def test_its_steps_go_status_by_status_with_the_weather_last(ptu):
    ptu("add A --hp 99 --speed 1", "add B --hp 40 --side foe --speed 20 --turns 2", "battle start")
    ptu('define status regen --turn-end "heal 10"', "status B regen", "weather hail")
    ptu("set B --current-hp 4", "next", "next", "next")
    ptu.expect("B", hp=4 + 10 - 4)
