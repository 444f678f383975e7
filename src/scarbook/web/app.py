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
from scarbook.web.api.commands import Commands, refusal
from scarbook.web.api.openapi import description
from scarbook.web.api.streams import Streams
from scarbook.web.api.table import whole_table
from scarbook.web.screens import book, dialogs, forms, pages, recovery, risk, turns
from scarbook.web.screens.render import render
from scarbook.web.server.access import HOME, Handler, guarded, is_page
from scarbook.web.server.bodies import json_response
from scarbook.web.server.gate import Gate
from scarbook.web.server.host import Host

# Windows takes these from its registry, where they are often wrong, and the page would not run.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def make_app(host: Host) -> ASGIApp:
    streams, commands = Streams(host), Commands()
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
        route("GET", "/api/table", whole_table, gm_only=False),
        route("GET", "/api/events", streams.tables, gm_only=False),
        route("POST", "/start", pages.start),
        route("GET", "/form", forms.form),
        route("GET", "/move", forms.move),
        route("GET", "/correction", forms.correction),
        route("GET", "/book", book.entries),
        route("GET", "/abouts", book.abouts),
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
        Route("/api/openapi.json", lambda _: json_response(description())),
        Mount("/static", StaticFiles(directory=Path(__file__).with_name("static"))),
    ]
    handlers = dict.fromkeys((HTTPException, ScarbookError, ClientDisconnect), _explain)
    app = Starlette(routes=routes, lifespan=lifespan, exception_handlers=handlers)
    app.router.redirect_slashes = False  # Behind a proxy it would lead to plain http.
    return Gate(app, host.reach)


def _explain(request: Request, error: Exception) -> Response:
    answer, status, headers = {"ok": False, "error": "The request broke off."}, 400, None
    if isinstance(error, ScarbookError):
        answer, status = refusal(error)
    elif isinstance(error, HTTPException):
        answer["error"], status, headers = error.detail, error.status_code, error.headers
    if is_page(request):
        bare = status == 401 and request.url.path == "/" and not request.url.query
        return HTMLResponse(
            render("trouble.html", error=answer["error"], bare=bare), status, headers
        )
    response = json_response(answer, status)
    response.headers.update(headers or {})
    return response
