"""A line must say what really happened, since the GM goes by it."""

import pytest
from sitting import Sitting

PIKA = "add Pika --hp 40; "
RAT = "add Rat --hp 40 --side foe --boldness 1; "
ARIA = "add Aria --hp 20 --mp 5 --evasion 2 --physical-defense 1 --resistance 1; "
COP = ARIA + "add Cop --hp 9 --physical-attack 4 --physical-accuracy 1 --status-accuracy 2; "
DOC = ARIA + "add Doc --hp 9 --spirit 4 --healer-rank 4; injure Aria --roll 8; "

POKEMON = {
    RAT + "injure Rat --roll 8": "Rat rolls 8 + 1 Boldness against 9, and holds.",
    RAT
    + PIKA
    + "injure Rat --by Pika --roll 7": "fails by 1.\nRat is Frightened of Pika for 2 rounds.",
    RAT + "injure Rat --roll 2; injure Rat --roll 7": "earlier fright lasts as long",
    PIKA + "injure Pika --count 2": "injuries 1 to 2.\nMax HP is now 32, so HP drops: 40 → 32.",
    PIKA + "injure Pika --count 5": "Pika is Heavily Injured",
    PIKA
    + "damage Pika 40": "Reached the 0% marker (0): injury 3.\nMax HP is now 28.\nPika is down.",
    PIKA + "damage Pika 40; heal Pika 1": "Pika heals 1: 0 → 1.\nPika is up again.",
    PIKA + "injure Pika; damage Pika 3; heal Pika 4": "heals 3: 33 → 36.\nWith 1 injury",
    PIKA + "injure Pika; mend Pika": "1 → 0 injuries. Max HP is now 40.",
    PIKA + "damage Pika 9 --defense 2 --times 1.5": "9, −2 defense, ×1.5: 10.",
    PIKA + "battle start --friendly; damage Pika 120": "Only a friendly battle keeps Pika alive",
    PIKA
    + "option death off; injure Pika --count 10": "the house rule keeps Pika alive: 10 injuries",
    PIKA + "damage Pika 9; rest 2h": "Pika rests 2h at 4 HP every 1h: 31 → 39.",
    PIKA + "status Pika burned --tier 2": "burned (Tier 2, persistent)",
    PIKA + "status Pika odd --rounds 3": "has Odd for 3 rounds (Tier 1, volatile)",
    PIKA + "status Pika odd; cure Pika burned": "Pika has Odd, not burned",
}
ODYSSEY = {
    COP + "strike Cop Aria --roll 6 --times 0.5": "hits Aria: d10 6 − 1 Accuracy + 2 Evasion is 7; "
    "7 or less hits.\nDamage: 4 Attack − 1 Defense + 6 on the d10 is 9, doubled with no Shell "
    "to 18, × 0.5 is 9.",
    COP + "strike Cop Aria --roll 7": "Cop's strike misses Aria",
    COP + "set Aria --evasion 9 --physical-defense 9; strike Cop Aria --roll 1": "is 9; a 1 always "
    "hits.\nDamage: 4 Attack − 9 Defense + 1 on the d10 is 1 (the least), doubled",
    COP + "sleight Cop Aria odd --roll 6": "works on Aria: d10 6 − 2 Accuracy + 1 Resistance is 5",
    COP + "sleight Cop Aria odd --roll 7": "fails on Aria",
    ARIA + "battle start --call Aria=2 --roll 2": "Initiative × 1.5, and loses ties",
    ARIA + "battle start --call Aria=2 --roll 3": "calls 2, d10 3: wins ties",
    DOC + "camp --mend Doc:Aria --roll 3": "d10 3 is under 4, so it works.\nAria's oldest "
    "injury heals: Evasion 1 → 2. None left.",
    DOC + "camp --mend Doc:Aria --roll 4": "d10 4 is not under 4, so it fails.",
    ARIA + "status Aria poisoned; camp --roll 3": "poison bites: d10 3 + 1 Resistance is 4.",
    ARIA + "status Aria poisoned; camp --roll 4": "poison does nothing today",
    ARIA + "status Aria poisoned; camp --roll 5": "poison sleeps until the next battle",
    ARIA + "status Aria petrified": "Aria is petrified.\nEvasion 2 → 1.",
    ARIA + "shell Aria 30 --element ice": "0 → 20 (ice). It stops at base max HP, 20.",
    ARIA + "shell Aria 5; damage Aria 8": "takes 8, and breaks after 5. The other 3 is dropped.",
    ARIA + "injure Aria --roll 2": "Max MP 5 → 1.\nInjuries take Max MP no lower.\nMP drop to",
    ARIA + "damage Aria 9; heal Aria 4": "Aria recovers: HP 11 → 15.",
    ARIA + "spend Aria --mp 2": "Aria spends 2 MP (3 left).",
    COP + "battle start; damage Cop 9; revive Cop": "comes up this round",
    COP + "battle start; next; damage Aria 20; revive Aria": "comes up next round",
    ARIA + "battle start; hold Aria; next": "Aria's held turn: 1 AP.",
}


@pytest.mark.parametrize(
    ("rules", "lines", "told"),
    [
        (rules, *case)
        for rules, cases in (("pte", POKEMON), ("odyssey", ODYSSEY))
        for case in cases.items()
    ],
)
def test_what_is_told(rules, lines, told):
    with Sitting.of(rules, *lines.split("; ")) as sitting:
        assert told in sitting.last.text


@pytest.mark.parametrize(
    ("lines", "rules"),
    [
        ("damage Pika 1", ["kinds"]),
        ("injure Pika --count 5; injure Pika", ["cap", "cap"]),
        ("damage Pika 40; damage Pika 1", ["kinds"]),
        ("injure Pika; damage Pika 3; heal Pika 3", ["cap"]),
        ("damage Pika 41; heal Pika 1", ["cap"]),
        ("rest 4h", ["rest", "rest"]),
    ],
)
def test_nothing_is_told_that_did_not_happen(pte, lines, rules):
    assert [line.rule for line in pte("add Pika --hp 40", *lines.split("; ")).lines] == rules
