"""Changes and triggers in `ptu`. With set damage, Damage Base 4 deals 11."""

import pytest


@pytest.fixture
def duel(ptu):
    ptu("option damage set", "add A --hp 210 --speed 4", "add B --hp 200 --side foe --speed 3")
    ptu("learn A B Pound --db 4 --ac 2 --keyword melee", "learn A Ember --db 4 --ac 2 --type fire")
    ptu("battle start")
    return ptu


def lost(sitting, line, who="B"):
    hp = sitting[who]["hp"]
    sitting(line)
    return hp - sitting[who]["hp"]


def test_blaze_adds_5_and_under_a_third_10(duel):
    duel("set A --trait blaze --current-hp 70")
    assert lost(duel, "use A Pound B --roll 9") == 11
    assert lost(duel, "use A Ember B --roll 9") == 16
    assert "+5 Blaze" in duel.last.text
    duel("set A --current-hp 69")
    assert lost(duel, "use A Ember B --roll 9") == 21
    assert lost(duel, "damage B 7 --by A --type fire") == 17
    assert lost(duel, "damage B 7 --by A") == 7
    duel("set B --current-hp 21")
    assert duel("odds B --use A:Ember").odds["down"] == pytest.approx(19 / 20)


def test_levitate_stops_ground_moves_and_their_effects_everywhere(duel):
    duel("set B --trait levitate", 'learn A Mud --db 9 --type ground --does "stage speed -1"')
    assert lost(duel, "use A Mud B --hit") == lost(duel, "damage B 9 --type ground") == 0
    duel.expect("B", stages={})
    assert duel("set B --current-hp 1", "odds B --use A:Mud --rounds 3").odds["down"] == 0
    replay = duel("risk --fights 1 --seed 1 --replay").replay
    assert not any("Mud" in entry.words for entry in replay)


@pytest.mark.parametrize(("d8", "damage"), [(1, 11), (3, 15), (6, 19), (7, 24), (8, 30)])
def test_five_strike_multiplies_the_damage_base_before_the_2_for_its_type(duel, d8, damage):
    duel("set A --type normal", 'learn A Fury --db 2 --ac 4 --type normal --keyword "five strike"')
    assert lost(duel, f"use A Fury B --roll 10 --roll {d8}") == damage


def test_the_odds_of_a_five_strike(duel):
    duel('learn A Fury --db 2 --ac 4 --keyword "Five Strike"', "set B --current-hp 15")
    # Three strikes or more, or on a 20 two or more.
    assert duel("odds B --use A:Fury").odds["down"] == pytest.approx(16 / 20 * 5 / 8 + 7 / 8 / 20)


@pytest.mark.parametrize(
    ("who", "change", "roll", "damage"),
    [
        ("A", 'damage-base = "+2"', 9, 15),
        ("A", 'damage-base = "=2*target.weight-class"', 9, 15),
        ("A", 'damage = "x2"', 9, 22),
        ("A", 'damage = "+speed/2"', 9, 13),
        ("A", 'damage = "+percent-lost+hp-lost+3"', 9, 14),
        ("A", 'attack-used = "=target.speed"', 9, 14),
        ("B", 'defense-used = "=speed"', 9, 8),
        ("A", 'accuracy = "-8"', 9, 0),
        ("A", 'critical-range = "+2"', 18, 22),
        ("A", 'critical-dice = "+1"', 20, 33),
        ("A", 'effectiveness = "+1"', 9, 16),
        ("A", 'damage = "+4", if = "roll is even"', 9, 11),
        ("A", 'damage = "+4", if = ["roll 9+", "target is yet to act"]', 9, 15),
        ("B", 'critical-range = "x0", for = "attacker"', 20, 11),
        ("B", 'evasion = "+30"', 11, 11),
        ("B", 'evasion = "+30"', 10, 0),
        ("B", 'reduction = "+5"', 9, 6),
        ("B", 'resistance = "+2"', 9, 2),
        ("B", 'damage-taken = "x1/2", if = "hp at least 100%"', 9, 5),
        ("B", 'damage = "+9"', 9, 11),
        ("B", 'accuracy = "-8", for = "enemies"', 9, 0),
    ],
)
def test_each_number_of_a_hit(duel, who, change, roll, damage):
    duel.define(f"trait.knack.change = {{ {change} }}")
    duel(f"set {who} --trait knack")
    assert lost(duel, f"use A Pound B --roll {roll}") == damage
    assert damage == 11 or "Knack" in duel.last.text


