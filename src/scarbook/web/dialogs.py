"""What the GM's screen fetches when it is asked for: forms, completions, rosters and links."""

from starlette.responses import HTMLResponse, Response

from scarbook.campaign.service import Campaign
from scarbook.commands.completion import complete
from scarbook.kernel.kinds import Choice
from scarbook.rosters.writing import written
from scarbook.web import controls, forms
from scarbook.web.access import Visit
from scarbook.web.api import json_response
from scarbook.web.render import render

MOST_SUGGESTIONS = 12


async def form(visit: Visit) -> Response:
    def html(campaign: Campaign) -> str:
        kind, _ = campaign.language.pick(visit.param("verb").split())
        if kind.verb == "option":
            return render(
                "options.html", options=controls.house_rules(campaign.game, campaign.table)
            )
        selected = visit.request.query_params.getlist("who")
        return render(
            "form.html", form=forms.form_for(campaign.game, campaign.table, kind, selected)
        )

    return HTMLResponse(await visit.host.work(html))


async def completions(visit: Visit) -> Response:
    def suggest(campaign: Campaign) -> Response:
        line = visit.param("line")[:1000]
        begun, found = complete(campaign.language, campaign.game, campaign.table, line)
        return json_response({"begun": begun, "suggestions": found[:MOST_SUGGESTIONS]})

    return await visit.host.work(suggest)


async def roster(visit: Visit) -> Response:
    def html(campaign: Campaign) -> str:
        owners = [each.name for each in campaign.table if not each.owner and not each.boxed]
        return render("roster.html", owners=owners, columns=list(campaign.game.roster().columns))

    return HTMLResponse(await visit.host.work(html))


async def download(visit: Visit) -> Response:
    ending = Choice("csv", "xlsx", "json").read(visit.param("format"), "format")
    content = await visit.host.work(lambda it: written(it.game.roster(), it.table, f".{ending}"))
    headers = {"Content-Disposition": f'attachment; filename="roster.{ending}"'}
    return Response(content, headers=headers, media_type="application/octet-stream")


async def phones(visit: Visit) -> Response:
    def html(campaign: Campaign) -> str:
        table, links = campaign.table, visit.pulse.links
        teams = {link.team: link.url(host.address) for link in links if link.role == "team"}
        leaders = (it for it in table.party() if not (it.hidden or it.owner))
        return render(
            "phones.html",
            lan=host.lan,
            shared=next(link.url(host.address) for link in links if link.role == "player"),
            teams=teams,
            uninvited=[each.name for each in leaders if each.name not in teams],
        )

    host = visit.host
    return HTMLResponse(await host.work(html))
