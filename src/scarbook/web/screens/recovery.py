"""Between battles: the ways in which each hurt creature can recover."""

from typing import Any

from msgspec import Struct
from starlette.responses import HTMLResponse, Response

from scarbook import limits
from scarbook.analysis.forecast.question import CommandWords, Forecast, Way, forecast_for, is_fit
from scarbook.campaign.service import Campaign
from scarbook.engine.creatures import Creature
from scarbook.engine.dice import Dice, lowest
from scarbook.engine.table import Table
from scarbook.errors import Refused
from scarbook.language.captions import in_words
from scarbook.language.command import Action, Command
from scarbook.language.meaning import spelt_out
from scarbook.views.forecast import quantile, when, why_never
from scarbook.web.screens.render import render
from scarbook.web.server.access import Visit
from scarbook.wording import with_capital


class Offer(Struct, frozen=True):
    way: Way
    name: str
    fit: str
    facts: list[str]
    steps: list[str]
    first_step: CommandWords
    obstacle: str
    """Why it cannot be begun, such as an empty purse."""


class WaysToRecover(Struct, frozen=True):
    patient: Creature
    offers: list[Offer]
    note: str

    @property
    def best(self) -> Offer | None:
        """The quickest that can be paid to its end. Of equals, the cheapest is listed first."""
        open_ways = (it for it in self.offers if not (it.obstacle or it.way.shortfall))
        times = ((quantile(it.way.fit, 0.5), it) for it in open_ways)
        fitting = [(time, it) for time, it in times if time is not None and it.steps]
        return min(fitting, key=lambda it: it[0])[1] if fitting else None


def _ways_to_recover(
    campaign: Campaign, table: Table[Any], patients: list[Creature]
) -> list[WaysToRecover]:
    question = campaign.game.verbs().get("forecast", Command)()
    if not isinstance(question, Forecast):
        return []
    outlooks = []
    for patient in patients:
        found = forecast_for(question, campaign.game, table, patient)
        offers = [_offer(campaign, table, patient, way) for way in found.ways]
        outlooks.append(WaysToRecover(patient, offers, found.note))
    return outlooks


def _offer(campaign: Campaign, table: Table[Any], patient: Creature, way: Way) -> Offer:
    steps = [campaign.language.parse(it).command for it in way.steps]
    facts = [
        why_never(way, table.ailments(patient)),
        way.helper and f"with {way.helper}",
        "" if way.cost == "nothing" else way.cost,
    ]
    return Offer(
        way,
        with_capital(way.way),
        when(way.fit, way.unit),
        list(filter(None, facts)),
        list(map(in_words, steps)),
        way.steps[0] if steps else (),
        _obstacle(campaign, table, steps[0]) if steps else "",
    )


def _obstacle(campaign: Campaign, table: Table[Any], step: Command) -> str:
    assert isinstance(step, Action)
    try:
        campaign.game.rehearse(table, spelt_out(table, step), Dice((), lowest))
    except Refused as refusal:
        return str(refusal)
    return ""


async def best_ways(visit: Visit) -> Response:
    def html(campaign: Campaign) -> str:
        revision, view = campaign.snapshot()
        party = (each for each in view.table.party() if not each.dead)
        hurt = [each for each in party if not is_fit(view.table, each)][: limits.ODDS_CREATURES]
        outlooks = _ways_to_recover(campaign, view.table, hurt)
        return render("best_ways.html", campaign, revision=revision, outlooks=outlooks)

    return HTMLResponse(await visit.ask(html))


async def every_way(visit: Visit) -> Response:
    def html(campaign: Campaign) -> str:
        revision, view = campaign.snapshot()
        outlooks = _ways_to_recover(campaign, view.table, visit.picked(view.table, "who")[:1])
        if not outlooks:
            raise Refused("They are no longer at the table.")
        return render("ways.html", campaign, revision=revision, outlook=outlooks[0], when=when)

    return HTMLResponse(await visit.ask(html))
