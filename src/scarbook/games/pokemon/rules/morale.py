"""Morale checks, and the fright that a failed one brings."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from itertools import repeat

from msgspec import Struct

from scarbook.engine.dice import dice
from scarbook.engine.statuses import bear, status_named
from scarbook.engine.timers import prolong, start_timer
from scarbook.games.pokemon.battle_state import Affliction
from scarbook.games.pokemon.events import AlreadyFrightened, Frightened, MoraleChecked
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable

FRIGHTENED = "frightened"


_NO_CHECK = nullcontext()


def checks_morale(table: PokemonTable, creature: Pokemon) -> bool:
    return table.options.morale and creature.side != "pc" and not creature.fearless


def then_morale(
    scene: PokemonScene, creature: Pokemon, source: Pokemon | None = None
) -> AbstractContextManager[None]:
    """Whatever harm is done inside calls for a check after it, but for only one in a command."""
    return _Watch(scene, [(creature, source)]) if scene.table.options.morale else _NO_CHECK


def then_morale_of_all(
    scene: PokemonScene, user: Pokemon | None, targets: Sequence[Pokemon]
) -> AbstractContextManager[None]:
    """The targets check in their order, and the user last."""
    if not scene.table.options.morale:
        return _NO_CHECK
    watched = [(user, None)] if user else []
    return _Watch(scene, [*watched, *zip(reversed(targets), repeat(user))])


class _Watch(Struct, gc=False):
    """Of some creatures, each with whoever may frighten it. The last checks first."""

    scene: PokemonScene
    creatures: list[tuple[Pokemon, Pokemon | None]]
    as_they_were: list[tuple[Pokemon, Pokemon | None, bool, int]] = []

    def __enter__(self) -> None:
        table, memory = self.scene.table, self.scene.memory
        for it, source in self.creatures:
            if checks_morale(table, it) and ("morale", it.id) not in memory:
                memory["morale", it.id] = True
                self.as_they_were.append((it, source, it.bloodied, it.injuries))

    def __exit__(self, error: object, *_: object) -> None:
        scene = self.scene
        for it, source, bloodied, injuries in () if error else reversed(self.as_they_were):
            shaken = it.injuries > injuries or (it.bloodied and not bloodied)
            if shaken and it.up and "morale" not in scene.waived:
                _check(scene, it, source)
            else:
                del scene.memory["morale", it.id]


def _check(scene: PokemonScene, creature: Pokemon, source: Pokemon | None) -> None:
    roll = scene.roll("morale", dice(2, 6), creature)
    needed = 10 - creature.tier
    short = needed - roll - creature.boldness
    scene.emit(MoraleChecked(creature, roll, needed, short))
    if short > 0:
        _frighten(scene, creature, 1 + short, source)


def _frighten(scene: PokemonScene, creature: Pokemon, rounds: int, source: Pokemon | None) -> None:
    old = status_named(creature.statuses, FRIGHTENED)
    if old is None:
        bear(scene, creature, Affliction(name=FRIGHTENED, timer=start_timer(scene.table, rounds)))
    elif not prolong(scene.table, old, start_timer(scene.table, rounds)):
        scene.emit(AlreadyFrightened(creature))
        return
    scene.emit(Frightened(creature, rounds, source))
