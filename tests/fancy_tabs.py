"""Tabs in the shape of the Fancy character sheet."""

import csv
from pathlib import Path

STATS = ("HP", "ATK", "DEF", "SATK", "SDEF", "SPD")


def stat_table(top, totals):
    rows = enumerate(zip(("Stat", *STATS), ("Total", *totals), strict=True), top)
    return {
        f"{column}{row}": it for row, pair in rows for column, it in zip("AG", pair, strict=True)
    }


TRAINER = {"A1": "Name", "B1": "Played By", "G1": "Level", "H1": "Max HP", "I1": "Current Injuries"}
TRAINER |= {"H2": 52, "L2": "#REF!"} | stat_table(3, (12, 5, 8, 9, 4, 6))
POKEMON = {"A1": "Nickname", "H1": "Species", "M1": "Scene Xp", "A2": "Level", "D2": "Total EXP"}
POKEMON |= {"I3": "Shiny?", "A4": "Type", "D4": "Likes", "E4": "Sour"}
POKEMON |= {"J5": "Max HP", "K5": "Injuries", "L5": "Injured HP", "M5": "Current HP", "J6": 44}
POKEMON |= stat_table(5, (8, 4, 3, 9, 2, 7))
POKEMON |= {"A18": "Movelist", "A19": "Name", "B19": "Type", "C19": "Category", "D19": "DB"}
POKEMON |= {"E19": "Damage Roll", "H19": "Frequency", "I19": "AC", "J19": "Range", "L19": "Effect"}
POKEMON |= {"A20": "Struggle", "B20": "Normal", "E20": "1d8+6", "A23": "--", "B23": "--"}
POKEMON |= {"A24": "Type Effectiveness", "A25": "Type 1", "B25": "Type 2"}
POKEMON |= {"A47": "Abilities", "A48": "Name", "B48": "Frequency", "D48": "Effect"}
FIZZ = POKEMON | {"J1": "Fizz", "B2": 8, "B4": "Fire", "C4": "Rock", "K6": 1, "M6": 20}
FIZZ |= {"A21": "Hum", "A22": "Singe", "B22": "Fire", "C22": "Special", "E22": "2d6+8"}
FIZZ |= {"H22": "EOT", "I22": 2, "A50": "Rock Head", "B50": "Static"}
FIZZ |= {"A51": "Sturdy", "C51": "Capacity"}  # The title of the next part, whatever it says.


def save_tab(values, new_row=None, new_column=None):
    grid = [[""] * 14 for _ in range(52)]
    for address, value in values.items():
        grid[int(address[1:]) - 1][ord(address[0]) - ord("A")] = value
    if new_row is not None:
        grid.insert(new_row, [""] * 14)
    for row in grid if new_column is not None else ():
        row.insert(new_column, "")
    with Path("tab.csv").open("w", newline="") as file:
        csv.writer(file).writerows(grid)
