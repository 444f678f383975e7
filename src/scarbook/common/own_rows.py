"""The rows of the GM's own tables of moves and species, as a campaign keeps them.

They are packed, since every command copies and saves the table and hardly any looks into them.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec import DecodeError, Struct, json

from scarbook.engine.table import Table
from scarbook.errors import FileTrouble

FROM_OWN_TABLES = "It is from your own tables."


class OwnRow(Struct, frozen=True, array_like=True, gc=False):
    name: str
    text: str
    """For a move, the flags of `learn`. For a species, whatever its game makes of it."""


class OwnRows(Struct, frozen=True):
    """Each by the key of its name."""

    moves: Mapping[str, OwnRow] = {}
    species: Mapping[str, OwnRow] = {}

    def packed(self) -> bytes:
        import zlib

        return zlib.compress(json.encode(self)) if self.moves or self.species else b""


def own_rows(table: Table[Any]) -> OwnRows:
    return _unpacked(table.own_rows)


@lru_cache(maxsize=4)
def _unpacked(packed: bytes) -> OwnRows:
    import zlib

    try:
        return json.decode(zlib.decompress(packed), type=OwnRows) if packed else OwnRows()
    except (zlib.error, DecodeError):
        raise FileTrouble("Your own tables in this campaign are damaged. Use a backup.") from None
