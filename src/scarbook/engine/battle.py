"""What every game keeps of a battle."""

from typing import Any, Self

from msgspec import Struct, structs

from scarbook.engine.creatures import Creature, Timer
from scarbook.engine.definitions import Family, Trigger
from scarbook.engine.dice import KeptRoll


class Place(Struct, omit_defaults=True, gc=False):
    """A place in the order. One that is left empty stays while a timer waits for it."""

    id: int
    creature: int | None
    rank: tuple[int, int]
    """What the order is sorted by, highest first."""
    earned: tuple[int, int]
    """The creature's own rank when it was seated; `rank` differs once the GM moves it."""

    is_extra: bool = False
    """A further place of one that has several turns in a round. `had_turn` does not count it."""


class ShownTurn(Struct, frozen=True, gc=False):
    round: int
    creature: int
    kind: str = "turn"


class Use(Struct, frozen=True, array_like=True):
    """A trigger that has a limit has run."""

    who: int
    effect: str
    round: int
    """0 if the limit is for the whole battle, and `_THIS_MOVE` if it is for each move."""


_THIS_MOVE = -1


class Offer(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A trigger that has come, and that its owner may choose to take."""

    who: int
    name: str
    family: Family
    trigger: Trigger
    about: int
    """Whom the moment came to."""
    cost: int = 0
    attacker: int = 0
    target: int = 0
    all_targets: tuple[int, ...] = ()
    source: int = 0
    """Who gave the status that makes it."""
    figures: tuple[tuple[str, int], ...] = ()
    """Those of the moment itself that its steps go by, such as the damage."""
    move_type: str = ""
    """That of the move which brought it."""
    move: str = ""
    """The name of that move."""
    status: str = ""
    """The one whose gaining brought it."""
    is_free: bool = False
    """Whether the GM has waived its cost, in taking it."""


class LastAttack(Struct, kw_only=True):
    """What it takes to play an attack again. It is kept while an offer could change it."""

    declared: Any
    rolls: list[KeptRoll]
    before: dict[str, Any]
    """By its place, such as "12 hp" or "battle uses", each value that has changed since."""
    after: dict[str, Any]
    """The same, as the attack and its offers left them."""
    taken: list[Offer] = []
    """The offers that have changed it so far."""
    answers: list[Offer] = []
    """Those that have been taken after it."""
    waived: list[str] = []
    outcome: dict[str, int | None] = {}
    """What it alone did to the creatures: each place that it changed, with any number there."""
    is_followed: bool = False
    """Whether any command has come since."""
    conditions: dict[int, str] = {}
    """How it left those whom it involved."""


class Battle(Struct, kw_only=True, gc=False):
    round: int = 1
    places: list[Place] = []
    next_place: int = 1
    reached: int | None = None
    """The place that the order has come to; None at the top of a round."""
    turn: int | None = None
    """Who has the turn: the creature at `reached`, unless somebody cut in."""
    cutting_in: list[int] = []
    had_turn: list[int] = []
    acted: list[int] = []
    hurt: list[int] = []
    """Those whom an attack has damaged in this round."""
    took_part: list[int] = []
    shown: ShownTurn | None = None
    """The last turn that the players saw begin. They go on seeing it during a hidden one."""
    offers: list[Offer] = []
    last_attack: LastAttack | None = None
    uses: list[Use] = []

    def showing(self, turn: ShownTurn) -> Self:
        return structs.replace(self, round=turn.round, turn=turn.creature)

    @property
    def order(self) -> list[int]:
        return [place.creature for place in self.places if place.creature is not None]

    def place_of(self, creature: Creature) -> Place:
        return next(it for it in self.places if it.creature == creature.id and not it.is_extra)

    def places_of(self, creature: int | None) -> list[Place]:
        return [place for place in self.places if creature and place.creature == creature]

    def is_at_extra_place_of(self, creature: Creature) -> bool:
        for place in self.places:
            if place.is_extra and place.id == self.reached:
                return place.creature == creature.id
        return False

    def is_waiting(self, place: Place) -> bool:
        """Whether its creature gets a turn there, when the order comes to it."""
        return place.creature is not None and (
            place.is_extra or place.creature not in self.had_turn
        )

    def places_ahead(self) -> list[Place]:
        return self.places[self.position(self.reached) + 1 :]

    def forget_secrets(self) -> None:
        """For a player's trial."""
        self.last_attack = None

    def timers(self) -> list[Timer]:
        """Those of the battle itself."""
        return []

    def position(self, place_id: int | None) -> int:
        """How far down the order a place is; -1 for the top of the round."""
        for index, place in enumerate(self.places):
            if place.id == place_id:
                return index
        return -1

    def has_passed(self, creature: Creature) -> bool:
        return self.position(self.place_of(creature).id) <= self.position(self.reached)

    def use_of(self, who: Creature, name: str, limit: str) -> Use:
        """What stands in `uses` for a use now. Those with one name and one limit count together."""
        return Use(who.id, name, {"round": self.round, "move": _THIS_MOVE}.get(limit, 0))

    def begin_a_move(self) -> None:
        self.uses = [it for it in self.uses if it.round != _THIS_MOVE]

    def turn_to_come(self, creature: Creature) -> bool:
        if creature.id in self.cutting_in:
            return True
        return any(it.creature == creature.id and self.is_waiting(it) for it in self.places_ahead())

    def note_action(self, creature: Creature) -> None:
        if creature.id not in self.acted:
            self.acted.append(creature.id)
