"""The campaigns that the first page lists, and their backups."""

from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct, structs

from scarbook.campaign.storage.backups import backups_of
from scarbook.campaign.storage.folders import backed_up_in, campaigns_in, name_of, own_folder
from scarbook.campaign.storage.store import Store
from scarbook.errors import Damaged, FileTrouble
from scarbook.web.server.host import id_of
from scarbook.web.server.lobby import Lobby
from scarbook.wording import printable

_DAMAGED = "Its file is damaged."


class Saved(Struct, frozen=True):
    """A campaign's file, or a backup of it."""

    id: str
    rules: str = ""
    entry: int = 0
    played: datetime | None = None
    written: datetime = datetime.min.replace(tzinfo=UTC)
    trouble: str = ""
    is_damaged: bool = False

    @property
    def time(self) -> datetime:
        """Of what it holds, which copying the file does not change."""
        return self.played or self.written


class Listed(Struct, frozen=True):
    name: str
    file: Saved
    is_open: bool
    is_gone: bool
    elsewhere: str
    """Its folder, unless that is the user's own."""
    backups: list[tuple[str, Saved]]
    """The newest first, each with the reason why it was made."""


def id_of_the_open(lobby: Lobby) -> str:
    return lobby.host.id if lobby.host else ""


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
    """The open one comes first, and then the one that was played last."""
    opened = id_of_the_open(lobby)
    found = []
    for known, path in campaigns_known_to(lobby).items():
        backups = [(why, _saved(backup)) for backup, why in backups_of(path).items()]
        backups.sort(key=lambda it: (it[1].time, it[1].entry, it[1].written), reverse=True)
        elsewhere = "" if id_of(path.parent) == id_of(own_folder()) else printable(str(path.parent))
        is_gone, file = not path.exists(), _saved(path)
        if known == opened and lobby.host and lobby.host.is_damaged:
            file = structs.replace(file, trouble=_DAMAGED, is_damaged=True)
        found.append(Listed(name_of(path), file, known == opened, is_gone, elsewhere, backups))
    return sorted(found, key=lambda it: (it.is_open, it.file.time), reverse=True)
