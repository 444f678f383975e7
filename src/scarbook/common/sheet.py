"""The parts from which a game describes a creature, for any front end to draw."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, Generic, Literal

from msgspec import Struct

from scarbook.common.panels import Panel, Words
from scarbook.effects.bans import forbidden, what_forbids
from scarbook.effects.figures import Viewpoint
from scarbook.effects.hits import Attack
from scarbook.effects.occasions import Occasion
from scarbook.effects.offers import cost_of, is_only_offered, uses_left, why_not, why_not_chosen
from scarbook.effects.sides import enemies_of
from scarbook.effects.sifting import effects_of_move
from scarbook.effects.steps import do_good, is_for_allies
from scarbook.engine.battle import Offer
from scarbook.engine.creatures import C, Creature, Effect, Held, Status
from scarbook.engine.definitions import Move, any_step
from scarbook.engine.scene import T
from scarbook.engine.table import Table
from scarbook.wording import Reason, as_name, as_sentence

Aiming = Literal["another", "anybody", "every enemy", "every ally", "itself"]


class Detail(Struct, frozen=True):
    """A labelled value, and what it is made of."""

    label: str
    value: str
    parts: str = ""
    public: bool = False
    """Whether players may read it of their own side."""
    aside: str = ""
    """More about it, which players never read."""
    flag: str = ""
    """The flag of `set` that edits it."""
    buttons: dict[str, Words] = {}
    """Small ones beside it, which lower it and raise it, by what they are called."""
    is_a_move: bool = False


class Opens(Struct, frozen=True):
    """For a button that opens the form of a command."""

    verb: str
    begun: dict[str, str | int] = {}
    """By field, what is filled in. A number is a creature's id."""
    only_items: bool = False


Buttons = dict[str, Words | Opens]
"""By label, the command that a button gives, or the form that it opens."""


class Reminder(Struct, frozen=True):
    """About the turn that is on."""

    text: str
    buttons: Buttons = {}
    public: bool = False
    """Whether the player whose turn it is gets it too."""


class MoveCard(Struct, frozen=True):
    """A move as a button."""

    name: str
    brief: str
    """A few words, which its player may read."""
    about: str
    aims_at: Aiming
    barred: str = ""
    """Why it cannot be used now."""
    takes_several: bool = False
    reach: str = ""
    """Its range or the like, which its player may read."""
    cuts_in: bool = False
    """Whether it can be used although it is not its user's turn."""
    left_to_gm: str = ""
    meant_for: Sequence[int] | None = None
    """By id, those whom it is likely to be for. None if it could be for anybody."""
    usual_target: int | None = None
    """The one of those whom it goes to, if none of them is selected."""


def aims_at(table: Table[Any], move: Move) -> Aiming:
    if move.takes_all:
        return "every ally" if is_for_allies(table.vocabulary, move) else "every enemy"
    if move.is_attack or move.aim == "enemy":
        return "another"
    return "anybody" if (move.does or move.aim) and move.aim != "self" else "itself"


def left_to_the_gm(table: Table[Any], user: Creature, move: Move) -> str:
    own = (it.effect.definition.left_to_the_gm for it in effects_of_move(table, user, move))
    reminders = (it.name for it in (*move.does, *move.self_steps) if it.verb == "remind")
    return " ".join(map(as_sentence, filter(None, [move.left_to_the_gm, *own, *reminders])))


def why_not_usable(table: Table[Any], user: Creature, move: Move) -> str:
    """By its own effects alone, which its player may know of."""
    if is_only_offered(table, move):
        return Reason("when offered", f"{move.name} is offered when its moment comes.")
    held = [Held(user, it) for it in table.effects_on(user)] + effects_of_move(table, user, move)
    ban = what_forbids(table, Attack(table.vocabulary.hits["move"], user, move, []), held)
    return forbidden(ban, move) if ban else ""


def cards_of_choices(table: Table[Any], user: Creature) -> Iterator[MoveCard]:
    """For the abilities that it can use whenever it chooses."""
    for effect in table.effects_on(user):
        for it in (it for it in effect.definition.triggers if it.when == "chosen"):
            held = Held(user, effect)
            view = Viewpoint(table, held, Occasion(attacker=user))
            barred = why_not(table, held, it, cost_of(view, it)) if it.is_aimed else None
            action = table.vocabulary.costs.in_brief if it.cost else ""
            yield MoveCard(
                as_name(effect.name),
                (action or "no action")
                + (f" · {uses_left(table, held, it)} left" if it.limit else ""),
                effect.definition.about,
                "anybody" if it.is_aimed else "itself",
                (barred if it.is_aimed else why_not_chosen(view, it)) or "",
                takes_several=it.is_aimed and bool(it.provided),
                reach=it.provided and as_sentence(f"only if {it.provided}"),
                left_to_gm=effect.definition.left_to_the_gm,
            )


class Wound(Struct, frozen=True):
    """What a game keeps of one injury."""

    what: str
    day: int
    how: str
    detail: str
    """For the GM alone."""


