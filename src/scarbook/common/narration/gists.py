"""What each line adds to the outcome of its entry, and that outcome in a sentence or two."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, Protocol

from msgspec import Struct


class Gist(Struct, frozen=True, array_like=True, omit_defaults=True):
    """A line that has none is part of the outcome as it stands."""

    part: Literal["working", "offer", "opening", "blow", "harm", "wound", "short"]
    """A working or an offer is left out, and so is an opening that a blow follows.

    A blow, such as "Pika's Spark hits Onix", goes on with its harm and then with its wounds.
    """
    text: str = ""
    times: int = 1

    @property
    def holds_numbers(self) -> bool:
        return self.part in ("harm", "wound", "short")


WORKING = Gist("working")
Gists = Sequence[Gist | None]
"""One for each line of an event. The last also serves for any further lines."""


def harm(amount: int, left: int | str) -> Gist:
    return Gist("harm", f"for {amount} → {left}")


class _Line(Protocol):
    @property
    def text(self) -> str: ...
    @property
    def about(self) -> tuple[int, ...]: ...
    @property
    def gist(self) -> Gist | None: ...


class _Sentence(Struct):
    part: str
    text: str
    wounds: Counter[str]

    def __str__(self) -> str:
        often = {1: "", 2: " twice"}
        wounds = (it + often.get(times, f" {times} times") for it, times in self.wounds.items())
        return ", ".join([self.text.removesuffix("."), *wounds]) + "." if self.wounds else self.text


def outcome_of(lines: Iterable[_Line]) -> str:
    """Such as: Pika's Spark hits Onix for 45 → 15, injured."""
    lines, told = list(lines), list[_Sentence]()
    latest: dict[tuple[int, ...], _Sentence] = {}  # By its victim, the last blow or harm.
    for line in lines:
        gist, victim = line.gist or Gist("short", line.text), line.about[-1:]
        before = latest.get(victim)
        if gist.part == "harm" and gist.text and before and before.part == "blow":
            before.part, before.text = "harm", f"{before.text.removesuffix('.')} {gist.text}."
        elif gist.part == "wound" and before and before.part == "harm":
            before.wounds[gist.text] += gist.times
        elif gist.part not in ("working", "offer"):
            if gist.part == "blow" and told and told[-1].part == "opening":
                told.pop()
            text = gist.text if gist.part in ("blow", "short") else line.text
            told.append(_Sentence(gist.part, text, Counter()))
            if gist.part in ("blow", "harm"):
                latest[victim] = told[-1]
    return " ".join(map(str, told)) or " ".join(line.text for line in lines)
