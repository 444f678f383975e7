"""The campaign behind the server. Each piece of work opens it afresh, on a worker thread."""

import asyncio
import re
import threading
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from msgspec import Struct

from scarbook.campaign.access.links import Link, Links, new_token
from scarbook.campaign.service import Campaign
from scarbook.campaign.storage.format import ENDING
from scarbook.campaign.storage.sharing import patiently
from scarbook.campaign.storage.store import Store
from scarbook.errors import NotUnderstood, Refused
from scarbook.web.server.addresses import Reach
from scarbook.web.server.questions import Questions

R = TypeVar("R")

_MOST_REMEMBERED = 200


class TableVersion(Struct, frozen=True):
    """What a request must know before anything else, and what the streams watch for changes."""

    revision: int | None
    """None until there is a campaign."""
    links: tuple[Link, ...]
    address: str
    """What the links begin with."""

    def version(self, revision: int | None = None) -> str:
        """A page that bears another than this must be drawn again."""
        return f"{self.revision if revision is None else revision} {self.address}"


class Host:
    def __init__(self, path: Path | None, reach: Reach) -> None:
        self.path, self.reach = path, reach
        self.address = next(iter(reach.choices()))
        self.started = path is not None and path.exists()
        self.served_here_before = False
        self.gm_has_come = threading.Event()
        self.questions = Questions()
        self._pages, self._commands = ThreadPoolExecutor(4), ThreadPoolExecutor(8)
        """Apart, so that commands which wait for the file keep no page from being drawn."""
        self._first_links = (Link(1, new_token(), "gm"), Link(2, new_token(), "player"))
        self._remembered: dict[Hashable, asyncio.Future[Any]] = {}
        self._remembered_at: TableVersion | None = None
        if path and self.started:
            Campaign.open(path).close()
            self._settle_in(path)

    @patiently
    def _settle_in(self, path: Path) -> None:
        with closing(Store.open(path)) as store, store.transaction(write=True):
            links = Links(store)
            self.served_here_before = bool(links.address())
            chosen = self.reach.on(links.chosen_address())
            if chosen in self.reach.choices() and not self.reach.public:
                self.address = chosen
            links.set_address(self.address)
            for link in self._first_links:
                links.grant(link.role, token=link.token)

    @patiently
    def choose_address(self, address: str) -> None:
        """For the links and their QR codes, from now on and whenever the computer has it."""
        if address not in self.reach.choices() or self.path is None:
            raise Refused("This computer has no such address.")
        with closing(Store.open(self.path)) as store, store.transaction(write=True):
            Links(store).set_address(address)
            if address != self.reach.public:  # That one comes first whenever it is given.
                Links(store).choose_address(urlsplit(address).hostname or "")
        self.address = address

    def start(self, name: str, rules: str) -> None:
        """Create the campaign: at the path that was asked for, or else in the current folder."""
        if self.started:
            raise Refused("This table already has a campaign.")
        stem = "-".join(re.findall(r"[^\W_]+", name))[:60]
        if not stem and not self.path:
            raise NotUnderstood("The campaign needs a name with a letter or a digit in it.")
        path = self.path or Path(stem + ENDING)
        Campaign.create(path, rules).close()
        self._settle_in(path)
        self.path, self.started = path, True

    def table_version(self) -> TableVersion:
        if not (self.path and self.started):
            return TableVersion(None, self._first_links, self.address)
        with closing(Store.open(self.path)) as store, store.transaction(write=False):
            return TableVersion(store.revision(), tuple(Links(store).all()), self.address)

    def shared_links(self) -> tuple[Link, Link]:
        """The GM's, and the one for all players."""
        by_role = {link.role: link for link in self.table_version().links}
        return by_role["gm"], by_role["player"]

    def _opening(self, job: Callable[[Campaign], R]) -> Callable[[], R]:
        if not (self.path and self.started):
            raise Refused("There is no campaign yet. The GM's page offers to start one.")
        path = self.path

        def on_a_thread() -> R:
            with Campaign.open(path) as campaign:
                return job(campaign)

        return on_a_thread

    async def command(self, job: Callable[[Campaign], R]) -> R:
        return await asyncio.wrap_future(self._commands.submit(self._opening(job)))

    async def ask(self, link: Link, job: Callable[[Campaign], R], name: Hashable = None) -> R:
        """For reading that can take long."""
        return await self.questions.ask(link.id, self._opening(job), name)

    async def work(self, job: Callable[[Campaign], R]) -> R:
        """For reading that is always quick, such as drawing a page."""
        return await asyncio.wrap_future(self._pages.submit(self._opening(job)))

    def shared_work(
        self, table_version: TableVersion, what: Hashable, job: Callable[[Campaign], R]
    ) -> Awaitable[R]:
        """Work that fifty phones ask for at once is done once."""
        if table_version != self._remembered_at or len(self._remembered) > _MOST_REMEMBERED:
            self._remembered, self._remembered_at = {}, table_version
        known = self._remembered.get(what)
        if known is None or (known.done() and (known.cancelled() or known.exception())):
            known = self._remembered[what] = asyncio.ensure_future(self.work(job))
        return asyncio.shield(known)
