"""What a search of the log finds: words, a day of the game, or the date of an evening."""

import re
from collections.abc import Iterator
from contextlib import suppress

from scarbook.engine.names import key
from scarbook.views.reply import LogEntry

_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)


def _folded(text: str) -> str:
    """Without case or accents, but with its spaces and signs."""
    return text.lower() if text.isascii() else "".join(key(letter) or letter for letter in text)


class Search:
    def __init__(self, text: str) -> None:
        self._words = _folded(text).split()
        plain = re.sub(r"(?<=\d)(st|nd|rd|th)\b|\b0(?=\d)|,", "", " ".join(self._words))
        self._as_a_time = f" {plain} "

    def finds(self, entry: LogEntry, text: str) -> bool:
        """Words that say when it was need not stand in its text."""
        text = _folded(text)
        said = (f" {it} " for it in _times(entry))
        when = max((it for it in said if it in self._as_a_time), key=len, default="")
        others = self._as_a_time.replace(when, " ").split() if when else self._words
        return any(all(it in text for it in words) for words in (self._words, others))


def _times(entry: LogEntry) -> Iterator[str]:
    """The ways of saying when it was, without leading zeros."""
    from datetime import datetime  # Only a search pays for it.

    if entry.day:
        yield f"day {entry.day}"
    with suppress(ValueError):  # Players are told no date.
        at = datetime.fromisoformat(entry.at).astimezone()
        day, month, year = at.day, at.month, at.year
        yield f"{year}-{month}-{day}"
        for mark in "./":
            yield f"{day}{mark}{month}{mark}{year}"
        yield f"{month}/{day}/{year}"
        for name in (_MONTHS[month - 1], _MONTHS[month - 1][:3]):
            yield f"{name} {year}"
            for date in (f"{day} {name}", f"{name} {day}"):
                yield from (date, f"{date} {year}")
