import pytest


@pytest.fixture
def duel(ptu):
    ptu("add A --hp 100 --speed 9", "add B --hp 100 --speed 5", "battle start")
    return ptu


def hp_after_each_turn(duel, count, *flags):
    for _ in range(count):
        duel(["next", *flags], "next")
        yield duel["A"]["hp"]


def test_bad_poison_doubles_and_starts_over_after_an_idle_turn(duel):
    duel("status A badly poisoned")
    assert list(hp_after_each_turn(duel, 3)) == [95, 85, 65]
    assert list(hp_after_each_turn(duel, 1, "--idle")) == [65]
    assert list(hp_after_each_turn(duel, 1)) == [60]


def test_bad_poison_starts_over_in_a_new_battle(duel):
    duel("status A tox", "next", "battle end", "battle start", "next")
    duel.expect("A", hp=90, statuses=["badly poisoned"])


def test_bad_poison_takes_the_place_of_poison_and_shares_its_cure(duel):
    duel("status A poisoned", "status A tox", "status A poisoned")
    duel.expect("A", statuses=["badly poisoned"])
    duel("cure A poisoned")
    duel.expect("A", statuses=[])


def test_ticks_take_the_place_of_the_usual_loss(duel):
    duel("status A tox --ticks 2", "status A burned --ticks 0")
    assert list(hp_after_each_turn(duel, 2)) == [80, 60]


def test_a_curse_spares_one_that_cannot_act(duel):
    duel("status A cursed", "status A flinched")
    assert list(hp_after_each_turn(duel, 2)) == [100, 80]


def test_a_seed_drains_the_whole_blow_for_a_source_that_is_up_and_fighting(duel):
    duel("damage A 40", "set B --current-hp 3", "status B seeded --by A", "next")
    assert (duel["A"]["hp"], duel["B"]["hp"], duel.battle["turn"]) == (70, -7, "B")
    duel("undo", "battle leave A")
    assert (duel["A"]["hp"], duel["B"]["hp"]) == (60, -7)


@pytest.mark.parametrize(("status", "hp"), [("aqua ring", 70), ("ingrain", 70), ("leftovers", 66)])
def test_healing_at_the_start_of_a_turn(duel, status, hp):
    duel("damage B 40", ["status", "B", status], "next")
    duel.expect("B", hp=hp)


@pytest.mark.parametrize("status", ["frozen", "asleep", "flinched"])
def test_one_that_cannot_act_is_refused(duel, status):
    duel(f"status A {status}")
    duel.refuses("use A Shove", status)
    duel.refuses("breather A", status)
    assert "uses Shove" in duel("use A Shove --free").text


@pytest.mark.parametrize("status", ["frozen", "asleep", "confused"])
def test_a_save_of_16_ends_it(duel, status):
    duel(f"status A {status}", f"save A {status} --roll 15")
    duel.expect("A", statuses=[status], hp=100)
    duel(f"save A {status} --roll 16")
    duel.expect("A", statuses=[])


def test_a_turn_reminds_of_a_save_and_does_not_roll_it(duel):
    reply = duel("status B paralyzed", "next")
    assert ("A save of 5" in reply.text, reply.rolls) == (True, ())


def test_failing_against_paralysis_costs_only_that_turn(duel):
    duel("status A paralyzed", "save A paralyzed --roll 4")
    duel.refuses("use A Shove", "paralyzed")
    duel("next", "next", "use A Shove", "save A paralyzed --roll 5", "use A Shove")
    duel.expect("A", statuses=["paralyzed"])


def test_confusion_on_8_is_half_a_struggle_and_the_turn(duel):
    duel("status A confused", "save A confused --roll 8 --roll 5")
    duel.expect("A", hp=95)
    duel.refuses("use A Shove", "confused")


def test_there_is_not_always_a_save(duel):
    duel.refuses("save A frozen", "not frozen")
    duel("status A burned", "status A confused", "status A asleep")
    duel.refuses("save A burned", "no save")
    duel.refuses("save A confused", "while it is asleep")


@pytest.mark.parametrize(("turn", "needed"), [(0, 20), (1, 14), (2, 8), (3, 2)])
def test_the_saves_of_a_vortex_get_easier(duel, turn, needed):
    duel("status B vortex", "next", *["next"] * 2 * turn, f"save B vortex --roll {needed - 1}")
    duel.expect("B", statuses=["vortex"])
    duel(f"save B vortex --roll {needed}")
    duel.expect("B", statuses=[])


def test_a_vortex_ends_after_its_last_save(duel):
    duel("status B vortex", *["next"] * 12)
    duel.expect("B", hp=60, statuses=[])


def test_a_breather_ends_only_volatile_afflictions(duel):
    duel(*(f"status A {it} --by B" for it in ("confused", "dazed", "burned", "seeded", "cursed")))
    assert "far away" in duel("temp A 5", "breather A").text
    duel.expect("A", statuses=["burned", "cursed", "seeded", "vulnerable"], temp_hp=0)
    duel("damage B 100", "breather A")
    duel.expect("A", statuses=["burned", "seeded", "vulnerable"])


def test_a_breather_is_a_standard_action(duel):
    duel("set A --injuries 5", "breather A")
    duel.expect("A", hp=45)


def test_a_status_at_the_start_of_a_turn_brings_one_morale_check_that_can_be_waived(pte):
    pte('define status bleeding --turn-start "lose 1/2" --turn-end "lose 1/4"')
    pte("add Rat --hp 40 --side foe --trait bleeding")
    assert len(pte("battle start --preview").rolls) == 1
    assert pte("battle start --no-morale").rolls == ()


def test_a_modifier_of_speed_sorts_the_next_round(duel):
    duel('define status quick --modify "speed +5"', "status B quick")
    assert duel.turns(3) == ["1 B", "2 B", "2 A"]


def test_a_failed_save_does_not_reach_into_a_later_turn(duel):
    duel("status A paralyzed", "next", "save A paralyzed --roll 1", "next", "next")
    assert "uses Shove" in duel("use A Shove").text


def test_a_status_that_was_given_as_a_label_ends_as_its_definition_says(duel):
    duel("define status flinched", "status A flinched", "undefine flinched", "next", "next")
    duel.expect("A", statuses=[])


def test_a_foes_trait_that_stops_it_is_not_named(duel):
    duel("add F --hp 9 --side foe --trait asleep --join", "next F")
    assert "F cannot act." in duel("log --as player").text
    assert "asleep" not in duel.last.text
