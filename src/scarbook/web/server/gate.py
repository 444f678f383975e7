"""The checks on every request: it is for this table, and comes from no other site."""

import socket
from ipaddress import ip_address
from re import fullmatch

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from scarbook.web.server.addresses import LOOPBACK, Reach

_SAFETY = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def came_by_proxy(headers: Headers, reach: Reach) -> bool:
    """Some proxies pass the public name on as the Host, and others only say what they carried."""
    named = f"https://{headers.get('host', '').lower().removesuffix(':443')}" == reach.public
    return named or (bool(reach.public) and headers.get("x-forwarded-proto") == "https")


def seems_local(request: Request) -> bool:
    """A proxy's requests come from this computer too, and it need not say that it is one."""
    is_forwarded = any("forwarded" in name for name in request.headers)
    return request.client is not None and request.client.host == LOOPBACK and not is_forwarded


def is_from_this_computer(request: Request, reach: Reach) -> bool:
    return seems_local(request) and not reach.public


class Gate:
    """Turns away other sites, and names that were only pointed at this machine."""

    def __init__(self, app: ASGIApp, reach: Reach) -> None:
        self.app, self.reach = app, reach
        machine = socket.gethostname().lower()
        self.network_names = {machine, f"{machine.split('.')[0]}.local"}
        public = [reach.public.removeprefix("https://").partition(":")[0]] if reach.public else []
        self.names = {"localhost", *public}

    def _is_ours(self, host: str) -> bool:
        found = fullmatch(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::[0-9]+)?", host.lower())
        name = (found[1] or found[2]) if found else ""
        try:
            return name in self.names or ip_address(name).is_loopback or self.reach.lan
        except ValueError:
            return self.reach.lan and name in self.network_names

    def _refusal(self, headers: Headers) -> JSONResponse | None:
        host = headers.get("host", "")
        if not self._is_ours(host):
            advice = "Behind a tunnel or a proxy, start the table with --url."
            error = f"Not served under that host name. {advice}"
            return JSONResponse({"ok": False, "error": error}, 400)
        own = self.reach.public if came_by_proxy(headers, self.reach) else f"http://{host}"
        if headers.get("origin", own) not in (own, self.reach.public or own):
            return JSONResponse({"ok": False, "error": "Other sites may not call this."}, 403)
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_SAFETY)
            await send(message)

        app = self.app
        if scope["type"] != "lifespan" and (refusal := self._refusal(Headers(scope=scope))):
            app = refusal if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send_safely)