def test_an_ally_gets_a_change_while_its_bearer_is_up(duel):
    duel.define('trait.star.change = { accuracy = "+2", for = "allies" }')
    duel("add C --hp 10 --trait star --join")
    assert lost(duel, "use A Struggle B --roll 2") == 11
    assert lost(duel, "use B Struggle A --roll 2", "A") == 0
    duel("damage C 10")
    assert lost(duel, "use A Struggle B --roll 2") == 0


def test_changes_to_the_sheet(duel):
    duel.define('trait.guts.change = { attack-stage = "+2", if = "is poisoned" }')
    duel.define('trait.claw.change = { initiative = "+10" }')
    duel("set B --attack 20 --trait guts --trait claw", "status B tox", "next", "next")
    assert (duel["B"]["stats"]["attack"], duel["B"]["stats"]["speed"]) == (28, 3)
    assert duel.battle["order"] == ["B", "A"]


def test_thresholds_misses_and_steps_on_the_user(duel):
    duel.define(
        """move.kick = { db = 4, ac = 5, trigger = [
            { when = "missing", does = "lose 1/10" },
            { when = "hitting", does = "stage speed +1" },
            { when = "hitting", if = "roll 15+", to = "target", does = "status stuck for 1 round" },
            { when = "hitting", if = "roll 19+", to = "target", does = "status burned" }] }""",
    )
    duel("learn A Kick", "use A Kick B --roll 4")
    duel.expect("A", hp=189, stages={})
    duel("use A Kick B --roll 15")
    duel.expect("A", hp=189, stages={"speed": 1})
    duel.expect("B", statuses=["stuck"])
    duel("next", "next")
    duel.expect("B", statuses=[])
    duel("use A Kick B --roll 19")
    duel.expect("B", statuses=["burned", "stuck"])


def test_a_miss_can_graze_or_hit_all_the_same(duel):
    duel.define(
        'keyword.smite.trigger = { when = "missing", does = "graze", '
        'change = { resistance = "+1" } }'
    )
    duel('learn A Blast --db 11 --ac 4 --keyword smite --does "status burned"')
    assert lost(duel, "use A Blast B --roll 3") == 27 // 2
    duel.expect("B", statuses=[])
    duel("option damage rolled", "set B --current-hp 13")
    # Halved, 3d10+10 needs 16 on the dice. A critical hit or any other downs it.
    assert duel("odds B --use A:Blast").odds["down"] == pytest.approx(17 / 20 + 3 / 20 * 23 / 40)
    duel.define('trait.sure.trigger = { when = "missing", does = "hit" }')
    duel("option damage set", "set A --trait sure", "set B --current-hp 200")
    assert lost(duel, "use A Blast B --roll 1") == 27
    duel.expect("B", statuses=["burned"])


def test_a_step_on_the_user_comes_once_if_any_target_was_hit(duel):
    trigger = '{ when = "using", if = "hits over 0", does = "stage defense -1" }'
    duel.define(f"move.rush = {{ db = 4, ac = 5, trigger = {trigger} }}")
    duel("add C --hp 99 --side foe --join", "learn A Rush", "use A Rush B C --roll 2")
    duel.expect("A", stages={})
    duel("use A Rush B C --roll 9")
    duel.expect("A", stages={"defense": -1})


def test_a_move_that_never_downs_and_one_that_goes_by_the_round_so_far(duel):
    duel.define('move.swipe = { db = 4, trigger = { when = "downing", does = "endure" } }')
    change = '{ damage = "x2", if = "target is hurt this round" }'
    duel.define(f"move.assure = {{ db = 4, change = {change} }}")
    duel("learn A Swipe", "learn A Assure")
    assert [lost(duel, "use A Assure B --hit") for _ in "12"] == [11, 22]
    duel("next", "next")
    assert lost(duel, "use A Assure B --hit") == 11
    duel("set B --current-hp 5", "use A Swipe B --hit")
    duel.expect("B", hp=1)


def test_immunity_to_one_weather(duel):
    duel.define(
        'trait.veil.trigger = { when = "damaged", if = "cause is sandstorm", does = "block" }'
    )
    duel("set B --trait veil", "status B burned", "weather sandstorm", "next", "next")
    assert (duel["A"]["hp"], duel["B"]["hp"]) == (189, 180)


