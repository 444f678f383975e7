"""The book's enemies of tiers 6 to 10 and its Antagonists, each played as F against A and B.

A has Attacks of 10, Defenses of 2 and 3, and never misses. B's statistics are 0. F acts first.
"""

import pytest

HEROES = (
    "add A --hp 200 --mp 50 --initiative 2 --physical-attack 10 --magical-attack 10"
    " --physical-accuracy 20 --magical-accuracy 20 --physical-defense 2 --magical-defense 3",
    "add B --hp 200 --mp 50 --initiative 1",
)
ROUND = "next; next; next"


def joins(name, entry):
    return f"add {name} --from {entry} --side foe --initiative 0 --join"


def play(sitting, entry, commands, form=1):
    sitting(*HEROES, f"add F --from {entry} --side foe --anima 5")
    for _ in range(form - 1):
        sitting("battle start", "damage F 999", "form F", "battle end --keep")
    sitting("battle start", *commands.split("; "))


def check(sitting, facts):
    found = {}
    for asked in facts:
        who, fact = asked.split()
        found[asked] = (sitting[who] | sitting[who]["stats"])[fact]
    assert found == facts


ENEMIES = {
    "vacillation": (  # The spell does nothing, then (10 - 4 + 2) x 2, and then the strike nothing.
        "homid",
        f"spell A F --roll 2; {ROUND}; spell A F --roll 2; strike A F --roll 2",
        {"F shell": 9},
    ),
    "absorb element": (  # 7 + (10 - 5 + 2)
        "salamander --element fire",
        "damage F 23; damage F 15; spell A F --element fire --roll 2",
        {"F hp": 14},
    ),
    "conduit": (  # (10 - 7 + 2) x 2 to each
        "golem --element earth",
        "spell A F --element earth --roll 2",
        {"F shell": 35, "A hp": 190},
    ),
    "pure elemental": (  # 105 - 98 - 7
        "conflagration",
        "spend F --mp 98; use F Orb A --roll 2",
        {"F condition": "down"},
    ),
    "pure elemental, with MP left": (  # Half of 30
        "conflagration",
        f"{joins('G', 'prophet')}; damage F 999; use G Resurrection F --free",
        {"F hp": 15},
    ),
    "karma": (  # (10 - 8 + 2) x 2, and only once
        "prophet",
        "use F Karma; spell A F --roll 2; spell A F --roll 2",
        {"F shell": 36, "A hp": 192},
    ),
    "foretell doom": (  # (16 - 3 + 2) x 3
        "prophet",
        f"{ROUND}; {ROUND}; {ROUND} --roll 2",
        {"A hp": 155, "F mp": 100},
    ),
    "disposable": (  # 19 - (10 - 7 + 2) - 2
        "fodder",
        f"{joins('G', 'goblin')}; strike A G --roll 2; use A 'Novice Harm' G --free",
        {"F shell": 12, "G shell": 27},
    ),
    "tripwire": (
        "goblin",
        "use F Tripwire; next; move A; next; move B",
        {"A statuses": ["petrified"], "B statuses": []},
    ),
    "tripwire of the downed": (
        "goblin",
        "use F Tripwire; damage F 999; next; move A",
        {"A statuses": []},
    ),
    "fury": ("berserker", "use F Fury; use F Cleave --roll 2", {"A hp": 162}),  # 18 x 2 + 2
    "contract": (  # 100 + 20 - 40
        "cambion",
        f"damage A 100; use F Contract A; {ROUND}; {ROUND}",
        {"A hp": 80, "F mp": 49},
    ),
    "wheel of knives is no strike": (  # (10 - 2 + 9) x 2 + 1
        "torturer",
        "status F paralyzed; use F 'Test Subject' A; use F 'Wheel of Knives' A --roll 1 --roll 9",
        {"A hp": 165},
    ),
    "being of fire": ("destroyer", "strike A F --roll 2", {"A hp": 180}),  # 10 x 2
    "inscrutable form": ("seeker", "spell A F --roll 2", {"F shell": 26}),  # 10 - 5 + 2
    "the seals": (
        "madonna",
        f"{joins('G', 'herald')}; damage G 999; damage F 999",
        {"G hp": 1, "A magical-accuracy": 19},
    ),
    "retribution": (  # (14 - 2 + 3) x 2
        "protector",
        f"{joins('G', 'herald')}; use F 'Sworn Protector'; strike A G --roll 2 --roll 3",
        {"A hp": 170, "G shell": 38},
    ),
    "cannibalize": (
        "thrall",
        f"{joins('G', 'spawn')}; damage G 999; damage F 19; damage F 30; use F Cannibalize G",
        {"F hp": 56, "G condition": "dead"},
    ),
    "bloodthirst": (  # (18 + 20) x 2 x 0.75
        "ghoul --tier 8",
        "damage A 999; use F Bloodthirst B --roll 2 --roll 4",
        {"B hp": 143, "F ap": 3},
    ),
    "true vampire": (  # Nothing, and then (10 - 8 + 2) x 2 x 4
        "elder",
        "spell A F --roll 2; spell A F --element light --roll 2",
        {"F shell": 35},
    ),
    "implant": (  # (14 - 2 + 3) x 2, and 20 - 7
        "infiltrator --tier 9",
        f"use F Implant A --roll 3; {ROUND}",
        {"A hp": 170, "A magical-accuracy": 13, "A statuses": []},
    ),
    "automatic fire": (  # One, two and then one again, each of (16 - 2 + 1) x 2
        "trooper",
        f"use F attack A --roll 1; {ROUND}; use F attack A --roll 1 --roll 1; {ROUND}; {ROUND}; "
        "use F attack A --roll 1",
        {"A hp": 80},
    ),
    "finish off": (
        "overseer",
        "set A --current-hp 10 --shell 20; use F 'Finish Off' A --roll 2",
        {"A condition": "down"},
    ),
    "finish off the deathless": (
        "overseer",
        "set A --current-hp 10 --rank 'defender 9'; role A defender; use F 'Finish Off' A --roll 2",
        {"A hp": 1},
    ),
    "turn back the clock": (  # Its Shell is thunder again: 53 - (10 - 7 + 1) x 2 x 4
        "oracle",
        f"{joins('G', 'warrior')}; damage G 999; use F 'Turn Back the Clock' G; "
        "spell A G --element earth --roll 1",
        {"G hp": 102, "G shell": 21},
    ),
    "sinkhole": (  # (26 - 3 + 2) + (26 - 3 + 4)
        "oracle",
        f"use F Sinkhole A --roll 2; {ROUND} --roll 4",
        {"A hp": 148},
    ),
}

