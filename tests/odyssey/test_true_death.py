import pytest


def test_in_battle_only_the_downed_can_be_killed(odyssey):
    odyssey("add A --hp 20", "battle start")
    odyssey.refuses("kill A", "only the downed")
    odyssey("damage A 99 --lethal")
    odyssey.expect("A", condition="down")
    odyssey("kill A", "battle end")
    odyssey.expect("A", condition="dead", hp=0, injuries=0)


@pytest.mark.parametrize(
    ("line", "condition"),
    [("kill A", "dead"), ("damage A 20 --lethal", "dead"), ("damage A 19 --lethal", "up")],
)
def test_outside_battle(odyssey, line, condition):
    odyssey("add A --hp 20", line)
    odyssey.expect("A", condition=condition, injuries=0)


def test_three_anima_bring_a_hero_back_at_1_hp(odyssey):
    odyssey("add A --hp 20 --anima 3", "kill A")
    odyssey.refuses("revive A", "--anima")
    odyssey.refuses("revive A --anima --hp 9", "at 1 HP")
    odyssey("revive A --anima")
    odyssey.expect("A", hp=1, anima=0)
    odyssey("set A --anima 2", "kill A")
    odyssey.refuses("revive A --anima", "has 2 Anima")


def test_only_until_the_clock_moves(odyssey):
    odyssey("add A --hp 20", "add B --hp 20", "kill A", "camp")
    odyssey.refuses("revive A --anima", "too late")
    odyssey("set A --current-hp 0")
    odyssey.expect("A", condition="dead")
    odyssey("set A --current-hp 4")
    odyssey.expect("A", condition="up")


def test_only_a_pc_starts_with_anima(odyssey):
    odyssey("add A --hp 9", "add B --hp 9 --side ally", "add C --like A --side foe")
    assert [odyssey[name]["anima"] for name in "ABC"] == [5, 0, 0]
    odyssey.refuses("set A --anima 11", "0 to 10")


def test_outside_battle_hp_stops_at_1_and_each_such_hit_is_one_injury(odyssey):
    odyssey("add A --hp 20", "damage A 19", "damage A 0")
    odyssey.expect("A", hp=1, injuries=0)
    odyssey("damage A 500 --roll 4", "heal A 5", "damage A 6 --roll 4")
    odyssey.expect("A", hp=1, injuries=2)


def test_the_house_rule_injures_only_at_1_hp(odyssey):
    odyssey("option injure-only-at-1-hp on", "add A --hp 20", "damage A 99")
    odyssey.expect("A", hp=1, injuries=0)
    odyssey("damage A 1")
    odyssey.expect("A", hp=1, injuries=1)


def test_a_bystander_is_outside_battle(odyssey):
    odyssey("add A --hp 20", "add B --hp 20", "battle start A", "damage B 20")
    odyssey.expect("B", hp=1, injuries=1)
    odyssey.refuses("charm B evasion", "not in a battle")


def test_under_the_house_rule_2_hp_is_not_1(odyssey):
    odyssey("option injure-only-at-1-hp on", "add A --hp 2", "damage A 9")
    odyssey.expect("A", injuries=0)
