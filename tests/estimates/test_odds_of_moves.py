from random import Random

import pytest
from brute_force import agree, brute_force
from sitting import Sitting


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.parametrize("rules", ["ptu", "pte"])
def test_the_odds_of_a_move_are_those_of_using_it(rules, seed):
    random = Random(seed)
    pick, number = random.choice, random.randint
    damage = [
        "--dice 1d2+6",
        "--dice 11",
        '--does "lose 9"',
        '--dice 4 --on 12 --does "lose 1/2hp"',
    ]
    accuracy = ["", "--ac 2", "--ac 9"]
    setup = [
        f"add A --hp {number(9, 30)} --speed 20 --defense {number(0, 12)} --bars {pick([1, 1, 3])}",
        f"set A --type {pick(['grass', 'water', 'ghost'])} --injuries {pick([0, 0, 5])}",
        f"add B --hp 9 --type fire --attack {number(0, 14)}",
        f"learn B X {pick(damage)} --type {pick(['fire', 'normal'])} {pick(accuracy)}",
        "battle start A",
        f"status A {pick(['asleep', 'frozen', 'burned', 'paralyzed --rounds 1', 'dazed'])}",
    ]
    if rules == "ptu":
        setup += [pick(["weather sandstorm --rounds 2", "weather rain", "set A --turns 1"])]
        setup += pick(
            [[], ["option damage set", "learn B X --db 1 --type fire --ac 5 --crit-on 17"]]
        )
    with Sitting.of(rules, *setup) as sitting:
        odds = sitting("odds A --use B:X --attack 1 --rounds 2").odds
        assert all("saves" in it for it in odds.get("uncounted", []))
        agree(odds, *brute_force(sitting, 2, [("use B X A",), ("damage A 1",), ("next", 1, True)]))


@pytest.mark.parametrize("seed", range(15))
def test_the_odds_of_an_ability_are_those_of_using_it(seed):
    random = Random(seed)
    pick = random.choice
    ability = pick(
        ["--strike --element fire", '--spell --element wind --does "lose 3"', '--does "lose 1/3"']
    )
    setup = [
        f"add A --hp 60 --side foe --element {pick(['ice', 'water'])}",
        f"shell A {pick([0, 12])} --element wood",
        "add B --hp 9 --physical-attack 2",
        f"learn B X {ability}",
        "battle start A",
        f"status A {pick(['shielded', 'barred', 'poisoned'])}",
    ]
    with Sitting.of("odyssey", *setup) as sitting:
        odds = sitting("odds A --use B:X --rounds 3").odds
        assert "uncounted" not in odds
        agree(
            odds,
            *brute_force(sitting, 3, [("use B X A", 1, True), ("next", 1, True)], ["battle end"]),
        )


def test_a_miss_and_a_critical_hit(ptu):
    ptu("add A --hp 21 --speed 10", "add B --hp 9", "learn B X --db 1 --ac 4")
    # Only a critical hit's 2d6+2 reaches 11, on 10 of 36 throws, and that is massive and a marker.
    assert ptu("odds A --use B:X").odds["injuries"]["2"] == pytest.approx(1 / 20 * 10 / 36)


def test_what_a_move_does_besides_is_played(ptu):
    ptu("add A --hp 60", "add B --hp 9", 'learn B X --dice 24 --does "status burned"')
    odds = ptu("odds A --use B:X --rounds 2").odds
    assert [it["down"] for it in odds["by_round"]] == [0, 1]  # Twice 24, and two Ticks of 6.
    assert "uncounted" not in odds
    ptu.refuses("odds A --use B:Y", "has not learnt")
    ptu.refuses("odds A --use B:X --hit 50", "for an --attack")


def test_the_stages_that_a_move_changes_count(ptu):
    ptu("add A --hp 58", "add B --hp 9 --attack 20", 'learn B X --dice 10 --self "stage attack -2"')
    odds = ptu("odds A --use B:X --rounds 3").odds
    assert [it["down"] for it in odds["by_round"]] == [0, 0, 1]  # 30 and 26 leave 2.


def test_players_get_no_odds_from_a_foes_move(ptu):
    ptu("add A --hp 60", "add F --hp 9 --side foe")
    ptu.refuses("odds A --use F:Struggle --as player", "own side")


@pytest.mark.parametrize(
    ("line", "down"),
    [
        ("learn B X --dice 9 --recoil 1", 0),  # B is down after one.
        ("status B asleep", 0),  # Even if it wakes at once, it attacks only once.
        ("status B paralyzed", (16 / 20) ** 2),  # Each attack needs a save of 5.
        ("status B flinched", 0),
    ],
)
def test_what_could_stop_the_attacker_is_played(ptu, line, down):
    ptu("add A --hp 18", "add B --hp 9", "learn B X --dice 9", "option massive-percent 100", line)
    odds = ptu("odds A --use B:X --rounds 2").odds
    assert (odds["down"], odds.get("uncounted")) == (pytest.approx(down), None)


def test_a_move_keeps_to_its_frequency_and_the_answer_says_what_comes_between(pte):
    pte("add A --hp 1000", "set A --current-hp 50", "add B --hp 9")

    def downed_in(frequency):
        pte(f"learn B X --dice 20 --frequency {frequency}")
        rounds = pte("odds A --use B:X --rounds 40").odds["by_round"]
        return next((n for n, it in enumerate(rounds, 1) if it["down"]), None)

    assert [downed_in(it) for it in ("at-will", "eot", "daily")] == [3, 5, None]
    assert "when B cannot use X, it does not attack" in pte.last.text
    pte("learn B Jab --dice 10", "learn B Poke --dice 1")
    assert downed_in("daily") == 4
    assert "when B cannot use X, it uses Jab" in pte.last.text


def test_an_ability_keeps_to_its_mp(odyssey):
    odyssey("add A --hp 60", "add B --hp 9 --mp 5", 'learn B X --mp 3 --does "lose 39"')
    # The second round brings only the basic attack, which deals at most 2 × 7.
    assert odyssey("odds A --use B:X --rounds 2").odds["down"] == 0
    odyssey("learn B Y --spell --ap 3")
    assert "too few AP" in odyssey("odds A --use B:Y").text


def test_too_many_ways_are_sampled_and_the_answer_says_so(pte):
    pte("add A --hp 500500")
    reply = pte("odds A --attack 1000d1000")
    assert 0 < reply.odds["margin"] < 0.02
    assert reply.odds["down"] == pytest.approx(0.5, abs=2 * reply.odds["margin"])
    assert "samples" in reply.text
    assert "±" in reply.charts[0].title
    assert pte("odds A --attack 1d6").odds["margin"] == 0


def test_a_move_that_is_only_a_name_or_is_forbidden_gives_no_bare_figure(pte):
    pte("add A --hp 60", "add B --hp 9 --move Thunderbolt")
    assert "knows no harm" in pte("odds A --use B:Thunderbolt").odds["uncounted"][0]
    pte.define('move.eat = { dice = 99, forbid = { if = "target is not asleep" } }')
    odds = pte("learn B Eat", "odds A --use B:Eat").odds
    assert (odds["down"], odds["assumed"]) == (0, ["when B cannot use Eat, it does not attack"])
