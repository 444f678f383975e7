"""The page for a token, and the parts of it that change."""

import asyncio

from msgspec import Struct
from starlette.responses import HTMLResponse, Response

from scarbook import games
from scarbook.web.screens import gm, player
from scarbook.web.screens.render import render
from scarbook.web.server.access import Visit
from scarbook.web.server.bodies import json_response, read_json


async def _drawn(visit: Visit, *, whole: bool) -> Response:
    side = player if visit.player else gm
    return HTMLResponse(await side.draw(visit, whole=whole))


async def page(visit: Visit) -> Response:
    if visit.table_version.revision is not None:
        return await _drawn(visit, whole=True)
    choices = games.titles()
    file = visit.host.path and visit.host.path.name
    return HTMLResponse(render("start.html", role=visit.link.role, games=choices, file=file))


async def screen(visit: Visit) -> Response:
    return await _drawn(visit, whole=False)


class NewCampaign(Struct):
    rules: str
    name: str = ""


async def start(visit: Visit) -> Response:
    wanted = await read_json(visit.request, NewCampaign)
    await asyncio.to_thread(visit.host.start, wanted.name, wanted.rules)
    return json_response({"ok": True})
