"""What phones and the TV show. Only the players' view ever comes into this file."""

from scarbook.campaign.access.rights import team_of
from scarbook.campaign.service import Campaign
from scarbook.web.forms.controls import captions
from scarbook.web.forms.switches import sides_of_a_switch
from scarbook.web.screens.lineup import lineup
from scarbook.web.screens.render import render
from scarbook.web.screens.turns import items_of
from scarbook.web.server.access import Visit

LATEST = 8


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
            takes_turns=link.role == "team"
            and table.options.player_turns
            and "use" in game.verbs(),
            must_roll=table.options.dice == "ask",
            fights=any(map(table.in_battle, team)),
            has_moves=any(each.moves for each in team),
            moves={each.id: view.moves(each) for each in team},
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
