"""`import --update` changes what the file speaks of, and nothing else."""

import json
from pathlib import Path

import pytest

SQUIRT = {"Name": "Squirt", "Type": "Water", "DType": "Special", "DB": 4, "AC": 2, "Freq": "Daily"}
SHEET = {"species": "Pud", "Level": 12, "base_HP": 5, "Move1": SQUIRT | {"Effects": "It may soak."}}
IMP = """
### Imp (Normal 2, Spirit, Wood)

|HP|Shell|Mana|Action Points|
|-|-|-|-|
|14|6|9|3|

|Name|Cost|Description|
|-|-|-|
|Claw|1 AP|The Imp makes a strike.|
|Spit|1 AP, 4 MP|It stings for a while.|
"""


def update(sitting, content, name="r.csv"):
    Path(name).write_text(content if isinstance(content, str) else json.dumps(content))
    return sitting(f"import {name} --update").text


def flags(sitting, name):
    return {move.name: move.flags for move in sitting.campaign.creature(name).moves}


def test_a_sheet_changes_a_moves_numbers_and_leaves_its_effects_and_its_use(ptu):
    update(ptu, SHEET, "p.json")
    ptu('learn Pud Squirt --db 4 --special --frequency daily --on 2 --does "status soaked"')
    ptu("add Wall --hp 200", "use Pud Squirt Wall --hit", "cure Wall all", "set Pud --speed 7")
    newer = {"Level": 13, "Move1": SHEET["Move1"] | {"DB": 6}, "Move2": {"Name": "Ram", "DB": 3}}
    told = update(ptu, SHEET | newer, "p.json")
    assert "level 12 → 13; learns Ram; " in told
    assert "Squirt's Damage Base 4 → 6" in told
    assert "keeps what the file leaves out: Squirt (Effects on the target, Effects on a" in told
    assert "--" not in told
    ptu.refuses("use Pud Squirt Wall", "--free")
    ptu("use Pud Squirt Wall --free --roll 15 --roll 7")
    ptu.expect("Wall", statuses=["soaked"])
    ptu.expect("Pud", speed=7)


def test_a_sheet_takes_away_what_it_says_that_a_move_lacks(ptu):
    update(ptu, SHEET | {"Move2": {"Name": "Ram"}}, "p.json")
    plain = {"DType": "Physical", "AC": "0", "Freq": "At-Will", "Effects": "It splashes."}
    told = update(ptu, SHEET | {"Move1": SQUIRT | plain}, "p.json")
    assert flags(ptu, "Pud") == {"Squirt": '--left-to-gm "It splashes." --type water --db 4'}
    assert "forgets Ram" in told


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("zap", '--does "status dazed" --type electric --on 9 --db 4'),
        ("Zap --dice 2d6", '--does "status dazed" --dice 2d6 --type electric --on 9'),
        ("Zap --no-does --no-type", "--db 4"),
        ("Zap --does 'heal 1'", '--does "heal 1" --type electric --on 9 --db 4'),
    ],
)
def test_a_line_of_a_plain_roster_changes_the_flags_that_it_has(ptu, line, left):
    ptu("add A --hp 9", 'learn A Zap --db 4 --type electric --on 9 --does "status dazed"')
    update(ptu, f"name,moves\nA,{line}")
    assert list(flags(ptu, "A").values()) == [left]


def test_flags_that_do_not_fit_together_are_refused(odyssey):
    odyssey("add A --hp 9", "learn A Zap --spell --element fire")
    Path("r.csv").write_text("name,moves\nA,Zap --no-spell")
    odyssey.refuses("import r.csv --update", "A's Zap does not fit with what the file says")


