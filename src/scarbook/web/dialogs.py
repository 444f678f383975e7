"""What the GM's screen fetches when it is asked for: forms, completions, rosters and links."""

import asyncio

from starlette.responses import HTMLResponse, Response

from scarbook.campaign.service import Campaign
from scarbook.common.panels import Word
from scarbook.language.command import fields_of
from scarbook.language.completion import complete
from scarbook.language.kinds import Choice
from scarbook.rosters.writing import written
from scarbook.web import controls, forms
from scarbook.web.access import Visit
from scarbook.web.api import json_response, read_json
from scarbook.web.render import render

MOST_SUGGESTIONS = 12


async def form(visit: Visit) -> Response:
    def html(campaign: Campaign) -> str:
        kind, _ = campaign.language.pick(visit.param("verb").split())
        if kind.verb == "option":
            return render(
                "options.html", options=controls.house_rules(campaign.game, campaign.table)
            )
        table = campaign.table
        begun: dict[str, Word] = {}
        for field in fields_of(kind):
            if field.kind.names_creatures and not field.positional:
                for creature in visit.picked(table, field.name):
                    begun[field.name] = creature.id
            elif not field.kind.names_creatures and (word := visit.param(field.name)):
                begun[field.name] = word
        for creature in visit.picked(table, "first"):
            begun[fields_of(kind)[0].name] = creature.id
        form = forms.form_for(campaign.game, table, kind, visit.picked(table, "who"), begun)
        return render("form.html", form=form)

    return HTMLResponse(await visit.host.work(html))


async def completions(visit: Visit) -> Response:
    def suggest(campaign: Campaign) -> Response:
        line = visit.param("line")[:1000]
        begun, found = complete(campaign.language, campaign.game, campaign.table, line)
        return json_response({"ok": True, "begun": begun, "suggestions": found[:MOST_SUGGESTIONS]})

    return await visit.host.work(suggest)


async def roster(visit: Visit) -> Response:
    def html(campaign: Campaign) -> str:
        owners = [each for each in campaign.table if not each.owner and not each.boxed]
        return render("roster.html", owners=owners, columns=list(campaign.game.roster().columns))

    return HTMLResponse(await visit.host.work(html))


async def download(visit: Visit) -> Response:
    ending = Choice("csv", "xlsx", "json").read(visit.param("format"), "format")
    content = await visit.host.work(lambda it: written(it.game.roster(), it.table, f".{ending}"))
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
            addresses=host.reach.choices(),
            address=host.address,
            shared=next(link.url(host.address) for link in links if link.role == "player"),
            teams=teams,
            uninvited=[each for each in leaders if each.name not in teams],
        )

    host = visit.host
    return HTMLResponse(await host.work(html))


async def choose_address(visit: Visit) -> Response:
    await asyncio.to_thread(visit.host.choose_address, await read_json(visit.request, str))
    return json_response({"ok": True})
