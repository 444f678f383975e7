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
from scarbook.web.app import make_app
from scarbook.web.server.addresses import LOOPBACK, Reach, public_origin
from scarbook.web.server.host import Host
from scarbook.web.server.loop import new_loop


class Server:
    """Listens from the moment that it is made, so its links work as soon as they are printed."""

    def __init__(self, path: Path | None, port: int, *, lan: bool, url: str | None = None) -> None:
        public = "" if url is None else public_origin(url)
        self.socket = _listen("0.0.0.0" if lan else LOOPBACK, port)
        reach = Reach(self.socket.getsockname()[1], lan, public)
        self.url = reach.local
        try:
            self.host = Host(path, reach)
        except Refused:
            self.socket.close()
            raise
        # An access log would hold the tokens in the links.
        config = uvicorn.Config(
            make_app(self.host),
            log_level="error",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws="websockets-sansio",
            ws_max_size=1024,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        self.uvicorn = _Uvicorn(config, self.host)

    def stop_on_signals(self) -> None:
        """Also before it runs and after, when uvicorn raises again the signal that it caught."""
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, self.uvicorn.handle_exit)

    def run(self) -> None:
        # A request waits this long for a busy thread, such as a long amendment's, at every query.
        sys.setswitchinterval(0.0003)
        with self.socket, asyncio.Runner(loop_factory=new_loop) as runner:
            try:
                runner.run(self.uvicorn.serve([self.socket]))
            finally:
                self.host.questions.stop_all()


class _Uvicorn(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, host: Host) -> None:
        super().__init__(config)
        self._questions = host.questions

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._questions.stop_all()
        # It would print a traceback for each request that it cuts off.
        logging.getLogger("uvicorn.error").setLevel(logging.CRITICAL)
        await super().shutdown(sockets)


def _listen(interface: str, port: int) -> socket.socket:
    listener = socket.socket()
    # On Windows SO_REUSEADDR would share the port. Elsewhere it allows a quick restart.
    listener.setsockopt(
        socket.SOL_SOCKET, getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR), 1
    )
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    try:
        if port and _answers(port):
            raise OSError(errno.EADDRINUSE, "in use")
        listener.bind((interface, port))
        listener.listen(512)
    except OSError as error:
        listener.close()
        why = "is in use" if error.errno == errno.EADDRINUSE else "is not open to this program"
        raise Refused(f"Port {port} {why}. Choose another with --port N, or --port 0.") from error
    return listener


def _answers(port: int) -> bool:
    """Windows and macOS let a server with --lan and one without it bind the same port."""
    with suppress(OSError), socket.create_connection((LOOPBACK, port), timeout=0.2):
        return True
    return False
