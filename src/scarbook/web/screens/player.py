"""What phones and the TV show. Only the players' view ever comes into this file."""

from collections.abc import Sequence

from msgspec import structs

from scarbook.campaign.access.rights import team_of
from scarbook.campaign.service import Campaign
from scarbook.common.commands.using import Using
from scarbook.common.sheet import MoveCard
from scarbook.engine.creatures import Creature
from scarbook.engine.lookup import Found
from scarbook.views.board import Row
from scarbook.views.view import View
from scarbook.web.forms.controls import captions
from scarbook.web.forms.switches import sides_of_a_switch
from scarbook.web.screens.lineup import lineup
from scarbook.web.screens.render import render
from scarbook.web.screens.turns import items_of
from scarbook.web.server.access import Visit

LATEST = 8
IN_THE_STRIP = 6


def _companions(view: View, team: Sequence[Creature]) -> list[Row]:
    """The rest of the party. If they are many, those who fight, or else those who lead a team."""
    table = view.table
    others = [it for it in table.party() if not it.boxed and it not in team]
    if len(others) > IN_THE_STRIP:
        fighting = list(filter(table.in_battle, others))
        others = fighting or [it for it in others if not table.owner_of(it)]
    return list(map(view.row, others))


def _cards(view: View, user: Creature) -> list[MoveCard]:
    """Barred too where only a player would be refused, as for a second action."""
    use, table = view.game.verbs().get("use"), view.table
    if use is None or not issubclass(use, Using):
        return view.moves(user)
    return [
        it
        if it.barred
        else structs.replace(
            it, barred=use(Found.of(user), it.name).why_not_for_players(table) or ""
        )
        for it in view.moves(user)
    ]


async def draw(visit: Visit, *, whole: bool) -> str:
    link, host = visit.link, visit.host
    shows_code = link.role == "player" and host.reach.beyond_this_computer

    def html(campaign: Campaign) -> str:
        revision, view = campaign.snapshot(player=True)
        view.wait_between_turns()
        game, table = campaign.game, view.table
        me = link.team or next((each.name for each in visit.picked(table, "me")), "")
        team = [each for each in team_of(table, me) if not each.boxed]
        fielded, ready = sides_of_a_switch(game, table, team)
        is_my_turn = table.whose_turn() in team
        return render(
            "player.html" if whole else "player_parts.html",
            role=link.role,
            captions=captions(campaign.language),
            title=game.title,
            revision=revision,
            version=visit.table_version.version(revision),
            lineup=lineup(view),
            me=me if team else "",
            team=[view.row(each, sheet=True) for each in team],
            companions=_companions(view, team) if link.role == "team" else [],
            takes_turns=link.role == "team"
            and table.options.player_turns
            and "use" in game.verbs(),
            must_roll=table.options.dice == "ask",
            fighting=[each.id for each in team if table.in_battle(each)],
            has_moves=any(each.moves for each in team),
            moves={each.id: _cards(view, each) for each in team},
            with_items=[each.id for each in team if each.up and items_of(table, each)],
            offers=view.offers(me) if team else [],
            reminders=view.reminders() if is_my_turn else [],
            turn_buttons=view.turn_buttons() if is_my_turn else {},
            players_buttons={each.id: view.players_buttons(each) for each in team},
            granted=[each.id for each in team if table.acts_out_of_turn(each)],
            fielded=list(map(view.row, fielded)),
            ready=list(map(view.row, ready)),
            leaders=[view.row(it) for it in table.party() if not table.owner_of(it)],
            allowed=[verb for verb, it in campaign.language.commands.items() if it.for_players],
            entries=(campaign.do(f"log --as player --last {LATEST}").entries or [])[::-1],
            join=link.url(visit.table_version.address) if shows_code else "",
        )

    whose = link.team or visit.param("me")[:20]
    return await host.shared_work(visit.table_version, ("screen", whole, link.role, whose), html)
