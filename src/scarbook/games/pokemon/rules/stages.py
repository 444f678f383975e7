"""Combat stages."""

from scarbook.effects import guards, triggers
from scarbook.games.pokemon.events import StageMoved, StagesEnded
from scarbook.games.pokemon.state import Pokemon, PokemonScene


def move_stage(
    scene: PokemonScene, creature: Pokemon, stat: str, by: int, source: Pokemon | None = None
) -> None:
    moving = guards.before_change(scene, "stage-moving", creature, source, stat=stat, stages=by)
    if moving.is_blocked:
        return
    by = moving.stages
    edition, before = (
        creature.edition,
        None if stat == "accuracy" else scene.table.stat(creature, stat),
    )
    stage = min(max(creature.stages.get(stat, 0) + by, edition.lowest_stage), edition.highest_stage)
    creature.stages = {name: it for name, it in (creature.stages | {stat: stage}).items() if it}
    scene.emit(StageMoved(creature, stat, by, before))
    triggers.follow(scene, "stage-moving", creature, moving)


def end_stages(scene: PokemonScene, creature: Pokemon) -> None:
    if creature.stages:
        creature.stages = {}
        scene.emit(StagesEnded(creature))
