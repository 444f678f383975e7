"""What the GM's screen fetches when it is asked for: completions, rosters and links."""

import asyncio

from starlette.responses import HTMLResponse, Response

from scarbook.campaign.service import Campaign
from scarbook.engine.encounters import encounters_of
from scarbook.language.completion import complete
from scarbook.language.kinds import Choice
from scarbook.rosters.writing import written
from scarbook.web.screens.render import render
from scarbook.web.server.access import Visit
from scarbook.web.server.bodies import json_response, read_json

MOST_SUGGESTIONS = 12


async def completions(visit: Visit) -> Response:
    def suggest(campaign: Campaign) -> Response:
        line = visit.param("line")[:1000]
        begun, found = complete(campaign.language, campaign.game, campaign.table, line)
        return json_response({"ok": True, "begun": begun, "suggestions": found[:MOST_SUGGESTIONS]})

    return await visit.host.work(suggest)


async def roster(visit: Visit) -> Response:
    def html(campaign: Campaign) -> str:
        owners = [each for each in campaign.table if not each.owner and not each.boxed]
        known = campaign.game.roster()
        return render(
            "roster.html",
            owners=owners,
            columns=list(known.columns),
            encounters=encounters_of(campaign.table),
            has_own_tables=bool(known.own_tables),
        )

    return HTMLResponse(await visit.host.work(html))


async def download(visit: Visit) -> Response:
    ending = Choice("csv", "xlsx", "json").read(visit.param("format"), "format")
    content = await visit.ask(lambda it: written(it.game.roster(), it.table, f".{ending}"))
    headers = {"Content-Disposition": f'attachment; filename="roster.{ending}"'}
    return Response(content, headers=headers, media_type="application/octet-stream")


async def phones(visit: Visit) -> Response:
    def html(campaign: Campaign) -> str:
        table, links = campaign.table, visit.table_version.links
        teams = {link.team: link.url(host.address) for link in links if link.role == "team"}
        leaders = (it for it in table.party() if not (it.hidden or it.owner))
        return render(
            "phones.html",
            reach=host.reach,
            may_let_phones_in=visit.is_at_the_computer,
            addresses=host.reach.choices(),
            address=host.address,
            shared=next(link.url(host.address) for link in links if link.role == "player"),
            teams=teams,
            player_turns=table.options.player_turns,
            uninvited=[each for each in leaders if each.name not in teams],
        )

    host = visit.host
    return HTMLResponse(await host.work(html))


async def choose_address(visit: Visit) -> Response:
    await asyncio.to_thread(visit.host.choose_address, await read_json(visit.request, str))
    return json_response({"ok": True})
