"""Morale checks, and the fright that a failed one brings."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext

from scarbook.engine.dice import dice
from scarbook.engine.statuses import bear, status_named
from scarbook.engine.timers import prolong, start_timer
from scarbook.games.pokemon.events import AlreadyFrightened, Frightened, MoraleChecked
from scarbook.games.pokemon.state import Affliction, Pokemon, PokemonScene, PokemonTable

FRIGHTENED = "frightened"


_NO_CHECK = nullcontext()


def checks_morale(table: PokemonTable, creature: Pokemon) -> bool:
    return table.options.morale and creature.side != "pc" and not creature.fearless


def then_morale(
    scene: PokemonScene, creature: Pokemon, source: Pokemon | None = None
) -> AbstractContextManager[None]:
    """Whatever harm is done inside calls for a check after it, but for only one in a command."""
    return _watching(scene, creature, source) if checks_morale(scene.table, creature) else _NO_CHECK


def then_morale_of_all(
    scene: PokemonScene, user: Pokemon | None, targets: Iterable[Pokemon]
) -> AbstractContextManager[object]:
    """The targets check in their order, and the user last."""
    if not scene.table.options.morale:
        return _NO_CHECK
    checks = ExitStack()
    if user:
        checks.enter_context(then_morale(scene, user))
    for target in reversed(list(targets)):
        checks.enter_context(then_morale(scene, target, user))
    return checks


@contextmanager
def _watching(scene: PokemonScene, creature: Pokemon, source: Pokemon | None) -> Iterator[None]:
    watched = "morale", creature.id
    if watched in scene.memory:
        yield
        return
    scene.memory[watched] = True
    bloodied, injuries = creature.bloodied, creature.injuries
    yield
    shaken = creature.injuries > injuries or (creature.bloodied and not bloodied)
    if shaken and creature.up and "morale" not in scene.waived:
        _check(scene, creature, source)
    else:
        del scene.memory[watched]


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
