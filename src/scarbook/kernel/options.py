"""House rules. A game extends the record; each field is one `option`."""

from typing import Annotated, Literal

from msgspec import Struct

from scarbook.kernel.command import Flag
from scarbook.kernel.kinds import Choice


class HouseRule(Flag, frozen=True):
    rule: str = ""
    """The id of the rule that it bends."""


class Options(Struct, kw_only=True):
    dice: Annotated[
        Literal["auto", "ask"],
        HouseRule(
            Choice("auto", "ask"),
            "With ask, `play` and the web table ask for each roll.",
            rule="dice",
        ),
    ] = "auto"
