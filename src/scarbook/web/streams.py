"""Telling every open page and program of each change, whichever process made it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.exceptions import HTTPException
from starlette.responses import Response

from scarbook.kernel import limits
from scarbook.kernel.errors import ScarbookError
from scarbook.web.access import Visit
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

    async def _pulses(self, visit: Visit) -> AsyncIterator[Pulse]:
        """The present one, and each later one, for as long as the link works."""
        mailbox: asyncio.Queue[Pulse] = asyncio.Queue(1)
        self._mailboxes[mailbox] = visit.player
        try:
            pulse, told = await asyncio.to_thread(self.host.pulse), None
            while any(link.id == visit.link.id for link in pulse.links):
                if told is None or pulse.revision != told.revision:
                    yield (told := pulse)
                pulse = await mailbox.get()
        except ScarbookError:
            return
        finally:
            del self._mailboxes[mailbox]

    def _check_room(self, visit: Visit) -> None:
        """Counted apart, so that players cannot crowd out the GM."""
        if sum(player == visit.player for player in self._mailboxes.values()) >= limits.STREAMS:
            raise HTTPException(429, f"Too many screens are open: the limit is {limits.STREAMS}.")

    async def tables(self, visit: Visit) -> Response:
        async def events() -> AsyncIterator[ServerSentEvent]:
            with suppress(ScarbookError):
                async for pulse in self._pulses(visit):
                    yield ServerSentEvent((await table_json(visit, pulse)).decode())

        self._check_room(visit)
        return EventSourceResponse(events(), send_timeout=30)

    async def revisions(self, visit: Visit) -> Response:
        """For pages, which fetch what they show, and cannot see a heartbeat that is a comment."""
        self._check_room(visit)
        events = (ServerSentEvent(str(it.revision), retry=500) async for it in self._pulses(visit))
        return EventSourceResponse(
            events,
            ping=HEARTBEAT,
            ping_message_factory=lambda: ServerSentEvent("", event="beat"),
            send_timeout=30,
        )
