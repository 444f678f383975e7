"""The web table's links. They are kept in the campaign file, so that they outlive a restart."""

from collections.abc import Container, Iterable
from typing import Any, Literal

from msgspec import Struct

from scarbook.campaign.storage.store import Store
from scarbook.engine.table import Table
from scarbook.views.differences import pairs

Role = Literal["gm", "player", "team"]


class Link(Struct, frozen=True):
    id: int
    token: str
    role: Role
    team: str = ""
    """The name of the creature whose team its holder plays."""
    file: str = ""
    """Which file a server has it from. A copy of a campaign has the same tokens."""

    def url(self, address: str) -> str:
        return f"{address}/?token={self.token}"


def new_token() -> str:
    from secrets import token_hex  # Slow to import, and seldom needed.

    return token_hex(16)


def matching(links: Iterable[Link], token: str) -> Link | None:
    from secrets import compare_digest

    given = token.encode(errors="replace")
    return next((link for link in links if compare_digest(link.token.encode(), given)), None)


class Links:
    """For use inside one of the store's transactions."""

    def __init__(self, store: Store) -> None:
        self.db = store.db

    def all(self) -> list[Link]:
        return [Link(*row) for row in self.db.execute("SELECT id, token, role, team FROM links")]

    def grant(self, role: Role, team: str = "", token: str = "") -> Link:
        """The link for a role or a team, made now if there is none."""
        if link := next((it for it in self.all() if (it.role, it.team) == (role, team)), None):
            return link
        values = [token or new_token(), role, team]
        self.db.execute("INSERT INTO links (token, role, team) VALUES (?, ?, ?)", values)
        return self.grant(role, team)

    def revoke(self, role: Role, team: str = "") -> bool:
        deleted = self.db.execute("DELETE FROM links WHERE role = ? AND team = ?", [role, team])
        return deleted.rowcount > 0

    def renew(self) -> None:
        """End them all. The GM and the watchers get new ones, and teams are to be invited again."""
        ended = self.all()
        self.db.execute("DELETE FROM links")
        for link in ended:
            if link.role != "team":
                self.grant(link.role)

    def follow_renames(self, ids: Container[int], before: Table[Any], after: Table[Any]) -> None:
        """A team's link goes by its leader's name, so it outlasts a `remove` and an `add`."""
        renamed = {
            was.name: now.name
            for was, now in pairs(before, after)
            if was and now and was.id in ids and was.name != now.name
        }
        for link in self.all():
            if link.team in renamed:
                query = "UPDATE links SET team = ? WHERE id = ?"
                self.db.execute(query, [renamed[link.team], link.id])
            elif link.team in renamed.values():
                self.db.execute("DELETE FROM links WHERE id = ?", [link.id])

    def address(self) -> str:
        """Where the campaign was last served."""
        return str(self.db.execute("SELECT coalesce(address, '') FROM campaign").fetchone()[0])

    def set_address(self, address: str) -> None:
        self.db.execute("UPDATE campaign SET address = ?", [address])

    def chosen_address(self) -> str:
        """Which of the computer's addresses the GM has picked for the links, if any."""
        row = self.db.execute("SELECT value FROM settings WHERE name = 'address'").fetchone()
        return str(row[0]) if row else ""

    def choose_address(self, name: str) -> None:
        self.db.execute("REPLACE INTO settings VALUES ('address', ?)", [name])
