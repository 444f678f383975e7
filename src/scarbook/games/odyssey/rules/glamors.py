"""Charms, hexes and Shells."""

from scarbook.effects import guards, triggers
from scarbook.games.odyssey import arithmetic
from scarbook.games.odyssey.events import GlamorCured, GlamorMoved, ShellGained
from scarbook.games.odyssey.properties import Property
from scarbook.games.odyssey.state import Character, OdysseyScene, OdysseyTable
from scarbook.games.odyssey.statistics import GLAMOR_TRACK


def what_forbids_charms(table: OdysseyTable, target: Character) -> str | None:
    effect = table.effect_with(target, Property.NO_CHARMS)
    return effect.name if effect else None


def move_glamor(
    scene: OdysseyScene,
    target: Character,
    verb: str,
    stat: str,
    source: Character | None = None,
    steps: int = 1,
) -> None:
    """`verb` is charm or hex."""
    by = steps if verb == "charm" else -steps
    moving = guards.before_change(scene, "stage-moving", target, source, stat=stat, stages=by)
    if moving.is_blocked:
        return
    before = scene.table.total(target, stat)
    index = GLAMOR_TRACK.index(target.glamors.get(stat, 0)) + moving.stages
    glamor = GLAMOR_TRACK[min(max(index, 0), len(GLAMOR_TRACK) - 1)]
    target.glamors = {name: n for name, n in (target.glamors | {stat: glamor}).items() if n}
    scene.emit(GlamorMoved(target, "charm" if moving.stages > 0 else "hex", stat, before))
    triggers.follow(scene, "stage-moving", target, moving)


def give_shell(scene: OdysseyScene, bearer: Character, amount: int, element: str = "") -> None:
    had = bearer.shell
    bearer.shell = arithmetic.shell_after(had, amount, bearer.shell_cap)
    if bearer.shell and element:
        bearer.shell_element = element
    scene.emit(ShellGained(bearer, had, is_capped=bearer.shell < had + amount))


def cure_glamors(scene: OdysseyScene, patient: Character, name: str) -> bool:
    """For the words of `cure` that are not about statuses. False if it ends none."""
    signs = {"hexes": (False,), "charms": (True,), "glamors": (False, True)}.get(name, ())
    ended = [stat for stat, glamor in patient.glamors.items() if (glamor > 0) in signs]
    for stat in ended:
        before, was = scene.table.total(patient, stat), patient.glamors.pop(stat)
        scene.emit(GlamorCured(patient, "charm" if was > 0 else "hex", stat, before))
    return bool(ended)
