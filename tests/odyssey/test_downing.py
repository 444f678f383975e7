import pytest


@pytest.fixture
def fight(odyssey):
    odyssey("add Aria --hp 20", "add Bo --hp 20 --side ally", "add Cop --hp 20 --side foe")
    odyssey("battle start")
    return odyssey


def test_zero_hp_downs_and_strips_all_but_the_lingering(fight):
    fight(
        "charm Aria evasion",
        *(f"status Aria {it}" for it in ("burned", "frostbitten", "poisoned", "odd")),
    )
    fight("damage Aria 19")
    fight.expect("Aria", condition="up")
    fight("damage Aria 5")
    fight.expect(
        "Aria", hp=0, ap=0, condition="down", statuses=["burned", "frostbitten", "poisoned"]
    )
    assert fight["Aria"]["stats"]["evasion"] == 0


@pytest.mark.parametrize(
    "line",
    [
        *("damage Aria 1", "heal Aria 1", "injure Aria", "mend Aria", "status Aria odd"),
        *("cure Aria odd", "shell Aria 1", "hex Aria evasion", "restore Aria --mp 1"),
        *(
            "strike Bo Aria",
            "spell Aria Bo",
            "sleight Bo Aria odd",
            "spend Aria --mp 0",
            "hold Aria",
        ),
    ],
)
def test_the_downed_neither_act_nor_are_targets(fight, line):
    fight("damage Aria 20")
    fight.refuses(line, "Aria is down")


def test_bookkeeping_and_joining_may_name_the_downed(fight):
    fight("damage Cop 20", "battle leave Cop", "hide Cop", "set Cop --evasion 1", "battle join Cop")
    assert "Cop" in fight.battle["order"]


@pytest.mark.parametrize(("flags", "hp"), [("", 1), ("--hp 7", 7), ("--hp 99", 15)])
def test_revival_stops_at_the_injured_maximum(fight, flags, hp):
    fight("injure Aria --roll 1", "damage Aria 20", f"revive Aria {flags}")
    fight.expect("Aria", hp=hp)


def test_the_party_gets_up_injured_in_the_order_added_and_foes_stay_down(fight):
    fight("order Aria --after Bo", "damage all 20", "battle end --roll 4 --roll 6 --roll 5")
    fight.expect("Aria", hp=1, injury_list=["physical-attack"])
    fight.expect("Bo", hp=1, injury_list=["magical-attack"])
    fight.expect("Cop", condition="down", injuries=0)


def test_the_house_rule_brings_foes_back(fight):
    fight("option foes-return on", "damage Cop 20", "battle end")
    fight.expect("Cop", hp=1, injuries=1)


def test_leaving_downed_costs_the_injury_at_once_and_only_once(fight):
    fight("damage Aria Bo 20", "revive Bo", "battle leave Aria", "battle end")
    assert [fight[name]["injuries"] for name in ("Aria", "Bo")] == [1, 0]


def test_shells_and_lingering_statuses_outlast_the_battle(fight):
    fight(
        "shell Aria 5",
        "hex Aria evasion",
        "status Aria burned",
        "status Aria blinded",
        "battle end",
    )
    fight.expect("Aria", shell=5, statuses=["burned"], ap=0)
    assert fight["Aria"]["stats"]["evasion"] == 0


@pytest.mark.parametrize(("max_hp", "damage"), [(9, 1), (19, 1), (20, 2), (39, 3)])
def test_poison_bites_after_the_last_held_turn_by_the_base_maximum(odyssey, max_hp, damage):
    odyssey(f"add A --hp {max_hp}", "injure A --roll 1", "status A poisoned", "battle start")
    odyssey("hold A", "next")
    odyssey.expect("A", hp=max_hp - 5)
    odyssey("next")
    odyssey.expect("A", hp=max_hp - 5 - damage)


def test_poison_that_downs_the_last_one_does_not_bite_twice(odyssey):
    odyssey("add A --hp 1", "status A poisoned", "battle start", "next")
    assert odyssey.battle["turn"] is None
    odyssey("revive A")
    assert odyssey.turns(1) == ["2 A"]


@pytest.mark.parametrize("line", ["battle end", "battle leave Bo"])
def test_an_ally_left_downed_dies_on_5_or_less(fight, line):
    fight("damage Bo 20", f"{line} --roll 5")
    fight.expect("Bo", condition="dead", injuries=0)