def test_a_status_keeps_the_terms_that_the_file_does_not_give(pte):
    pte("add A --hp 9", "add B --hp 9", "status A poisoned --by B --until-end B", "status A dazed")
    before = pte.campaign.creature("A").statuses[0]
    assert "A: statuses now without dazed." in update(pte, "name,status\nA,PSN")
    assert pte.campaign.creature("A").statuses == [before]
    update(pte, "name,status\nA,poisoned (tier 2)")
    after = pte.campaign.creature("A").statuses[0]
    assert (after.tier, after.source, after.timer) == (2, before.source, before.timer)
    update(pte, "name,status\nA,poisoned (rounds 3)")
    after = pte.campaign.creature("A").statuses[0]
    assert (after.tier, after.timer.rounds, after.timer.turn_of) == (2, 3, None)


def test_an_injury_that_the_file_still_has_keeps_its_day_and_cause(odyssey):
    odyssey("add A --hp 20", "injure A --roll 8", "camp", "injure A --roll 1", "injure A --roll 8")
    odyssey("camp")
    first, second, third = odyssey.campaign.creature("A").injuries
    assert "A: no change." in update(odyssey, "name,injuries\nA,max hp; evasion; evasion")
    assert odyssey.campaign.creature("A").injuries == [first, second, third]
    told = update(odyssey, "name,injuries\nA,max hp; evasion; resistance")
    assert "A: healed of Evasion; newly injured in Resistance." in told
    *kept, new = odyssey.campaign.creature("A").injuries
    assert (kept, new.stat, new.day) == ([second, third], "resistance", 3)


@pytest.fixture
def imp(odyssey):
    update(odyssey, IMP, "p.md")
    odyssey("add A --hp 20", "battle start", "spend Imp --mp 4", "status Imp dazed")
    return odyssey


@pytest.mark.parametrize("more", [(), ("kill Imp",)])
def test_a_stat_block_brings_a_beaten_foe_back_whole(imp, more):
    imp("damage Imp 6", "damage Imp 14", *more, "battle end")
    assert "it is up again, and still in the box." in update(imp, IMP, "p.md")
    imp.expect("Imp", hp=14, shell=6, mp=9, condition="up", statuses=[])
    assert imp.campaign.creature("Imp").shell_element == "wood"


@pytest.mark.parametrize(
    ("hits", "shell", "hp"), [((), 8, 20), ((2,), 4, 20), ((6, 3), 0, 11), ((6, 14), 0, 0)]
)
def test_a_stat_block_leaves_a_foe_in_battle_its_wounds(imp, hits, shell, hp):
    imp(*(f"damage Imp {hit}" for hit in hits))
    update(imp, IMP.replace("|14|6|", "|20|8|"), "p.md")
    imp.expect("Imp", max_hp=20, hp=hp, shell=shell, mp=5)
    assert imp.campaign.creature("Imp").own_shell == 8


def test_a_stat_block_leaves_what_the_gm_has_made_of_a_foe(imp):
    imp('learn Imp Spit --spell --element wood --mp 2 --does "status poisoned"')
    imp("learn Imp Dance --ap 2", "battle end", "set Imp --side ally")
    assert "Imp: Spit's MP 2 → 4." in update(imp, IMP, "p.md")
    assert flags(imp, "Imp") == {
        "Claw": "--strike --ap 1 --mp 0",
        "Spit": '--does "status poisoned" --spell --element wood --ap 1 --mp 4',
        "Dance": "--ap 2",
    }
    imp.expect("Imp", side="ally")


def test_a_new_shell_over_a_broken_one_has_its_bearers_element(imp):
    imp("damage Imp 6")
    update(imp, "name,shell\nImp,3")
    assert imp.campaign.creature("Imp").shell_element == "wood"


@pytest.mark.parametrize(
    ("line", "kept"),
    [("--frequency daily", "--frequency daily --uses 2"), ("--frequency eot", "--frequency eot")],
)
def test_a_moves_uses_go_only_with_a_change_of_its_frequency(ptu, line, kept):
    ptu("add Pika --hp 9", "learn Pika Spark --frequency daily --uses 2")
    update(ptu, f"name,moves,statuses\nPika,Spark {line},PSN(rounds 2)")
    assert flags(ptu, "Pika") == {"Spark": kept}
    ptu.expect("Pika", statuses=["poisoned"])
