"""Telling every open page and program of each change, whichever process made it."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, suppress

from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.websockets import WebSocket, WebSocketDisconnect

from scarbook import limits
from scarbook.campaign.access.links import Link
from scarbook.errors import ScarbookError
from scarbook.web.api.table import table_json
from scarbook.web.server.access import Visit
from scarbook.web.server.host import Host, TableVersion
from scarbook.web.server.lobby import Lobby
from scarbook.web.server.seats import link_behind

POLL = 0.03
HEARTBEAT = 4
"""Seconds. A page that misses a few knows that it is stale."""


class Streams:
    def __init__(self, lobby: Lobby) -> None:
        self.lobby = lobby
        self._mailboxes: dict[asyncio.Queue[TableVersion], bool] = {}
        """Each holds only the latest change, so a slow reader costs no memory. True: a player's."""

    async def watch(self) -> None:
        last = None
        while True:
            await asyncio.sleep(POLL)
            # A file that is locked or away for a moment is no reason to stop watching.
            with suppress(ScarbookError):
                if not (self._mailboxes and (host := self.lobby.host)):
                    continue
                table_version = await asyncio.to_thread(host.table_version)
                if (host, table_version) != last:
                    last = host, table_version
                    for mailbox in self._mailboxes:
                        with suppress(asyncio.QueueEmpty):
                            mailbox.get_nowait()
                        mailbox.put_nowait(table_version)

    async def _versions(
        self, host: Host, link: Link, repeat: float | None = None
    ) -> AsyncGenerator[TableVersion, None]:
        """The present one, and each later one, for as long as the link and its campaign work."""
        mailbox: asyncio.Queue[TableVersion] = asyncio.Queue(1)
        self._mailboxes[mailbox] = link.role != "gm"
        try:
            table_version = await asyncio.to_thread(host.table_version)
            while host is self.lobby.host and any(it.id == link.id for it in table_version.links):
                yield table_version
                with suppress(TimeoutError):
                    async with asyncio.timeout(repeat):
                        table_version = await mailbox.get()
        except ScarbookError:
            return
        finally:
            del self._mailboxes[mailbox]

    def _has_room(self, link: Link) -> bool:
        """Counted apart, so that players cannot crowd out the GM."""
        alike = (player == (link.role != "gm") for player in self._mailboxes.values())
        return sum(alike) < limits.STREAMS

    async def tables(self, visit: Visit) -> Response:
        async def events() -> AsyncIterator[ServerSentEvent]:
            told = None
            with suppress(ScarbookError):
                async for table_version in self._versions(visit.host, visit.link):
                    if told is None or table_version.revision != told.revision:
                        yield ServerSentEvent(
                            (await table_json(visit, told := table_version)).decode()
                        )

        if not self._has_room(visit.link):
            raise HTTPException(429, f"Too many screens are open: the limit is {limits.STREAMS}.")
        return EventSourceResponse(events(), send_timeout=30)

    async def versions(self, page: WebSocket) -> None:
        """For pages. A browser allows six streams to one server, but any number of sockets."""
        host, link = self.lobby.host, None
        with suppress(ScarbookError):
            link = link_behind(page, await asyncio.to_thread(self.lobby.links))
        if host is None or link is None or not self._has_room(link):
            await page.close()
            return
        await page.accept()
        telling = asyncio.create_task(self._tell(page, host, link))
        try:
            while (await page.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            telling.cancel()

    async def _tell(self, page: WebSocket, host: Host, link: Link) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # Either means that the page has gone.
            async with aclosing(self._versions(host, link, HEARTBEAT)) as versions:
                async for table_version in versions:
                    await page.send_text(table_version.version())
            await page.close()
