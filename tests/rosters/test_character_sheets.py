import json
from pathlib import Path

import pytest
from fancy_tabs import FIZZ, POKEMON, TRAINER, save_tab
from workbook_files import xlsx

ROLL20 = {"CharType": 0, "nickname": "", "species": "Flabébé", "Level": 10, "base_HP": 4, "HP": 3}
ROLL20 |= {"base_SPEED": 4, "SPEED": 2, "WeightClass": 1, "Capabilities": {"Overland": 2}}


def test_roll20_hp_is_worked_out_from_level_and_stat(ptu):
    Path("a.pokemon").write_bytes(json.dumps(ROLL20, ensure_ascii=False).encode("cp1252"))
    hurt = {"CharType": "1", "nickname": "Ren", "HP_bonus": "1", "SPEED_bonus": "-1"}
    hurt |= {"HitPoints": "0", "Injuries": "2", "TempHitPoints": 3}
    Path("b.json").write_text(json.dumps(ROLL20 | hurt))
    ptu("import a.pokemon b.json")
    ptu.expect("Flabébé", hp=10 + 3 * 7 + 10, speed=6)
    ptu.expect("Ren", max_hp=20 + 3 * 8 + 10, hp=0, injuries=2, temp_hp=3, speed=5)
    assert [(it.trainer, it.weight_class) for it in ptu.campaign.table] == [(False, 1), (True, 1)]


def test_a_bad_roll20_field_is_named(ptu):
    Path("a.json").write_text(json.dumps(ROLL20 | {"HP": "many"}))
    ptu.refuses("import a.json", 'a.json, field HP: "many"')


def test_one_fancy_tab(ptu):
    save_tab(POKEMON)
    ptu.refuses("import tab.csv", "the name is missing")
    save_tab(POKEMON | {"J1": "Eevee", "K6": 1, "M6": 20})
    ptu("import tab.csv")
    ptu.expect("Eevee", max_hp=44, hp=20, injuries=1, speed=7)
    save_tab(TRAINER | {"A2": "Ren", "I2": 2})
    ptu("import tab.csv")
    ptu.expect("Ren", max_hp=52, hp=41, speed=6)


def test_a_whole_fancy_workbook_is_a_trainer_and_their_team(ptu):
    tabs = {"Trainer": TRAINER | {"A2": "Ren"}, "1": POKEMON | {"B1": "Vee", "J1": "Eevee"}}
    xlsx("book.xlsx", tabs | {"Spare": POKEMON, "Data": [["Name", "HP"], ["Bulbasaur", 5]]})
    assert "tab Spare has no name" in ptu("import book.xlsx").text
    assert [(it["name"], it["owner"]) for it in ptu.table["creatures"]] == [
        ("Ren", None),
        ("Vee", "Ren"),
    ]


def test_a_fancy_tab_brings_its_moves_with_their_dice_as_they_stand(ptu):
    save_tab(FIZZ)
    assert "no label" not in ptu("import tab.csv").text
    ptu.expect("Fizz", types=["fire", "rock"], moves=["Hum", "Singe"], traits=["rock head"])
    ptu.expect("Fizz", level=8, hp=20, injuries=1)
    ptu("add Wall --hp 200", "use Fizz Singe Wall --hit --roll 7")
    ptu.expect("Wall", hp=200 - (15 + 9))


@pytest.mark.parametrize(
    ("tab", "stats"), [(FIZZ, [4, 3, 9, 2, 7]), (TRAINER | {"A2": "Fizz"}, [5, 8, 9, 4, 6])]
)
def test_a_row_or_a_column_may_be_inserted_anywhere_in_a_fancy_tab(ptu, tab, stats):
    save_tab(tab)
    ptu("import tab.csv")
    usual = ptu["Fizz"], ptu.campaign.creature("Fizz").moves
    assert list(ptu["Fizz"]["stats"].values()) == stats
    for inserted in [*((n, None) for n in range(52)), *((None, n) for n in range(14))]:
        save_tab(tab, *inserted)
        ptu("undo", "import tab.csv")
        assert (ptu["Fizz"], ptu.campaign.creature("Fizz").moves) == usual, inserted


def test_a_label_that_a_fancy_tab_lacks_is_named(ptu):
    save_tab(TRAINER | {"A2": "Ren", "A5": "Might"})
    assert 'tab.csv has no label "ATK"' in ptu("import tab.csv").text


def test_a_plain_roster_may_have_a_fancy_tabs_headings(ptu):
    Path("r.csv").write_text("Name,Played By,Max HP\nRen,Sam,52\nMay,Kim,40")
    assert "2 creatures added" in ptu("import r.csv").text


def test_a_fancy_formula_without_its_result_is_refused_by_its_cell(ptu):
    xlsx("book.xlsx", {"1": FIZZ | {"G7": "=D7+E7"}})
    ptu.refuses("import book.xlsx", 'tab 1, cell G7: "=D7+E7". The file holds this formula')
