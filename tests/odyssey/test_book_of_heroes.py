"""The heroes' abilities, talents, items and gear, played against sums worked out from the rules.

A has Physical Attack 3 and Magical Attack 4, and goes first. Then come B, and the foes F and G.
Everybody has 60 HP. A has 50 MP, and the others 20. In a command, `@4` is `--roll 4`.
"""

import pytest
from sitting import Sitting

from scarbook.games.odyssey.statistics import ARCHETYPES, ROLES
from scarbook.games.odyssey.the_book import BOOK

ROUND = "next; next; next; next"
EIDOLON = "--body 2 --tier 10 --anima 10 --eidolon"


def played(hero, foe, commands):
    """The hero's flags can begin with a role."""
    role, flags = ("", hero) if hero[:1] in ("", "-") else hero.split(" ", 1)
    sitting = Sitting.of(
        "odyssey",
        "add A --hp 60 --mp 50 --initiative 9 --ap 9 --physical-attack 3 --magical-attack 4 "
        + flags,
        "add B --hp 60 --mp 20 --initiative 7",
        f"add F --hp 60 --mp 20 --initiative 5 --ap 9 --side foe {foe}",
        "add G --hp 60 --mp 20 --side foe",
        *[f"role A {role}"] * bool(role),
        "battle start",
    )
    sitting(*commands.replace("@", "--roll ").split("; "))
    return sitting


def check(sitting, expected):
    for fact in expected.split():
        place, value = fact.split("=")
        name, *keys = place.split(".")
        found = sitting[name]
        for key in keys:
            found = found[key]
        assert (",".join(found) if isinstance(found, list) else str(found)) == value, fact


def plays(**rows):
    return pytest.mark.parametrize(("hero", "foe", "commands", "expected"), rows.values(), ids=rows)


@plays(
    # (3 + 4) × 2 + 2 on G. The miss on F ends Focus, and the hit does not bring it back.
    focus_ends_on_any_miss=(
        "striker --archetype knight --trait melee --rank 'striker 4'",
        "--evasion 9",
        "use A Focus; use A Cleave @4",
        "G.hp=44 A.statuses=",
    ),
    # (5 + 2) × 2 − 2.
    tower_and_relentless=(
        "defender --archetype knight --tier 7 --trait tower",
        "--physical-attack 5",
        "use A Focus; strike F A @2; use A attack F @9; use A Relentless",
        "A.hp=48 A.statuses=focused",
    ),
    hiding_twice=("--archetype thief --tier 3", "", "use A Hide; use A Hide", "A.statuses=hidden"),
    a_shield_that_acts_ends_hiding=(
        "defender --archetype thief --tier 3 --trait 'ninja bodyguard' --rank 'defender 3'",
        "",
        "use A Hide; use A Shield; strike F A @2",
        "A.hp=60 A.statuses=",
    ),
    # A miss offers Steal, whose 4 drains 3.
    pickpocket_and_lifesteal=(
        "striker --archetype thief --tier 5 --trait lifesteal",
        "",
        "damage A 10; strike F A @10; use A Pickpocket @4",
        "A.hp=53 F.hp=57",
    ),
    # B has two dice too: 2 × 2.
    cripple=(
        "--archetype ranger --tier 7",
        "",
        "use A 'Mark Target' F; next; use B attack F @9 @2",
        "F.hp=56",
    ),
    # (3 + 9) × 2.
    true_strike=(
        "striker --archetype ranger --trait 'true strike'",
        "",
        "use A 'Mark Target' F; use A attack F @9 @9; use A 'True Strike'",
        "F.hp=36 F.statuses=",
    ),
    # Twice the 3 MP of Heal.
    curse=(
        "saboteur --archetype sage --tier 3 --trait curse",
        "--move Heal --magical-attack 5",
        "damage G 9; next; next; use F Heal G; use A Counterspell",
        "G.hp=51 A.mp=44 F.mp=17",
    ),
    divine_wrath=(
        "caster --archetype priest --tier 7 --trait 'divine wrath'",
        "",
        f"spend B --mp 9; {ROUND}",
        "F.hp=57 G.hp=57 B.mp=14",
    ),
    # (25 + 5) × 2 is 60, of which MP take 50.
    divine_protection=(
        "defender --trait 'divine protection'",
        "--physical-attack 25",
        "strike F A @5; use A 'Divine Protection'",
        "A.hp=50 A.mp=0",
    ),
    covert_jumpsuit_with_a_feat=(
        "saboteur --trait 'covert jumpsuit' --move 'debilitate (burned)'",
        "",
        "status A 'masked (water)'; use A 'debilitate (burned)' F @1; use A 'Covert Jumpsuit'",
        "F.statuses=confused A.mp=36",
    ),
    # 10 − 2 − 1 for Standard Bearer hits, for (3 + 10) × 2.
    vanguard=(
        "striker --archetype commander --tier 3 --trait vanguard --physical-accuracy 2",
        "",
        "use A Orders B; use B attack F @10",
        "F.hp=34",
    ),
    # Fire on water is 4 + 2 once, and then half of that.
    reveal_weakness=(
        "--archetype artificer --tier 7",
        "--element water",
        "use A Scan F; spell A F --element fire @2; spell A F --element fire @2",
        "F.hp=51",
    ),
)
def test_archetypes(hero, foe, commands, expected):
    check(played(hero, foe, commands), expected)


