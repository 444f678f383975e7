"""What an entry records for the sake of other entries: the log's hindsight, links and `amend`."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from scarbook.common.narration.narrator import LogLine
from scarbook.engine.creatures import Creature

Pair = tuple[Creature | None, Creature | None]
"""One creature before an entry and after it."""


class _News(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    creature: int
    """0 if it is about nobody."""


class TimePassed(_News, frozen=True, tag="time"):
    began: int


class Renamed(_News, frozen=True, tag="name"):
    old_name: str
    is_secret: bool = False
    """Whether it was done out of the players' sight."""


class BecameFoe(_News, frozen=True, tag="foe"):
    pass


class Removed(_News, frozen=True, tag="removed"):
    name: str
    alias: str = ""


class MissedTurn(_News, frozen=True, tag="missed"):
    """It could have acted, but an amendment kept the turn with whoever had it."""


News = TimePassed | Renamed | BecameFoe | Removed | MissedTurn


def news_of(
    pairs: Iterable[Pair], lines: Sequence[LogLine], began: int, ended: int
) -> Iterator[News]:
    """All that can be told from how an action found things, and how it left them."""
    if began != ended:
        yield TimePassed(0, began)
    for was, now in pairs:
        if was and not now:
            yield Removed(was.id, was.name, "" if was.in_party else was.alias)
        if was and now and was.name != now.name:
            about = (line for line in lines if was.id in line.about)
            is_seen = any(line.is_public_whole and was.name in line.text for line in about)
            yield Renamed(was.id, was.name, is_secret=not is_seen)
        if was and now and was.in_party and not now.in_party:
            yield BecameFoe(was.id)
