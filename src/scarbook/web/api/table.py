"""`/api/table`: the table as the link may see it."""

from collections.abc import Awaitable

from msgspec import json
from starlette.responses import Response

from scarbook.campaign.service import Campaign
from scarbook.web.server.access import Visit
from scarbook.web.server.host import TableVersion


def table_json(visit: Visit, table_version: TableVersion) -> Awaitable[bytes]:
    def encode(campaign: Campaign) -> bytes:
        revision, view = campaign.snapshot(player=player)
        return json.encode({"revision": revision, "table": view.facts(team=team)})

    player, team = visit.player, visit.link.team
    return visit.host.shared_work(table_version, ("table", player, team), encode)


async def whole_table(visit: Visit) -> Response:
    return Response(await table_json(visit, visit.table_version), media_type="application/json")
