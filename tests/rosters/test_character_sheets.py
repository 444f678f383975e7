import csv
import json
from pathlib import Path

from workbook_files import xlsx

ROLL20 = {"CharType": 0, "nickname": "", "species": "Flabébé", "Level": 10, "base_HP": 4, "HP": 3}
ROLL20 |= {"base_SPEED": 4, "SPEED": 2, "WeightClass": 1, "Capabilities": {"Overland": 2}}
POKEMON = {"A1": "Nickname", "H1": "Species", "J5": "Max HP", "J6": 44, "G11": 7}
TRAINER = {"A1": "Name", "B1": "Played By", "H1": "Max HP", "H2": 52, "G9": 6, "L2": "#REF!"}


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


def save_tab(values):
    grid = [[""] * 14 for _ in range(12)]
    for address, value in values.items():
        grid[int(address[1:]) - 1][ord(address[0]) - ord("A")] = value
    with Path("tab.csv").open("w", newline="") as file:
        csv.writer(file).writerows(grid)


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