def test_a_hidden_foes_effect_leaves_no_gap_in_the_players_log(duel):
    def seen():
        duel("use A Pound B --roll 1")
        return duel("log --as player --last 1").text.partition("Pound")[2]

    plain = seen()
    duel.define('trait.glare.change = { accuracy = "-2", for = "enemies" }')
    duel("add H --hp 9 --side foe --hidden --trait glare --join")
    assert seen() == plain


def test_a_move_that_is_defined_anew_reaches_those_who_know_it(duel):
    duel.define("move.slam = { db = 4, frequency = 'daily' }")
    duel("learn A slam", "use A Slam B --hit")
    duel.define("move.slam = { db = 6, frequency = 'daily' }")
    duel.refuses("use A Slam B --hit", "spent")
    assert lost(duel, "use A Slam B --hit --free") == 15
    duel("undefine slam")
    assert lost(duel, "use A Slam B --free") == 0


def test_absorbing_and_immunity_to_a_status_and_a_stage(duel):
    duel.define(
        """trait.odd.trigger = [
            { when = "hit", if = "move is fire", does = ["block", "heal 1t"] },
            { when = "gaining-status", if = "status is asleep", does = "block" },
            { when = "stage-moving", if = ["stages under 0", "attacker is enemy"], does = "block" },
            { when = "stage-moving", if = "stat is speed", does = "reverse" }]""",
    )
    duel("set B --trait odd --current-hp 100", 'learn A Growl --ac 2 --does "stage attack -1"')
    assert lost(duel, "use A Ember B --roll 9") == -20
    duel("status B asleep", "use A Growl B --roll 9", "stage B defense -1", "stage B speed -2")
    duel.expect("B", statuses=[], stages={"defense": -1, "speed": 2})


def test_a_table_is_rolled_after_the_damage(duel):
    results = '{ 1-2 = "status poisoned", 3 = "lose 5" }'
    duel.define(
        f"""trait.spore.trigger = {{ when = "hit", to = "attacker",
            roll = "1d6", results = {results} }}""",
    )
    duel("option damage rolled", "set B --trait spore")
    for d6 in (6, 3, 2):
        duel(f"use A Pound B --roll 9 --roll 8 --roll {d6}")
    duel.expect("A", hp=205, statuses=["poisoned"])


def test_entering_leaving_and_falling(duel):
    duel.define(
        """trait.drama.trigger = [
            { when = "entering", to = "enemies", does = "stage attack -1" },
            { when = "leaving", does = "heal 7" },
            { when = "downed", to = "attacker", does = "lose 1/10" },
            { when = "damaged", does = "heal 1" }]""",
    )
    duel("add C --hp 30 --side foe --trait drama --join")
    duel.expect("A", stages={"attack": -1})
    duel("damage C 10", "battle leave C")
    duel.expect("C", hp=28)
    duel("battle join C", "damage C 28 --by A")
    assert (duel["C"]["hp"], duel["A"]["hp"]) == (0, 189)


def test_a_delayed_effect_comes_when_its_status_runs_out_and_not_when_it_is_cured(duel):
    duel.define('status.wishing.trigger = { when = "expiring", does = "heal 1/2" }')
    duel("""learn A Wish --for ally --does "status wishing until the user's next turn ends" """)
    duel("set A --current-hp 50", "use A Wish", "next", "next")
    duel.expect("A", hp=50)
    duel("next")
    duel.expect("A", hp=155, statuses=[])
    duel("use A Wish", "cure A wishing", "use A Wish", "battle end")
    duel.expect("A", hp=155)


def test_stacks_are_counted_up_to_their_most(duel):
    duel.define('status.keen = { stacks = 2, change = { damage = "+3*stacks" } }')
    assert [duel("status A keen") and lost(duel, "use A Pound B --hit") for _ in "123"] == [
        14,
        17,
        17,
    ]


def test_a_ban_forbids_and_forces(duel):
    duel.define('status.taunted.forbid = { if = "target is not source" }')
    duel("add C --hp 50 --side foe --join", "status A taunted --by C")
    duel.refuses("use A Pound B", "Taunted forbids Pound")
    duel("use A Pound B --free", "use A Pound C")
    replay = duel("risk --fights 1 --seed 3 --replay").replay
    assert next(it.words for it in replay if it.words.startswith("use A")).split()[3] == "C"
    duel("set C --current-hp 0", "use A Pound B")


def test_whom_a_move_is_for(duel):
    duel(
        'learn A Rest --for self --does "heal 9"',
        'learn A Leer --for enemy --does "stage defense -1"',
    )
    duel('learn A Cheer --for allies --does "status keen"', "add C --hp 9 --join")
    duel.refuses("use A Rest B", "for its user")
    duel("use A Leer", "use A Cheer")
    assert [duel[it]["statuses"] for it in "ABC"] == [["keen"], [], ["keen"]]
    duel.expect("A", stages={})


