"""The closed set of words from which a game's definitions are made.

Each word is one record, which holds how it is written, what it does and how it is put into words.
The rule pages, the forms and the tests all go through these tables.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct

from scarbook.effects.occasions import MOMENTS, Known, Occasion
from scarbook.engine.catalog import Catalog
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import Step
from scarbook.language.kinds import Quantity

Harm = Literal["", "loss", "injury"]
Help = Literal["", "care", "boost"]


class Argument(Struct, frozen=True):
    """What follows a verb."""

    placeholder: str
    example: str
    read: "Callable[[str, str, Vocabulary], Step]"
    """From the verb and the rest of the step."""
    in_words: "Callable[[Step, Vocabulary], str]"
    choices: "Callable[[Vocabulary, Sequence[str]], Sequence[str]]" = lambda *_: ()
    """For a form, given the names of the statuses."""
    names: Literal["", "status", "cure"] = ""


def if_up(table: Any, target: Creature) -> bool:
    return target.up


class Verb(Struct, frozen=True):
    takes: Argument
    phrase: str
    """What it does to "it", with {} for the argument."""
    caption: str
    run: Callable[[Any, Any], object]
    """Given the scene and a `Landing`."""
    about: str
    """Its help."""
    can_take: Callable[[Any, Any], bool] = if_up
    """Given the table and a target. A step that cannot apply is skipped."""
    harms: Harm = ""
    helps: Help = ""
    """`care` gives HP, MP or the like. A `boost` with a negative count harms instead."""
    pool: str = "HP"
    moments: tuple[str, ...] | None = None
    """If given, it is only for triggers: at these moments, or at any if there are none."""
    interrupts: bool = False
    is_a_trade: bool = False
    """Whether it is as likely to hinder as to help, so that no odds take an offer of it."""
    always_tells: bool = False
    """Whether it writes a line even when it leaves its target as it was."""
    has_subject: bool = True
    """Whether its phrase follows "it", or is a clause of its own."""


class Number(Struct, frozen=True):
    """What a change can alter."""

    caption: str
    of: Literal["attacker", "target", "creature"]
    """A creature's own stands on its sheet, and knows of no attack."""
    about: str
    is_cost: bool = False
    """Whether less is better."""
    only_adds: bool = False
    is_paid: bool = False
    """It is settled before there is a target or a roll, by the user's own effects alone."""


class Figure(Struct, frozen=True):
    """A number that an amount or a condition can go by."""

    caption: str
    of: Callable[[Any, Any], int]
    """Given the table, and a creature or else what it `needs`."""
    needs: Known | Literal["", "battle", "effect"] = ""
    whole: Callable[[Any], int] | None = None
    """What a share of it is a share of."""
    is_a_stat: bool = False
    """Whether changes to statistics alter it, so that none of them can go by it."""
    counts_heads: bool = False
    """Whether it goes by who else is in the battle."""


CreatureFact = Callable[[Any, Any], bool]
"""Given the table and a creature."""


class Costs(Struct, frozen=True):
    """How a game charges for a trigger: a move that is used in answer, or points, or both."""

    points: str = ""
    """What a trigger can cost, such as MP."""
    why_unaffordable: Callable[[Any, Any, Any, int], str | None] = lambda *_: None
    """Given the table, who pays, the move if there is one, and the points."""
    pay: Callable[[Any, Any, Any, int], None] = lambda *_: None
    in_brief: str = ""
    """What a card says in place of "no action", if the points are an action."""
    why_unable: Callable[[Any, Any, Any], str | None] = lambda *_: None
    """Given the table, the effect with its bearer, and an offer of that."""


class Vocabulary(Struct, frozen=True, kw_only=True):
    verbs: Mapping[str, Verb]
    figures: Mapping[str, Figure]
    numbers: Mapping[str, Number] = {}
    quantity: Quantity = Quantity()
    built_in: Callable[[], Catalog] = Catalog
    stats: Sequence[str] = ()
    properties: Mapping[str, str] = {}
    """Each with a sentence on what it does."""
    keyword_properties: Sequence[str] = ()
    """Those that are for a move's keywords, and for nothing else."""
    creature_facts: Mapping[str, CreatureFact] = {}
    relations: Mapping[str, Callable[[Any, Any], bool]] = {}
    """What a creature can be as seen from an effect. Given the `Viewpoint` and the creature."""
    stand_ins: Mapping[str, str] = {}
    """Words in a step for what is known only when it runs, each with what it stands for."""
    hit_facts: Mapping[str, Callable[[Occasion[Any]], bool]] = {}
    """What `move is` can ask, besides a type or a keyword."""
    hit_relations: Mapping[str, Callable[[Any], bool]] = {}
    """The same, for what takes the whole `Viewpoint` to tell."""
    facts_of_the_move_alone: Collection[str] = ()
    """Those of `hit_facts` that go by nothing but a move's `figures`."""
    rolled_facts: Sequence[str] = ()
    """Those of them that are known only after the roll."""
    types: Sequence[str] = ()
    """Or elements."""
    types_of: Callable[[Any, Any], Sequence[str]] = lambda *_: ()
    """Given the table and a creature."""
    type_of_move: Callable[[Any], str] = lambda _: ""
    roles: Sequence[str] = ()
    staged: Sequence[str] = ()
    """What has stages."""
    cures: Mapping[str, bool] = {}
    """What `cure` can end besides statuses, and whether that surely helps."""
    kinds: Sequence[str] = ()
    """Words for several statuses, traits or items at once."""
    picks: Mapping[str, Any] = {}
    """What the user of a move or an ability can be asked to pick. Each has an `about`."""
    own_moments: Sequence[str] = ()
    limits: Sequence[str] = ("round", "battle")
    costs: Costs = Costs()
    hits: Mapping[str, Any] = {}
    """By name, the `HitRules` of each way in which it attacks. A move's are under "move"."""
    on_others: str = ""
    """The property, if any, by which the steps of a status fall on others than its bearer."""
    for_each_giver: str = ""
    """The property, if any, of a status that is borne once for each who gives it."""
    has_weather: bool = False
    has_book: bool = False
    """Whether it knows all of its game's moves, so that a name that it lacks is a slip."""
    own_keys: Sequence[str] = ()
    """Those of a status that not every game has."""
    persistent: str = "It outlasts the battle."

    @property
    def moments(self) -> list[str]:
        return [
            name for name, it in MOMENTS.items() if not it.is_special or name in self.own_moments
        ]
