"""The socket, and the process that listens on it."""

import asyncio
import errno
import logging
import signal
import socket
import sys
from contextlib import suppress
from pathlib import Path

import uvicorn

from scarbook.errors import Refused
from scarbook.web.api.streams import Streams
from scarbook.web.app import make_app
from scarbook.web.server.addresses import LOOPBACK, Reach, public_origin
from scarbook.web.server.lobby import Lobby
from scarbook.web.server.loop import new_loop

_ANOTHER_PORT = "Choose another with --port N, or --port 0."


class PortInUse(Refused):
    """By another Scarbook, by another program, or by the system."""


class Server:
    """Listens from the moment that it is made, so its links work as soon as they are printed."""

    def __init__(self, path: Path | None, port: int, *, lan: bool, url: str | None = None) -> None:
        public = "" if url is None else public_origin(url)
        self.socket = _listen(port, lan=lan)
        self.reach = Reach(self.socket.getsockname()[1], lan, public)
        self.url = self.reach.local
        try:
            self.lobby = Lobby(self, path)
        except Refused:
            self.socket.close()
            raise
        self._streams = Streams(self.lobby)
        # An access log would hold the tokens in the links.
        config = uvicorn.Config(
            make_app(self.lobby, self._streams),
            lifespan="off",
            log_level="error",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws="websockets-sansio",
            ws_max_size=1024,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        self.uvicorn = _Uvicorn(config, self.lobby)

    def stop_on_signals(self) -> None:
        """Also before it runs and after, when uvicorn raises again the signal that it caught."""
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, self.uvicorn.handle_exit)

    def run(self) -> None:
        # A request waits this long for a busy thread, such as a long amendment's, at every query.
        sys.setswitchinterval(0.0003)
        with asyncio.Runner(loop_factory=new_loop) as runner:
            try:
                runner.run(self._serve())
            finally:
                self.socket.close()
                self.lobby.close()

    async def _serve(self) -> None:
        watcher = asyncio.create_task(self._streams.watch())
        await self.uvicorn.serve([self.socket])
        watcher.cancel()

    async def listen(self, *, lan: bool) -> None:
        """On the whole network, or on this computer alone. This computer's pages stay connected."""
        if lan == self.reach.lan:
            return
        for listening in self.uvicorn.servers:
            listening.close()
        try:
            self.socket, self.reach.lan = _bound(self.reach.port, lan=lan), lan
        except Refused:
            self.socket = _bound(self.reach.port, lan=self.reach.lan)
            raise
        finally:
            await self.uvicorn.startup([self.socket])
        for connection in list(self.uvicorn.server_state.connections):
            if not lan and connection.transport.get_extra_info("sockname")[0] != LOOPBACK:
                connection.transport.abort()

    def stop(self) -> None:
        self.uvicorn.should_exit = True


class _Uvicorn(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, lobby: Lobby) -> None:
        super().__init__(config)
        self._questions = lobby.questions

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._questions.stop_all()
        # It would print a traceback for each request that it cuts off.
        logging.getLogger("uvicorn.error").setLevel(logging.CRITICAL)
        await super().shutdown(sockets)


def _listen(port: int, *, lan: bool) -> socket.socket:
    if port and _answers(port):
        raise PortInUse(f"Port {port} is in use. {_ANOTHER_PORT}")
    return _bound(port, lan=lan)


def _bound(port: int, *, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("0.0.0.0" if lan else LOOPBACK, port), backlog=512)
    except OSError as error:
        why = "is in use" if error.errno == errno.EADDRINUSE else "is not open to this program"
        raise PortInUse(f"Port {port} {why}. {_ANOTHER_PORT}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _answers(port: int) -> bool:
    """Windows and macOS let a server with --lan and one without it bind the same port."""
    with suppress(OSError), socket.create_connection((LOOPBACK, port), timeout=0.2):
        return True
    return False
