"""The routes."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Mount, Route, Router, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from scarbook.errors import ScarbookError
from scarbook.web import api, dialogs, pages, recovery, risk, turns
from scarbook.web.access import HOME, Handler, guarded, is_page
from scarbook.web.gate import Gate
from scarbook.web.host import Host
from scarbook.web.openapi import description
from scarbook.web.render import render
from scarbook.web.streams import Streams

# Windows takes these from its registry, where they are often wrong, and the page would not run.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def make_app(host: Host) -> ASGIApp:
    streams, commands = Streams(host), api.Commands()
    for ending, media_type in _TYPES.items():
        mimetypes.add_type(media_type, ending)

    def route(method: str, path: str, handler: Handler, *, gm_only: bool = True) -> Route:
        return Route(path, guarded(host, handler, gm_only=gm_only), methods=[method])

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        watcher = asyncio.create_task(streams.watch())
        yield
        watcher.cancel()

    command = guarded(host, commands.command, gm_only=False)
    linked = [
        route("GET", "/", pages.page, gm_only=False),
        route("GET", "/screen", pages.screen, gm_only=False),
        WebSocketRoute("/live", streams.versions),
        Route("/api/command", commands.or_as_before(command), methods=["POST"]),
        route("GET", "/api/table", api.table, gm_only=False),
        route("GET", "/api/events", streams.tables, gm_only=False),
        route("POST", "/start", pages.start),
        route("GET", "/form", dialogs.form),
        route("GET", "/complete", dialogs.completions),
        route("GET", "/forecast", recovery.best_ways),
        route("GET", "/ways", recovery.every_way),
        route("GET", "/outlooks", turns.outlooks),
        route("GET", "/targets", turns.targets, gm_only=False),
        route("GET", "/encounter", risk.of_encounter),
        route("GET", "/risk", risk.figures),
        route("POST", "/upload", commands.upload),
        route("GET", "/download", dialogs.download),
        route("GET", "/roster", dialogs.roster),
        route("GET", "/phones", dialogs.phones),
        route("POST", "/address", dialogs.choose_address),
    ]
    routes = [
        *linked,
        Mount(HOME, Router(linked, redirect_slashes=False)),
        Route(HOME, lambda it: RedirectResponse(f"{it.url.path}/?{it.url.query}")),
        Route("/api/openapi.json", lambda _: api.json_response(description())),
        Mount("/static", StaticFiles(directory=Path(__file__).with_name("static"))),
    ]
    handlers = dict.fromkeys((HTTPException, ScarbookError, ClientDisconnect), _explain)
    app = Starlette(routes=routes, lifespan=lifespan, exception_handlers=handlers)
    app.router.redirect_slashes = False  # Behind a proxy it would lead to plain http.
    return Gate(app, host.reach)


def _explain(request: Request, error: Exception) -> Response:
    answer, status, headers = {"ok": False, "error": "The request broke off."}, 400, None
    if isinstance(error, ScarbookError):
        answer, status = api.refusal(error)
    elif isinstance(error, HTTPException):
        answer["error"], status, headers = error.detail, error.status_code, error.headers
    if is_page(request):
        bare = status == 401 and request.url.path == "/" and not request.url.query
        return HTMLResponse(
            render("trouble.html", error=answer["error"], bare=bare), status, headers
        )
    response = api.json_response(answer, status)
    response.headers.update(headers or {})
    return response
