"""The sample enemies of tiers 1 to 5 and the templates, played against two heroes.

The heroes' statistics are all 0. So a foe's strike on one without a Shell is
(Physical Attack + d10) × 2, and its spell is Magical Attack + d10.
"""

import pytest
from sitting import Sitting

HEROES = [f"add {name} --hp 100 --mp 30 --initiative 99 --ap 3" for name in "AB"]
ROUND = "next round"

PLAYS = {
    "Revenge answers a melee miss with the Baton": (
        "Captain",
        "use A attack Captain --roll 9; use Captain Revenge --roll 2",
        {"A": {"hp": 84}},  # (6 + 2) × 2
    ),
    "the Pistol takes its Ammo": (
        "Captain",
        "use Captain Reload --free; next Captain; use Captain Pistol A --roll 1",
        {"A": {"hp": 86}, "Captain": {"statuses": []}},  # (6 + 1) × 2
    ),
    "Detonate takes friends too, and kills": (
        "Arsonist; Skirmisher",
        "next Arsonist; use Arsonist Detonate --roll 1",
        # 4 + 1, and (4 − 1 + 1) × 2 for the Shell × 2 for wood leaves 11 for 5 HP.
        {"A": {"hp": 95}, "Skirmisher": {"hp": 0}, "Arsonist": {"condition": "dead"}},
    ),
    "a second Taunt adds nothing to Enrage": (
        'Boar --from "boar rider"',
        "status Boar taunted --by B; status Boar taunted --by A; next Boar;"
        "use Boar attack A --roll 1",
        {"A": {"hp": 80}},  # (8 + 1) × 2 + 2
    ),
    "Too Stupid to Die holds during the round": (
        'Boar --from "boar rider"',
        "damage Boar 60; damage Boar 60",
        {"Boar": {"condition": "up"}},
    ),
    "Too Stupid to Die ends with the round": (
        'Boar --from "boar rider"',
        f"damage Boar 60; {ROUND}",
        {"Boar": {"condition": "down"}},
    ),
    "poison gives the Boar Rider no further round": (
        'Boar --from "boar rider"',
        f"set Boar --shell 0 --current-hp 1; status Boar poisoned; {ROUND}",
        {"Boar": {"condition": "down"}},
    ),
    "Blood Sacrifice fills the Shaman's MP": (
        "Shaman; Wolf",
        'set Shaman --current-mp 0; use Shaman "Ritual Circle" --free; next Shaman;'
        'use Shaman "Blood Sacrifice" Wolf',
        {"Shaman": {"mp": 30}, "Wolf": {"condition": "dead"}},
    ),
    "Revenge Hex answers whoever downs the Pixie": (
        "Pixie",
        "damage Pixie 99 --by A --roll 10",
        {"A": {"statuses": ["silenced"]}},  # 10 − 8 is under 5.
    ),
    "two runes are free and sure, and the third spell is neither": (
        "Runecarver",
        "set A --evasion 20; set Runecarver --ap 3; next Runecarver"
        + '; use Runecarver "Force Rune" A --roll 9' * 3,
        {"A": {"hp": 62}, "Runecarver": {"mp": 40}},  # 2 × (10 + 9), and 45 − 5
    ),
    "Drain Mana gives back half": (
        "Ghost",
        'set Ghost --current-mp 0; next Ghost; use Ghost "Drain Mana" A --roll 1',
        {"A": {"hp": 100, "mp": 20}, "Ghost": {"mp": 5}},  # (4 + 1) × 2
    ),
    "only a Ghost without a status hides": (
        "Ghost; Other --from ghost",
        f"status Other burned; {ROUND}",
        {"Ghost": {"statuses": ["hidden"]}, "Other": {"statuses": ["burned"]}},
    ),
    "Miasma spares the undead": (
        'Hulk --from "zombie hulk"; Ghost',
        "status Ghost burned; next; next; next; next --roll 1",
        {"A": {"statuses": ["poisoned"]}, "Ghost": {"statuses": ["burned"]}},
    ),
    "the Petrified cannot be made to Move": (
        "Telekinetic",
        "status A petrified; next Telekinetic; use Telekinetic Push/Pull A --roll 1;"
        "use Telekinetic Push/Pull B --roll 1",
        {"A": {"row": "front"}, "B": {"row": "back"}},
    ),
    "Double Strike has two dice": (
        "Infiltrator --tier 3",
        "next Infiltrator; use Infiltrator attack A --roll 1 --roll 2",
        {"A": {"hp": 65}},  # 22 × 0.75 is 17, and 24 × 0.75 is 18.
    ),
    "Dragon Kick takes the front row, even from the back": (
        "Goon --row back",
        'set B --row back; next Goon; use Goon "Dragon Kick" --roll 1',
        {"A": {"hp": 78}, "B": {"hp": 100}},  # (10 + 1) × 2
    ),
    "Soul Eater empties the downed": (
        "Oni",
        f"set Oni --current-mp 5; damage B 100; {ROUND}",
        {"A": {"mp": 30}, "B": {"mp": 0}, "Oni": {"mp": 35}},
    ),
    "Corpse Rot needs damage to HP": (
        "Ghoul --tier 5",
        "shell B 5; next Ghoul; use Ghoul attack A --roll 1; use Ghoul attack B --roll 1",
        {"A": {"statuses": ["slowed"]}, "B": {"statuses": []}},
    ),
    "poison heals the Spitter": (
        "Spitter",
        f"set Spitter --current-hp 3; status Spitter poisoned; {ROUND}",
        {"Spitter": {"hp": 5, "shell": 17}},
    ),
    "Defensive Formation takes only what would hit the ally": (
        "Shieldbearer; Gunner",
        'next Shieldbearer; use Shieldbearer "Defensive Formation"; set A --physical-attack 9;'
        "strike A Gunner --roll 3; strike A Gunner --roll 2",
        # 3 + the Gunner's Evasion of 5 misses. Then 9 − 5 + 2 is 6, on a Shell of 18.
        {"Shieldbearer": {"shell": 12}, "Gunner": {"shell": 23}},
    ),
    "the Paladin gets past a Guard": (
        "Paladin",
        "status B guarded --by A; next Paladin; use Paladin attack B --roll 1",
        {"A": {"hp": 100}, "B": {"hp": 78}},  # (10 + 1) × 2
    ),
    "Windstorm leaves the Shielded where they are": (
        "Wyvern",
        "status A shielded; next Wyvern; use Wyvern Windstorm --roll 1",
        {"A": {"row": "front"}, "B": {"row": "back"}},
    ),
    "each hit takes an AP, and is no status to Strike the Vulnerable": (
        'X --from "assassin template" --tier 10 --move "drain ap"',
        'next X; use X "Drain AP" B --roll 1; use X Hamstring B --roll 1;'
        "use X attack B --free --roll 1; next",
        {"B": {"ap": 1, "hp": 50}},  # 3 − 2, and (24 + 1) × 2
    ),
    "Cripple opens the way for Strike the Vulnerable": (
        'X --from "assassin template" --tier 7 --element fire',
        "set A --max-hp +100; next X; use X Cripple A --roll 1; use X attack A --roll 1",
        {"A": {"hp": 86, "statuses": ["burned"]}},  # (18 + 1) × 2, and twice that
    ),
    "Soulrend turns a spell on MP": (
        "X --from mage --tier 10",
        'next X; use X "Magic Missile" A --roll 1; use X Soulrend',
        {"A": {"hp": 100, "mp": 11}},  # 18 + 1
    ),
}


