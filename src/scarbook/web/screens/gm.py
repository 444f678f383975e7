"""What the GM's screen shows."""

from contextlib import suppress
from datetime import datetime
from itertools import count
from typing import Any

from msgspec import structs

from scarbook import limits
from scarbook.analysis.odds.one_hit import odds_of_last_hit
from scarbook.analysis.odds.question import Odds
from scarbook.campaign.commands.reference import paragraphs, rules_by_id
from scarbook.campaign.history.log import Log
from scarbook.campaign.service import Campaign
from scarbook.campaign.storage.folders import name_of
from scarbook.engine.creatures import Creature
from scarbook.engine.encounters import encounters_of
from scarbook.errors import Refused
from scarbook.language.command import Command
from scarbook.language.parser import write
from scarbook.language.words import split
from scarbook.views.odds import another_hit_in_words
from scarbook.views.view import View
from scarbook.web.forms import controls
from scarbook.web.screens.lineup import lineup
from scarbook.web.screens.render import render
from scarbook.web.screens.turns import what_brought_offers
from scarbook.web.server.access import Visit
from scarbook.wording import UNPRINTABLE

CHARTED_ROUNDS = 5
LOG_PAGE = 25


async def draw(visit: Visit, *, whole: bool) -> str:
    def html(campaign: Campaign) -> str:
        revision, view = campaign.snapshot()
        game, table, language = campaign.game, view.table, campaign.language
        present = (each for each in table if not each.boxed)
        acting = table.whose_turn()
        at_first = acting or next(present, None)
        chosen = at_first if whole else next(iter(visit.picked(table, "sheet")), None)
        return render(
            "gm.html" if whole else "gm_parts.html",
            campaign,
            role="gm",
            title=game.title,
            campaign_name=name_of(visit.host.path),
            leads_to_first_page=visit.is_at_the_computer,
            players_wait=not visit.host.reach.beyond_this_computer
            and any(link.team for link in visit.table_version.links),
            is_demo=visit.host.is_demo,
            warning=visit.host.backup_warning,
            revision=revision,
            version=visit.table_version.version(revision),
            names={each.id: each.name for each in table},
            lineup=lineup(view),
            panels=[] if table.battle else game.sheets.recovery(table),
            reminders=view.reminders(),
            offers=(offers := view.offers()),
            brought_by=what_brought_offers(campaign) if offers else "",
            moves=view.moves(acting) if acting else [],
            turn_buttons=view.turn_buttons(),
            encounters=(encounters := encounters_of(table)),
            next_encounter=next(n for n in count(1) if f"Encounter {n}" not in encounters),
            risks=_risks(view),
            waits_in=chosen.encounter if chosen and chosen.boxed else "",
            sheet=view.row(chosen, sheet=True) if chosen else None,
            settings=controls.numbers_of(game, chosen) if chosen else {},
            statuses=[status.name for status in chosen.statuses] if chosen else [],
            buttons=controls.sheet_buttons(game, table, chosen) if chosen else ({}, {}),
            topics=controls.palette(language),
            captions=controls.captions(language),
            kinds=controls.damage_choices(game),
            verbs=game.verbs(),
            sources=controls.sources(game, view.fighters()),
            **_log(visit, campaign, view, chosen),
        )

    if visit.param("find") or visit.param("about"):  # Either may read the whole log.
        return await visit.ask(html)
    return await visit.host.shared_work(
        visit.table_version, ("gm", whole, visit.is_at_the_computer, visit.request.url.query), html
    )


def _risks(view: View) -> dict[int, tuple[str, list[str]]]:
    """By id: what another such hit would do, and the command that charts more of them."""
    risks: dict[int, tuple[str, list[str]]] = {}
    question = view.game.verbs().get("odds", Command)
    if not issubclass(question, Odds):
        return risks
    for creature in view.fighters()[: limits.ODDS_CREATURES]:
        odds = question.another_such_hit(view.table, creature) if creature.up else None
        if odds is None:
            continue
        with suppress(Refused):  # A row goes without an answer that cannot be had.
            odds.check(view.table)
            if (hit := odds_of_last_hit(view.game, view.table, odds, creature)) is None:
                continue  # Its attacker cannot strike just now, and 0% would mislead.
            told = another_hit_in_words(hit, creature.name)
            risks[creature.id] = told, split(write(structs.replace(odds, rounds=CHARTED_ROUNDS)))
    return risks


def _log(visit: Visit, campaign: Campaign, view: View, chosen: Creature | None) -> dict[str, Any]:
    pages = int(text) if (text := visit.param("pages")[:2]).isdecimal() else 1
    about = [chosen.name] if chosen and visit.param("about") else []
    find = UNPRINTABLE.sub(" ", visit.param("find")).strip()[: limits.NOTE]
    log = campaign.do(Log(about, find=find, last=LOG_PAGE * max(1, pages)))
    rules = {
        rule.id: (rule.title, list(paragraphs(view.game, rule)))
        for rule in rules_by_id(view.game).values()
    }
    entries = [(it, datetime.fromisoformat(it.at).astimezone()) for it in log.entries or []][::-1]
    return {"entries": entries, "more": bool(entries and log.advice), "rules": rules}
