"""Random definitions, made from a game's vocabulary, so that a new word is tried by existing."""

from msgspec import json
from random_games import attempt

from scarbook import games
from scarbook.effects.occasions import REACHES
from scarbook.language.words import quote

NAMES = ("odd", "even so")
CAST = "ABCD"


def properties_of(vocabulary):
    return [it for it in vocabulary.properties if it not in vocabulary.keyword_properties]


def words_of(rules):
    """Each as (its sort, itself)."""
    it = games.load(rules).vocabulary
    is_paid = any(number.is_paid for number in it.numbers.values())
    sorts = {
        "verb": it.verbs,
        "number": it.numbers,
        "moment": [each for each in it.moments if each != "paying" or is_paid],
        "figure": it.figures,
        "property": properties_of(it),
        "creature": [*it.creature_facts, *it.relations],
        "move": [*it.hit_facts, *it.hit_relations],
    }
    return [(sort, word) for sort, words in sorts.items() for word in words]


class Author:
    """Its definitions use one wanted word, and others at random. Many of them are refused."""

    def __init__(self, campaign, random, wanted=("", "")):
        self.campaign, self.random, self.wanted = campaign, random, wanted
        self.vocabulary, self.has_used_it = campaign.game.vocabulary, False

    def pick(self, sort, words):
        if sort == self.wanted[0] and not self.has_used_it:
            self.has_used_it = True
            return self.wanted[1]
        return self.random.choice(list(words))

    def maybe(self, chance, *sorts):
        is_needed = self.wanted[0] in sorts and not self.has_used_it
        return is_needed or self.random.random() < chance

    def amount(self):
        if self.maybe(0.2, "figure"):
            whose = self.random.choice(["", "", "target.", "attacker."])
            return f"2+{whose}{self.pick('figure', self.vocabulary.figures)}/4"
        return self.random.choice(["3", "7", "1/4", "1/2hp", "1d2", "1d2[1,9]"])

    def step(self):
        verb = self.pick("verb", self.vocabulary.verbs)
        takes = self.vocabulary.verbs[verb].takes
        choices = takes.choices(self.vocabulary, [*NAMES, "poisoned"]) or [takes.example]
        rest = self.amount() if takes.placeholder == "AMOUNT" else self.random.choice(choices)
        if takes.names == "status":
            rest += self.random.choice(["", " for 1 round", " until its next turn ends"])
        return f"{verb} {'x' if takes.placeholder == 'MOVE' else rest}"

    def condition(self):
        if self.maybe(0.2, "creature"):
            whose = self.random.choice(["", "attacker ", "target "])
            facts = [*self.vocabulary.creature_facts, *self.vocabulary.relations]
            return f"{whose}is {self.pick('creature', facts)}"
        if self.maybe(0.3, "move"):
            return f"move is {self.pick('move', self.vocabulary.hit_facts)}"
        return self.random.choice(["hp under 1/2", "move is fire", "roll is even", "is poisoned"])

    def clause(self, **fields):
        if self.maybe(0.3, "creature", "move"):
            fields["if"] = self.condition()
        if self.maybe(0.15):
            fields["for"] = self.random.choice(list(REACHES))
        return fields

    def change(self):
        how = self.random.choice(["+1", "+3", "-2", "x2", "x1/2", "=2", f"+{self.amount()}"])
        return self.clause(**{self.pick("number", self.vocabulary.numbers): how})

    def trigger(self):
        fields = self.clause(when=self.pick("moment", self.vocabulary.moments), does=[self.step()])
        if self.maybe(0.2) or fields["when"] == "paying":
            fields["change"] = self.change()
        if self.maybe(0.3):
            fields["to"] = self.random.choice(list(REACHES))
        if self.maybe(0.2):
            fields["limit"] = self.random.choice(self.vocabulary.limits)
        return fields

    def fields(self, sort):
        fields = {}
        if self.maybe(0.3, "number"):
            fields["change"] = self.change()
        if self.maybe(0.3, "verb", "moment", "figure", "creature", "move"):
            fields[self.random.choice(["trigger", "trigger", "offer"])] = self.trigger()
        if self.maybe(0.1, "property"):
            fields["properties"] = self.pick("property", properties_of(self.vocabulary))
        if self.maybe(0.4):
            fields[self.random.choice(["turn-start", "turn-end", "round-end"])] = "lose 2"
        if self.maybe(0.05):
            fields["forbid"] = {"if": self.condition()}
        if sort == "status" and self.maybe(0.4):
            fields |= self.random.choice(
                [{"lasts": 1}, {"charges": 1}, {"stacks": 2}, {"shared": True}]
            )
        return fields

    def define(self, sort, name):
        """Tries until one is accepted, and gives its line."""
        for _ in range(3_000):
            self.has_used_it = False
            line = "define text " + quote(f'{sort}."{name}" = {_toml(self.fields(sort))}')
            if (self.has_used_it or not self.wanted[0]) and attempt(self.campaign, line):
                return line
        raise AssertionError(f"No definition can use {self.wanted}.")


def random_battle(sitting, random):
    campaign = sitting.campaign
    attack = "--strike" if campaign.game.name == "odyssey" else "--dice 2d6 --ac 3 --type fire"
    author = Author(campaign, random)
    for name, sort in zip((*NAMES, "knack"), ("status", "status", "trait"), strict=True):
        author.define(sort, name)
    author.wanted = ("verb", random.choice(["block", "endure", "redirect", "reflect", "use"]))
    author.define("trait", "guile")
    for n, name in enumerate(CAST):
        side, trait = ("pc", "foe")[n % 2], random.choice(["knack", "guile"])
        sitting(f"add {name} --hp {random.randint(9, 40)} --side {side} --trait {trait}")
        sitting(f"learn {name} X {attack} --keyword melee {random.choice(['', '--all'])}")
    sitting("battle start")
    for name in CAST:
        attempt(campaign, f'status {name} "{random.choice(NAMES)}" --by {random.choice(CAST)}')


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{name} = {_toml(it)}" for name, it in value.items()) + "}"
    return json.encode(value).decode()
