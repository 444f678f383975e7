"""What a game declares in order to have `risk`."""

from collections.abc import Sequence
from typing import Annotated, Literal

from scarbook import limits
from scarbook.common.commands.encounters import EncounterToFight
from scarbook.language.command import SWITCH, Command, Flag, Request
from scarbook.language.kinds import Choice, Inner, Number

Aiming = Literal["random", "weakest"]
_AIMING = Choice("random", "weakest", captions={"random": "At random", "weakest": "The weakest"})


class Risk(Command, frozen=True, kw_only=True):
    """Play the battle thousands of times, and tell how the party fares. It records nothing."""

    verb = "risk"
    example = 'risk --if "add Wolf2 --like Wolf"'
    usual = ("encounter", "aim", "party_aim", "replay")

    encounter: EncounterToFight = None
    fights: Annotated[int, Flag(Number(1, limits.RISK_FIGHTS), "2000 unless given")] = 2_000
    seed: Annotated[
        int | None, Flag(Number(0, 999_999_999_999, "S"), "the same seed gives the same answer")
    ] = None
    aim: Annotated[Aiming, Flag(_AIMING, "whom the foes attack", caption="The foes attack")] = (
        "random"
    )
    party_aim: Annotated[
        Aiming, Flag(_AIMING, "whom the party attacks", caption="The party attacks")
    ] = "random"
    if_: Annotated[
        Sequence[Request],
        Flag(Inner(), "compare with this command done first", many=True, caption="What if"),
    ] = ()
    replay: Annotated[
        bool, Flag(SWITCH, "show one typical fight, blow by blow", caption="Show a typical fight")
    ] = False
