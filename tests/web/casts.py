"""The tables that a journey in the browser shares with the tests of what the server draws."""

from scarbook import games

TEAMS = [
    "option morale off",
    "add Ash --hp 40 --trainer --speed 5",
    "add Pika --hp 60 --owner Ash --speed 9",
    "add Bulba --hp 40 --owner Ash --speed 3",
    "add Rat --hp 20 --side foe --speed 7 --count 2",
]
WITH_MOVES = [
    "add A --hp 99 --speed 9 --type fire --trait sturdy",
    'set A --move "Jab --dice 7" --move "Kick --dice 9"',
    'learn A Quake --dice 5 --all --frequency scene --self "stage speed +1"',
    "add B --hp 99 --side foe --speed 5",
    "add C --hp 99 --side foe --speed 3",
    "battle start",
]
DUEL = ["add Pika --hp 40 --speed 9", "add Onix --hp 60 --side foe", "battle start"]


def demo(rules):
    return games.load(rules).demo.strip().splitlines()
