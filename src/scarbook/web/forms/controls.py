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
from scarbook.web.forms.inputs import Input, captioned, is_sent_as_a_step
from scarbook.wording import those_true


def _fields(game: AnyGame, verb: str) -> Sequence[Field]:
    kind = game.verbs().get(verb)
    return fields_of(kind) if kind else ()


def numbers_of(game: AnyGame, creature: Creature) -> dict[str, Input]:
    """By flag, each number of `set` as it now stands."""
    return {
        field.label: Input(
            field.caption,
            "text",
            field.label,
            chosen=[str(stored)],
            moves="" if is_sent_as_a_step(field, creature) else None,
        )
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


def sheet_buttons(game: AnyGame, table: Table[Any], creature: Creature) -> tuple[Buttons, Buttons]:
    """Those that it is likely to need now, and the others."""
    is_fighting, is_waiting = table.in_battle(creature), creature.boxed and creature.encounter
    is_secret = creature.hidden or creature.unannounced
    verbs = {"Reveal to the players": "reveal"} if is_secret else {"Hide": "hide"}
    if creature.boxed:
        verbs["Take out of the box"] = "unbox"
    elif is_fighting:
        verbs["Leave the battle"] = "battle leave"
    else:
        verbs |= {"Join the battle": "battle join"} if table.battle else {"Put in the box": "box"}
    forms = {"Odds": "odds", "Note": "note"}
    if not creature.in_party:
        verbs["Remove"] = "remove"
        forms |= {} if is_fighting else {"Encounter": "prepare"}
    buttons = game.sheets.buttons(table, creature)
    buttons |= {label: Opens(verb) for label, verb in forms.items() if verb in game.verbs()}
    buttons["Scars"] = ("scars", creature.id)
    buttons |= {label: (*verb.split(), creature.id) for label, verb in verbs.items()}
    pressing = [
        *(() if creature.boxed else game.sheets.pressing(table, creature)),
        *those_true(
            {
                "Remove": is_waiting,
                "Note": is_waiting,
                "Take out of the box": not is_waiting,
                "Reveal to the players": creature.hidden and is_fighting,
                "Join the battle": creature.up,
                "Leave the battle": not (creature.up or creature.in_party),
                "Scars": creature.injury_count and not is_fighting,
            }
        ),
    ]
    first = {label: buttons[label] for label in pressing if label in buttons}
    return first, {label: it for label, it in buttons.items() if label not in first}


def palette(language: Language) -> dict[str, list[type[Command]]]:
    topics = {
        topic: [kind for kind in kinds if not kind.names_files and not kind.is_only_typed]
        for topic, kinds in language.topics.items()
    }
    return {topic: kinds for topic, kinds in topics.items() if kinds}


def captions(language: Language) -> dict[str, str]:
    """By verb, for telling of a command that is on its way."""
    return {verb: kind.captioned() for verb, kind in language.commands.items()}
