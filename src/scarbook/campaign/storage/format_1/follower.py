"""Following the creatures and the clock through a log, which is much quicker than whole tables."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, convert

from scarbook.campaign.storage.changes import MISFITS, Change, Mismatch, as_document, patch
from scarbook.campaign.storage.news import Pair
from scarbook.common.game import AnyGame
from scarbook.engine.creatures import Creature


class Followed(Struct, frozen=True):
    """What one entry did."""

    pairs: list[Pair]
    began: int
    ended: int


class Follower:
    def __init__(self, game: AnyGame) -> None:
        self._game, self._time = game, game.sheets.time_of(game.table_type())
        self._whole: dict[str, Any] = {"creatures": {}}
        self.creatures: dict[int, Creature] = {}

    def follow(self, changes: Iterable[Change]) -> Followed:
        began, is_whole = self._time, {}
        try:
            for change in changes:
                if change.path[0] == self._game.sheets.clock:
                    self._time = change.after
                elif change.path[0] == "creatures":
                    patch(self._whole, change)
                    is_whole[str(change.path[1])] = len(change.path) == 2
            return Followed([self._pair(*it) for it in is_whole.items()], began, self._time)
        except MISFITS as error:
            raise Mismatch from error

    def _pair(self, key: str, is_whole: bool) -> Pair:
        documents, was = self._whole["creatures"], self.creatures.pop(int(key), None)
        if documents[key] is None:
            return was, None
        now = self.creatures[int(key)] = convert(documents[key], self._game.creature_type)
        if is_whole:
            documents[key] = as_document(now)  # With the fields that were added since.
        return was, now