def battle_with(foes):
    added = (f"add {it} --side foe" for it in foes.split("; "))
    return Sitting.of("odyssey", *HEROES, *added, "battle start")


@pytest.mark.parametrize(("foes", "lines", "expected"), PLAYS.values(), ids=PLAYS)
def test_an_entry_plays_as_its_rule_says(foes, lines, expected):
    with battle_with(foes) as sitting:
        for line in map(str.strip, lines.split(";")):
            if line != ROUND:
                sitting(line)
            while line == ROUND and sitting.battle["round"] == 1:
                sitting("next")
        for name, facts in expected.items():
            sitting.expect(name, **facts)


@pytest.mark.parametrize(
    ("foes", "before", "line", "saying"),
    [
        ("Captain", "next Captain", "use Captain Pistol A", "loaded"),
        ("Ent", "spell A Ent --element fire --roll 1; next Ent", "use Ent Regenerate", "Scorched"),
        ("Empath", "next Empath", "use Empath attack A", "Pacifist"),
        ("Troll", "next Troll; use Troll Berserk", "use Troll Bash A", "Focused"),
        ("Infantryman", "next Infantryman", "move Infantryman", "front"),
    ],
)
def test_an_entry_forbids_what_its_rule_forbids(foes, before, line, saying):
    with battle_with(foes) as sitting:
        sitting(*before.split("; "))
        sitting.refuses(line, saying)


def test_the_captain_begins_a_battle_with_no_ammo():
    with Sitting.of("odyssey", *HEROES, "add Captain --side foe", "use Captain Reload") as sitting:
        sitting("battle start")
        sitting.expect("Captain", statuses=[])


def test_reap_is_offered_only_at_the_drop_to_five_hp():
    with battle_with("Specter") as sitting:
        for amount, offered in [(94, []), (1, ["reap"]), (1, [])]:
            sitting(f"damage A {amount}")
            assert [it["name"] for it in sitting.battle["offers"]] == offered
