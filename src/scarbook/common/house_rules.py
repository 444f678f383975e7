"""How house rules are declared and described."""

from collections.abc import Sequence

from scarbook.engine.table import Options
from scarbook.language.command import Field, Flag, fields_of
from scarbook.language.kinds import Choice, Number
from scarbook.wording import listed


class HouseRule(Flag, frozen=True):
    rule: str = ""
    """The id of the rule that it bends."""


_DICE = HouseRule(
    Choice("auto", "ask"), "With ask, `play` and the web table ask for each roll.", rule="dice"
)


def house_rules_of(options: Options) -> Sequence[Field]:
    return Field("dice", _DICE, Options().dice), *fields_of(type(options))


def rule_bent_by(option: Field) -> str:
    assert isinstance(option.mark, HouseRule)
    return option.mark.rule


def option_text(option: Field) -> str:
    kind = option.kind
    values = (
        f"{kind.low} to {kind.high}" if isinstance(kind, Number) else listed(kind.suggestions, "or")
    )
    return f"({values}; default {kind.write(option.default)}). {option.mark.help}"
