import pytest

from scarbook.games.pokemon.type_chart import TYPES, effectiveness


@pytest.fixture
def duel(ptu):
    ptu("add A --hp 100 --speed 30 --type fire --attack 10 --special-attack 16")
    ptu("add B --hp 200 --side foe --speed 11 --defense 15 --special-defense 13 --type grass")
    ptu('learn A Ember --db 4 --type fire --special --ac 2 --on 18 --does "status burned"')
    ptu("battle start")
    return ptu


def test_a_critical_hit_shows_its_whole_sum(duel):
    text = duel("use A Ember B --roll 20 --roll 17").text
    assert "(d20: 20, critical). 4d6+16: 33, +16 Special Attack, −13 Special Defense" in text
    assert "×1.5 against grass: 54." in text
    duel.expect("B", hp=146, statuses=["burned"])


def test_players_learn_none_of_a_foes_numbers(duel):
    duel("learn B Bite --db 6 --ac 2", "use A Ember B --roll 20 --roll 17", "use B Bite A --roll 3")
    duel("stage B attack +2", "damage B 30 --special --type fire")
    seen = duel("log --as player --since 4").text
    assert ("Ember hits B critically" in seen, "Bite misses A" in seen) == (True, True)
    assert not any(letter.isdigit() for letter in seen)
    assert set(duel("show B --as player").table["creatures"][0]) == {
        "name",
        "side",
        "condition",
        "statuses",
        "health",
    }


@pytest.mark.parametrize(
    ("before", "flags", "d20", "hits"),
    [
        ("heal A 0", "", 3, False),  # AC 2 and an evasion of 11 // 5 or 13 // 5.
        ("heal A 0", "", 4, True),
        ("stage A accuracy -1", "", 4, False),
        ("stage B special-defense +1", "", 4, False),
        ("heal A 0", "--accuracy 1", 3, True),
        ("heal A 0", "--accuracy 50", 1, False),
        ("heal A 0", "--accuracy -50", 20, True),
        ("status B asleep", "", 2, True),
        ("status B frozen", "", 2, True),
        ("set B --speed 99", "", 8, True),
    ],
)
def test_accuracy(duel, before, flags, d20, hits):
    duel(before, f"use A Ember B {flags} --roll {d20}")
    assert (duel["B"]["hp"] < 200) == hits


def test_only_speed_evades_a_move_with_no_damage(duel):
    duel('learn A Glare --ac 4 --does "status paralyzed"', "use A Glare B --roll 5")
    duel.expect("B", statuses=[])
    duel("use A Glare B --roll 6")
    duel.expect("B", statuses=["paralyzed"])


@pytest.mark.parametrize(
    ("move", "purposes"),
    {
        "--db 4": ["A's accuracy", "A's damage"],
        "--dice 1d6": ["A's damage"],
        "--dice 5": [],
        '--on 10 --does "heal 1"': ["A's accuracy"],
    }.items(),
)
def test_what_a_move_without_an_ac_rolls(duel, move, purposes):
    assert [it.purpose for it in duel(f"learn A X {move}", "use A X B").rolls] == purposes


