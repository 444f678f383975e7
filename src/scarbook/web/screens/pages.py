"""The page for a token, and the parts of it that change."""

from starlette.responses import HTMLResponse, Response

from scarbook.web.screens import gm, player
from scarbook.web.server.access import Visit


async def _drawn(visit: Visit, *, whole: bool) -> Response:
    side = player if visit.player else gm
    return HTMLResponse(await side.draw(visit, whole=whole))


async def page(visit: Visit) -> Response:
    return await _drawn(visit, whole=True)


async def screen(visit: Visit) -> Response:
    return await _drawn(visit, whole=False)
