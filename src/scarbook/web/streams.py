"""Telling every open page and program of each change, whichever process made it."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, suppress

from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.websockets import WebSocket, WebSocketDisconnect

from scarbook.campaign.links import Link
from scarbook.kernel import limits
from scarbook.kernel.errors import ScarbookError
from scarbook.web.access import Visit, link_behind
from scarbook.web.api import table_json
from scarbook.web.host import Host, Pulse

POLL = 0.03
HEARTBEAT = 4
"""Seconds. A page that misses a few knows that it is stale."""


class Streams:
    def __init__(self, host: Host) -> None:
        self.host = host
        self._mailboxes: dict[asyncio.Queue[Pulse], bool] = {}
        """Each holds only the latest change, so a slow reader costs no memory. True: a player's."""

    async def watch(self) -> None:
        last = None
        while True:
            await asyncio.sleep(POLL)
            # A file that is locked or away for a moment is no reason to stop watching.
            with suppress(ScarbookError):
                if self._mailboxes and (pulse := await asyncio.to_thread(self.host.pulse)) != last:
                    last = pulse
                    for mailbox in self._mailboxes:
                        with suppress(asyncio.QueueEmpty):
                            mailbox.get_nowait()
                        mailbox.put_nowait(pulse)

    async def _pulses(self, link: Link, repeat: float | None = None) -> AsyncGenerator[Pulse, None]:
        """The present one, and each later one, for as long as the link works."""
        mailbox: asyncio.Queue[Pulse] = asyncio.Queue(1)
        self._mailboxes[mailbox] = link.role != "gm"
        try:
            pulse = await asyncio.to_thread(self.host.pulse)
            while any(each.id == link.id for each in pulse.links):
                yield pulse
                with suppress(TimeoutError):
                    async with asyncio.timeout(repeat):
                        pulse = await mailbox.get()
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
                async for pulse in self._pulses(visit.link):
                    if told is None or pulse.revision != told.revision:
                        yield ServerSentEvent((await table_json(visit, told := pulse)).decode())

        if not self._has_room(visit.link):
            raise HTTPException(429, f"Too many screens are open: the limit is {limits.STREAMS}.")
        return EventSourceResponse(events(), send_timeout=30)

    async def versions(self, page: WebSocket) -> None:
        """For pages. A browser allows six streams to one server, but any number of sockets."""
        link = None
        with suppress(ScarbookError):
            link = link_behind(page, await asyncio.to_thread(self.host.pulse))
        if link is None or not self._has_room(link):
            await page.close()
            return
        await page.accept()
        telling = asyncio.create_task(self._tell(page, link))
        try:
            while (await page.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            telling.cancel()

    async def _tell(self, page: WebSocket, link: Link) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # Either means that the page has gone.
            async with aclosing(self._pulses(link, HEARTBEAT)) as pulses:
                async for pulse in pulses:
                    await page.send_text(pulse.version())
            await page.close()