class Scale(Struct, frozen=True):
    """What an HP bar shows besides HP and the cap."""

    lowest: int = 0
    markers: tuple[float, ...] = ()
    extra: int = 0
    """HP that are spent first."""


class Sheets(Generic[T, C]):
    """Players see these of their own side, except details not marked public; of a foe, none."""

    move_noun = "move"
    is_its_own_ally = True
    """Whether a move that is for one ally is as likely to be for its user."""
    healings: Mapping[str, str] = {}
    """By its rule, what the book of scars calls each way in which an injury heals."""
    clock = ""
    """The field of the table that holds the game's time, if it keeps any."""

    def time_of(self, table: T) -> int:
        time: int = getattr(table, self.clock, 0)
        return time

    def day_at(self, time: int) -> int | None:
        """The day on which `clock` holds this value."""
        return None

    def facts(self, table: T, creature: C) -> dict[str, Any]:
        """The game's own keys of a creature in `show`."""
        return {}

    def table_facts(self, table: T) -> dict[str, Any]:
        """The game's own keys of the table, such as the clock. Anyone may see them."""
        return {}

    def battle_facts(self, table: T) -> dict[str, Any]:
        return {}

    def heading(self, table: T) -> list[str]:
        """The clock and the like, in words. Anyone may see them."""
        return []

    def secrets(self, table: T) -> list[str]:
        """More of the heading, for the GM alone."""
        return []

    def tags(self, table: T, creature: C) -> list[str]:
        """A few words each, for the creature's row."""
        return []

    def public_facts(self, table: T, creature: C) -> dict[str, Any]:
        """Those that players see of a foe too."""
        return {}

    def flag_values(self, creature: C) -> dict[str, Sequence[Any]]:
        """For its form: what those flags of `set` hold that are stored under no one name."""
        return {}

    def public_tags(self, table: T, creature: C) -> list[str]:
        """Those that players see of a foe too."""
        return []

    def scale(self, table: T, creature: C) -> Scale:
        return Scale()

    def outlook(self, table: T, creature: C) -> str:
        """What comes next for it, such as "9 HP to the next injury"."""
        return ""

    def buttons(self, table: T, creature: C) -> Buttons:
        """For the GM's sheet."""
        return {}

    def pressing(self, table: T, creature: C) -> Collection[str]:
        """The labels of those buttons that it is likely to need just now."""
        return self.buttons(table, creature)

    def own_in_the_book(self, table: T, creature: C) -> Sequence[str]:
        """The moves and traits that its species can have, which a list then offers first."""
        return ()

    def moves(self, table: T, creature: C) -> list[MoveCard]:
        """With the one that everybody has, in the order of their numbers."""
        return []

    def meant_for(self, table: T, user: C, move: Move) -> list[C] | None:
        """Among those in the battle. None if one side is fighting itself."""
        if move.aim != "ally" and (
            move.is_attack or move.aim == "enemy" or not do_good(table, move.does)
        ):
            return enemies_of(table, user) or None
        friends = [it for it in table.fighters() if it.in_party == user.in_party and not it.dead]
        return [it for it in friends if not it.up and any_step(move.does, "revive")] or friends

    def usual_target(self, user: C, move: Move, likely: Sequence[int]) -> int | None:
        if user.id in likely:
            return user.id if self.is_its_own_ally or move.aim != "ally" else None
        return likely[0] if len(likely) == 1 else None

    def price_of(self, table: T, held: Held[C], offer: Offer) -> str:
        """What taking an offer costs, in a word or two."""
        return ""

    def turn_buttons(self, table: T, creature: C) -> dict[str, Words]:
        """What else it can do with the turn that it has. Its player gets these too."""
        return {}

    def players_buttons(self, table: T, creature: C) -> dict[str, Words]:
        """What its player can do whoever has the turn."""
        return {}

    def wounds(self, creature: C) -> list[Wound]:
        """Oldest first, in a game that keeps more of injuries than their number."""
        return []

    def is_switched(self, creature: C) -> bool:
        """Whether screens offer it for a switch. A trainer stays, and sends others in."""
        return True

    def recovery(self, table: T) -> list[Panel]:
        """The GM's screen between battles."""
        return []

    def reminders(self, table: T, creature: C, effect: Effect) -> Iterator[Reminder]:
        """What one of its statuses or traits asks of the GM during its turn."""
        for step in effect.definition.steps_at("turn-start", "turn-end"):
            if step.verb == "remind":
                yield Reminder(step.name)

    def round_reminders(self, table: T) -> Iterator[Reminder]:
        """What the round as a whole asks of the GM."""
        return iter(())

    def idle_flags(self, table: T) -> Collection[str]:
        """Flags of `set` that no rule reads at this table, and that a sheet leaves out."""
        return ()

    def status_tag(self, status: Status) -> str:
        return status.name

    def details(self, table: T, creature: C) -> list[Detail]:
        """The full sheet."""
        return []
