"""The fight that a question is about, and how it is set up."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from msgspec import Struct, structs

from scarbook import limits
from scarbook.analysis.chances import drawing
from scarbook.analysis.fight import Fight
from scarbook.analysis.risk.kits import kit_of
from scarbook.analysis.risk.question import Risk
from scarbook.common.game import AnyGame
from scarbook.engine.creatures import Creature
from scarbook.engine.dice import Dice
from scarbook.engine.table import Table
from scarbook.errors import Refused, TooLarge
from scarbook.language.command import Action, Command, Request
from scarbook.language.meaning import action_of, spelt_out
from scarbook.language.parser import with_rolls, write

Deed = tuple[Action, tuple[int, ...]]
"""With any rolls that it was given."""
_SAMPLES = 50


class Matchup(Struct, frozen=True):
    """All that another process needs in order to play the same fights."""

    game: AnyGame
    question: Risk
    seed: int
    table: Table[Any]
    """What each fight begins with."""
    done: list[str]
    """The commands that are in `table` already."""
    lead_in: list[Deed]
    """Those that are played for each fight, since dice have a say."""
    before: Table[Any]
    """One way in which the table can stand before the start, which may itself do harm."""
    sample: Table[Any]
    """The same, once the battle is on."""
    has_start: bool
    """Whether the last command starts the battle."""

    def fight(self) -> Fight[Any, Any]:
        """On `sample`, until it is given another table. Looking at it takes no dice."""
        fight: Fight[Any, Any] = self.game.fight_type()(self.game, self.sample)
        return fight

    def fighters(self) -> list[Creature]:
        """Those who take part or may be sent in, as they stand before the start."""
        fight = self.fight()
        present = (
            self.before.creatures[it.id] for it in (*self.sample.fighters(), *fight.reserves())
        )
        return [each for each in present if fight.fights(each) and not each.dead]

    def actions_a_round(self) -> int:
        fight = self.fight()
        return sum(max(1, fight.actions_a_round(each)) for each in self.fighters())


def matchup_of(
    game: AnyGame, question: Risk, seed: int, table: Table[Any], commands: Sequence[Request]
) -> Matchup:
    """Dice that leave no fight, as when an --if downs the last foe, are thrown again."""
    if table.battle and table.battle.offers:  # They belong to what has happened already.
        table = structs.replace(
            table, battle=structs.replace(table.battle, offers=[], last_attack=None)
        )
    as_it_stands = Matchup(game, question, seed, table, [], [], table, table, has_start=False)
    luck = Random(seed)
    for _ in range(_SAMPLES):
        matchup = _set_up(as_it_stands, commands, luck)
        if not (obstacle := _obstacle(matchup)):
            _check_size(matchup)
            return matchup
        if not matchup.lead_in:
            break
    raise Refused(obstacle)


def _set_up(matchup: Matchup, commands: Sequence[Request], luck: Random) -> Matchup:
    for request in commands:
        matchup = _after(matchup, request, luck)
    is_on, encounter = matchup.sample.battle, matchup.question.encounter
    if encounter or not is_on:
        begin: Callable[..., Command] = matchup.game.verbs()[
            "battle join" if is_on else "battle start"
        ]
        matchup = _after(matchup, Request(begin(encounter=encounter), ""), luck)
    if len(matchup.lead_in) > (1 if matchup.has_start else 0):
        return matchup
    needed = {it.id for it in matchup.sample if not it.boxed or matchup.sample.in_battle(it)}
    return structs.replace(
        matchup, table=_with(matchup.table, needed), sample=_with(matchup.sample, needed)
    )


def _after(matchup: Matchup, request: Request, luck: Random) -> Matchup:
    was = matchup.sample
    action = spelt_out(was, action_of(request))
    dice = Dice(request.rolls, lambda throw: drawing(luck.random)(throw.pool, None))
    now = matchup.game.rehearse(was, action, dice)
    dice.finish()
    is_start = now.battle is not None and was.battle is None
    matchup = structs.replace(
        matchup, before=was if is_start else now, sample=now, has_start=is_start
    )
    if matchup.lead_in or len(dice.made) > len(request.rolls):
        return structs.replace(matchup, lead_in=[*matchup.lead_in, (action, request.rolls)])
    done = [*matchup.done, with_rolls(write(action), request.rolls)]
    return structs.replace(matchup, table=now, done=done)


def _with(table: Table[Any], ids: set[int]) -> Table[Any]:
    """The table is copied for each fight, so the boxed who have no part in it are left out."""
    while more := {it for each in table if each.id in ids for it in each.relies_on if it} - ids:
        ids = ids | more
    return structs.replace(table, creatures={it.id: it for it in table if it.id in ids})


def _obstacle(matchup: Matchup) -> str:
    fight, fighters = matchup.fight(), matchup.fighters()
    for in_party, side, advice in (
        (True, "the party", ""),
        (False, "the foes", " `add` brings one to the table."),
    ):
        own = [each for each in fighters if each.in_party == in_party]
        if not any(each.up or fight.can_rise(each) for each in own):
            return f"Nobody is up to fight for {side}.{advice}"
        if not any(kit_of(fight, each).attacks for each in own):
            return f"Nobody who fights for {side} has an attack. `learn` gives one."
    return ""


def _check_size(matchup: Matchup) -> None:
    actions = matchup.actions_a_round()
    if actions > limits.RISK_ACTIONS:
        raise TooLarge(
            f"That battle is too large: its fighters take {actions:,} actions in a round, "
            f"and the limit is {limits.RISK_ACTIONS}."
        )
    size = max(actions, len(matchup.sample.creatures))
    if matchup.question.fights * size > limits.RISK_WORK:
        raise TooLarge(
            f"A battle of this size can have --fights {limits.RISK_WORK // size} at most."
        )