def test_one_roll_serves_all_targets_with_their_own_defences(duel):
    duel("add C --hp 99 --type water --reduction 5", "use A Ember B C --roll 10 --roll 6")
    assert (duel["B"]["hp"], duel["C"]["hp"]) == (200 - 17 * 3 // 2, 99 - 25 // 2)


@pytest.mark.parametrize(
    ("before", "flags", "damage"),
    [
        ("heal A 0", "--hit --roll 5", 16 * 3 // 2),
        ("heal A 0", "--crit --roll 5", 24 * 3 // 2),
        ("heal A 0", "--hit --bonus 4 --times 1 --roll 5", 20),
        ("heal A 0", "--hit --db 28 --roll 8", 91 * 3 // 2),
        ("option damage set", "--hit", 18 * 3 // 2),
        ("option damage set", "--crit", 33 * 3 // 2),
        ("weather sun", "--hit --roll 5", 21 * 3 // 2),
        ("weather rain", "--hit --roll 5", 11 * 3 // 2),
        ("set B --special-defense 99", "--hit --times 1/2 --roll 5", 0),
    ],
)
def test_damage(duel, before, flags, damage):
    duel(before, f"use A Ember B {flags}")
    duel.expect("B", hp=200 - damage, statuses=[])


def test_without_a_d20_the_steps_under_on_are_a_reminder(duel):
    assert "18 or more" in duel("use A Ember B --hit").text


def test_a_damaging_move_does_nothing_to_the_immune_but_another_does(duel):
    duel("set B --type ground", 'learn A Bolt --dice 9 --type electric --does "status dazed"')
    duel('learn A Wave --type electric --does "status wobbly"', "use A Bolt B", "use A Wave B")
    duel.expect("B", hp=200, statuses=["wobbly"])


@pytest.mark.parametrize(
    ("attack", "types", "times"),
    [
        ("ice", "dragon flying grass", "3"),
        ("ice", "dragon flying", "2"),
        ("ice", "dragon water", "1"),
        ("grass", "bug fire", "1/4"),
        ("grass", "bug fire steel", "1/8"),
        ("ground", "fire flying", "0"),
    ],
)
def test_types_add_up(attack, types, times):
    assert str(effectiveness(attack, tuple(types.split()))) == times


def test_the_chart_has_as_many_of_each_as_the_game():
    found = [str(effectiveness(one, (other,))) for one in TYPES for other in TYPES]
    assert [found.count(it) for it in ("1.5", "1/2", "0")] == [51, 61, 8]


def test_drain_then_recoil_then_its_own_steps_then_the_cost_of_acting(duel):
    duel('learn A X --dice 35 --drain 1/2 --recoil 1/3 --self "lose 1/2hp"')
    duel("set A --injuries 5 --current-hp 40", "use A X B")
    duel.expect("A", hp=(50 - 10) // 2 - 5)


@pytest.mark.parametrize("trait", ["rock head", "abominable", "magic guard"])
def test_traits_that_stop_recoil(duel, trait):
    duel(["set", "A", "--trait", trait], "learn A X --dice 35 --recoil 1/3", "use A X B")
    duel.expect("A", hp=100)


def test_its_own_steps_fall_on_a_miss_too_and_a_move_without_a_target_on_the_user(duel):
    duel('learn A Leap --db 4 --ac 9 --self "lose 10"', "use A Leap B --roll 1")
    duel('learn A Swell --does "stage attack +2"', "use A Swell")
    assert (duel["A"]["hp"], duel["A"]["stats"]["attack"]) == (90, 14)


def test_an_attack_with_no_target_only_takes_the_action(duel):
    assert duel("use A Ember").rolls == ()
    duel.refuses("use A Ember --crit", "would do nothing")
    duel.refuses("use A Embr B", "Did you mean ember?")


@pytest.mark.parametrize(
    ("frequency", "allowed"),
    {
        "eot": [True, False, True, False, True],
        "scene": [True, False, False, False, False],
        "scene --uses 2": [True, False, True, False, False],
        "daily --uses 3": [True, False, False, False, False],
    }.items(),
)
def test_frequencies(duel, frequency, allowed):
    duel(f"learn A X --dice 1 --frequency {frequency}")
    for may in allowed:
        duel("use A X B") if may else duel.refuses("use A X B", "--free")
        duel("use A X B --free", "next", "next")
    duel("battle end --keep", "battle start", "use A X B")


def test_daily_uses_come_back_as_daily_moves_do(duel):
    duel(
        "battle end", 'learn A Rest --frequency daily --uses 2 --does "heal 1"', *["use A Rest"] * 2
    )
    duel("rest 4h", "add C --like A", "use C Rest")
    duel.expect("A", daily_spent=["Rest"])
    duel("wait 1d", "rest 4h")
    duel.expect("A", daily_spent=[])


def test_everybody_knows_struggle_and_no_type_raises_it(duel):
    duel("set A --type normal", "use A struggle B --hit --roll 8")
    duel.expect("B", hp=200 - (14 + 10 - 15), moves=[])


def test_a_move_that_costs_hp_wakes_and_the_right_type_thaws(duel):
    duel('learn A Rage --does "lose 15"', "status B asleep", "status B frozen", "use A Rage B")
    duel.expect("B", statuses=["frozen"])
    duel("damage B 5 --type steel")
    duel.expect("B", statuses=[])


def test_learning_again_replaces_and_forgetting_drops(duel):
    duel("learn A ember --dice 30", "use A Ember B")
    duel.expect("B", hp=175)
    duel("forget A EMBER")
    duel.refuses("forget A Ember", "has not learnt")


@pytest.mark.parametrize(
    ("flags", "saying"),
    {
        "--db 4 --dice 3": "not both",
        "--on 18": "there are none",
        "--uses 2": "scene or daily",
        '--does "stage luck +1"': "not a stat",
        '--does "status burnned"': "Did you mean burned?",
        "--type fyre": "Did you mean fire?",
    }.items(),
)
def test_a_move_that_makes_no_sense(duel, flags, saying):
    duel.refuses(f"learn A X {flags}", saying)


@pytest.mark.parametrize(
    ("flags", "damage"),
    {
        "--physical": 15,
        "--special --type fire": 17 * 3 // 2,
        "--type water": 15,
        "--special --type fire --kind direct": 30,
        "--special --type fire --defense 10 --times 2": 40,
    }.items(),
)
def test_a_total_that_the_table_has_rolled(duel, flags, damage):
    duel("weather sun", f"damage B 30 {flags}")
    duel.expect("B", hp=200 - damage)


def test_pte_has_its_own_evasion_and_no_critical_hits(pte):
    pte(
        "add A --hp 9 --type fire --attack 4", "add B --hp 99 --speed 95 --defense 50 --reduction 1"
    )
    pte("learn A X --dice 60 --type fire --ac 2", "use A X B --roll 10")
    pte.expect("B", hp=99)
    pte("use A X B --roll 20")
    pte.expect("B", hp=99 - 13)
    pte.refuses("learn A Y --dice db4", "no Damage Bases")
    pte.refuses("use A Struggle B", "has no move")


def test_flags_that_could_do_nothing_are_refused(pte):
    pte("add A --hp 9", "add B --hp 9", "learn A Sure --dice 3", "learn A Jab --dice 3 --ac 2")
    pte.refuses("use A Sure B --accuracy 2", "rolled against an AC")
    pte.refuses("use A Jab B --accuracy 2 --hit", "rolled against an AC")
    pte.refuses("learn A Ram --recoil 1/3", "without --dice")


def test_a_roll_for_the_damage_of_a_miss_is_refused_with_the_miss(ptu):
    ptu("add A --hp 9", "add B --hp 9")
    ptu.refuses("use A Struggle B --roll 2 --roll 5", "Struggle misses B")
    assert "No target was named" in ptu("use A Struggle").text
