"""Statuses, traits, items and moves as data. `scarbook.effects` reads, words and plays these."""

from collections.abc import Hashable, Iterable
from functools import cached_property, lru_cache
from typing import Literal

from msgspec import Struct

from scarbook.engine.amounts import Amount, Multiplier, exactly
from scarbook.engine.dice import Pool
from scarbook.wording import as_name

Sort = Literal["status", "trait", "item", "weather", "move", "keyword"]
Family = Literal["status", "item", "weather", "move", "keyword"]
"""Names are unique within one. A trait is a status that nothing ends, and so of its family."""

Reach = Literal[
    "self", "attacker", "target", "source", "allies", "side", "enemies", "everybody", "named"
]
"""Whom something is about, as seen from the creature that has the effect."""

Aim = Literal["", "self", "ally", "enemy", "allies", "enemies", "everybody"]


class Step(Struct, frozen=True, omit_defaults=True):
    """One thing that happens to a status's bearer, or to whomever something is used on."""

    verb: str
    amount: Amount | None = None
    name: str = ""
    """Of a status, a statistic or a move, or the text of a reminder."""
    count: int = 0
    """For a status, the rounds that it lasts."""
    least: int = 0
    """The amount is never less."""
    times: int = 1
    """What the amount is then multiplied by, for a loss that grows."""
    until: Literal["", "start", "end", "battle"] = ""
    """A status lasts to this point of a next turn, or to the end of the battle."""
    is_users_turn: bool = False
    """Whether that is the turn of whoever gives it, and not of whoever gets it."""
    naming: str = ""
    """What a status is about, such as the move that it disables."""
    is_own: bool = False
    """Whether it falls on whoever has the trigger, and not on those whom the trigger is to."""


Steps = tuple[Step, ...]


def any_step(steps: Iterable[Step], *verbs: str) -> bool:
    return any(step.verb in verbs for step in steps)


def statuses_in(steps: Iterable[Step]) -> list[str]:
    return [step.name for step in steps if step.verb == "status"]


class Condition(Struct, frozen=True, omit_defaults=True):
    """Either its subject is one of some words, or one amount stands in a relation to another."""

    subject: str = ""
    words: tuple[str, ...] = ()
    left: Amount | None = None
    relation: str = ""
    right: Amount | None = None
    is_negated: bool = False


Conditions = tuple[Condition, ...]
"""All of them must hold."""


class Change(Struct, frozen=True, omit_defaults=True):
    """It alters one named number."""

    number: str
    how: Literal["+", "-", "=", "×"]
    amount: Amount | None = None
    times: Multiplier | None = None
    conditions: Conditions = ()
    reach: Reach = "self"


def adding(number: str, by: int, *conditions: Condition) -> Change:
    return Change(number, "-" if by < 0 else "+", exactly(abs(by)), conditions=conditions)


class Ban(Struct, frozen=True, omit_defaults=True):
    """It forbids the use of a move."""

    conditions: Conditions = ()
    reach: Reach = "self"


class Result(Struct, frozen=True):
    """A row of a table that is rolled on."""

    lowest: int
    highest: int
    does: Steps


class Trigger(Struct, frozen=True, kw_only=True, omit_defaults=True):
    when: str
    reach: Reach = "self"
    """Whom the moment must come to."""
    conditions: Conditions = ()
    to: Reach = "self"
    """Whom its steps fall on."""
    only: Conditions = ()
    """Of those, each as the target, the ones for whom these hold."""
    does: Steps = ()
    changes: tuple[Change, ...] = ()
    """To the attack that is under way."""
    die: Pool | None = None
    results: tuple[Result, ...] = ()
    at_most: Amount | None = None
    """Its steps happen only if the die shows no more."""
    provided: str = ""
    """For an offer: what must also be so, and only the GM can see."""
    limit: str = ""
    """The span in which it has so many `uses`."""
    uses: int = 1
    uses_by: Amount | None = None
    """In place of that number, if it goes by its bearer."""
    cost: Amount | None = None
    is_offer: bool = False
    interrupts: bool = False
    """Whether it alters what is happening, and so comes before that and not after."""

    @property
    def is_aimed(self) -> bool:
        """Whether one who chooses to use it must name whom it is for."""
        return self.to in ("attacker", "target", "named")

    @property
    def frees(self) -> str:
        """The move that its owner uses at no cost, and on whom they like, by taking it."""
        return next((step.name for step in self.does if step.verb == "free"), "")

    @property
    def all_steps(self) -> Steps:
        return (*self.does, *(step for result in self.results for step in result.does))


