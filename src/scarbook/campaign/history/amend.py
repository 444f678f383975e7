"""The command that corrects an old entry. `amendment.py` works it out."""

import re
from collections.abc import Sequence
from typing import Annotated

from scarbook import limits
from scarbook.errors import NotUnderstood
from scarbook.language.arguments import ROLL
from scarbook.language.command import SWITCH, Arg, Command, Flag, Request
from scarbook.language.kinds import Joined, Kind, Number, Tail
from scarbook.wording import quoted

EntryNumber = Number(1, 1_000_000_000)
Answer = tuple[int, str]
_DIE = Joined("WHICH:RESULT", ":", Number(1, limits.NUMBER), ROLL.kind, links=["showed"])


class EntryAnswer(Kind):
    """An entry's number, and a flag for it without its dashes."""

    placeholder = "ENTRY:WORD"

    def read(self, word: str, label: str) -> Answer:
        if not (found := re.fullmatch(r"([0-9]{1,10}):([a-z-]+)", word.lower())):
            raise NotUnderstood(f"{label} takes a word such as 7:acted, not {quoted(word)}.")
        return int(found[1]), found[2]

    def write(self, value: Answer | str) -> str:
        return value if isinstance(value, str) else f"{value[0]}:{value[1]}"


class Amend(Command, frozen=True):
    """Replace or drop a log entry. Later ones keep their creatures, rolls and turns."""

    verb = "amend"
    is_only_typed = True
    example = "amend 12 damage Wolf 13"
    is_step = True

    number: Annotated[int, Arg(EntryNumber)]
    command: Annotated[Request | None, Arg(Tail(), unless="drop")] = None
    drop: Annotated[bool, Flag(SWITCH, "as if it had never been done")] = False
    die: Annotated[
        Sequence[tuple[int, int]],
        Flag(_DIE, "what the entry's first, second or later roll really showed", many=True),
    ] = ()
    also_drop: Annotated[
        Sequence[int], Flag(EntryNumber, "a later entry that would no longer fit", many=True)
    ] = ()
    answer: Annotated[
        Sequence[Answer],
        Flag(EntryAnswer(), "for a question that a later entry now raises", many=True),
    ] = ()
