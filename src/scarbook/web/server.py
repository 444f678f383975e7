"""The socket, and the process that listens on it."""

import errno
import signal
import socket
import sys
import threading
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr
import uvicorn

from scarbook.kernel.errors import Refused
from scarbook.web.app import make_app
from scarbook.web.host import Host

LOOPBACK = "127.0.0.1"


class Server:
    """Listens from the moment that it is made, so its links work as soon as they are printed."""

    def __init__(self, path: Path | None, port: int, *, lan: bool) -> None:
        self.socket = _listen("0.0.0.0" if lan else LOOPBACK, port)
        port = self.socket.getsockname()[1]
        self.url = f"http://{LOOPBACK}:{port}"
        try:
            self.host = Host(path, f"http://{_lan_address() if lan else LOOPBACK}:{port}", lan=lan)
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
            ws="none",
            timeout_graceful_shutdown=2,
        )
        self.uvicorn = uvicorn.Server(config)

    def run(self) -> None:
        # A request waits this long for a busy thread, such as a long amendment's, at every query.
        sys.setswitchinterval(0.0003)
        if threading.current_thread() is threading.main_thread():
            # Uvicorn raises the signal again when it has stopped. Leave by way of our callers.
            for stop in (signal.SIGINT, signal.SIGTERM):
                signal.signal(stop, lambda *_: sys.exit(0))
        with self.socket:
            self.uvicorn.run([self.socket])


def _listen(interface: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((interface, port), backlog=512)
    except OSError as error:
        why = "is in use" if error.errno == errno.EADDRINUSE else "is not open to this program"
        raise Refused(f"Port {port} {why}. Choose another with --port N, or --port 0.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _lan_address() -> str:
    """The address most like a home network's; those of VPNs and containers come after."""
    ours = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    usable = [IPv4Address(ip) for ip in ours if isinstance(ip, str)]
    usable = [ip for ip in usable if not ip.is_loopback and not ip.is_link_local]
    usable.sort(key=lambda ip: (ip.packed[0] != 192, ip.packed[0] != 10, not ip.is_private))
    return str(usable[0]) if usable else LOOPBACK
