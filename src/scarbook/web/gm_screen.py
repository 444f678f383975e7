"""What the GM's screen shows, and the dialogs that it fetches."""

from typing import Any

from msgspec import structs
from starlette.responses import HTMLResponse, Response

from scarbook.campaign.forecast import is_fit, prognosis, when
from scarbook.campaign.log import Log
from scarbook.campaign.odds import risk
from scarbook.campaign.reference import paragraphs, rules_by_id
from scarbook.campaign.service import Campaign
from scarbook.campaign.views import View
from scarbook.commands.completion import complete
from scarbook.commands.language import write
from scarbook.commands.words import split
from scarbook.kernel import limits
from scarbook.kernel.estimates import Forecast
from scarbook.kernel.kinds import Choice
from scarbook.kernel.lookup import named
from scarbook.kernel.table import Creature
from scarbook.kernel.wording import UNPRINTABLE
from scarbook.rosters.writing import written
from scarbook.web import forms
from scarbook.web.access import Visit
from scarbook.web.api import json_response
from scarbook.web.lineup import lineup
from scarbook.web.render import render

CHARTED_ROUNDS = 5
LOG_PAGE = 25
MOST_SUGGESTIONS = 12


async def draw(visit: Visit, *, whole: bool) -> str:
    def html(campaign: Campaign) -> str:
        revision, view = campaign.snapshot()
        game, table, language = campaign.game, view.table, campaign.language
        present = (each for each in table if not each.boxed)
        chosen = named(table, visit.param("sheet")) or table.whose_turn() or next(present, None)
        return render(
            "gm.html" if whole else "gm_parts.html",
            role="gm",
            title=game.title,
            revision=revision,
            lineup=lineup(view),
            panels=[] if table.battle else game.sheets.recovery(table),
            risks=_risks(view),
            sheet=view.row(chosen, sheet=True) if chosen else None,
            settings=forms.settings(language, table, chosen) if chosen else {},
            statuses=[status.name for status in chosen.statuses] if chosen else [],
            buttons=forms.sheet_buttons(game, table, chosen) if chosen else {},
            topics=forms.palette(language),
            kinds=forms.damage_choices(language),
            verbs=game.verbs(),
            sources=forms.sources(game, view.fighters()),
            **_log(visit, campaign, view, chosen),
        )

    return await visit.host.work(html)


def _risks(view: View) -> dict[str, tuple[str, list[str]]]:
    """By name: what another such hit would do, and the command that charts more of them."""
    risks = {}
    for creature in view.fighters()[: limits.ODDS_CREATURES]:
        odds = view.game.another_such_hit(view.table, creature) if creature.up else None
        if odds and (told := risk(odds, view.table, creature)):
            risks[creature.name] = told, split(write(structs.replace(odds, rounds=CHARTED_ROUNDS)))
    return risks


async def forecast(visit: Visit) -> Response:
    def html(campaign: Campaign) -> str:
        game, table, kind = (
            campaign.game,
            campaign.table,
            campaign.language.commands.get("forecast"),
        )
        question = kind() if kind else None
        party = (each for each in table if each.in_party and not each.boxed and not each.dead)
        hurt = [each for each in party if not is_fit(each)][: limits.ODDS_CREATURES]
        if not isinstance(question, Forecast):
            return ""
        prognoses = [prognosis(question, game, table, each) for each in hurt]
        titles = dict.fromkeys(way.way for each in prognoses for way in each.ways)
        return render("forecast.html", prognoses=prognoses, titles=list(titles), when=when)

    return HTMLResponse(await visit.host.shared_work(visit.pulse, "forecast", html))


def _log(visit: Visit, campaign: Campaign, view: View, chosen: Creature | None) -> dict[str, Any]:
    pages = int(text) if (text := visit.param("pages")[:2]).isdecimal() else 1
    about = [chosen.name] if chosen and visit.param("about") else []
    find = UNPRINTABLE.sub(" ", visit.param("find")).strip()[: limits.NOTE]
    log = campaign.do(Log(about, find=find, last=LOG_PAGE * max(1, pages)))
    rules = {
        rule.id: (rule.title, list(paragraphs(view.game, rule)))
        for rule in rules_by_id(view.game).values()
    }
    entries = (log.entries or [])[::-1]
    return {"entries": entries, "more": bool(entries and log.advice), "rules": rules}


async def form(visit: Visit) -> Response:
    def html(campaign: Campaign) -> str:
        kind, _ = campaign.language.pick(visit.param("verb").split())
        if kind.verb == "option":
            return render("options.html", options=forms.house_rules(campaign.game, campaign.table))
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
        leaders = (it for it in table if it.in_party and not (it.hidden or it.boxed or it.owner))
        return render(
            "phones.html",
            lan=host.lan,
            shared=next(link.url(host.address) for link in links if link.role == "player"),
            teams=teams,
            uninvited=[each.name for each in leaders if each.name not in teams],
        )

    host = visit.host
    return HTMLResponse(await host.work(html))
