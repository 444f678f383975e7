import pytest

SURE = "--physical-accuracy 9 --magical-accuracy 9"


def deeds(sitting, flags=""):
    """The commands of one fight without their rolls, apart from its start and the turns."""
    replay = sitting(f"risk --fights 1 --seed 1 --replay {flags}").replay
    words = (entry.words.partition(" --roll")[0] for entry in replay)
    return [it for it in words if it not in ("next", "battle start")]


def test_a_revival_comes_before_a_healing_and_that_before_an_attack(odyssey):
    odyssey("add Doc --hp 20 --mp 3 --ap 4 --initiative 9", "add A --hp 20", "add B --hp 20")
    odyssey("add F --hp 99 --side foe", "battle start", "damage A 20", "damage B 10")
    odyssey('learn Doc Raise --does "revive 11" --mp 1', 'learn Doc Dab --does "heal 1"')
    odyssey('learn Doc Mend --does "heal 9" --mp 2')
    assert deeds(odyssey)[:3] == ["use Doc Raise A", "use Doc Mend B", "use Doc attack F"]


def test_nobody_is_healed_above_half_or_through_a_burn(odyssey):
    odyssey("add Doc --hp 20 --initiative 9", "add A --hp 20", "add F --hp 99 --side foe")
    odyssey("damage Doc 9", "damage A 15", "status A burned", 'learn Doc Mend --does "heal 9"')
    assert deeds(odyssey)[0] == "use Doc attack F"


def test_the_most_damage_for_each_ap_that_it_can_afford(odyssey):
    odyssey(f"add A --hp 99 --mp 5 --ap 3 --initiative 9 {SURE}", "add F --hp 999 --side foe")
    odyssey("learn A Big --strike --times 5 --ap 3", "learn A Quick --strike --times 2 --mp 2")
    assert deeds(odyssey)[:3] == ["use A Quick F", "use A Quick F", "use A attack F"]


def test_an_ability_for_no_ap_is_used_once_a_turn(odyssey):
    odyssey("add A --hp 99 --ap 1 --initiative 9", "add F --hp 999 --side foe --ap 0")
    assert deeds(odyssey, '--if "learn A Flick --strike --ap 0"')[1:5] == 2 * [
        "use A Flick F",
        "use A attack F",
    ]


def test_types_accuracy_and_frequencies_decide_the_move(ptu):
    ptu("add A --hp 999 --speed 9", "add F --hp 999 --side foe --type grass")
    ptu("learn A Wild --dice 60 --ac 19", "learn A Splash --dice 30 --type water")
    ptu("learn A Ember --dice 14 --type fire --frequency eot")
    own = [it for it in deeds(ptu) if it.startswith("use A")]
    assert own[:3] == ["use A Ember F", "use A Splash F", "use A Ember F"]


def test_a_move_for_all_takes_every_enemy_and_counts_them_all(ptu):
    ptu("add A --hp 99 --speed 9", "add F --hp 99 --side foe --speed 2", "add G --hp 99 --side foe")
    ptu("learn A One --dice 30", "learn A Quake --dice 20 --all")
    assert deeds(ptu)[0] == "use A Quake F G"


@pytest.mark.parametrize(("flag", "first"), [("--aim", "use F"), ("--party-aim", "use A")])
def test_the_weakest_is_picked_by_the_side_that_is_told_to(ptu, flag, first):
    ptu("add A --hp 999 --speed 9", "add B --hp 500 --speed 8", "add F --hp 999 --side foe")
    ptu("add G --hp 500 --side foe --speed 1")
    targets = {}
    for deed in deeds(ptu, f"{flag} weakest")[:40]:
        targets.setdefault(deed[:5], set()).add(deed[-1])
    assert targets.pop(first) == {"B" if first == "use F" else "G"}
    assert len(targets["use A" if first == "use F" else "use F"]) == 2


@pytest.fixture
def team(ptu):
    ptu("add Ash --hp 40 --trainer --speed 1", "add Karp --hp 100 --owner Ash --speed 2")
    ptu("add Out --hp 9 --owner Ash", "damage Out 9", "add Ace --hp 500 --owner Ash --speed 3")
    ptu("add Onix --hp 100 --side foe --speed 9", "learn Onix Slam --dice 100")
    ptu("learn Ace Beam --dice 100")
    return ptu


def test_a_trainer_without_a_move_only_sends_in_the_next_fit_one(team):
    assert deeds(team) == [
        "use Onix Slam Karp",
        "switch Karp Ace",
        "use Ace Beam Onix",
        "battle end",
    ]


def test_a_trainer_who_stands_alone_sends_one_in(team):
    team("battle start Ash Onix")
    assert deeds(team)[0] == "battle join Karp"


def test_a_trainer_who_is_down_sends_nobody(team):
    team("damage Ash 40")
    assert team("risk --fights 3").risk["lose"] == 1


def test_saves_are_rolled_at_their_moments(ptu):
    ptu("add A --hp 99 --speed 9", "add F --hp 99 --side foe", "status A paralyzed")
    ptu("set A --speed 99", "status F asleep", "learn A Wave --dice 0 --type ground")
    ptu("set F --type flying --type ghost")
    fight = deeds(ptu)
    assert fight[0] == "save A paralyzed"
    assert fight.index("save F asleep") < fight.index("use F Struggle A")


def test_one_that_has_acted_this_turn_does_not_act_again(ptu):
    ptu("add A --hp 99 --speed 9", "add F --hp 99 --side foe", "battle start", "act A")
    assert deeds(ptu)[0] == "use F Struggle A"


def test_nobody_aims_a_hostile_move_at_itself_to_be_healed(odyssey):
    odyssey("add A --hp 20 --initiative 9", "add F --hp 20 --side foe", "damage A 12")
    odyssey('learn A Leech --sleight poisoned --self "heal 2"')
    odyssey('learn A Sap --does "hex evasion" --self "heal 2"')
    assert deeds(odyssey)[:2] == ["use A Leech F", "use A Sap F"]
    assert deeds(odyssey, """--if 'learn A Nap --self "heal 9"'""")[1] == "use A Nap A"


def test_a_status_or_a_bonus_is_given_once_and_only_for_a_long_fight(ptu):
    ptu(
        "add A --hp 999 --speed 9",
        "add F --hp 999 --side foe",
        'learn A Dance --self "stage attack +2"',
    )
    ptu('learn A Toxic --does "status tox"', 'learn A Ring --does "status aqua ring"')
    ptu('learn A Taunt --does "status annoyed"')
    own = [it for it in deeds(ptu) if it.startswith("use A")]
    assert own[:4] == ["use A Dance A", "use A Toxic F", "use A Ring A", "use A Struggle F"]
    assert ptu.last.risk["left_out"]["moves"] == {"A": ["Taunt"]}
    assert "use A Toxic F" not in deeds(ptu, '--if "status F tox"')
    assert deeds(ptu, '--if "set F --current-hp 5"')[1] == "use A Struggle F"
