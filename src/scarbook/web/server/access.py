"""Who is asking: a program with a token, or a browser that has traded one for a cookie.

Each link's pages lie under a path of their own, which cannot be guessed, and its cookie is for that
path alone. So links do not overwrite each other. And although cookies ignore ports, another
program on the computer is neither sent one, nor could it use one, without knowing the path.
"""

import asyncio
import hmac
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import RedirectResponse, Response

from scarbook.campaign.access.links import Link, matching
from scarbook.campaign.service import Campaign
from scarbook.engine.creatures import Creature
from scarbook.engine.table import Table
from scarbook.web.server.gate import came_by_proxy
from scarbook.web.server.host import Host, TableVersion

R = TypeVar("R")

HOME = "/at/{seat}"
_COOKIE = "scarbook"
_COOKIE_LIFE = 365 * 24 * 3600


class Visit(Struct, frozen=True):
    request: Request
    host: Host
    link: Link
    table_version: TableVersion

    @property
    def player(self) -> bool:
        return self.link.role != "gm"

    def param(self, name: str) -> str:
        return self.request.query_params.get(name, "")

    def picked(self, table: Table[Any], name: str) -> list[Creature]:
        """The creatures whose ids a parameter gives, as far as they are still there."""
        by_id = {str(each.id): each for each in table}
        return [by_id[it] for it in self.request.query_params.getlist(name) if it in by_id]

    async def ask(self, job: Callable[[Campaign], R]) -> R:
        """The question at this address. Tabs that ask it at once share its answer."""
        name = str(self.request.url), self.table_version
        return await self.unless_gone(self.host.ask(self.link, job, name))

    async def unless_gone(self, work: Awaitable[R]) -> R:
        async def hanging_up() -> None:
            while (await self.request.receive())["type"] != "http.disconnect":
                pass

        answer, gone = asyncio.ensure_future(work), asyncio.ensure_future(hanging_up())
        try:
            await asyncio.wait([answer, gone], return_when=asyncio.FIRST_COMPLETED)
            if not answer.done():
                raise ClientDisconnect
            return answer.result()
        finally:
            answer.cancel()
            gone.cancel()


Handler = Callable[[Visit], Awaitable[Response]]
Endpoint = Callable[[Request], Awaitable[Response]]


def _derived(link: Link, purpose: str) -> str:
    return hmac.new(link.token.encode(), purpose.encode(), "sha256").hexdigest()[:24]


def _seat(link: Link) -> str:
    return f"{link.role}-{_derived(link, 'seat')}"


def _same(ours: str, theirs: str) -> bool:
    return hmac.compare_digest(ours.encode(), theirs.encode(errors="replace"))


def link_behind(connection: HTTPConnection, table_version: TableVersion) -> Link | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return matching(table_version.links, token.strip())
    seat, cookie = seat_in(connection), connection.cookies.get(_COOKIE, "")
    seated = (link for link in table_version.links if _same(_seat(link), seat))
    return next((link for link in seated if _same(_derived(link, "cookie"), cookie)), None)


def seat_in(connection: HTTPConnection) -> str:
    """Empty for a program, which uses the bare addresses."""
    return str(connection.path_params.get("seat", ""))


def is_page(request: Request) -> bool:
    return request.url.path.endswith("/")


def guarded(host: Host, handler: Handler, *, gm_only: bool) -> Endpoint:
    async def endpoint(request: Request) -> Response:
        table_version = await asyncio.to_thread(host.table_version)
        token = request.query_params.get("token") if is_page(request) else None
        link = (
            link_behind(request, table_version)
            if token is None
            else matching(table_version.links, token)
        )
        if link is None:
            raise HTTPException(401, _why_not(request, token), {"WWW-Authenticate": "Bearer"})
        if gm_only and link.role != "gm":
            raise HTTPException(403, "That is for the GM.")
        if link.role == "gm" and seat_in(request):
            host.gm_has_come.set()
        visit = Visit(request, host, link, table_version)
        return await (handler(visit) if token is None else _traded(visit, handler))

    return endpoint


def _why_not(request: Request, token: str | None) -> str:
    seat = seat_in(request)
    if seat.startswith("gm-"):
        return (
            "This GM's link has been replaced, or was opened in another browser. "
            "Stop `scarbook serve` and start it again, and it opens the one that works."
        )
    if seat:
        return "The GM has ended this link. Ask them for a new one."
    if token is not None:
        return "The GM has ended this link, or it was not copied whole. Ask them for a new one."
    return "This table needs a link that works. Ask the GM for yours."


async def _traded(visit: Visit, handler: Handler) -> Response:
    """A player's token stays in the address, so that it can be opened in another browser.

    The GM's does not, since that screen is often shared.
    """
    request, link = visit.request, visit.link
    home = HOME.format(seat=_seat(link)) + "/"
    if visit.player and request.url.path == home:
        response = await handler(visit)
    else:
        response = RedirectResponse(f"{home}?token={link.token}" if visit.player else home, 303)
    secure = came_by_proxy(request.headers, visit.host.reach)
    # Lax, since a Strict cookie is not sent on the way in from a link in a chat.
    response.set_cookie(
        _COOKIE,
        _derived(link, "cookie"),
        _COOKIE_LIFE,
        path=home,
        secure=secure,
        httponly=True,
        samesite="lax",
    )
    return response
