"""Combat stages."""

from collections.abc import Mapping

from scarbook.effects import guards, triggers
from scarbook.games.pokemon.arithmetic import STATS
from scarbook.games.pokemon.events import StageMoved, StagesEnded, StagesSet
from scarbook.games.pokemon.state import Pokemon, PokemonScene


def move_stage(
    scene: PokemonScene,
    creature: Pokemon,
    stat: str,
    by: int,
    source: Pokemon | None = None,
    ignored: tuple[str, ...] = (),
) -> None:
    moving = guards.before_change(
        scene, "stage-moving", creature, source, stat=stat, stages=by, ignored=ignored
    )
    if moving.is_blocked:
        return
    by = moving.stages
    edition, before = (
        creature.edition,
        scene.table.stat(creature, stat) if stat in STATS else None,
    )
    stage = min(max(creature.stages.get(stat, 0) + by, edition.lowest_stage), edition.highest_stage)
    moving.stages = stage - creature.stages.get(stat, 0)
    creature.stages = {name: it for name, it in (creature.stages | {stat: stage}).items() if it}
    scene.emit(StageMoved(creature, stat, by, before))
    triggers.follow(scene, "stage-moving", creature, moving)


def end_stages(scene: PokemonScene, creature: Pokemon) -> None:
    if creature.stages:
        creature.stages = {}
        scene.emit(StagesEnded(creature))


def set_stages(scene: PokemonScene, creature: Pokemon, stages: Mapping[str, int]) -> None:
    """No effect has a say, since nothing is raised or lowered."""
    creature.stages = {stat: stage for stat, stage in stages.items() if stage}
    scene.emit(StagesSet(creature))
