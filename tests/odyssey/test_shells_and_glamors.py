import pytest


@pytest.mark.parametrize(
    ("damage", "shell", "hp"), [(4, 1, 20), (5, 0, 20), (24, 0, 20), (25, 0, 0)]
)
def test_what_breaks_a_shell_is_dropped_unless_it_would_down(odyssey, damage, shell, hp):
    odyssey("add A --hp 20 --shell 5", "battle start", f"damage A {damage}")
    odyssey.expect("A", shell=shell, hp=hp)


def test_outside_battle_such_a_leftover_injures(odyssey):
    odyssey("add A --hp 20 --shell 5", "damage A 25 --roll 4")
    odyssey.expect("A", shell=0, hp=1, injuries=1)


def test_poison_goes_to_the_shell(odyssey):
    odyssey("add A --hp 30 --shell 2", "status A poisoned", "battle start", "next")
    odyssey.expect("A", shell=0, hp=30)


@pytest.mark.parametrize(("side", "shell"), [("pc", 20), ("ally", 21), ("foe", 21)])
def test_only_a_pcs_is_held_to_base_max_hp_and_a_new_one_replaces(odyssey, side, shell):
    odyssey(f"add A --hp 20 --side {side} --shell 21", "injure A --roll 1")
    odyssey.expect("A", shell=shell)
    odyssey("shell A 21 --element ice")
    odyssey.expect("A", shell=shell)
    odyssey("shell A 3")
    odyssey.expect("A", shell=3)


def test_a_copy_has_the_shell_that_its_model_began_with(odyssey):
    odyssey("add Drone --hp 9 --side foe --shell 6", "damage Drone 6", "add --like Drone")
    odyssey.expect("Drone 1", shell=6)


def test_the_track_and_its_ends(odyssey):
    odyssey("add A --hp 20", "battle start")
    seen = []
    for verb in ["charm"] * 4 + ["hex"] * 7:
        odyssey(f"{verb} A evasion")
        seen.append(odyssey["A"]["stats"]["evasion"])
    assert seen == [1, 3, 7, 7, 3, 1, 0, -1, -3, -7, -7]


def test_the_burned_can_be_hexed_but_not_charmed_and_maximums_neither(odyssey):
    odyssey("add A --hp 20", "battle start", "status A burned", "hex A resistance")
    odyssey.refuses("charm A resistance", "Burned")
    odyssey.refuses("hex A max-hp", "STAT takes")
