"""Whatever a table defines, `odds` gives what the real commands give, or names what it left out."""

from random import Random

import pytest
from brute_force import agree, brute_force
from seeds import seeds
from sitting import Sitting

AMOUNTS = ["3", "7", "1/8", "1/2hp", "1d2", "1d2+4"]
BUILT_IN = {
    "pte": ["burned", "frozen"],
    "ptu": ["burned", "tox", "cursed", "asleep", "flinched", "vortex", "leftovers", "seeded"],
    "odyssey": ["poisoned", "regenerate", "shielded", "barred", "undeath", "petrified"],
}
TRAITS = {
    "pte": ["x"],
    "ptu": ["x", "sturdy", "magic guard", "soulless", "abominable"],
    "odyssey": ["y", "undeath", "shielded"],
}


def random_table(rules, random):
    pick = random.choice
    own = (
        ["shell 4", "hex evasion", "lose physical-attack"]
        if rules == "odyssey"
        else ["temp 4", "injure 1", "lose 1t"]
    )

    def step():
        verb = pick(["lose", "lose", "heal", "drain"])
        return pick(
            [f"{verb} {pick(AMOUNTS)}"] * 3
            + [pick(own), f"{pick(['status', 'cure'])} {pick('xyz')}"]
        )

    speed, stat = ("initiative", "physical-defense") if rules == "odyssey" else ("speed", "")
    for name in "xyz":
        moments = random.choices(["turn-start", "turn-end", "round-end"], k=2)
        flags = " ".join(f'--{moment} "{step()}"' for moment in moments)
        yield f"define status {name} {flags}" + (f' --modify "{stat} +2"' if stat else "")
    for name, rank in zip("ABC", random.sample([1, 5, 9], 3), strict=True):
        yield f"add {name} --hp {random.randint(12, 40)} --{speed} {rank}"
    yield "battle start"
    yield from ["next"] * random.randint(0, 2)
    for name in [*random.sample("xyz", 2), *random.sample(BUILT_IN[rules], 2)]:
        end = pick(
            ["", "", "--rounds 2", f"--until-start {pick('ABC')}", f"--until-end {pick('ABC')}"]
        )
        yield f"status A {name} --by B {end}"
    if random.random() < 0.5:
        yield f'set A --trait "{pick(TRAITS[rules])}"'


@pytest.mark.parametrize("seed", seeds(20, at_most=40))
@pytest.mark.parametrize("rules", BUILT_IN)
def test_odds_under_randomly_defined_statuses(rules, seed):
    random = Random(seed)
    with Sitting.of(rules, *random_table(rules, random)) as sitting:
        if rules == "odyssey":
            verb = random.choice(["strike", "spell"])
            flags, attack, end = (
                f"--{verb} C --times 0.3",
                (f"{verb} C A --times 0.3", 1, True),
                ["battle end"],
            )
        else:
            amount = random.choice(["1d2+2", "1/2hp", "40"])
            flags, attack, end = f"--attack {amount} --hit 50", (f"damage A {amount}", 0.5), []
        odds = sitting(f"odds A {flags} --rounds 3").odds
        assert all("saves" in it for it in odds.get("uncounted", []))
        agree(odds, *brute_force(sitting, 3, [attack, *[("next", 1, True)] * 3], end))


def test_outside_battle_it_is_as_if_one_began(ptu):
    odds = ptu("add A --hp 36", "status A tox", "odds A --attack 0 --rounds 4").odds
    assert [it["down"] for it in odds["by_round"]] == [0, 0, 0, 1]  # 5 + 10 + 20 is 35.


def test_a_loss_that_doubles_can_be_asked_about_for_any_number_of_rounds(ptu):
    assert ptu("add A --hp 900", "status A tox", "odds A --attack 1d6 --rounds 200").odds[
        "down"
    ] == pytest.approx(1)


def test_what_cannot_be_counted_is_named(ptu):
    ptu("add A --hp 50", 'define status itching --turn-end "remind It scratches."')
    ptu("battle start", "status A itching", "status A frozen")
    reply = ptu("odds A --attack 5")
    assert set(reply.odds["uncounted"]) == {
        "what itching leaves to the GM",
        "its saves against frozen",
    }
    assert "Not counted" in reply.text


def test_the_hp_that_it_drains_count(ptu):
    ptu("add A --hp 100", "add B --hp 50", "set A --current-hp 10", "battle start")
    assert ptu("odds A --attack 6 --rounds 2").odds["down"] == 1
    assert ptu("status B seeded --by A", "odds A --attack 6 --rounds 2").odds["down"] == 0


def test_the_weather_ends_when_it_would(ptu):
    ptu("add A --hp 100", "add B --hp 100 --side foe --speed 9", "battle start", "weather hail")
    assert ptu("odds A --attack 1 --rounds 10").odds["down"] == 0  # Five Ticks, and 10.


def test_a_status_that_fainting_has_cured_does_no_more(ptu):
    ptu('define status rot --round-end "stage defense -2"', "add A --hp 20 --defense 20")
    ptu(
        'add B --hp 100 --side foe --speed 9 --move "Hit --dice 40"', "battle start", "status A rot"
    )
    odds = ptu("odds A --use B:Hit --rounds 3").odds
    assert (odds["down"], odds["dead"]) == (1, 0)  # Three times 20 leave −40.


def test_a_forecast_goes_by_the_definitions(odyssey):
    odyssey("add A --hp 20", "define status plague --persistent", "status A plague")
    camp, inn, doctor = odyssey("forecast A").forecast[0]["ways"]
    assert (camp["fit"], inn["fit"], doctor["fit"]) == ({}, {}, {1: pytest.approx(1)})
    assert odyssey("undefine plague", "forecast A").forecast[0]["note"] == "A is fit."


def test_a_round_in_which_the_order_changes_is_not_taken_for_every_round(ptu):
    ptu(
        'define status quick --modify "speed +9"',
        "add A --hp 100 --speed 2",
        "add B --hp 9 --speed 5",
    )
    ptu("status A quick --rounds 1", "status A poisoned", "battle start", "next")
    assert ptu("odds A --attack 0 --rounds 50").odds["down"] == 1
