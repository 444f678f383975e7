"""The odds benchmark's 101 questions, put to icepool. Prints one JSON line for each."""

import json

from icepool import Die, d10


def markers(hp, max_hp):
    return max(0, (2 * max_hp - 2 * hp) // max_hp)


def lose(hp, injuries, amount, max_hp, can_be_massive):
    injuries += markers(hp - amount, max_hp) - markers(hp, max_hp)
    injuries += can_be_massive and 2 * amount >= max_hp
    hp = min(hp - amount, max(1, max_hp * (10 - min(injuries, 5)) // 10))
    return hp, injuries, injuries >= 10 or hp <= min(-50, -2 * max_hp)


def ask(max_hp):
    def attack(state, amount):
        hp, had, dead = state
        if dead or not amount:
            return state
        hp, injuries, dead = lose(hp, had, amount, max_hp, True)
        if had >= 5 and not dead:
            hp, injuries, dead = lose(hp, injuries, injuries, max_hp, False)
        return (0 if dead else hp), injuries, dead

    damage = Die({3 @ d10 + 12: 3, 0: 1})
    end = Die([(max_hp, 0, False)]).map(attack, damage, star=False, repeat=20)
    down = end.map(lambda state: state[0] <= 0, star=False)
    return {
        "down": float(down.probability(True)),
        "dead": float(end.marginals[2].probability(True)),
    }


for max_hp in range(40, 241, 2):
    print(json.dumps(ask(max_hp)))
