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


@pytest.mark.parametrize(
    ("flags", "most"),
    [("", 20), ("--side ally --shell 8", 8), ("--side foe --shell 30", 30), ("--side foe", 105)],
)
def test_shells_add_up_to_their_cap(odyssey, flags, most):
    odyssey(f"add A --hp 20 {flags}", "injure A --roll 1", "set A --shell 1")
    odyssey("shell A 2 --element ice", "shell A 3")
    assert "3 → 6 (ice)" in odyssey.last.text
    assert "(fire)" in odyssey("shell A 99 --element fire").text
    odyssey.expect("A", shell=most)


def test_the_gm_may_set_a_foes_shell_past_its_cap_or_correct_the_cap(odyssey):
    odyssey("add A --hp 20 --side foe --shell 8", "set A --shell 12", "shell A 1")
    odyssey.expect("A", shell=12)
    odyssey("set A --max-shell 15", "shell A 9")
    odyssey.expect("A", shell=15)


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
    odyssey.refuses("charm A resistance", "A is burned, and cannot be charmed")
    odyssey.refuses("hex A max-hp", "STAT takes")


@pytest.mark.parametrize(("element", "gain"), [("fire", 3), ("ice", 1)])
def test_a_mystic_adds_less_to_a_shell_of_another_element(odyssey, element, gain):
    odyssey("add A --hp 40 --element fire --trait mystic", "role A support")
    odyssey("add F --hp 99 --side foe", "battle start", f"shell A 4 --element {element}")
    odyssey("status A focused", "strike A F --roll 1")
    odyssey.expect("A", shell=4 + gain)