class Move(Struct, kw_only=True, omit_defaults=True):
    """A creature's own move or ability. A game extends the record."""

    name: str
    flags: str = ""
    """Those of `learn` that give it, which is how a roster holds it."""
    entry: str = ""
    """The name of the definition that it was learnt from, which holds its triggers and changes."""
    does: Steps = ()
    """They fall on each target that is hit."""
    self_steps: Steps = ()
    """They fall on the user, once, hit or miss."""
    drain: Multiplier | None = None
    takes_all: bool = False
    aim: Aim = ""
    """Whom it is for, if that was said."""
    keywords: tuple[str, ...] = ()
    left_to_the_gm: str = ""
    """Besides what its entry leaves."""
    edition: int = 0
    """Which wording of the book's entry its figures come from; 0 if they are not the book's."""

    def has_step(self, *verbs: str) -> bool:
        return any_step(self.does + self.self_steps, *verbs)

    @property
    def is_attack(self) -> bool:
        return False

    @property
    def figures(self) -> Hashable:
        """The same for two moves of which every condition says the same."""
        return self.name, self.entry, self.keywords, self.aim

    @property
    def is_borrowed(self) -> bool:
        return False

    @property
    def takes_several(self) -> bool:
        return self.takes_all


class Save(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A d20 that the bearer may roll. It is never rolled unasked."""

    at: Literal["turn_start", "turn_end"]
    needs: tuple[int, ...]
    """Several are for one turn each, and the status ends after the last."""
    needs_by_type: tuple[tuple[str, int], ...] = ()
    in_weather: tuple[tuple[str, int], ...] = ()
    """What is added to the roll."""
    lets_it_act: bool = False
    """Whether passing frees it for the turn, where other saves end the status."""
    unless: str = ""
    """A status under which there is no such save."""
    mishap_on: int = 0
    """The highest roll on which `mishap` happens, and takes the turn."""
    mishap: Steps = ()


class Definition(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    sort: Sort
    name: str
    about: str = ""
    """What it does, in a line that is made from the rest."""
    page: str = ""
    """Where its game's book has it."""
    also: tuple[str, ...] = ()
    """Other ways of typing its name."""
    noun: str = ""
    """As in "takes 4 from poison", if that is not its name."""
    reads_as: str = ""
    """As in "is caught in a vortex", if its name will not do after "is"."""
    rule: str = ""
    """The id that its lines cite, if it has a rule of its own."""

    does: Steps = ()
    """Those of an item."""
    flags: str = ""
    """Those of `learn`, for a move."""
    like: str = ""
    """The entry of its book that it works like."""
    role: str = ""
    """A hero has it only while playing this one."""
    gives: tuple[str, ...] = ()
    """The moves that come with a trait."""
    goes_with: tuple[str, ...] = ()
    """The names of the definitions that ask for it, and so say what it does."""
    triggers: tuple[Trigger, ...] = ()
    changes: tuple[Change, ...] = ()
    bans: tuple[Ban, ...] = ()
    is_shared: bool = False
    """Whether everybody on its bearer's side has it in an attack."""
    is_mark: bool = False
    """Whether it only keeps track of something, so that nothing but its own name cures it."""
    properties: tuple[str, ...] = ()
    """Words that its game's rules look for."""
    helps: bool = False
    """Whether its bearer is glad of it, where its steps and changes do not show that."""

    immune: tuple[str, ...] = ()
    """The types that it cannot touch."""
    ended_by: tuple[str, ...] = ()
    """The types of attack whose damage ends it."""
    capture: int | None = None
    """What it adds to the capture rate, if not the usual."""
    element: str = ""
    counts_as: str = ""
    halves: tuple[str, ...] = ()
    ap: int = 0

    persistent: bool = False
    lasts: int | Literal["this turn", "next turn"] | None = None
    """So many whole rounds after this one, or to the end of a turn: this, or its bearer's next."""
    charges: int = 0
    """It ends once its triggers have run so many times."""
    stacks: int = 0
    """Each time that it is given counts, up to so many."""
    replaces: str = ""
    """A milder status, whose place it takes and whose cure ends it too."""
    save: Save | None = None
    kinds: tuple[str, ...] = ()
    """Words for it and its like, such as "coat"."""
    brings: tuple[str, ...] = ()
    """The statuses and traits that its bearer has with it."""
    needs: str = ""
    """A status without which it cannot be had."""
    types: tuple[str, ...] = ()
    """Such as "+water" and "-flying", for the types that its bearer gains and loses."""
    weight: int = 0
    """What it adds to its bearer's weight class."""
    pick: str = ""
    """What its user picks."""
    aside: str = ""
    """What it does that is none of Scarbook's business, such as a push on the map."""
    left_to_the_gm: str = ""

    @property
    def family(self) -> Family:
        return "status" if self.sort == "trait" else self.sort

    def is_of(self, family: Family) -> bool:
        """An item that acts by being held is given as a trait."""
        if self.sort == "item" and family == "status":
            return bool(self.triggers or self.changes or self.bans or self.brings)
        return family == self.family and (self.sort != "item" or bool(self.does))

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Those by which a condition or a cure can mean it. "Masked (Fire)" is also "masked"."""
        return self.name, self.name.partition(" (")[0], self.replaces, self.like, *self.kinds

    @cached_property
    def moments(self) -> frozenset[str]:
        """Those at which it has a trigger."""
        return frozenset(it.when for it in self.triggers)

    @cached_property
    def numbers_changed(self) -> frozenset[str]:
        return frozenset(it.number for it in self.changes)

    @cached_property
    def stats_changed(self) -> frozenset[str]:
        """The numbers that it changes, with a stat standing for its base and its stage too."""
        return frozenset(
            it.number.removeprefix("base-").removesuffix("-stage") for it in self.changes
        )

    @cached_property
    def asked_by_changes(self) -> frozenset[str]:
        """The subjects, words and figures that its changes go by."""
        conditions = [each for it in self.changes for each in it.conditions]
        amounts = [it.amount for it in self.changes]
        amounts += [each for it in conditions for each in (it.left, it.right)]
        figures = (term.figure for it in amounts if it for term in it.terms)
        return frozenset(
            [*figures, *(each for it in conditions for each in (it.subject, *it.words))]
        )

    @cached_property
    def is_inert(self) -> bool:
        """Whether an attack goes just as it would without it."""
        return not (self.triggers or self.changes or self.bans or self.properties or self.goes_with)

    @cached_property
    def has_offers(self) -> bool:
        return any(it.is_offer for it in self.triggers)

    @cached_property
    def reaches_others(self) -> bool:
        """Whether it can have a say in an attack in which its bearer has no part."""
        parts: tuple[Trigger | Change | Ban, ...] = (*self.triggers, *self.changes, *self.bans)
        return self.is_shared or any(it.reach not in ("self", "attacker", "target") for it in parts)

    @cached_property
    def goes_by_the_move_alone(self) -> bool:
        """Whether it does the same to every use of a move by one creature on another.

        What follows the hit, and what is only offered, are left aside.
        """
        before = [it for it in self.triggers if it.interrupts and not it.is_offer]
        clauses: list[Trigger | Change] = [*before, *self.changes]
        return not (
            self.reaches_others
            or self.sort == "weather"
            or any(it.cost for it in before)
            or any(it.amount and it.amount.terms for it in self.changes)
            or any(it.subject != "move" for clause in clauses for it in clause.conditions)
        )

    @property
    def all_steps(self) -> Steps:
        of_triggers = (step for trigger in self.triggers for step in trigger.all_steps)
        return (*of_triggers, *self.does, *(self.save.mishap if self.save else ()))

    @property
    def all_conditions(self) -> Conditions:
        clauses: list[Trigger | Change | Ban] = [*self.triggers, *self.all_changes, *self.bans]
        of_recipients = (condition for it in self.triggers for condition in it.only)
        return (*(condition for it in clauses for condition in it.conditions), *of_recipients)

    @property
    def all_changes(self) -> tuple[Change, ...]:
        return (*self.changes, *(change for it in self.triggers for change in it.changes))

    @property
    def all_amounts(self) -> list[Amount]:
        compared = (each for it in self.all_conditions for each in (it.left, it.right))
        given: list[Step | Change] = [*self.all_steps, *self.all_changes]
        bounds = (it.at_most for it in self.triggers)
        return list(filter(None, [*compared, *bounds, *(it.amount for it in given)]))

    def immune_among(self, types: Iterable[str]) -> list[str]:
        return [it for it in types if it in self.immune]

    def steps_at(self, *moments: str) -> Steps:
        """Those that it has then, whatever else is so."""
        sure = (it for it in self.triggers if not (it.conditions or it.is_offer))
        return tuple(step for it in sure if it.when in moments for step in it.does)

    def has_step(self, *verbs: str) -> bool:
        return any_step(self.all_steps, *verbs)


def short(name: str) -> str:
    """Without the square brackets that tell an entry of a book from its namesakes."""
    return name.partition(" [")[0]


def short_name(name: str) -> str:
    """As people read it: Gore, for `gore [wolf]`."""
    return as_name(short(name))


@lru_cache(maxsize=256)
def label(name: str) -> Definition:
    """What stands for a name that has no definition."""
    return Definition(sort="status", name=name, about="It is only a label, and has no effects.")
