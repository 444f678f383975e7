"""Giving players links of their own, and taking them back. Neither is a log entry."""

from typing import Annotated

from scarbook.campaign.access.links import Links, Role
from scarbook.campaign.context import CommandContext, Question
from scarbook.engine.lookup import find
from scarbook.engine.names import spelling
from scarbook.errors import NotUnderstood, Refused
from scarbook.language.command import Arg, Flag, Target
from scarbook.language.kinds import Choice, Text
from scarbook.views.reply import Reply, plain_lines


class Invite(Question, frozen=True):
    """Make a link whose holder plays one team: its HP, its switches and its turns."""

    verb = "invite"
    caption = "Invite a player"
    example = "invite Ren"
    writes = True
    hints = {"--revoke": "To take a link back, use `revoke NAME`."}

    who: Target

    def answer(self, context: CommandContext) -> Reply:
        leader, links = find(context.table, self.who), Links(context.store)
        if not leader.in_party or leader.hidden:
            raise Refused(f"{leader.name} is a foe or hidden, so no player can have its team.")
        link, address = links.grant("team", leader.name), links.address()
        advice = "" if address else "Put the address that `scarbook serve --lan` prints before it."
        lines = plain_lines([f"The link for {leader.name}'s team: {link.url(address)}"])
        return Reply(lines, token=link.token, url=link.url(address), advice=advice, wrote=True)


class Revoke(Question, frozen=True):
    """Make a team's link stop working, or replace the players' shared link or the GM's."""

    verb = "revoke"
    caption = "End a link"
    example = "revoke Ren"
    writes = True

    who: Annotated[str | None, Arg(Text("NAME"))] = None
    link: Annotated[
        Role | None,
        Flag(
            Choice("player", "gm", captions={"player": "Everybody's", "gm": "The GM's"}),
            "replace that link",
        ),
    ] = None

    def answer(self, context: CommandContext) -> Reply:
        links = Links(context.store)
        if (self.who is None) == (self.link is None):
            raise NotUnderstood(
                "Give either NAME, for the link of a team, or --link for one of the others."
            )
        if self.link:
            links.revoke(self.link)
            link = links.grant(self.link)
            url = link.url(links.address())
            lines = plain_lines([f"The old {self.link} link no longer works. The new one: {url}"])
            return Reply(lines, token=link.token, url=url, wrote=True)
        # Its creature may have left the table, and the link still be out there.
        teams = {spelling(link.team): link.team for link in links.all() if link.team}
        team = teams.get(spelling(self.who or "")) or find(context.table, self.who or "").name
        done = "no longer works" if links.revoke("team", team) else "does not exist"
        return Reply(plain_lines([f"The link for {team}'s team {done}."]), wrote=True)
