"""Where the table can be reached: on this computer, on its network, or by way of a proxy."""

import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import ifaddr
from msgspec import Struct

from scarbook.errors import NotUnderstood
from scarbook.wording import quoted

LOOPBACK = "127.0.0.1"


class Reach(Struct):
    port: int
    lan: bool
    """The GM can change this while the table runs."""
    public: str = ""
    """The origin of a tunnel or a proxy, such as https://table.example."""

    @property
    def local(self) -> str:
        return self.on(LOOPBACK)

    @property
    def beyond_this_computer(self) -> bool:
        return self.lan or bool(self.public)

    def on(self, ip: str) -> str:
        return f"http://{ip}:{self.port}"

    def choices(self) -> dict[str, str]:
        """Each address that links could bear, the likeliest first, with what it belongs to."""
        found = {self.public: "given with --url"} if self.public else {}
        if self.lan:
            found |= {self.on(ip): adapter for ip, adapter in _network_addresses().items()}
        return found or {self.local: "this computer"}


def public_origin(url: str) -> str:
    """The address as a browser will state it."""
    with suppress(ValueError):
        parts = urlsplit(url if "://" in url else f"https://{url}")
        name = (parts.hostname or "").encode("idna").decode()
        only_a_name = not (parts.path.strip("/") or parts.query or parts.fragment or parts.username)
        if parts.scheme == "https" and only_a_name and re.fullmatch(r"[a-z0-9._-]+", name):
            return f"https://{name}" + ("" if parts.port in (None, 443) else f":{parts.port}")
    raise NotUnderstood(
        f"--url takes https:// and a name, with no path after it, not {quoted(url)}. "
        "For example: --url https://table.example.org"
    )


def _network_addresses() -> dict[str, str]:
    """That of the default route comes first, and then those most like a home network's."""
    adapters = {
        IPv4Address(it.ip): adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for it in adapter.ips
        if isinstance(it.ip, str)
    }
    routed = default_route()
    usable = [ip for ip in adapters if not ip.is_loopback and not ip.is_link_local]
    usable.sort(key=lambda ip: (str(ip) != routed, ip.packed[0] != 192, ip.packed[0] != 10))
    return {str(ip): adapters[ip] for ip in usable}


def default_route() -> str | None:
    """Connecting a datagram socket sends nothing. It only has the system choose a route."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # Set aside for examples, so on no network of ours.
        return str(probe.getsockname()[0])
    return None
