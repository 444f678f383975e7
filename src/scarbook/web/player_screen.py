"""What phones and the TV show. Only the players' view ever comes into this file."""

from scarbook.campaign.rights import team_of
from scarbook.campaign.service import Campaign
from scarbook.web.access import Visit
from scarbook.web.lineup import lineup
from scarbook.web.render import render

LATEST = 8


async def draw(visit: Visit, *, whole: bool) -> str:
    link, host = visit.link, visit.host
    me = link.team or visit.param("me")[:200]
    join = link.url(host.address) if link.role == "player" and host.lan else ""

    def html(campaign: Campaign) -> str:
        revision, view = campaign.snapshot(player=True)
        team = [each for each in team_of(view.table, me) if not each.boxed]
        commands = campaign.language.commands
        return render(
            "player.html" if whole else "player_parts.html",
            role=link.role,
            title=campaign.game.title,
            revision=revision,
            lineup=lineup(view),
            me=me if team else "",
            team=[view.row(each, sheet=True) for each in team],
            fighting=[each.name for each in view.fighters()],
            leaders=[it.name for it in view.table.party() if not view.table.owner_of(it)],
            allowed=[verb for verb, kind in commands.items() if kind.for_players],
            entries=(campaign.do(f"log --as player --last {LATEST}").entries or [])[::-1],
            join=join,
        )

    return await host.shared_work(visit.pulse, ("screen", whole, link.role, me), html)
