"""What a Pokémon battle keeps, and what is kept of a status."""

from typing import Self

from msgspec import Struct, structs

from scarbook.engine.battle import Battle
from scarbook.engine.creatures import Status, Timer


class Affliction(Status, kw_only=True):
    tier: int = 1
    persistent: bool = False
    """By the GM's word, whatever its definition says."""
    own_ticks: int | None = None
    """Lost at the end of its turn, in place of the losses that its definition has."""
    turns: int = 0
    """Counted only for one whose saves get easier."""
    doublings: int = 0
    has_saved: bool = False
    """Since its bearer's latest turn began."""
    stops_turn: bool = False
    """After a failed save, until the turn ends."""
    last_save: int = 0
    """What this turn's save came to."""
    named: tuple[str, ...] = ()
    """The moves, abilities or types that it is about."""
    amount: int = 0
    """The HP of a decoy, or the weight class of a borrowed shape."""
    for_the_battle: bool = False
    """Whether it outlasts a switch and a breather."""
    place: int | None = None
    """In the order, that of the one turn of a boss on which it acts."""

    def as_seen(self) -> Self:
        return structs.replace(self, named=(), amount=min(self.amount, 1))


class FieldEffect(Affliction, kw_only=True):
    """A status that lies on a whole side, or on everybody, whoever comes and goes."""

    of_party: bool | None = None
    is_secret: bool = False
    """For the blessing of a foe whom the players had not seen."""


class Deed(Struct, frozen=True, array_like=True, gc=False):
    """What one use of a move, or damage that was typed, did to one of its targets."""

    round: int
    user: int
    move: str
    type: str
    target: int
    damage: int
    downed: bool
    is_first: bool
    """Of those of that use."""
    was_seen: bool = True
    """By the players."""


class UsedMove(Struct, frozen=True, array_like=True):
    user: int
    move: str
    """Its key."""
    turn: int
    """How many turns the user had begun in this battle."""


class PokemonBattle(Battle, kw_only=True):
    friendly: bool = False
    league: bool = False
    took_standard_action: list[int] = []
    """On their latest turn of this round, as far as the GM has said."""

    owe_an_action: list[int] = []
    """Those whose next Standard Action has gone on an Interrupt."""
    gave_up_action: int = 0
    """Whoever has the turn, if an Interrupt has taken its Standard Action."""
    weather: Status | None = None
    moves_used: list[UsedMove] = []
    """Only those with a frequency that limits them."""
    turns_begun: dict[int, int] = {}
    """Counted only for those in `moves_used`."""
    field: list[FieldEffect] = []
    is_reversed: bool = False
    """Whether the slowest go first in this round."""
    deeds: list[Deed] = []
    newcomers: list[int] = []
    """Those who have neither used a move nor ended a turn since they entered."""
    paused: list[int] = []
    """Those whose turns were broken off, and will go on."""
    acting_last: list[int] = []
    """Those who have their turns after the last place of this round."""

    def forget_secrets(self) -> None:
        super().forget_secrets()
        self.deeds = [it for it in self.deeds if it.was_seen]
        self.field = [it for it in self.field if not it.is_secret]

    def timers(self) -> list[Timer]:
        return [it.timer for it in (self.weather, *self.field) if it and it.timer]
