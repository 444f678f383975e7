import pytest


@pytest.mark.parametrize("kind", ["attack", "direct", "hazard", "loss"])
def test_it_is_spent_first_by_every_kind(pte, kind):
    pte("add Pika --hp 40", "temp Pika 5", f"damage Pika 7 --kind {kind}")
    pte.expect("Pika", hp=38, temp_hp=0)


@pytest.mark.parametrize(("second", "kept"), [(9, 10), (11, 11)])
def test_the_higher_grant_stays(pte, second, kept):
    pte("add Pika --hp 40", "temp Pika 10", f"temp Pika {second}")
    pte.expect("Pika", temp_hp=kept)


def test_massive_sees_the_whole_blow_and_markers_only_real_hp(pte):
    pte("add Pika --hp 40", "temp Pika 25", "damage Pika 20")
    pte.expect("Pika", hp=36, temp_hp=5, injuries=1)


def test_a_soaked_attack_still_drains(pte):
    pte("add Pika --hp 100 --injuries 5", "temp Pika 6", "damage Pika 4")
    pte.expect("Pika", hp=47, temp_hp=0)


def test_it_ends_with_the_battle_for_those_in_it(pte):
    pte("add Pika --hp 40", "add Bench --hp 40", "temp all 5", "battle start Pika", "battle end")
    assert (pte["Pika"]["temp_hp"], pte["Bench"]["temp_hp"]) == (0, 5)
