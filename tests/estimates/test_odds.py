from fractions import Fraction
from random import Random

import icepool
import pytest
from brute_force import agree, brute_force
from seeds import seeds
from sitting import Sitting

from scarbook import games
from scarbook.engine.lookup import named
from scarbook.language.parser import write
from scarbook.views.charts import percent

POKEMON = [name for name in games.names() if name != "odyssey"]


@pytest.mark.parametrize("seed", seeds(16, at_most=40))
@pytest.mark.parametrize("rules", POKEMON)
def test_pokemon_odds_are_those_of_the_real_commands(rules, seed):
    random = Random(seed)
    pick, number = random.choice, random.randint

    def maybe(text, chance=0.35):
        return text if random.random() < chance else ""

    max_hp = pick([3, 9, 21, 30, 47])
    setup = [
        f"add A --hp {max_hp} --injuries {pick([0, 0, 3, 4, 5, 7])}",
        maybe("set A --robust") * (rules == "pte"),
        f"set A --current-hp {number(-3, max_hp)}" if maybe("x") else "",
        maybe(f"option massive-percent {number(10, 90)}"),
        maybe("option death off", 0.15),
        f"battle start A {maybe('--friendly')}",
        maybe(f"temp A {number(1, 12)}"),
        maybe(f"status A burned {maybe('--rounds 2')}"),
        maybe("status A seeded --ticks 2"),
        maybe("status A asleep --ticks 1"),
    ]
    amounts = ["1d4", "1d3+8", "2d2+20", "1d4-2", "25%", "2t", "14"]
    attacks = [
        (
            pick(amounts),
            f"--kind {pick(['attack', 'attack', 'direct', 'hazard', 'loss'])}",
            pick([100, 60]),
        )
        for _ in range(number(1, 2))
    ]
    sums = maybe("--defense 3") + maybe(" --times 1.5")
    with Sitting.of(rules, *filter(None, setup)) as sitting:
        flags = " ".join(f"--attack {amount} {kind} --hit {hit}" for amount, kind, hit in attacks)
        steps = [(f"damage A {amount} {kind} {sums}", hit / 100) for amount, kind, hit in attacks]
        odds = sitting(f"odds A {flags} {sums} --rounds 3").odds
        agree(odds, *brute_force(sitting, 3, [*steps, ("next", 1.0, True)]))


@pytest.mark.parametrize("seed", range(25))
def test_odyssey_odds_are_those_of_the_real_commands(seed):
    random = Random(seed)
    pick, number = random.choice, random.randint

    def stats():
        names = "evasion physical-attack magical-attack physical-defense physical-accuracy"
        return " ".join(f"--{name} {number(-1, 4)}" for name in names.split())

    setup = [
        f"add A --hp {number(5, 60)} --shell {pick([0, 4, 15])} {stats()}",
        f"set A --side {pick(['pc', 'foe', 'ally'])}",
        f"add Cop --hp 9 --side foe {stats()}",
        f"injure A --roll {pick([1, 6, 7, 8])}",
        "battle start A",
        f"status A {pick(['poisoned', 'poisoned --rounds 2', 'petrified --rounds 1', 'burned'])}",
        f"status Cop {pick(['blinded', 'paralyzed --rounds 2', 'silenced', 'burned'])}",
    ]
    verbs, times = (
        random.sample(["strike", "spell", "attack"], 2),
        pick(["1", "0.25", "1.5", "0", "5"]),
    )
    flags = [f"--{verb} {'1d4+2' if verb == 'attack' else 'Cop'}" for verb in verbs]
    lines = ["damage A 1d4+2" if it == "attack" else f"{it} Cop A --times {times}" for it in verbs]
    with Sitting.of("odyssey", *setup) as sitting:
        odds = sitting(f"odds A {' '.join(flags)} --times {times} --rounds 3").odds
        steps = [(line, 1.0, True) for line in [*lines, "next"]]
        agree(odds, *brute_force(sitting, 3, steps, ["battle end"]))


def test_against_icepool_a_creature_too_large_to_be_drained_is_down_by_the_plain_sum(pte):
    round_ = icepool.Die({2 @ icepool.d6 + 8: 17, 0: 3})
    odds = pte("add Pika --hp 60", "odds Pika --attack 2d6+8 --hit 85 --rounds 6").odds
    for done, figures in enumerate(odds["by_round"], 1):
        assert figures["down"] == pytest.approx(float((done @ round_).probability(">=", 60)))


