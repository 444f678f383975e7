"""The controls that stand on the GM's screen, from the declarations of the game's commands."""

from collections.abc import Sequence
from typing import Any

from scarbook.common.game import AnyGame
from scarbook.common.sheet import Buttons, Opens
from scarbook.engine.creatures import Creature
from scarbook.engine.table import Table
from scarbook.language.command import Command, Field, fields_of
from scarbook.language.kinds import Choice, Number
from scarbook.language.parser import Language
from scarbook.web.forms.inputs import Input, captioned


def _fields(game: AnyGame, verb: str) -> Sequence[Field]:
    kind = game.verbs().get(verb)
    return fields_of(kind) if kind else ()


def numbers_of(game: AnyGame, creature: Creature) -> dict[str, Input]:
    """By flag, each number of `set` as it now stands."""
    return {
        field.label: Input(field.caption, "text", field.label, chosen=[str(stored)])
        for field in _fields(game, "set")
        if isinstance(field.kind, Number)
        and (stored := getattr(creature, field.mark.sets, None)) is not None
    }


def house_rules(game: AnyGame, table: Table[Any]) -> list[Input]:
    return [
        Input(
            option.caption,
            "one" if isinstance(option.kind, Choice) else "text",
            option.word,
            option.mark.help,
            captioned(option.kind, option.kind.suggestions),
            [option.kind.write(getattr(table.options, option.name))],
            required=True,
        )
        for option in game.house_rules()
    ]


def damage_choices(game: AnyGame) -> list[Input]:
    """The flags of `damage` that are picked from a list, for the bar under the order."""
    return [
        Input(
            it.caption,
            "one",
            it.label,
            choices=captioned(it.kind, it.kind.suggestions),
            chosen=[it.default],
            required=True,
        )
        for it in _fields(game, "damage")
        if isinstance(it.kind, Choice) and not it.positional and it.default
    ]


def sources(game: AnyGame, fighters: Sequence[Creature]) -> Sequence[Creature]:
    """Who may be named as dealing damage, in a game whose `damage` asks."""
    asks = any(field.label == "--by" for field in _fields(game, "damage"))
    return fighters if asks else []


def sheet_buttons(game: AnyGame, table: Table[Any], creature: Creature) -> Buttons:
    """The game's own, then the bookkeeping that makes sense for a creature as it stands."""
    verbs = {"Reveal": "reveal"} if creature.hidden or creature.unannounced else {"Hide": "hide"}
    if creature.boxed:
        verbs["Take out of the box"] = "unbox"
    elif table.in_battle(creature):
        verbs["Leave the battle"] = "battle leave"
    else:
        verbs |= {"Join the battle": "battle join"} if table.battle else {"Put in the box": "box"}
    forms = {"Odds": "odds", "Note": "note"}
    if not (creature.in_party or table.in_battle(creature)):
        forms["Encounter"] = "prepare"
    buttons = game.sheets.buttons(table, creature)
    buttons |= {label: Opens(verb) for label, verb in forms.items() if verb in game.verbs()}
    buttons["Scars"] = ("scars", creature.id)
    return buttons | {label: (*verb.split(), creature.id) for label, verb in verbs.items()}


def palette(language: Language) -> dict[str, list[type[Command]]]:
    topics = {
        topic: [kind for kind in kinds if not kind.names_files and not kind.is_only_typed]
        for topic, kinds in language.topics.items()
    }
    return {topic: kinds for topic, kinds in topics.items() if kinds}
