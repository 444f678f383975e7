import json
from pathlib import Path

import pytest
from sitting import Sitting

ROLL20 = {
    "CharType": 0,
    "species": "Puddler",
    "type1": "Water",
    "type2": "",
    "Level": 12,
    "base_HP": 5,
    "base_ATK": "6",
    "ATK": 2,
    "base_SPATK": 7,
    "SPATK_bonus": 1,
    "Move1": {
        "Name": "Squirt",
        "Type": "Water",
        "DType": "Special",
        "DB": "6",
        "AC": "2",
        "Freq": "At-Will",
    },
    "Move2": {
        "Name": "Ram",
        "Type": "Normal",
        "DB": 9,
        "AC": "0",
        "Freq": "Scene x2",
        "Range": "Melee, Recoil 1/3",
    },
    "Move3": {
        "Name": "Sulk",
        "DType": "Status",
        "DB": "0",
        "Freq": "Daily",
        "Effects": 'It "sulks",\nloudly',
    },
    "Move4": {"Name": "", "DB": ""},
    "Ability1": {"Name": "Sturdy"},
    "Ability2": {"Name": "Dampness"},
}
PAGE = """
## Pests

### Bog Imp (Normal 2, Spirit, Wood)

|[HP](/hp)|Shell|Initiative|Mana|Action Points|Physical Attack|Magical Attack|
|:-|:-|:-|:-|:-|:-|:-|
|14|6|3|9|3|2|5|

|Evasion|Resistance|
|:-|:-|
|1|2|

|Name|Type|Cost|Description|
|:-|:-|:-|:-|
|Claw|Melee|1 AP|The Imp makes a [basic](/a) strike.|
|Spark|2 AP, 4 MP|Ranged|The Imp uses a fire spell against a single target.|
|Rend|Melee|1 AP|The Imp makes a strike that also trips.|
|Sling|Ranged|1 AP, 1 Stone|The Imp makes a ranged strike.|

|Result|Item|
|:-|:-|
|1|A <abbr title="x">rag</abbr>|

### Gnat (Elite 1, Insect, Colorless)

|HP|Shell|Action Points|
|:-|:-|:-|
|2|0|1|
"""


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def imported(game, name, text):
    Path(name).write_text(text, encoding="utf-8")
    return game(f"import {name}")


def test_roll20_brings_stats_types_moves_and_known_traits(ptu):
    told = imported(ptu, "p.json", json.dumps(ROLL20)).text
    assert ("Dampness" in told, "before the roll: Puddler's Sulk" in told) == (True, True)
    ptu.expect(
        "Puddler", types=["water"], level=12, traits=["sturdy"], moves=["Ram", "Squirt", "Sulk"]
    )
    ptu("add Wall --hp 200", "use Puddler Ram Wall --hit --roll 3")
    assert (ptu["Wall"]["hp"], ptu["Puddler"]["hp"]) == (200 - 21, 37 - 7)
    assert 'It "sulks", loudly' in ptu("use Puddler Sulk").text


def test_roll20s_damage_base_already_holds_the_bonus_for_the_type(ptu, pte):
    for game in (ptu, pte):
        imported(game, "p.json", json.dumps(ROLL20))
        reply = game("add Wall --hp 200", "use Puddler Squirt Wall --hit --roll 7")
        assert (reply.rolls[0].dice, game["Wall"]["hp"]) == ("2d6", 200 - (15 + 8))