QUEEN, TARBH, DOCTOR = "'spider queen'", "'ser tarbh of greenhill'", "'doctor strazio'"
ANTAGONISTS = {
    "antimagic field": (  # 30 - 2 x 3
        QUEEN,
        1,
        "learn A Jolt --spell --mp 3; next; use A Jolt F --roll 2; use F 'Antimagic Field'",
        {"F shell": 18, "F mp": 24},
    ),
    "spines": (QUEEN, 2, "strike A F --roll 2 --roll 2", {"A statuses": ["poisoned"]}),
    "unnatural resilience": (  # Wood is weak to fire, yet 4 - 7 + 7 is over 3.
        TARBH,
        2,
        "set A --status-accuracy 7; sleight A F burned --roll 4; sleight A F confused --roll 3",
        {"F statuses": ["confused"]},
    ),
    "sadist": (  # 30 - 10 + (20 - 3 + 2) + 5
        DOCTOR,
        1,
        "spend F --mp 140; use F Soulrend A --roll 2; use F 'Standard Charge (Fire)' A",
        {"F mp": 44},
    ),
    "unlicensed surgery": (DOCTOR, 2, "use F attack A --roll 1 --roll 3", {"A injuries": 1}),
    "soul-powered construct": (  # After Ascension, Bake takes the last 5.
        DOCTOR,
        3,
        "use F Ascension; spend F --mp 190; use F Bake --roll 2",
        {"F condition": "dead"},
    ),
    "prism": (
        "overmind",
        2,
        "spell A F --element thunder --roll 2 --roll 1; "
        "use A 'Novice Charge (Water)' F --free --roll 3",
        {"F element": "earth"},
    ),
    "the devourers": (  # 285 - 100 + 50
        "overmind",
        2,
        "damage F 999; spend F --mp 100; set B --current-hp 3; use F attack B --roll 2",
        {"F hp": 1, "F mp": 235, "B mp": 0},
    ),
    "doom": ("overmind", 2, f"use F Doom A --roll 1; {ROUND}", {"A condition": "down"}),
}


@pytest.mark.parametrize(("entry", "commands", "facts"), ENEMIES.values(), ids=ENEMIES)
def test_an_enemy(odyssey, entry, commands, facts):
    play(odyssey, entry, commands.replace("'", '"'))
    check(odyssey, facts)


@pytest.mark.parametrize(
    ("entry", "form", "commands", "facts"), ANTAGONISTS.values(), ids=ANTAGONISTS
)
def test_an_antagonist(odyssey, entry, form, commands, facts):
    play(odyssey, entry.replace("'", '"'), commands.replace("'", '"'), form)
    check(odyssey, facts)


@pytest.mark.parametrize(
    ("entry", "commands", "refused", "saying"),
    [
        ("chieftain", "use F Strategy G; use F Strategy G", "use F Strategy G", "no use"),
        ("goblin", "use F Tripwire", "use F Tripwire", "forbids"),
        ("avenger", 'use F Condemn A; use F "Final Judgment" A', "use F Condemn A", "judged"),
        ("thrall", "damage F 1", "use F Cannibalize G", "is up"),
        ("conflagration", "spend F --mp 105; next", "use G Resurrection F --free", "F is"),
    ],
)
def test_what_is_refused(odyssey, entry, commands, refused, saying):
    play(odyssey, entry, f"{joins('G', 'prophet')}; {commands}")
    odyssey.refuses(refused, saying)
