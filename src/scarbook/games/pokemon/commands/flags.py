"""The flags that several commands have."""

import re
from typing import Annotated

from scarbook.engine.amounts import Amount
from scarbook.games.pokemon.arithmetic import TICK
from scarbook.language.command import SWITCH, Flag
from scarbook.language.kinds import Choice, Factor, Number, Quantity

NoMorale = Annotated[bool, Flag(SWITCH, "waive the morale check")]


DEFENSE = Number(placeholder="D")
KIND = Choice("attack", "direct", "hazard", "loss")
TIMES = Factor("0", "100")
Defense = Annotated[int | None, Flag(DEFENSE, "take this off first, leaving 1")]


class PokemonQuantity(Quantity):
    def amount(self, word: str) -> Amount:
        if ticks := re.fullmatch(r"([0-9]{1,4})t", word.lower()):
            return Amount(ticks[0], unit=TICK, count=int(ticks[1]))
        return super().amount(word)