@pytest.mark.parametrize("types", ["Type\tGrass/Poison", "Type 1\tType 2\tgrass\tpoison"])
def test_a_plain_roster_with_stats(ptu, types):
    words = types.split("\t")
    head, row = ("\t".join(it) for it in (words[: len(words) // 2], words[len(words) // 2 :]))
    headings = f"Name\tMax HP\tAtk\tDef\tSpA\tSpD\tSpe\tMoves\t{head}"
    text = f"{headings}\nOdd\t50\t1\t2\t3\t4\t5\tAcid, Abzorb\t{row}"
    assert "Odd's Abzorb, only the name is known" in imported(ptu, "r.tsv", text).text
    ptu.expect("Odd", types=["grass", "poison"], moves=["Abzorb", "Acid"])
    assert list(ptu["Odd"]["stats"].values()) == [1, 2, 3, 4, 5]


def test_a_bad_move_is_reported_with_its_cell(ptu):
    Path("r.csv").write_text("name,max hp,moves\nA,9,Zap --db 99")
    ptu.refuses("import r.csv", '"Zap": --db takes a whole number from 1 to 28')
    Path("r.json").write_text(json.dumps({"name": "A", "hp": 9, "moves": "Z\x1bap --db 4"}))
    ptu.refuses("import r.json", "It holds a control character.")


def as_a_browser_copies(page):
    lines = (it.strip("#| ").replace("|", "\t") for it in page.splitlines() if ":-" not in it)
    return "\r\n".join(lines).replace("[HP](/hp)", "HP").replace("[basic](/a)", "basic")


@pytest.mark.parametrize(
    ("name", "text"), {"p.md": PAGE, "p.txt": as_a_browser_copies(PAGE)}.items()
)
def test_a_page_of_stat_blocks(odyssey, name, text):
    assert "Bog Imp: Rend and Sling." in imported(odyssey, name, text).text
    odyssey.expect("Bog Imp", side="foe", tier=2, element="wood", hp=14, shell=6, mp=9)
    odyssey.expect("Gnat", hp=2, element="colorless", moves=[])
    odyssey("add A --hp 90 --element ice --innate", "battle start", "use bog Spark A --roll 1")
    odyssey.expect("Bog Imp", ap=1, mp=5, moves=["Claw", "Rend", "Sling", "Spark"])
    odyssey.expect("A", hp=90 - 6 * 4)
    assert "also trips" in odyssey("use bog Rend A").text
    odyssey("strike A bog --element fire --roll 1")
    odyssey.expect("Bog Imp", shell=4)


def test_stat_blocks_that_cannot_be_read(odyssey, ptu):
    Path("p.md").write_text(PAGE)
    ptu.refuses("import p.md", "another game")
    Path("p.md").write_text(PAGE.replace("|14|6|", "|14|"))
    odyssey.refuses("import p.md", "6 numbers under 7 headings")
    Path("p.md").write_text(PAGE.replace("### Gnat", "Gnat ("))
    odyssey.refuses("import p.md", "needs a heading above it")
    Path("p.md").write_text("# Notes")
    odyssey.refuses("import p.md", "holds no stat block")


FULL = {
    "ptu": [
        "add A --hp 50 --type fire --type rock --attack 3 --level 7",
        "set A --bars 3 --turns 2 --trait shiny",
        "stage A attack -2",
        """enrol '[{"name": "A", "moves": "[\\"Plain; bare\\"]"}]' --update""",
        """learn A "Odd, Move" --db 4 --frequency daily --uses 2 --does 'remind "Hi"; --x' """,
        'use A "Odd, Move"',
        "learn A Ember",
        "learn A Slash --db 3",
        'learn A Brine --db 9 --effects-of Brine --left-to-gm "--it stings"',
        'status A disabled --move "Odd, Move"',
        "damage A 60 --kind loss",
    ],
    "odyssey": [
        "add A --hp 50 --side foe --element ice --body 2 --trait undeath",
        'learn A Zap --spell --element fire --times 1.5 --mp 2 --self "heal 2*evasion"',
        "role A healer",
    ],
}


@pytest.mark.parametrize("ending", ["csv", "xlsx", "json"])
@pytest.mark.parametrize("rules", FULL)
def test_export_and_import_keep_all_of_it(rules, ending):
    with (
        Sitting.of(rules, *FULL[rules], f"export r.{ending}") as first,
        Sitting.of(rules) as second,
    ):
        second(f"import r.{ending}")
        assert second["A"] == first["A"]
        assert second.campaign.creature("A").moves == first.campaign.creature("A").moves
        assert "no change" in first(f"import r.{ending} --update").text


@pytest.mark.parametrize(
    "subject", ["The Rat loses 5 HP but", "An ally of the Rat", "Once, the Rat"]
)
def test_a_strike_with_more_before_it_is_only_a_reminder(odyssey, subject):
    block = "Rat (Normal 1, Fire)\nHP\tShell\tAction Points\n9\t0\t2\nName\tCost\tDescription\n"
    reply = imported(odyssey, "r.txt", f"{block}Bite\t1 AP\t{subject} makes a basic strike.")
    assert "as reminders, for Rat: Bite" in reply.text
    odyssey.expect("Rat", element="fire")


@pytest.mark.parametrize("copy", [str, as_a_browser_copies])
@pytest.mark.parametrize(
    ("old", "new", "moves"),
    [
        ("|Name|Type", "|Normal|Type", ["Claw", "Spark", "Rend", "Sling"]),
        ("|Spark|", "|Evasion|", ["Claw", "Evasion", "Rend", "Sling"]),
        ("|Spark|", "|Result|", ["Claw", "Result", "Rend", "Sling"]),
        ("|Rend|", "|Claw|", ["Claw", "Spark", "Claw 2", "Sling"]),
    ],
)
def test_no_ability_is_lost_over_a_name(odyssey, copy, old, new, moves):
    imported(odyssey, "p.txt", copy(PAGE.replace(old, new)))
    assert [it.name for it in odyssey.campaign.creature("Bog Imp").moves] == moves


def test_what_a_page_has_that_is_not_read_is_named(odyssey):
    page = PAGE.replace("|Name|Type|Cost|Description|", "|Trick|Sort|Price|Words|")
    told = imported(
        odyssey,
        "p.md",
        f"{page}### Wisp (Normal 1, Spirit, Fire)".replace("2|\n\n", "2|\nTricks\n"),
    ).text
    assert '"Sling" is under no headings that are known' in told
    assert "No table of abilities was found for Bog Imp." in told
    assert "Wisp has no HP, and was left out." in told


def test_an_element_that_is_variable_is_left_to_the_gm(odyssey):
    told = imported(odyssey, "p.md", PAGE.replace("Wood", "Variable")).text
    assert "Bog Imp's element is Variable, so it is yours to choose" in told
    odyssey('set "Bog Imp" --element ice', "import p.md --update")
    odyssey.expect("Bog Imp", element="ice")
    Path("p.md").write_text(PAGE.replace("Wood", "Wodo"))
    odyssey.refuses("import p.md --update", "Did you mean wood?")
