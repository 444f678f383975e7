"""The controls that stand on the GM's screen, from the declarations of the game's commands."""

from collections.abc import Sequence
from typing import Any

from scarbook.common.game import AnyGame
from scarbook.common.house_rules import option_text
from scarbook.common.panels import Words
from scarbook.engine.creatures import Creature
from scarbook.engine.table import Table
from scarbook.language.command import SWITCH, Field, fields_of
from scarbook.language.kinds import Choice
from scarbook.language.parser import Language
from scarbook.language.usage import summary
from scarbook.web.forms import Input, by_label


def _fields(game: AnyGame, verb: str) -> Sequence[Field]:
    kind = game.verbs().get(verb)
    return fields_of(kind) if kind else ()


def settings(game: AnyGame, table: Table[Any], creature: Creature) -> dict[str, Input]:
    """By flag, each value of `set` as it now stands."""
    inputs = {}
    for field in _fields(game, "set"):
        stored = getattr(creature, field.mark.sets) if field.mark.sets else None
        if (
            field.mark.sets
            and not field.mark.many
            and field.label not in game.sheets.idle_flags(table)
        ):
            is_choice = isinstance(field.kind, Choice)
            inputs[field.label] = Input(
                field.word.replace("-", " "),
                "switch" if field.kind is SWITCH else "one" if is_choice else "text",
                field.label,
                field.mark.help,
                by_label(field.kind.suggestions),
                [] if stored in (None, "") or stored is False else [field.kind.shown(stored)],
                required=is_choice and bool(stored),
                negation=field.negation or "",
            )
    return inputs


def house_rules(game: AnyGame, table: Table[Any]) -> list[Input]:
    return [
        Input(
            option.word,
            "one" if isinstance(option.kind, Choice) else "text",
            help=option_text(option),
            choices=by_label(option.kind.suggestions),
            chosen=[option.kind.write(getattr(table.options, option.name))],
            required=True,
        )
        for option in game.house_rules()
    ]


def damage_choices(game: AnyGame) -> list[Input]:
    """The flags of `damage` that are picked from a list, for the bar under the order."""
    return [
        Input(
            it.word,
            "one",
            it.label,
            it.mark.help,
            by_label(it.kind.suggestions),
            [it.default],
            True,
        )
        for it in _fields(game, "damage")
        if isinstance(it.kind, Choice) and not it.positional and it.default
    ]


def sources(game: AnyGame, fighters: Sequence[Creature]) -> Sequence[Creature]:
    """Who may be named as dealing damage, in a game whose `damage` asks."""
    asks = any(field.label == "--by" for field in _fields(game, "damage"))
    return fighters if asks else []


def sheet_buttons(game: AnyGame, table: Table[Any], creature: Creature) -> dict[str, Words]:
    """The game's own, then the bookkeeping that makes sense for a creature as it stands."""
    verbs = {"reveal": "reveal"} if creature.hidden else {"hide": "hide"}
    if creature.boxed:
        verbs["unbox"] = "unbox"
    elif table.in_battle(creature):
        verbs["leave"] = "battle leave"
    else:
        verbs |= {"join": "battle join"} if table.battle else {"box": "box"}
    bookkeeping: dict[str, Words] = {
        label: (*verb.split(), creature.id) for label, verb in verbs.items()
    }
    forms: dict[str, Words] = {verb: () for verb in ("odds", "note") if verb in game.verbs()}
    return game.sheets.buttons(table, creature) | forms | bookkeeping


def palette(language: Language) -> dict[str, dict[str, str]]:
    return {
        topic: {kind.verb: summary(kind) for kind in kinds if not kind.names_files}
        for topic, kinds in language.topics.items()
    }