def test_against_icepool_large_and_subtracted_dice(pte):
    total = 30 @ icepool.d20 - 5 @ icepool.d12
    odds = pte("add Onix --hp 600", "odds Onix --attack 30d20-5d12").odds
    assert odds["injuries"]["2"] == pytest.approx(float(total.probability(">=", 300)), rel=1e-12)


def test_if_shows_when_healing_raises_the_risk_of_injury(pte):
    pte("add Pika --hp 40", "damage Pika 21 --kind loss")
    odds = pte('odds Pika --attack 1d4 --if "heal Pika 3"').odds
    assert (odds["plain"]["injuries"], odds["injuries"]) == ({"1": 1}, {"1": 0.25, "2": 0.75})
    pte.expect("Pika", hp=19)


def test_if_weighs_the_commands_own_dice_unless_they_are_given(pte):
    pte("add Pika --hp 40", "set Pika --current-hp 1")
    assert pte('odds Pika --attack 4 --if "heal Pika 1d4"').odds["down"] == 0.75
    assert pte('odds Pika --attack 4 --if "heal Pika 1d4 --roll 4"').odds["down"] == 0


def test_a_group_is_answered_for_each(game):
    game(
        "add A --hp 4",
        "add B --hp 2",
        "add Dead --hp 9",
        "damage Dead 999 " + "--lethal" * (game.table["rules"] == "odyssey"),
    )
    each = game("odds party --attack 1d4").odds["each"]
    assert [(it["name"], it["down"], it["dead"]) for it in each] == [
        ("A", 0.25, 0),
        ("B", 0.75, 0),
        ("Dead", 1, 1),
    ]


def test_the_order_of_strikes_and_spells_is_kept(odyssey):
    odyssey(
        "add A --hp 2 --shell 1 --evasion -9",
        "add Cop --hp 9 --physical-attack -99 --magical-attack -99",
    )
    assert odyssey("odds A --spell Cop --strike Cop").odds["down"] == pytest.approx(1)
    assert odyssey("odds A --strike Cop --spell Cop").odds["down"] == 0


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("", "--attack or --use is missing"),
        ("--attack 1 --attack 2 --attack 3 --hit 5 --hit 6", "once for each"),
        ("--attack 1 --hit 101", "percentage"),
        ("--attack 2d6 +", "not an amount"),
        ("--attack 1 --rounds 201", "1 to 200"),
        ("--attack 100d100 " * 20 + "--rounds 200", "too large"),
        ("--attack 1 --if undo", "changes the table"),
        ('--attack 1 --if "remove A"', "would not be at the table"),
        ('--attack 1 --if "damage A 9d900"', "2,000 ways"),
    ],
)
def test_what_is_refused(pte, flags, reason):
    pte("add A --hp 100000")
    pte.refuses(f"odds A {flags}", reason)


@pytest.mark.parametrize(
    "line", ["odds Cop --attack 1", "odds all --attack 1", "odds A --strike Cop", "forecast foes"]
)
def test_players_get_nothing_that_rests_on_a_foes_numbers(odyssey, line):
    odyssey("add A --hp 9", "add Cop --hp 9 --side foe", "odds A --attack 1 --as player")
    odyssey.refuses(f"{line} --as player", "own side")


@pytest.mark.parametrize(
    ("share", "text"),
    [
        (0, "0%"),
        (1e-9, "<0.1%"),
        (0.004, "0.4%"),
        (Fraction(2, 5), "40%"),
        (0.9996, ">99.9%"),
        (1, "100%"),
    ],
)
def test_a_chance_is_never_rounded_to_a_certainty(share, text):
    assert percent(float(share)) == text


def test_an_attacker_who_would_be_downed_first_does_not_attack(odyssey):
    odyssey("add A --hp 1 --evasion -9", "add Cop --hp 4 --side foe", "battle start")
    assert odyssey('odds A --strike Cop --if "damage Cop 1d4"').odds["down"] == pytest.approx(0.75)
    odyssey("damage Cop 4")
    odyssey.refuses("odds A --strike Cop", "Cop is down")


