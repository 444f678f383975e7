"""The campaigns that the first page lists, and their backups."""

import os
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path

from msgspec import Struct

from scarbook.campaign.storage.backups import backups_of
from scarbook.campaign.storage.folders import backed_up_in, campaigns_in, name_of, own_folder
from scarbook.campaign.storage.store import Store
from scarbook.errors import Damaged, FileTrouble
from scarbook.web.server.lobby import Lobby
from scarbook.wording import printable

_DAMAGED = "It is damaged, or is no campaign."


class Saved(Struct, frozen=True):
    """A campaign's file, or a backup of it."""

    id: str
    rules: str = ""
    entry: int = 0
    played: datetime | None = None
    written: datetime = datetime.min.replace(tzinfo=UTC)
    trouble: str = ""
    is_damaged: bool = False


class Listed(Struct, frozen=True):
    name: str
    file: Saved
    is_open: bool
    is_gone: bool
    elsewhere: str
    """Its folder, unless that is the user's own."""
    backups: list[tuple[str, Saved]]
    """The newest first, each with the reason why it was made."""


def id_of(path: Path) -> str:
    """A page names a file only by this, and so can name none that it was not shown."""
    return sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:16]


def id_of_the_open(lobby: Lobby) -> str:
    return id_of(lobby.host.path) if lobby.host else ""


def campaigns_known_to(lobby: Lobby) -> dict[str, Path]:
    """By id. Those of which only backups are left are among them."""
    paths = [lobby.named] if lobby.named and not lobby.awaited() else []
    for folder in (Path(), own_folder()):
        paths += [*campaigns_in(folder), *backed_up_in(folder)]
    return {id_of(path): path.absolute() for path in paths}


def _saved(path: Path) -> Saved:
    try:
        written = datetime.fromtimestamp(path.stat().st_mtime).astimezone()
        rules, entry, at = Store.glance(path)
        played = datetime.fromisoformat(at).astimezone() if at else None
    except OSError as error:
        return Saved(id_of(path), trouble=f"It cannot be read: {error.strerror}.")
    except (Damaged, ValueError, TypeError, OverflowError):
        return Saved(id_of(path), written=written, trouble=_DAMAGED, is_damaged=True)
    except FileTrouble as error:
        return Saved(id_of(path), written=written, trouble=str(error))
    return Saved(id_of(path), rules, entry, played, written)


def listed(lobby: Lobby) -> list[Listed]:
    """The one that was played last comes first."""
    opened = id_of_the_open(lobby)
    found = []
    for known, path in campaigns_known_to(lobby).items():
        backups = [(why, _saved(backup)) for backup, why in backups_of(path).items()]
        backups.sort(key=lambda it: it[1].written, reverse=True)
        elsewhere = "" if id_of(path.parent) == id_of(own_folder()) else printable(str(path.parent))
        is_gone = not path.exists()
        found.append(
            Listed(name_of(path), _saved(path), known == opened, is_gone, elsewhere, backups)
        )
    return sorted(found, key=lambda it: it.file.played or it.file.written, reverse=True)
