"""Reading lengths of time and times of day."""

import re

from msgspec import Struct

from scarbook import limits
from scarbook.engine.clock import DAY, HOUR, UNITS
from scarbook.errors import NotUnderstood
from scarbook.wording import quoted

_DURATION = r"(?:\s*,?\s*(?:and\s+)?)".join(
    rf"(?:([0-9]{{1,12}}(?:\.[0-9]{{1,4}})?)\s*(?:{unit}))?"
    for unit in ("days?|d", "hours?|hrs?|h", "minutes?|mins?|m")
)


class Minutes(Struct, frozen=True):
    """A length of time or a time of day, with the text that it was given as."""

    text: str
    count: int

    def __str__(self) -> str:
        return self.text


def read_duration(word: str) -> int:
    found = re.fullmatch(_DURATION, " ".join(word.lower().split()))
    if not found or not found.lastindex:
        raise NotUnderstood(
            f"{quoted(word)} is not a duration. Write it like 30m, 8h, 1h30m or 3d."
        )
    exact = sum(float(n or 0) * size for n, (_, size) in zip(found.groups(), UNITS, strict=True))
    if exact > limits.DAYS * DAY:
        raise NotUnderstood(f"A duration is at most {limits.DAYS:,} days.")
    if abs(exact - (minutes := round(exact))) > 1e-6:
        raise NotUnderstood(f"{quoted(word)} is not a whole number of minutes.")
    return minutes


def read_time(word: str) -> int:
    if found := re.fullmatch(r"(0?[1-9]|1[0-2])(?::([0-5][0-9]))? ?([ap])\.?m\.?", word.lower()):
        return (int(found[1]) % 12 + (12 if found[3] == "p" else 0)) * HOUR + int(found[2] or 0)
    if found := re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])", word):
        return int(found[1]) * HOUR + int(found[2])
    raise NotUnderstood(f"{quoted(word)} is not a time of day. Write it like 07:00 or 9pm.")