def test_definitions_that_answer_each_other_end(duel):
    answers = '{ when = "damaged", for = "everybody", to = "everybody", does = "lose 1" }'
    duel.define(
        f"""trait.echo.trigger = [{answers},
            {{ when = "hit", to = "attacker", does = "use pound" }}]""",
    )
    duel("set A --trait echo", "set B --trait echo", "use A Pound B --roll 9 --roll 9 --roll 9")
    # B answers the hit, and A the answer. Each echo costs both 1, once.
    assert (duel["A"]["hp"], duel["B"]["hp"]) == (210 - 11 - 2, 200 - 22 - 2)


def test_a_held_item_is_given_as_a_trait(duel):
    duel.define(
        """item.orb = { change = { damage = "+5" },
            trigger = { when = "hitting", does = "lose 1/16" } }""",
    )
    duel("set A --trait Orb", "use A Pound B --roll 9")
    assert (duel["A"]["hp"], duel["B"]["hp"]) == (197, 184)


@pytest.mark.parametrize(
    ("setup", "roll", "damage"),
    [
        ("status B vulnerable", 4, 11),
        ("status B stuck", 5, 0),  # Defense 10 still gives 2.
        ("status B stuck", 6, 11),
        ("breather B", 4, 11),
        ("set B --turns 2 | status B asleep", 5, 0),  # Half of 4.
        ("set B --turns 2 | status B asleep", 6, 11),
    ],
)
def test_who_loses_evasion(duel, setup, roll, damage):
    duel("set B --speed 20 --defense 10", "set A --attack 10", *setup.split(" | "))
    assert lost(duel, f"use A Struggle B --roll {roll}") == damage
    assert "asleep" not in setup or "asleep" in duel["B"]["statuses"]


def test_a_fixed_loss_is_still_an_attack_of_its_type_and_class(duel):
    duel('learn A Toss --type fighting --special --ac 2 --does "lose 20"')
    duel("set B --special-defense 25")
    assert [lost(duel, f"use A Toss B --roll {it}") for it in (6, 7)] == [0, 20]
    duel("set B --type ghost")
    assert lost(duel, "use A Toss B --hit") == 0


def test_a_struggle_that_was_learnt_gains_nothing_for_its_type(duel):
    duel("set A --type normal", "learn A struggle --db 5 --type normal")
    assert lost(duel, "use A Struggle B --hit") == 13


def test_a_miss_that_is_changed_into_a_hit_meets_what_stops_a_hit(duel):
    duel.define('trait.lucky.trigger = { when = "missing", change = { accuracy = "+10" } }')
    duel("set A --trait lucky", "learn A Quake --db 4 --ac 6 --type ground")
    assert lost(duel, "use A Quake B --roll 3") == 11
    duel("set B --trait levitate")
    assert lost(duel, "use A Quake B --roll 3") == 0


def test_triggers_with_different_limits_have_their_own_uses(duel):
    duel.define(
        'trait.two.trigger = [{ when = "hit", to = "attacker", does = "lose 1", limit = "round" },'
        '{ when = "hit", if = "damage over 20", does = "heal 30", limit = "battle" }]'
    )
    duel("set B --trait two", "damage B 10 --by A")
    assert lost(duel, "damage B 40 --by A") == 10
    assert lost(duel, "damage B 40 --by A") == 40


def test_a_weather_spares_the_immune_from_all_its_triggers(duel):
    duel.define('weather.ash = { immune = ["bug"], trigger = { when = "hit", does = "lose 5" } }')
    duel("weather ash")
    assert lost(duel, "damage B 10 --by A") == 15
    duel("set B --type bug")
    assert lost(duel, "damage B 10 --by A") == 10


def test_a_fixed_loss_counts_as_being_hurt(duel):
    duel.define(
        'move.assure = { db = 4, change = { damage = "+9", if = "target is hurt this round" } }'
    )
    duel("learn A Assure", 'learn A Boom --does "lose 15"', "use A Boom B")
    assert lost(duel, "use A Assure B") == 20


def test_a_step_that_uses_an_unknown_move_says_so(duel):
    duel.define('trait.snap.trigger = { when = "hit", to = "attacker", does = "use Bitee" }')
    assert "B knows no move called Bitee" in duel("set B --trait snap", "damage B 1 --by A").text
