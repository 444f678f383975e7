"""The flags that several commands have."""

from typing import Annotated, Any

from scarbook.engine.names import key
from scarbook.games.pokemon.arithmetic import STAGED
from scarbook.games.pokemon.type_chart import TYPES
from scarbook.language.command import SWITCH, Flag
from scarbook.language.kinds import Choice, Factor, Number, Text

NoMorale = Annotated[
    bool, Flag(SWITCH, "waive the morale check", waives="morale", caption="No morale check")
]


class _LeastRoll(Number):
    def read(self, word: str, label: str) -> int | str:
        return super().read(word.removesuffix("+"), label)  # The books write 17+.


class _EffectRange(Text):
    def read(self, word: str, label: str) -> Any:
        return "even" if key(word) == "even" else LEAST_ROLL.read(word, label)

    def write(self, value: int | str) -> str:
        return str(value)


LEAST_ROLL = _LeastRoll(1, 20)
EFFECT_RANGE = _EffectRange("N|even")
DEFENSE = Number(placeholder="D")
KIND = Choice(
    "attack",
    "direct",
    "hazard",
    "loss",
    captions={"attack": "An attack", "direct": "Direct", "hazard": "A hazard", "loss": "Lost HP"},
)
FREQUENCY = Choice(
    "at-will", "eot", "scene", "daily", captions={"at-will": "At-Will", "eot": "Every other turn"}
)
TYPE = Choice(*TYPES, placeholder="TYPE")
STAGED_STAT = Choice(*STAGED, placeholder="STAT")
TIMES = Factor("0", "100")
Defense = Annotated[int | None, Flag(DEFENSE, "take this off first, leaving 1")]