@plays(
    # A 6 would miss its Evasion of 10, but goes against F's. 6 × 2, and then 2 × 2 on both.
    shield=(
        f"{EIDOLON} defender",
        "--move 'Cut --strike --all'",
        'summon A; use . Shield; next; use F attack "A\'s Eidolon" @6; use F Cut @2',
        "F.hp=44 G.hp=56",
    ),
    enhance=(
        f"{EIDOLON} support --archetype priest",
        "",
        "summon A; use . Enhance B; dismiss A",
        "B.stats.magical-defense=7 B.statuses=hasted",
    ),
    # 10 − 2 fails, and the rest comes anyway.
    vortex=(
        f"{EIDOLON} saboteur --archetype thief --rank 'saboteur 10' --element fire",
        "",
        "summon A; use . Vortex @10",
        "G.statuses=slowed G.stats.physical-defense=-1",
    ),
    assassinate=(
        f"{EIDOLON} striker --archetype thief",
        "--antagonist monster",
        "summon A; use . Assassinate F @10; use . Assassinate G @3",
        "F.hp=1 G.hp=42",
    ),
)
def test_eidolons(hero, foe, commands, expected):
    check(played(hero, foe, commands), expected)


@plays(
    weapon_and_armor=(
        "--trait 'standard sword' --trait 'expert cloth armor'",
        "",
        "next",
        "A.stats.physical-attack=8 A.stats.magical-attack=7 A.stats.physical-defense=5",
    ),
    # (3 + 2 + 1) × 2 × 0.75, twice.
    shiv=("--trait shiv", "", "use A 'Light Attack' F @1 @1", "F.hp=42"),
    # (3 − 2 + 2) × 2 on F, and (3 + 2) × 2 on G.
    explosive=(
        "--trait explosive",
        "--physical-defense 2",
        "use A attack F @2",
        "F.hp=54 G.hp=50 F.statuses=",
    ),
    # (3 − 2 + 2) × 2 with half the Defense. Magical damage meets none of it: 3 + 2.
    vorpal=(
        "--trait vorpal --trait enchanted",
        "--physical-defense 5",
        "use A attack F @2; use A 'Enchanted Strike' F @2",
        "F.hp=49",
    ),
    # (3 + 1) × 3 × 2.
    heavy_laser=(
        "--trait heavy --trait laser",
        "--shell 40",
        "use A attack F @1",
        "F.shell=16 A.ap=7",
    ),
    # (3 + 10) × 2 × 1.5.
    resonance=(
        "--trait 'resonance (fire)' --trait 'elemental (fire)' --trait 'slayer (animal)'",
        "--creature-type animal",
        "use A attack F @1",
        "F.hp=21",
    ),
    immunity_beats_a_final_bonus=(
        "--trait 'elemental resistance 3 (fire)'",
        "--trait 'energized 1'",
        "spell F A --element fire @2",
        "A.hp=60",
    ),
    # Wind takes a quarter from fire.
    barbs_spare_the_immune=(
        "--trait 'barbed (burned)'",
        "--element wind",
        "use F attack A --free @2; use G attack A --free @2",
        "F.statuses= G.statuses=burned",
    ),
    # 3 × 2, and the feat's own 10.
    a_link_doubles_only_its_ability=(
        "--trait 'linked ability (strike)' --move 'fire strike'",
        "",
        "use A Strike F @9; use A 'Fire Strike' F @9",
        "A.mp=34",
    ),
    # Nothing, and then 10 × 2.
    volatile=(
        "--trait 'volatile [accessory]' --move 'fire bolt'",
        "",
        "use A 'Fire Bolt' F @9 @6; use A 'Fire Bolt' F @9 @5",
        "A.mp=30",
    ),
    # 10 − 10 − 2 + 7 is 5, when the round ends.
    poison_dart=(
        "saboteur --trait monkeywrench --status-accuracy 2",
        "--resistance 7",
        f"use A 'Poison Dart' F; {ROUND} @10",
        "F.statuses=poisoned F.hp=60",
    ),
)
def test_gear_and_items(hero, foe, commands, expected):
    check(played(hero, foe, commands), expected)


@pytest.mark.parametrize(
    ("hero", "foe", "commands"),
    [
        ("--archetype thief --tier 5", "--row back", "spell F A @10"),
        ("--archetype dancer --tier 7", "", "use A 'Costume Change' --element ice"),
    ],
)
def test_an_offer_that_would_do_no_good_is_not_made(hero, foe, commands):
    assert played(hero, foe, commands).battle["offers"] == []


def test_no_passive_that_is_earned_has_the_name_of_a_move():
    for name in (it for giver in (*ROLES, *ARCHETYPES) for it in BOOK.lists[giver]):
        assert (("trait", name) in BOOK.pages) != (("move", name) in BOOK.pages or name == "prayer")
