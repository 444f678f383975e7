"""Who may come in: the checks on every request, and the token behind it."""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from ipaddress import ip_address
from re import fullmatch

from msgspec import Struct
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from scarbook.campaign.links import Link, Role, matching
from scarbook.web.host import Host, Pulse

ROLES: tuple[Role, ...] = ("gm", "team", "player")
_COOKIE_LIFE = 365 * 24 * 3600
_SAFETY = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class Gate:
    """Turns away other sites, and names that were only pointed at this machine."""

    def __init__(self, app: ASGIApp, *, lan: bool) -> None:
        self.app, self.lan = app, lan
        machine = socket.gethostname().lower()
        self.names = {"localhost", *([machine, f"{machine.split('.')[0]}.local"] if lan else [])}

    def _is_ours(self, host: str) -> bool:
        found = fullmatch(r"(?:\[([0-9a-f:.]+)\]|([\w.-]+))(?::[0-9]+)?", host.lower())
        name = (found[1] or found[2]) if found else ""
        try:
            return ip_address(name).is_loopback or self.lan
        except ValueError:
            return name in self.names

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_SAFETY)
            await send(message)

        app = self.app
        if scope["type"] == "http":
            headers = Headers(scope=scope)
            host = headers.get("host", "")
            if not self._is_ours(host):
                app = JSONResponse({"ok": False, "error": "Not served under that host name."}, 400)
            elif headers.get("origin", f"http://{host}") != f"http://{host}":
                app = JSONResponse({"ok": False, "error": "Other sites may not call this."}, 403)
        await app(scope, receive, send_safely)


class Visit(Struct, frozen=True):
    request: Request
    host: Host
    link: Link
    pulse: Pulse

    @property
    def player(self) -> bool:
        return self.link.role != "gm"

    def param(self, name: str) -> str:
        return self.request.query_params.get(name, "")

    async def body(self, most: int) -> bytes:
        received = bytearray()
        declared = self.request.headers.get("content-length", "0")
        async for chunk in self.request.stream():
            received += chunk
            if max(len(received), int(declared)) > most:
                raise HTTPException(413, f"That is too large: the limit is {most:,} bytes.")
        return bytes(received)


Handler = Callable[[Visit], Awaitable[Response]]


def _cookie_name(request: Request, role: str) -> str:
    """Cookies ignore ports, and one laptop may hold both the GM's screen and the TV's."""
    return f"scarbook-{role}-{request.url.port or 80}"


def _offered_tokens(request: Request) -> list[str]:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return [token.strip()]
    roles = [role for role in ROLES if request.query_params.get("as", role) == role]
    return [request.cookies.get(_cookie_name(request, role), "") for role in roles]


def guarded(
    host: Host, handler: Handler, *, gm_only: bool
) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        pulse = await asyncio.to_thread(host.pulse)
        trading = request.url.path == "/" and "token" in request.query_params
        tokens = [request.query_params["token"]] if trading else _offered_tokens(request)
        link = next(filter(None, (matching(pulse.links, token) for token in tokens)), None)
        if link is None:
            detail = (
                "This needs a link that works. Ask the GM, or see what `scarbook serve` printed."
            )
            raise HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})
        if trading:
            return _traded(request, link)
        if gm_only and link.role != "gm":
            raise HTTPException(403, "That is for the GM.")
        return await handler(Visit(request, host, link, pulse))

    return endpoint


def _traded(request: Request, link: Link) -> Response:
    """Lax, since a Strict cookie is not sent on the way in from a link in a chat."""
    response = RedirectResponse("/" if link.role == "gm" else f"/?as={link.role}", 303)
    name = _cookie_name(request, link.role)
    response.set_cookie(name, link.token, _COOKIE_LIFE, httponly=True, samesite="lax")
    return response