@pytest.mark.parametrize(
    ("lines", "bites"), [([], 2), (["next"], 2), (["next", "next"], 1), (["next"] * 3, 1)]
)
def test_a_timed_status_bites_for_the_turns_that_it_has_left(game, lines, bites):
    flag = "--initiative" if game.table["rules"] == "odyssey" else "--speed"
    game(f"add A --hp 100 {flag} 1", f"add B --hp 9 {flag} 2", "battle start")
    game("status A poisoned --rounds 2", *lines)
    for hp, down in ((10 * bites, 1), (10 * bites + 1, 0)):
        assert game(f"set A --current-hp {hp}", "odds A --attack 0 --rounds 5").odds["down"] == down


@pytest.mark.parametrize(
    ("rules", "hit", "asked"),
    [
        (
            "pte",
            "damage A 1d4 --kind loss --defense 1 --times 2",
            "--attack 1d4 --kind loss --defense 1 --times 2",
        ),
        ("pte", "damage A 1d4", "--attack 1d4"),
        ("odyssey", "damage A 1d4", "--attack 1d4"),
        ("odyssey", "spell B A --times 2", "--spell B --times 2"),
    ],
)
def test_another_such_hit_is_the_last_one_as_it_was_given(rules, hit, asked):
    with Sitting.of(rules, "add A --hp 400", "add B --hp 9", "battle start", hit) as sitting:
        game, table = sitting.campaign.game, sitting.campaign.table
        assert (
            write(game.verbs()["odds"].another_such_hit(table, named(table, "A")))
            == f"odds A {asked}"
        )
        assert game.verbs()["odds"].another_such_hit(table, named(table, "B")) is None


def test_the_chart_of_injuries_adds_up_and_shows_the_likely_counts(pte):
    pte("option death off", "add A --hp 30", "odds A --attack 6d10 --hit 90 --rounds 6")
    bars = pte.last.charts[1].bars
    assert sum(bar.share for bar in bars) == pytest.approx(1)
    assert len(bars) <= 13
    assert bars[0].label.startswith("under")


def test_a_limit_does_not_count_the_hidden_for_a_player(pte):
    question = 'odds A --attack 1 --if "damage A 3d1000" --rounds 150 --as player'
    pte("add A --hp 9")
    before = str(pte.refuses(question, "ways"))
    pte("add Spy --hp 9 --hidden --count 7")
    assert str(pte.refuses(question, "ways")) == before


@pytest.mark.parametrize(
    ("lines", "bites"),
    [
        pytest.param(["status B burned --rounds 2"], 2, id="its turn is to come"),
        pytest.param(["next", "next", "status B burned --rounds 2"], 2, id="its turn is over"),
        pytest.param(["status B burned --rounds 2", "next", "next"], 1, id="one bite taken"),
        pytest.param(["next", "status B burned --rounds 2", "next"], 1, id="on its own turn"),
        pytest.param(["next", "next", "status B burned --rounds 2", *["next"] * 3], 1, id="late"),
    ],
)
def test_a_timed_burn_bites_as_often_in_the_odds_as_at_the_table(pte, lines, bites):
    pte(*(f"add {name} --hp 100 --speed {n}" for name, n in zip("ABC", (9, 7, 5), strict=True)))
    pte("battle start", *lines)
    for hp, down in ((10 * bites, 1), (10 * bites + 1, 0)):
        pte(f"set B --current-hp {hp}")
        assert pte("odds B --attack 0 --rounds 4").odds["down"] == down
    pte.turns(12)
    pte.expect("B", hp=1)


def test_a_first_strike_has_no_poison(odyssey):
    odyssey(
        "add A --hp 20", "battle start --first-strike party", "damage A 17", "status A poisoned"
    )
    rounds = odyssey("odds A --attack 0 --rounds 3").odds["by_round"]
    assert [each["down"] for each in rounds] == [0, 0, 1]


@pytest.mark.parametrize(
    "flags", ["--attack 3 --times 2", "--spell A --attack 3 --times 1 --times 2"]
)
def test_a_multiplier_is_not_taken_for_plain_damage_and_ignored(odyssey, flags):
    odyssey("add A --hp 20")
    odyssey.refuses(f"odds A {flags}", "--times is for strikes and spells")
