"""The book of scars: one character's wounds over the whole campaign."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from scarbook.views.charts import Bar, Chart
from scarbook.wording import injuries

_DAYS_CHARTED = 12


class Moment(Struct, frozen=True):
    day: int
    hp: int
    hp_cap: int
    injuries: int


class Scar(Struct):
    day: int
    what: str
    """The statistic that it lowers, in a game that has such."""
    foe: str
    how: str
    healed_from: int | None = None
    healed_on: int | None = None
    """The first and the last day of the entry in which it healed."""
    healed_by: str = ""


class Book(Struct, frozen=True):
    name: str
    moments: list[Moment]
    """After each change of its HP or injuries, and now."""
    scars: list[Scar]


def summary(book: Book) -> str:
    if not book.scars:
        return "Never injured."
    unhealed = sum(scar.healed_on is None for scar in book.scars)
    state = f"{unhealed} not yet healed" if unhealed else "all healed"
    return f"{injuries(len(book.scars))}, {state}."


def healing(scar: Scar) -> str:
    if scar.healed_on is None:
        return "Not healed yet"
    when = "on" if scar.healed_from == scar.healed_on else "by"
    return f"Healed {when} day {scar.healed_on}" + (
        f" ({scar.healed_by})" if scar.healed_by else ""
    )


def book_in_words(book: Book) -> Iterator[str]:
    yield f"{book.name}: {summary(book)}"
    for scar in book.scars:
        facts = filter(None, [f"Day {scar.day}", scar.what, scar.foe and f"by {scar.foe}"])
        yield " ".join(filter(None, [f"{', '.join(facts)}.", scar.how, f"{healing(scar)}."]))


def lowest_by_day(book: Book) -> Chart:
    bars, most = [], max(1, *(it.hp_cap for it in book.moments))
    for day, group in groupby(book.moments, key=lambda it: it.day):
        moments = list(group)
        hp, worst = min(it.hp for it in moments), max(it.injuries for it in moments)
        bars.append(Bar(f"day {day}", max(0, hp) / most, aside=injuries(worst) if worst else ""))
    return Chart(f"{book.name}: the lowest HP of each day", bars[-_DAYS_CHARTED:])
