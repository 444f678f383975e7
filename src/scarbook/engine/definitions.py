"""Statuses, traits and items as data. Everything that applies or describes one reads these."""

from collections.abc import Iterable, Iterator
from typing import Literal, get_args

from msgspec import Struct

from scarbook.engine.amounts import Amount, Multiplier
from scarbook.engine.names import key

Sort = Literal["status", "trait", "item", "weather"]
Family = Literal["status", "item", "weather"]
"""Names are unique within one. A trait is a status that nothing ends, and so of its family."""
Moment = Literal["turn_start", "turn_end", "round_end"]
MOMENTS: tuple[Moment, ...] = ("turn_start", "turn_end", "round_end")
LOSSES = ("lose", "drain")
_HEALING = ("heal", "revive", "mend", "restore", "temp", "shell")


class Step(Struct, frozen=True, omit_defaults=True):
    """One thing that happens to a status's bearer, or to whomever something is used on."""

    verb: str
    amount: Amount | None = None
    name: str = ""
    """Of a status or a statistic, or the text of a reminder."""
    count: int = 0
    least: int = 0
    """The amount is never less."""
    times: int = 1
    """What the amount is then multiplied by, for a loss that grows."""

    @property
    def helps(self) -> bool:
        """A status could be either, and so could the end of all charms or stages."""
        if self.verb == "cure":
            return self.name not in ("charms", "glamors", "stages")
        return self.verb in (*_HEALING, "charm", "remind") or (
            self.verb == "stage" and self.count > 0
        )


Steps = tuple[Step, ...]


def any_step(steps: Iterable[Step], *verbs: str) -> bool:
    return any(step.verb in verbs for step in steps)


def only_help(steps: Steps) -> bool:
    """A status that comes with a healing is taken to be a good one."""
    is_healing = any_step(steps, *_HEALING)
    return all(step.helps or (is_healing and step.verb == "status") for step in steps)


class Move(Struct, kw_only=True, omit_defaults=True):
    """A creature's own move or ability. A game extends the record."""

    name: str
    flags: str = ""
    """Those of `learn` that give it, which is how a roster holds it."""
    does: Steps = ()
    """They fall on each target that is hit."""
    self_steps: Steps = ()
    """They fall on the user, once, hit or miss."""
    drain: Multiplier | None = None
    takes_all: bool = False

    def has_step(self, *verbs: str) -> bool:
        return any_step(self.does + self.self_steps, *verbs)

    @property
    def is_attack(self) -> bool:
        return False

    @property
    def is_for_allies(self) -> bool:
        does_something = any(step.verb != "remind" for step in self.does)
        return does_something and not self.is_attack and only_help(self.does)


class Save(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A d20 that the bearer may roll. It is never rolled unasked."""

    at: Moment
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


class Definition(Struct, frozen=True, kw_only=True, omit_defaults=True):
    sort: Sort
    name: str
    about: str = ""
    """What it does, in a line that is made from the rest."""
    also: tuple[str, ...] = ()
    """Other ways of typing its name."""
    noun: str = ""
    """As in "takes 4 from poison", if that is not its name."""
    rule: str = ""
    """The id that its lines cite, if it has a rule of its own."""
    turn_start: Steps = ()
    turn_end: Steps = ()
    round_end: Steps = ()
    does: Steps = ()
    modify: tuple[tuple[str, int], ...] = ()
    stages: tuple[tuple[str, int], ...] = ()
    immune: tuple[str, ...] = ()
    """The types that it cannot touch."""
    ended_by: tuple[str, ...] = ()
    """The types of attack whose damage ends it."""
    boosts: tuple[tuple[str, int], ...] = ()
    """What a weather adds to attacks of each type."""
    capture: int | None = None
    """What it adds to the capture rate, if not the usual."""
    element: str = ""
    halves: tuple[str, ...] = ()
    ap: int = 0
    properties: tuple[str, ...] = ()
    """Words that its game's rules look for."""
    persistent: bool = False
    lasts: int | Literal["next turn"] | None = None
    """So many whole rounds after this one, or to the end of its bearer's next turn."""
    replaces: str = ""
    """A milder status, whose place it takes and whose cure ends it too."""
    save: Save | None = None
    left_to_the_gm: str = ""

    @property
    def family(self) -> Family:
        return "status" if self.sort == "trait" else self.sort

    @property
    def all_steps(self) -> Steps:
        mishap = self.save.mishap if self.save else ()
        return (*self.turn_start, *self.turn_end, *self.round_end, *self.does, *mishap)

    def steps_at(self, moment: Moment) -> Steps:
        steps: Steps = getattr(self, moment)
        return steps

    def has_step(self, *verbs: str) -> bool:
        return any_step(self.all_steps, *verbs)


def label(name: str) -> Definition:
    """What stands for a name that has no definition."""
    return Definition(sort="status", name=name, about="It is only a label, and has no effects.")


class Catalog:
    """Definitions by name. Of two with the same name, the later replaces the earlier."""

    def __init__(self, definitions: Iterable[Definition] = ()) -> None:
        self.all = list(definitions)
        self._families: dict[Family, dict[str, Definition]] = {it: {} for it in get_args(Family)}
        for it in self.all:
            self._families[it.family][it.name] = it
        self.statuses, self.items = self.of("status"), self.of("item")

    def of(self, family: Family) -> dict[str, Definition]:
        return self._families[family]

    def __iter__(self) -> Iterator[Definition]:
        return iter([*self.statuses.values(), *self.items.values(), *self.of("weather").values()])

    def name_for(self, typed: str, family: Family = "status") -> str | None:
        """The name that is meant, whatever the case, spaces or punctuation."""
        alike, wanted = [it for it in self.all if it.family == family], key(typed)
        named = (it.name for it in alike if key(it.name) == wanted)
        otherwise = (it.name for it in alike if wanted in map(key, it.also))
        return next(named, None) or next(otherwise, None)
