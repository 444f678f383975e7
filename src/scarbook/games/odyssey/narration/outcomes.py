"""The gists of Last Odyssey's events."""

from scarbook.common.narration.gists import WORKING, Gist, Gists, harm
from scarbook.common.narration.narrator import Narration
from scarbook.games.odyssey import events
from scarbook.games.odyssey.state import OdysseyTable

NARRATION = Narration()
NARRATION.always([WORKING], events.BaseDamageWorkedOut, events.InitiativeCalled)
NARRATION.always([WORKING, None], events.CameFromTheBook)
NARRATION.always([Gist("wound", "downed")], events.Downed)


@NARRATION.gist_of
def _spent(it: events.Spent, table: OdysseyTable) -> Gists:
    return [None if it.anima else WORKING]


@NARRATION.gist_of
def _attack_rolled(it: events.AttackRolled, table: OdysseyTable) -> Gists:
    hit = it.hit
    if hit.reflected_by or not hit.attacker:
        return [WORKING]
    verbs = ("misses", "hits") if hit.aim.school else ("fails on", "works on")
    return [
        Gist("blow", f"{hit.attacker.name}'s {hit.move.name} {verbs[it.lands]} {hit.target.name}."),
        WORKING,
    ]


@NARRATION.gist_of
def _shell_hit(it: events.ShellHit, table: OdysseyTable) -> Gists:
    left = f"Shell {it.victim.shell}" if it.victim.shell else "Shell broken"
    return [Gist("harm") if it.harm.cause.effect else harm(it.amount, left)]


@NARRATION.gist_of
def _damaged(it: events.Damaged, table: OdysseyTable) -> Gists:
    return [Gist("harm") if it.harm.cause.effect else harm(it.amount, it.victim.hp)]
