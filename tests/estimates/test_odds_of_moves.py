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


def test_what_a_move_does_besides_is_named(ptu):
    ptu("add A --hp 60", "add B --hp 9", 'learn B X --db 4 --frequency eot --does "status burned"')
    assert len(ptu("odds A --use B:X --rounds 2").odds["uncounted"]) == 2
    ptu.refuses("odds A --use B:Y", "has not learnt")
    ptu.refuses("odds A --use B:X --hit 50", "for an --attack")


def test_players_get_no_odds_from_a_foes_move(ptu):
    ptu("add A --hp 60", "add F --hp 9 --side foe")
    ptu.refuses("odds A --use F:Struggle --as player", "own side")


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("learn B X --dice 9 --recoil 1", "whether B stays up"),
        ("status B poisoned", "whether B stays up"),
        ("status B asleep", "X while B is asleep"),
        ("status B paralyzed", "B's saves against paralyzed"),
    ],
)
def test_what_could_stop_the_attacker_is_named(ptu, line, named):
    ptu("add A --hp 60", "add B --hp 9", "learn B X --dice 9", line)
    assert ptu("odds A --use B:X --rounds 3").odds["uncounted"] == [named]


def test_a_move_that_could_not_be_used_so_often_is_named(ptu, odyssey):
    ptu("add A --hp 60", "add B --hp 9", "learn B X --dice 9 --frequency scene", "battle start")
    assert "how often" in ptu("odds A --use B:X --use B:X").text
    assert "how often" in ptu("use B X A", "odds A --use B:X").text
    odyssey("add A --hp 60", "add B --hp 9", "learn B X --spell --ap 3")
    assert "too few AP" in odyssey("odds A --use B:X").text
