"""Giving and curing statuses."""

from typing import Annotated, Self

from scarbook.common.commands.damage import Rounds
from scarbook.common.commands.statuses import StatusName
from scarbook.engine.lookup import unless_dead
from scarbook.engine.statuses import cure, prolong, start_timer, status_named
from scarbook.games.pokemon.events import StatusGained, StatusTooWeak
from scarbook.games.pokemon.rules.morale import FRIGHTENED
from scarbook.games.pokemon.rules.statuses import TICKING
from scarbook.games.pokemon.state import Affliction, Pokemon, PokemonScene, PokemonTable
from scarbook.language.command import SWITCH, Action, Arg, Flag, Targets
from scarbook.language.kinds import Number

MOST_TICKS = 100

STATUS = StatusName(
    {
        "burned": ("burn", "burnt", "brn"),
        "poisoned": ("poison", "psn"),
        "paralyzed": ("paralysis", "paralysed", "paralyze", "par", "prz", "plz"),
        "frozen": ("freeze", "frz"),
        "asleep": ("sleep", "sleeping", "slp"),
        "confused": ("confusion", "cnf"),
        FRIGHTENED: (),
    }
)


class GiveStatus(Action, frozen=True):
    """Give a status."""

    verb = "status"
    example = "status Onix poisoned"

    who: Targets
    status: Annotated[str, Arg(STATUS)]
    persistent: Annotated[bool, Flag(SWITCH, "it outlasts the battle")] = False
    ticks: Annotated[
        int | None, Flag(Number(0, MOST_TICKS, "K"), "Ticks lost at the end of each of its turns")
    ] = None
    rounds: Rounds = None

    @property
    def strength(self) -> int:
        """Its Tier."""
        return 1

    def as_meant(self, table: PokemonTable) -> Self:
        STATUS.refuse_if_split(table, self.who, self.status)
        return self

    def apply(self, scene: PokemonScene) -> None:
        for bearer in scene.each(self.who, unless_dead):
            self._afflict(scene, bearer)
        STATUS.warn_of_typo(scene, "status", self.status)

    def _afflict(self, scene: PokemonScene, bearer: Pokemon) -> None:
        name, edition = self.status, bearer.edition
        status = status_named(bearer.statuses, name)
        if status is None:
            status = Affliction(
                name=name,
                tier=self.strength,
                persistent=name in edition.persistent,
                ticks=int(name in TICKING),
                timer=start_timer(scene.table, self.rounds),
            )
            bearer.statuses.append(status)
        elif self.strength < status.tier:
            scene.emit(StatusTooWeak(bearer, status))
            return
        else:
            status.tier = min(edition.top_status_tier, max(self.strength, status.tier + 1))
            prolong(scene.table, status, self.rounds)
        status.persistent |= self.persistent
        if self.ticks is not None:
            status.ticks = self.ticks
        scene.emit(StatusGained(bearer, status))


class Cure(Action, frozen=True):
    """End a status, or all of them."""

    verb = "cure"
    example = "cure Onix poisoned"

    who: Targets
    status: Annotated[str, Arg(STATUS)]

    def apply(self, scene: PokemonScene) -> None:
        for bearer in scene.each(self.who, unless_dead):
            cure(scene, "status", bearer, self.status)
