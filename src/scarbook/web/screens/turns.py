"""Taking a turn on a page: each move's odds for the GM, and its targets on a phone."""

from typing import Any

from starlette.responses import HTMLResponse, Response

from scarbook import limits
from scarbook.analysis.odds.one_hit import odds_of_move
from scarbook.analysis.odds.question import Odds
from scarbook.campaign.access.rights import team_of
from scarbook.campaign.history.log import Log
from scarbook.campaign.service import Campaign
from scarbook.common.commands.using import (
    is_at_hand,
    supplies,
)
from scarbook.common.sheet import MoveCard
from scarbook.effects.sides import all_targets_of, enemies_of
from scarbook.engine.creatures import Creature
from scarbook.engine.table import Table
from scarbook.errors import Forbidden
from scarbook.language.command import Command
from scarbook.views.odds import hit_in_brief, hit_in_words
from scarbook.views.view import OpenOffer
from scarbook.web.screens.render import render
from scarbook.web.server.access import Visit
from scarbook.web.server.bodies import json_response
from scarbook.wording import as_name, as_sentence

_OFFERS_OUTLAST = 10
"""Entries, as far as a page looks for what brought them."""


async def outlooks(visit: Visit) -> Response:
    """By the name of each move of whoever has the turn, and then by the id of each target."""

    def figures(campaign: Campaign) -> dict[str, dict[int, dict[str, str]]]:
        view = campaign.snapshot()[1]
        table, odds = view.table, campaign.game.verbs().get("odds", Command)
        if (user := table.whose_turn()) is None or not issubclass(odds, Odds):
            return {}
        picked = [it for it in visit.picked(table, "who") if it is not user and not it.dead]
        enemies = enemies_of(table, user)
        found: dict[str, dict[int, dict[str, str]]] = {}
        room = limits.ODDS_CREATURES
        for card in view.moves(user):
            if (move := user.move_to_use(card.name)) is None:
                continue
            found[card.name] = {}
            is_unnamed = card.aims_at == "every enemy" or len(enemies) == 1
            targets = {it.id: it for it in picked + (enemies if is_unnamed else [])}
            for target in list(targets.values())[:room]:
                room -= 1
                if it := odds_of_move(campaign.game, table, odds, user, move, target):
                    told = {"brief": hit_in_brief(it), "full": hit_in_words(it)}
                    found[card.name][target.id] = told
        return found

    moves = await visit.ask(figures)
    return json_response({"ok": True, "moves": moves})


def items_of(table: Table[Any], user: Creature) -> dict[str, str]:
    """By label: those that it or its trainer has, and then the game's own that neither counts."""
    carried, uncounted = {}, {}
    for item in table.catalog().items.values():
        if "ball" in item.kinds:
            continue
        counts = [holder.counters[label] for holder, label in supplies(table, user, item)]
        if sum(counts):
            carried[f"{as_name(item.name)} ({sum(counts)} left)"] = item.name
        elif not counts and is_at_hand(table, user, item):
            uncounted[as_name(item.name)] = item.name
    return carried | uncounted


def what_brought_offers(campaign: Campaign) -> str:
    """The outcome of the latest entry that made an offer."""
    latest = campaign.do(Log(last=_OFFERS_OUTLAST)).entries or []
    standing = (it for it in reversed(latest) if it.remark != "undone")
    return next((it.outcome for it in standing if it.offers), "")


def _card_of(offer: OpenOffer) -> MoveCard:
    reach = offer.provided and as_sentence(f"only if {offer.provided}")
    return MoveCard(offer.caption, "", "", "another", takes_several=True, reach=reach, cuts_in=True)


async def targets(visit: Visit) -> Response:
    """For a player, only the players' view comes into this."""

    def html(campaign: Campaign) -> str:
        view = campaign.snapshot(player=visit.player)[1]
        table = view.table
        team = team_of(table, visit.link.team) if visit.player else list(table)
        if not (user := next((it for it in visit.picked(table, "user") if it in team), None)):
            raise Forbidden("This link is for your own team.")
        name = visit.param("move")
        offered = (
            _card_of(it)
            for it in view.offers(visit.link.team)
            if it.is_for_named and it.who is user
        )
        card = next((it for it in (*offered, *view.moves(user)) if it.name == name), None)
        is_attack = card is not None and card.aims_at in ("another", "every enemy")
        is_for_all = card is not None and card.aims_at in ("every enemy", "every ally")
        present = view.fighters() if table.in_battle(user) and is_attack else list(table)
        others = [it for it in present if not (it.boxed or it.dead or (is_attack and it is user))]
        ticked = [card.usual_target] if card else []
        if is_for_all:
            everybody = all_targets_of(view.rehearsal().table, user, user.move_to_use(name))
            ticked = [each.id for each in everybody]
        if move := card and user.move_to_use(name):
            rules = table.vocabulary.hits["move"]
            others = [it for it in others if not rules.out_of_reach(table, user, move, it)]
        others.sort(
            key=lambda it: ((it.in_party == user.in_party) == is_attack, not it.up, it not in team)
        )
        return render(
            "targets.html",
            source=f"targets?{visit.request.url.query}",
            user=user,
            card=card,
            is_for_several=is_for_all or (card and card.takes_several),
            ticked=ticked,
            is_off_turn=table.in_battle(user)
            and table.whose_turn() is not user
            and not (table.acts_out_of_turn(user) or (card and card.cuts_in)),
            items=items_of(table, user) if card is None else {},
            rows=[] if card and card.aims_at == "itself" else list(map(view.row, others)),
        )

    return HTMLResponse(await visit.host.work(html))
