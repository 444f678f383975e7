"""How house rules are declared and described."""

from collections.abc import Sequence

from scarbook.engine.table import Options
from scarbook.language.command import Field, Flag, fields_of
from scarbook.language.kinds import Choice, Number, OnOff
from scarbook.wording import listed


class HouseRule(Flag, frozen=True):
    rule: str = ""
    """The id of the rule that it bends."""


_OF_EVERY_GAME = {
    "dice": HouseRule(
        Choice("auto", "ask", captions={"auto": "Scarbook rolls", "ask": "Real dice"}),
        "With real dice, Scarbook asks you what each roll showed.",
        rule="dice",
    ),
    "player_turns": HouseRule(
        OnOff(),
        "Off: a team's link cannot use moves or items, roll saves or end its turn.",
        caption="Players take their own turns",
        rule="players",
    ),
}


def house_rules_of(options: Options) -> Sequence[Field]:
    shared = (Field(name, it, getattr(Options(), name)) for name, it in _OF_EVERY_GAME.items())
    return *shared, *fields_of(type(options))


def rule_bent_by(option: Field) -> str:
    assert isinstance(option.mark, HouseRule)
    return option.mark.rule


def option_text(option: Field) -> str:
    kind = option.kind
    values = (
        f"{kind.low} to {kind.high}" if isinstance(kind, Number) else listed(kind.suggestions, "or")
    )
    return f"({values}; default {kind.write(option.default)}). {option.mark.help}"
