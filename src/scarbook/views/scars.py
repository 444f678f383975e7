"""The book of scars: one character's wounds over the whole campaign."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from scarbook.views.charts import Bar, Chart
from scarbook.wording import injuries, those_true

_DAYS_CHARTED = 12


class Moment(Struct, frozen=True, gc=False):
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
    rule: str
    healed_from: int | None = None
    healed_on: int | None = None
    """The two differ only where the day itself is not known."""
    healed_by: str = ""


class Death(Struct):
    day: int
    foe: str
    how: str
    moment: int
    """Its place among the book's moments."""
    undone_on: int | None = None


class Book(Struct, frozen=True):
    name: str
    moments: list[Moment]
    """After each change of its HP or injuries, and now."""
    scars: list[Scar]
    deaths: list[Death]

    @property
    def is_dead(self) -> bool:
        return bool(self.deaths) and self.deaths[-1].undone_on is None


class Passage(Struct, frozen=True):
    """An injury or a death, in words."""

    day: int
    facts: list[str]
    how: str
    outcome: str
    is_open: bool


def summary(book: Book) -> str:
    unhealed = sum(scar.healed_on is None for scar in book.scars)
    state = (
        f"{unhealed} {'never' if book.is_dead else 'not yet'} healed" if unhealed else "all healed"
    )
    told = f"{injuries(len(book.scars))}, {state}." if book.scars else "Never injured."
    return f"Died on day {book.deaths[-1].day}. {told}" if book.is_dead else told


def passages(book: Book) -> list[Passage]:
    """Oldest first."""
    found = [
        Passage(
            it.day, _facts(it.what, it.foe), it.how, _healing(it, book.is_dead), not it.healed_on
        )
        for it in book.scars
    ]
    for it in book.deaths:
        outcome = f"Brought back on day {it.undone_on}" if it.undone_on else "Never brought back"
        found.append(Passage(it.day, _facts("Died", it.foe), it.how, outcome, not it.undone_on))
    return sorted(found, key=lambda it: it.day)


def _facts(what: str, foe: str) -> list[str]:
    return list(filter(None, [what, foe and f"by {foe}"]))


def _healing(scar: Scar, is_dead: bool) -> str:
    if scar.healed_on is None:
        return "Never healed" if is_dead else "Not healed yet"
    when = "on" if scar.healed_from == scar.healed_on else "by"
    return f"Healed {when} day {scar.healed_on}" + (
        f" ({scar.healed_by})" if scar.healed_by else ""
    )


def book_in_words(book: Book) -> Iterator[str]:
    yield f"{book.name}: {summary(book)}"
    for it in passages(book):
        lead = ", ".join([f"Day {it.day}", *it.facts])
        yield " ".join(filter(None, [f"{lead}.", it.how, f"{it.outcome}."]))


def lowest_by_day(book: Book) -> Chart:
    bars, most = [], max(1, *(it.hp_cap for it in book.moments))
    days = [(day, list(it)) for day, it in groupby(book.moments, key=lambda it: it.day)]
    for day, moments in days[-_DAYS_CHARTED:]:
        hp, worst = min(it.hp for it in moments), max(it.injuries for it in moments)
        has_died = any(death.day == day for death in book.deaths)
        aside = those_true({f"{hp} HP": True, injuries(worst): worst, "died": has_died})
        bars.append(Bar(f"day {day}", max(0, hp) / most, aside=", ".join(aside)))
    return Chart(f"{book.name}: the lowest HP of each day", bars)
