"""Adding the GM's definitions to a table."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec import structs

from scarbook import limits
from scarbook.common.commands.labels import explain_labels
from scarbook.common.commands.moves import as_defined, move_in, teach, written_name
from scarbook.common.commands.using import Using
from scarbook.common.events import Defined
from scarbook.common.game import AnyGame, AnyGameScene
from scarbook.effects.describing import described
from scarbook.effects.names import DefinedNames
from scarbook.effects.reading import Declaration, read_definitions
from scarbook.effects.words import nearest_of
from scarbook.engine.definitions import Definition, Move
from scarbook.engine.names import key
from scarbook.engine.statuses import names_in_use
from scarbook.engine.table import Table
from scarbook.errors import NotUnderstood, TooLarge
from scarbook.wording import quoted


def define(scene: AnyGameScene, declarations: Sequence[Declaration]) -> None:
    table, vocabulary = scene.table, scene.game.vocabulary
    assert vocabulary is not None
    if not 0 < len(declarations) <= limits.DEFINITIONS:
        raise NotUnderstood(
            f"That needs 1 to {limits.DEFINITIONS} definitions, such as [status.bleeding]."
        )
    before, new = table.catalog(), dict[tuple[str, str], Definition]()
    for it in read_definitions(declarations, vocabulary):
        if it.rule:
            nearest_of(
                it.rule,
                [rule.id for each in scene.game.rulebook().values() for rule in each],
                "the id of a rule",
            )
        # Under the spelling that creatures already bear it by.
        alike, wanted = before.of(it.family), key(it.name)
        borne = names_in_use(table) if it.family == "status" else ()
        name = next((old for old in (*alike, *borne) if key(old) == wanted), it.name)
        if (it.family, key(name)) in new:
            raise NotUnderstood(f"{quoted(name)} is defined twice.")
        new[it.family, key(name)] = structs.replace(it, name=name)
    kept = [it for it in table.defined if (it.family, key(it.name)) not in new]
    if len(kept) + len(new) > limits.DEFINITIONS:
        raise TooLarge(f"A campaign holds at most {limits.DEFINITIONS} definitions of its own.")
    after = table.built_in().with_own([*kept, *new.values()])
    settled = [
        DefinedNames(after, table.built_in(), vocabulary, declaration.place()).in_definition(it)
        for it, declaration in zip(new.values(), declarations, strict=True)
    ]
    settled = [structs.replace(it, about=described(it, vocabulary)) for it in settled]
    table.defined = [*kept, *settled]
    for it in settled:
        told = structs.replace(it, about=about_definition(scene.game, table, it))
        scene.emit(Defined(told, replaces=it.name in before.of(it.family)))
    _check_moves(scene, settled)
    teach_anew(scene, settled)
    explain_labels(scene, (step for it in settled for step in it.all_steps), vocabulary)


def teach_anew(scene: AnyGameScene, changed: Sequence[Definition]) -> None:
    follow_moves(scene, {key(it.name) for it in changed if it.sort == "move"})


def follow_moves(scene: AnyGameScene, keys: Collection[str]) -> None:
    """Those who learnt one of these by its name alone have it as it is now."""
    for learner in scene.table if keys else ():
        for move in [it for it in learner.moves if not (it.flags or it.is_borrowed)]:
            if key(move.entry or move.name) in keys:
                learn = scene.game.verbs()["learn"]
                teach(scene.table, learn, learner, move_in(learn, written_name(move)))


def about_definition(game: AnyGame, table: Table[Any], it: Definition) -> str:
    if it.sort != "move":
        return it.about
    return about_move(game, table, as_defined(game.verbs()["learn"], it))


def about_move(game: AnyGame, table: Table[Any], move: Move) -> str:
    """Its numbers are the game's to put into words."""
    use = game.verbs()["use"]
    assert issubclass(use, Using)
    return use.about(table, move)


def _check_moves(scene: AnyGameScene, definitions: Sequence[Definition]) -> None:
    """By teaching each to a creature that is then thrown away."""
    for it in (each for each in definitions if each.sort == "move"):
        learn = scene.game.verbs()["learn"]
        move = teach(scene.table, learn, scene.game.creature_type(), move_in(learn, it.name))
        explain_labels(scene, (*move.does, *move.self_steps), scene.table.vocabulary)
