"""The campaign that is open. Each piece of work opens it afresh, on a worker thread."""

import asyncio
import os
import threading
from collections.abc import Awaitable, Callable, Hashable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from msgspec import Struct, structs

from scarbook.campaign.access.links import Link, Links
from scarbook.campaign.service import Campaign
from scarbook.campaign.storage.backups import back_up_on_closing, back_up_once_a_day
from scarbook.campaign.storage.sharing import patiently
from scarbook.campaign.storage.store import Store
from scarbook.errors import Damaged, Refused
from scarbook.web.server.addresses import Reach
from scarbook.web.server.questions import Questions

R = TypeVar("R")

_MOST_REMEMBERED = 200


class TableVersion(Struct, frozen=True):
    """What a request must know before anything else, and what the streams watch for changes."""

    revision: int
    links: tuple[Link, ...]
    address: str
    """What the links begin with."""

    def version(self, revision: int | None = None) -> str:
        """A page that bears another than this must be drawn again."""
        return f"{self.revision if revision is None else revision} {self.address}"


def id_of(path: Path) -> str:
    """What stands for a file outside the server, which tells nothing of where it is."""
    return sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:16]


class Host:
    def __init__(
        self, path: Path, reach: Reach, questions: Questions, *, is_demo: bool = False
    ) -> None:
        self.path, self.reach, self.is_demo = path, reach, is_demo
        self.id, self.address = id_of(path), reach.local
        self.is_damaged = False
        """Some damage shows only when that part of the file is read."""
        self.served_here_before = False
        self._questions = questions
        self._pages, self._commands = ThreadPoolExecutor(4), ThreadPoolExecutor(8)
        """Apart, so that commands which wait for the file keep no page from being drawn."""
        self._remembered: dict[Hashable, asyncio.Future[Any]] = {}
        self._remembered_at: TableVersion | None = None
        self.backup_warning = ""
        self._backing_up = threading.Lock()
        self._day: date | None = None
        Campaign.open(path).close()
        self._back_up_on_a_new_day()

    @patiently
    def settle_in(self, offered: Iterable[Link] = ()) -> None:
        """Choose the links' address. The `offered` links are used where the campaign has none."""
        choices = self.reach.choices()
        with closing(Store.open(self.path)) as store, store.transaction(write=True):
            links = Links(store)
            self.served_here_before = bool(links.address())
            chosen = self.reach.on(links.chosen_address())
            is_kept = chosen in choices and not self.reach.public
            self.address = chosen if is_kept else next(iter(choices))
            links.set_address(self.address)
            for link in offered:
                links.grant(link.role, token=link.token)

    def close(self) -> None:
        if not self.is_demo:
            back_up_on_closing(self.path)

    def _back_up_on_a_new_day(self) -> None:
        """A laptop can sleep from one evening to the next with the table running."""
        with self._backing_up:  # Nothing may change before it is made.
            if not self.is_demo and self._day != (today := date.today()):
                self._day, self.backup_warning = today, back_up_once_a_day(self.path)

    @patiently
    def choose_address(self, address: str) -> None:
        """For the links and their QR codes, from now on and whenever the computer has it."""
        if address not in self.reach.choices():
            raise Refused("This computer has no such address.")
        with closing(Store.open(self.path)) as store, store.transaction(write=True):
            Links(store).set_address(address)
            if address != self.reach.public:  # That one comes first whenever it is given.
                Links(store).choose_address(urlsplit(address).hostname or "")
        self.address = address

    def table_version(self) -> TableVersion:
        with closing(Store.open(self.path)) as store, store.transaction(write=False):
            links = tuple(structs.replace(it, file=self.id) for it in Links(store).all())
            return TableVersion(store.revision(), links, self.address)

    def _opening(self, job: Callable[[Campaign], R]) -> Callable[[], R]:
        def on_a_thread() -> R:
            try:
                with Campaign.open(self.path) as campaign:
                    self._back_up_on_a_new_day()
                    return job(campaign)
            except Damaged:
                self.is_damaged = True
                raise

        return on_a_thread

    async def command(self, job: Callable[[Campaign], R]) -> R:
        return await asyncio.wrap_future(self._commands.submit(self._opening(job)))

    async def ask(self, link: Link, job: Callable[[Campaign], R], name: Hashable = None) -> R:
        """For reading that can take long."""
        return await self._questions.ask(link.id, self._opening(job), name)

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
