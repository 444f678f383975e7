"""What outlasts a campaign while the server runs: which one is open, and who may change that."""

import asyncio
import threading
from contextlib import ExitStack
from pathlib import Path
from typing import Protocol

from scarbook.campaign.access.links import Link, new_token
from scarbook.campaign.demo import demo_campaign
from scarbook.campaign.service import Campaign
from scarbook.campaign.storage.folders import place_for
from scarbook.web.server.addresses import Reach
from scarbook.web.server.host import Host
from scarbook.web.server.questions import Questions


class Listener(Protocol):
    reach: Reach

    async def listen(self, *, lan: bool) -> None: ...

    def stop(self) -> None: ...


def _new_links() -> tuple[Link, Link]:
    return Link(1, new_token(), "gm"), Link(2, new_token(), "player")


class Lobby:
    def __init__(self, listener: Listener, named: Path | None) -> None:
        self.listener, self.reach = listener, listener.reach
        self.host: Host | None = None
        """Each request keeps the one that let it in, so it never reaches another campaign."""
        self.named = named
        """The campaign that `serve` was started for. It may not exist yet."""
        self.key = Link(0, new_token(), "gm")
        """The link of the first page, for this run. No campaign ever holds it."""
        self.questions = Questions()
        self.gm_has_come = threading.Event()
        self.one_at_a_time = asyncio.Lock()
        self._promised = _new_links()
        """Given out before there is a campaign, and taken by the next one that has none."""
        self._demos = ExitStack()
        if named and named.exists():
            self.open(named)

    def open(self, path: Path, *, is_demo: bool = False) -> None:
        host = Host(path, self.reach, self.questions, is_demo=is_demo)
        host.settle_in(self._promised)
        left, self.host, self._promised = self.host, host, _new_links()
        if left and left.id != host.id:
            left.close()

    def awaited(self) -> Path | None:
        return self.named if self.named and not (self.host or self.named.exists()) else None

    def start(self, name: str, rules: str) -> None:
        path = self.awaited() or place_for(name)
        Campaign.create(path, rules).close()
        self.open(path)

    def open_demo(self, rules: str) -> None:
        self.open(self._demos.enter_context(demo_campaign(rules)), is_demo=True)

    def links(self) -> tuple[Link, ...]:
        return self.host.table_version().links if self.host else self._promised

    def shared_links(self) -> tuple[Link, Link]:
        """The GM's, and the one for all players."""
        by_role = {link.role: link for link in self.links()}
        return by_role["gm"], by_role["player"]

    def close(self) -> None:
        self.questions.stop_all()
        if self.host:
            self.host.close()
        self._demos.close()
