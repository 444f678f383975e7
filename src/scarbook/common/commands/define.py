"""The GM's own statuses and items."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar

from msgspec import json

from scarbook.common.commands.moves import STEP, replacing
from scarbook.common.events import Undefined
from scarbook.common.game import AnyGameScene
from scarbook.effects.reading import Declaration, declarations_in
from scarbook.engine.definitions import Family
from scarbook.engine.names import key
from scarbook.engine.table import Table
from scarbook.errors import Doubt, Refused
from scarbook.language.command import SWITCH, Action, Arg, Flag
from scarbook.language.kinds import Kind, Text
from scarbook.wording import did_you_mean, quoted

DefinedName = Annotated[str, Arg(Text("NAME"))]


class DefineByFlags(Action, frozen=True):
    family: ClassVar[Family]

    name: DefinedName

    def doubts(self, table: Table[Any], *, player: bool = False) -> Iterator[Doubt]:
        if (had := table.catalog().called(self.name, self.family)) and key(had.name) == key(
            self.name
        ):
            whose = "You have" if had in table.defined else "The game has"
            question = f"{whose} {had.name} already: {had.about} This replaces all of it."
            yield Doubt(replacing(self.name), question, {"Replace it": ""})

    def apply(self, scene: AnyGameScene) -> None:
        from scarbook.common.commands.defining import define

        fields = {field.word: value for field, value in self.given() if not field.positional}
        define(scene, [Declaration(self.family, self.name, fields)])


class DefineStatus(DefineByFlags, frozen=True):
    """Define a status or trait of your own, or replace one of the game's."""

    verb = "define status"
    caption = "Make a status"
    example = 'define status bleeding --turn-start "lose 1/8" --persistent'
    family = "status"

    turn_start: Annotated[
        Sequence[str],
        Flag(STEP, "a step, such as lose 1/8", many=True, caption="At the start of its turn"),
    ] = ()
    turn_end: Annotated[
        Sequence[str],
        Flag(STEP, "a step, such as heal 1d6", many=True, caption="At the end of its turn"),
    ] = ()
    round_end: Annotated[
        Sequence[str],
        Flag(STEP, "a step, such as lose 5", many=True, caption="At the end of a round"),
    ] = ()
    modify: Annotated[
        Sequence[str],
        Flag(
            Text('"STAT +N"'),
            "added to a statistic after all else",
            many=True,
            caption="Changes a statistic",
        ),
    ] = ()
    persistent: Annotated[bool, Flag(SWITCH, "it outlasts the battle")] = False


class DefineItem(DefineByFlags, frozen=True):
    """Define an item of your own, or replace one of the game's."""

    verb = "define item"
    caption = "Make an item"
    example = 'define item elixir --does "heal 50" --does "cure all"'
    family = "item"

    does: Annotated[
        Sequence[str], Flag(STEP, "a step, such as heal 20", many=True, caption="Effects")
    ]


class _TomlLine(Kind):
    placeholder = "TOML"

    def read(self, word: str, label: str) -> list[Declaration]:
        return declarations_in(word, "The text")

    def write(self, value: Sequence[Declaration] | str) -> str:
        if isinstance(value, str):
            return value
        if len(value) == 1:
            return f"{value[0].sort}.{_key(value[0].name)} = {_inline(value[0].fields)}"
        return f"{value[0].sort} = {_inline({it.name: it.fields for it in value})}"


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _inline(name)


def _inline(value: Any) -> str:
    """Single quotes keep the line readable inside the double ones of a command."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_key(name)} = {_inline(it)}" for name, it in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, str) and "'" not in value and value.isprintable():
        return f"'{value}'"
    return json.encode(value).decode()


class DefineText(Action, frozen=True):
    """Define by lines of TOML. This is how `log --script` writes `define --file`."""

    verb = "define text"
    is_only_typed = True
    caption = "Define"
    example = """define text "status.dizzy = {turn-end = 'lose 2', lasts = 2}\""""

    lines: Annotated[Sequence[Sequence[Declaration]], Arg(_TomlLine(), many=True)]

    def apply(self, scene: AnyGameScene) -> None:
        from scarbook.common.commands.defining import define

        define(scene, [declaration for line in self.lines for declaration in line])


class _OwnName(Text):
    def offers(self, table: Table[Any]) -> Mapping[str, str]:
        return {it.name: it.about for it in table.defined}


class Undefine(Action, frozen=True):
    """Drop a definition of your own. If it replaced one of the game's, that is back."""

    verb = "undefine"
    caption = "Drop a status or item"
    example = "undefine bleeding"

    name: Annotated[str, Arg(_OwnName("NAME"))]

    def apply(self, scene: AnyGameScene) -> None:
        from scarbook.common.commands.defining import teach_anew

        table = scene.table
        dropped = [it for it in table.defined if key(it.name) == key(self.name)]
        if not dropped:
            advice = did_you_mean(
                self.name.lower(),
                [it.name for it in table.defined],
                "`define` lists what there is.",
            )
            raise Refused(f"You have defined nothing called {quoted(self.name)}. {advice}")
        table.defined = [it for it in table.defined if it not in dropped]
        for it in dropped:
            built_in = table.built_in().of(it.family)
            scene.emit(Undefined(it, built_in_is_back=it.name in built_in))
        teach_anew(scene, dropped)


DEFINING = (DefineStatus, DefineItem, DefineText, Undefine)
