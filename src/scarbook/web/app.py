"""The routes."""

import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Mount, Route, Router, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from scarbook.errors import FileTrouble, ScarbookError
from scarbook.web.api.commands import Commands, refusal
from scarbook.web.api.openapi import description
from scarbook.web.api.streams import Streams
from scarbook.web.api.table import whole_table
from scarbook.web.screens import book, dialogs, first_page, forms, pages, recovery, risk, turns
from scarbook.web.screens.render import render
from scarbook.web.server.access import (
    FIRST_PAGE,
    Handler,
    LobbyHandler,
    for_the_first_page,
    guarded,
    is_page,
)
from scarbook.web.server.bodies import json_response
from scarbook.web.server.gate import Gate
from scarbook.web.server.lobby import Lobby
from scarbook.web.server.seats import HOME

# Windows takes these from its registry, where they are often wrong, and the page would not run.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def make_app(lobby: Lobby, streams: Streams) -> ASGIApp:
    commands = Commands()
    for ending, media_type in _TYPES.items():
        mimetypes.add_type(media_type, ending)

    def route(method: str, path: str, handler: Handler, *, gm_only: bool = True) -> Route:
        return Route(path, guarded(lobby, handler, gm_only=gm_only), methods=[method])

    def first_page_route(method: str, path: str, handler: LobbyHandler) -> Route:
        return Route(FIRST_PAGE + path, for_the_first_page(lobby, handler), methods=[method])

    command = guarded(lobby, commands.command, gm_only=False)
    linked = [
        route("GET", "/", pages.page, gm_only=False),
        route("GET", "/screen", pages.screen, gm_only=False),
        WebSocketRoute("/live", streams.versions),
        Route("/api/command", commands.or_as_before(command), methods=["POST"]),
        route("GET", "/api/table", whole_table, gm_only=False),
        route("GET", "/api/events", streams.tables, gm_only=False),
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
        first_page_route("GET", "", first_page.page),
        first_page_route("GET", "running", first_page.send_in),
        first_page_route("POST", "open", first_page.open_campaign),
        first_page_route("POST", "new", first_page.new_campaign),
        first_page_route("POST", "demo", first_page.open_demo),
        first_page_route("POST", "backup", first_page.back_up),
        first_page_route("POST", "restore", first_page.restore_backup),
        first_page_route("POST", "phones", first_page.switch_phones),
        first_page_route("POST", "quit", first_page.quit_scarbook),
    ]
    routes = [
        *linked,
        Mount(HOME, Router(linked, redirect_slashes=False)),
        Route(HOME, lambda it: RedirectResponse(f"{it.url.path}/?{it.url.query}")),
        Route("/api/openapi.json", lambda _: json_response(description())),
        Mount("/static", StaticFiles(directory=Path(__file__).with_name("static"))),
    ]
    handlers = dict.fromkeys((HTTPException, ScarbookError, ClientDisconnect), _explain)
    app = Starlette(routes=routes, exception_handlers=handlers)
    app.router.redirect_slashes = False  # Behind a proxy it would lead to plain http.
    return Gate(app, lobby.reach)


def _explain(request: Request, error: Exception) -> Response:
    answer, status, headers = {"ok": False, "error": "The request broke off."}, 400, None
    if isinstance(error, ScarbookError):
        answer, status = refusal(error)
    elif isinstance(error, HTTPException):
        answer["error"], status, headers = error.detail, error.status_code, error.headers
    if is_page(request):
        html = render("trouble.html", error=answer["error"], is_lost=isinstance(error, FileTrouble))
        return HTMLResponse(html, status, headers)
    response = json_response(answer, status)
    response.headers.update(headers or {})
    return response
