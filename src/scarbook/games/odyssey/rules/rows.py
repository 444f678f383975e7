"""The two rows: who can reach whom, changing row, advancing and fleeing."""

from scarbook.effects.changes import Changes, changed
from scarbook.effects.occasions import Occasion
from scarbook.effects.sides import enemies_of
from scarbook.effects.status_words import state_of
from scarbook.engine import order
from scarbook.engine.creatures import Held
from scarbook.games.odyssey.ability import Ability, Keyword
from scarbook.games.odyssey.events import Advanced, Departed, RowChanged, StoodFirm
from scarbook.games.odyssey.properties import Property
from scarbook.games.odyssey.rules import turns
from scarbook.games.odyssey.state import Character, OdysseyScene, OdysseyTable

EIDOLONS_STAND_IN_FRONT = "An eidolon is always in the front row."
OTHER = {"front": "back", "back": "front"}


def unless_away(table: OdysseyTable, user: Character, target: Character) -> str | None:
    if user.in_party != target.in_party and table.is_away(target):
        return f"{target.name} cannot be targeted while an eidolon fights in their place."
    return None


def out_of_reach(
    table: OdysseyTable, user: Character, ability: Ability, target: Character
) -> str | None:
    battle = table.battle
    if battle is None or (user.row == target.row == "front" and not battle.eidolon):
        return None
    if reason := unless_away(table, user, target):
        return reason
    if Keyword.MELEE not in ability.keywords or not table.in_battle(user):
        return None
    behind = [it.name for it in (user, target) if table.row_of(it) == "back"]
    if len(behind) <= _reach(table, user, ability):
        return None
    return f"{ability.name} is Melee, and {behind[0]} is in the back row."


def _reach(table: OdysseyTable, user: Character, ability: Ability) -> int:
    """How many of the two may stand at the back."""
    effects = [Held(user, it) for it in table.effects_on(user)]
    use = Occasion(attacker=user, move=ability, effects=effects)
    return changed(0, Changes(table, use).to("reach"))


def why_rooted(table: OdysseyTable, character: Character) -> str | None:
    if character.is_eidolon:
        return EIDOLONS_STAND_IN_FRONT
    effect = table.effect_with(character, Property.NO_MOVING)
    if effect and not table.effect_with(character, Property.UNHINDERED):
        return f"{character.name} {state_of(table, effect.name)}, and cannot change row."
    return None


def hindrance(table: OdysseyTable, character: Character) -> int:
    """The AP that its enemies add to a change of row."""
    enemies = enemies_of(table, character)
    is_hindered = any(table.effect_with(it, Property.HINDERS_ENEMIES) for it in enemies)
    return int(is_hindered and not table.effect_with(character, Property.UNHINDERED))


def move_to(
    scene: OdysseyScene, character: Character, row: str, by: Character | None = None
) -> None:
    if character.row == row or character.is_eidolon:
        return
    is_forced = by is not None and by.in_party != character.in_party
    if is_forced and (effect := scene.table.effect_with(character, Property.IMMOVABLE)):
        scene.emit(StoodFirm(character, effect.name))
        return
    character.row = "front" if row == "front" else "back"
    scene.emit(RowChanged(character))


def _opponents(table: OdysseyTable, in_party: bool) -> list[Character]:
    return [it for it in table.fighters() if it.in_party != in_party and not table.is_away(it)]


def why_no_advance(table: OdysseyTable, in_party: bool) -> str | None:
    standing = [it for it in _opponents(table, in_party) if it.up]
    if ahead := [it for it in standing if table.row_of(it) == "front"]:
        is_known = not ahead[0].unseen
        return f"{ahead[0].name if is_known else 'Somebody'} still stands in the front row."
    return None if standing else "Nobody is left to advance on."


def advance(scene: OdysseyScene, in_party: bool) -> None:
    for character in _opponents(scene.table, in_party):
        character.row = "front"
    scene.emit(Advanced("party" if in_party else "foes"))


def why_not_flee(table: OdysseyTable, runner: Character) -> str | None:
    if table.battle and runner.id in table.battle.fleeing:
        return f"{runner.name} is fleeing already."
    if table.row_of(runner) == "front":
        return f"{runner.name} is in the front row, and can flee only from the back."
    return turns.unless_short(table, runner, 1, 0)


def depart(scene: OdysseyScene, character: Character) -> None:
    order.withdraw(scene, [character])
    scene.emit(Departed(character))
