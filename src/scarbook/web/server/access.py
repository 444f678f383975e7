"""Who is asking, and whether they may: a program with a token, or a browser in its seat."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import nullcontext
from typing import Any, TypeVar

from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response

from scarbook.campaign.access.links import Link, matching
from scarbook.campaign.service import Campaign
from scarbook.engine.creatures import Creature
from scarbook.engine.table import Table
from scarbook.errors import Refused
from scarbook.web.server.gate import is_from_this_computer, seems_local
from scarbook.web.server.host import Host, TableVersion
from scarbook.web.server.lobby import Lobby
from scarbook.web.server.seats import home_of, link_behind, seat_in, with_cookie

R = TypeVar("R")

FIRST_PAGE = "/campaigns/"
_ONLY_HERE = "That is done on the computer that runs Scarbook."


class Visit(Struct, frozen=True):
    request: Request
    host: Host
    link: Link
    table_version: TableVersion

    @property
    def player(self) -> bool:
        return self.link.role != "gm"

    @property
    def is_at_the_computer(self) -> bool:
        return is_from_this_computer(self.request, self.host.reach)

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
LobbyHandler = Callable[[Lobby, Request], Awaitable[Response]]
Endpoint = Callable[[Request], Awaitable[Response]]


def is_page(request: Request) -> bool:
    return request.url.path.endswith("/")


def _token_in(request: Request) -> str | None:
    return request.query_params.get("token") if is_page(request) else None


def _link_among(links: Iterable[Link], request: Request) -> Link | None:
    token = _token_in(request)
    return link_behind(request, links) if token is None else matching(links, token)


def _admitted(request: Request, links: Iterable[Link], *, gm_only: bool) -> Link:
    if (link := _link_among(links, request)) is None:
        raise HTTPException(401, _why_not(request), {"WWW-Authenticate": "Bearer"})
    if gm_only and link.role != "gm":
        raise HTTPException(403, "That is for the GM.")
    return link


def guarded(lobby: Lobby, handler: Handler, *, gm_only: bool) -> Endpoint:
    """For what belongs to the campaign that is open."""

    async def endpoint(request: Request) -> Response:
        if (host := lobby.host) is None:
            return _without_a_campaign(request, lobby, gm_only=gm_only)
        table_version = await asyncio.to_thread(host.table_version)
        link = _admitted(request, table_version.links, gm_only=gm_only)
        if link.role == "gm" and seat_in(request):
            lobby.gm_has_come.set()
        visit = Visit(request, host, link, table_version)
        return await (handler(visit) if _token_in(request) is None else _traded(visit, handler))

    return endpoint


def _without_a_campaign(request: Request, lobby: Lobby, *, gm_only: bool) -> Response:
    if is_page(request) and _link_among(lobby.shared_links()[:1], request):
        _refuse_from_afar(request, lobby)
        return _to_the_first_page(request, lobby)
    if is_page(request) and (seat_in(request) or _token_in(request)):
        raise HTTPException(503, "The GM has not opened a campaign yet. This page will follow.")
    if seat_in(request):
        # No answer of the table's, so a page from before a restart keeps what it has to send.
        return Response(status_code=503)
    _admitted(request, lobby.links(), gm_only=gm_only)
    raise Refused("There is no campaign yet. The GM's page offers to start one.")


def for_the_first_page(lobby: Lobby, handler: LobbyHandler) -> Endpoint:
    """The first page reaches every campaign, so a GM's link leads there only on this computer."""

    async def endpoint(request: Request) -> Response:
        # The key is tried first, since the open campaign may be beyond reading.
        has_key = _link_among([lobby.key], request) is not None
        if not has_key:
            _admitted(request, await asyncio.to_thread(lobby.links), gm_only=True)
            _refuse_from_afar(request, lobby)
        elif lobby.host and not seems_local(request):  # The key was printed, and cannot be revoked.
            raise HTTPException(403, _ONLY_HERE)
        if is_page(request) and not (has_key and _token_in(request) is None):
            return _to_the_first_page(request, lobby)
        async with lobby.one_at_a_time if request.method == "POST" else nullcontext():
            return await handler(lobby, request)

    return endpoint


def _refuse_from_afar(request: Request, lobby: Lobby) -> None:
    if not is_from_this_computer(request, lobby.reach):
        raise HTTPException(403, _ONLY_HERE)


def _why_not(request: Request) -> str:
    seat = seat_in(request)
    if seat.startswith("gm-"):
        return (
            "This GM's link is for a campaign that is not open, or it has been replaced, or was "
            "opened in another browser. Starting Scarbook once more opens the page that works."
        )
    if seat or _token_in(request) is not None:
        copied = "" if seat else " Or it was not copied whole."
        return f"The GM has ended this link, or has another campaign open.{copied} Ask them."
    return "This table needs a link that works. Ask the GM for yours."


def _to_the_first_page(request: Request, lobby: Lobby) -> Response:
    response = RedirectResponse(home_of(lobby.key) + FIRST_PAGE.lstrip("/"), 303)
    return with_cookie(response, lobby.key, request, lobby.reach)


async def _traded(visit: Visit, handler: Handler) -> Response:
    """A player's token stays in the address, so that it can be opened in another browser.

    The GM's does not, since that screen is often shared.
    """
    request, link, home = visit.request, visit.link, home_of(visit.link)
    if visit.player and request.url.path == home:
        response = await handler(visit)
    else:
        response = RedirectResponse(f"{home}?token={link.token}" if visit.player else home, 303)
    return with_cookie(response, link, request, visit.host.reach)
