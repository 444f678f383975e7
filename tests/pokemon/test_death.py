import pytest


def test_zero_hp_is_down_and_healing_counts_up_from_below(pte):
    pte("add Pika --hp 40", "damage Pika 39")
    pte.expect("Pika", condition="up")
    pte("damage Pika 1", "damage Pika 9", "heal Pika 9")
    pte.expect("Pika", hp=0, condition="down")
    pte.refuses("use Pika Tackle", "is down")
    pte("heal Pika 1")
    pte.expect("Pika", condition="up")


@pytest.mark.parametrize(("flags", "hp"), [("", 1), ("--hp 10", 10), ("--hp 99", 28)])
def test_revival_sets_hp_within_the_cap(pte, flags, hp):
    pte("add Pika --hp 40", "damage Pika 50", f"revive Pika {flags}")
    pte.expect("Pika", hp=hp, injuries=3)
    pte.refuses("revive Pika", "is not down")


@pytest.mark.parametrize(("max_hp", "line"), [(20, -50), (25, -50), (26, -52), (40, -80)])
def test_the_lower_of_the_two_lines_kills(pte, max_hp, line):
    pte(f"add Pika --hp {max_hp} --robust", f"damage Pika {max_hp - line - 1} --kind loss")
    pte.expect("Pika", condition="down")
    pte("damage Pika 1 --kind loss")
    pte.expect("Pika", condition="dead")


def test_the_tenth_injury_kills_even_in_a_friendly_battle(pte):
    pte("add Pika --hp 40 --injuries 8", "battle start --friendly", "injure Pika")
    pte.expect("Pika", condition="up")
    pte("injure Pika")
    pte.expect("Pika", condition="dead", hp=20)


@pytest.mark.parametrize("leaving", ["battle end", "battle leave Pika"])
@pytest.mark.parametrize(("damage", "hp"), [(118, -78), (120, -79), (125, -79)])
def test_a_friendly_battle_leaves_nobody_on_the_line(pte, leaving, damage, hp):
    pte("add Pika --hp 40", "battle start --friendly", f"damage Pika {damage}", leaving)
    pte.expect("Pika", hp=hp, condition="down")


def test_a_friendly_battle_does_not_cover_bystanders(pte):
    pte("add Pika --hp 40", "add Bench --hp 40", "battle start Pika --friendly", "damage Bench 120")
    pte.expect("Bench", condition="dead")


def test_with_death_off_it_is_tested_again_only_on_new_harm(pte):
    pte("option death off", "add Pika --hp 40", "damage Pika 500", "option death on")
    pte("heal Pika 1", "damage Pika 0", "temp Pika 5", "damage Pika 5 --kind loss", "wait 1h")
    pte.expect("Pika", condition="down")
    pte("damage Pika 1 --kind loss")
    pte.expect("Pika", condition="dead")


@pytest.mark.parametrize(
    "line",
    [
        "damage Pika 1",
        "heal Pika 1",
        "revive Pika",
        "mend Pika",
        "injure Pika",
        "temp Pika 1",
        "cure Pika confused",
        "fall Pika",
        "rest Pika 1h",
        "center Pika",
        "battle start Pika",
    ],
)
def test_the_dead_refuse_every_action(pte, line):
    pte("add Pika --hp 40", "injure Pika --count 10")
    pte.refuses(line, "Pika is dead")


def test_the_dead_keep_what_they_had(pte):
    pte("add Pika --hp 40", "battle start", "status Pika confused --rounds 1", "temp Pika 3")
    pte("injure Pika --count 10")
    dead = pte["Pika"]
    pte("battle end", "wait 30d")
    assert pte["Pika"] == dead


def test_a_correction_never_kills(pte):
    pte("add Pika --hp 40", "set Pika --current-hp -500 --injuries 12")
    pte.expect("Pika", condition="down", hp=-500, injuries=12)


def test_a_correction_brings_back_the_dead_once_no_test_holds(pte):
    pte("add Pika --hp 40", "damage Pika 200", "set Pika --current-hp 10", "set Pika --max-hp +4")
    pte.expect("Pika", condition="dead", hp=10)
    pte("wait 5d", "set Pika --injuries 9", "wait 23h")
    pte.expect("Pika", condition="up", injuries=9)


def test_those_brought_back_start_afresh_on_rest_healing_and_fright(pte):
    pte("add Guide --hp 100 --side ally", "damage Guide 40", "rest 3h", "injure Guide --roll 2")
    pte("injure Guide --count 9", "wait 23h", "set Guide --injuries 1", "rest 1h")
    pte.expect("Guide", hp=60, injuries=1, statuses=[])


def test_only_a_correction_of_wounds_brings_back_the_dead(pte):
    pte("add Pika --hp 40 --robust", "damage Pika 120", "set Pika --max-hp 100")
    pte.expect("Pika", condition="dead")
    pte("set Pika --current-hp 1")
    pte.expect("Pika", condition="up")
