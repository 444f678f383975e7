"""Looking things up on the GM's screen."""

from starlette.responses import HTMLResponse, Response

from scarbook import limits
from scarbook.campaign.commands.book import Book
from scarbook.campaign.service import Campaign
from scarbook.engine.names import key
from scarbook.views.book import Heading, headings, under
from scarbook.web.screens.render import render
from scarbook.web.server.access import Visit
from scarbook.web.server.bodies import json_response
from scarbook.wording import as_name, nearest

MOST_ENTRIES = 30
_OWN = "own"
_BORNE = ("status", "trait", "item")


async def entries(visit: Visit) -> Response:
    def html(campaign: Campaign) -> str:
        game, table, kind = campaign.game, campaign.table, visit.param("kind")
        typed = visit.param("words")[: limits.NAME]
        own = {Heading(it.sort, it.name) for it in table.defined}
        of_the_kind = [
            it
            for it in headings(game, table)
            if kind in ("", it.kind) or (kind == _OWN and (it in own or it.is_imported))
        ]
        found = list(filter(Book([typed]).fits, of_the_kind))
        found.sort(key=lambda it: (not key(it.name).startswith(key(typed)), key(it.name)))
        guess = None if found else nearest(typed.lower(), [it.name.lower() for it in of_the_kind])
        return render(
            "book_entries.html",
            campaign,
            entries=[
                (entry, it in own)
                for it in found[:MOST_ENTRIES]
                for entry in under(game, table, it)
            ],
            more=len(found[MOST_ENTRIES:]),
            guess=guess and as_name(guess),
            verbs=campaign.language.commands,
        )

    return HTMLResponse(await visit.host.work(html))


async def abouts(visit: Visit) -> Response:
    """By name, a line on each of the entries that a list is showing."""

    def lines(campaign: Campaign) -> dict[str, str]:
        game, table, kind = campaign.game, campaign.table, visit.param("kind")
        kinds = _BORNE if kind in _BORNE else (kind,)
        known = {it.name.lower(): it for it in headings(game, table) if it.kind in kinds}
        return {
            name: " ".join(it.about for it in under(game, table, known[name.lower()]))
            for name in visit.request.query_params.getlist("name")[:MOST_ENTRIES]
            if name.lower() in known
        }

    return json_response({"ok": True, "abouts": await visit.host.work(lines)})
