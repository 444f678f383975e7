"""The fight that a question is about: how it is set up, and what of it cannot be played."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from msgspec import Struct, structs

from scarbook import limits
from scarbook.analysis.fight import Fight, Luck
from scarbook.analysis.risk import Risk
from scarbook.analysis.tactics import kit_of
from scarbook.common.game import AnyGame
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import label
from scarbook.engine.dice import Dice
from scarbook.engine.lookup import Found
from scarbook.engine.table import Table
from scarbook.errors import Refused, TooLarge
from scarbook.language.command import Action, Request
from scarbook.language.meaning import action_of, spelt_out
from scarbook.language.parser import with_rolls, write


class Encounter(Struct, frozen=True):
    """All that another process needs in order to play the same fights."""

    game: AnyGame
    question: Risk
    seed: int
    table: Table[Any]
    done: list[str]
    """The commands that are in `table` already."""
    lead_in: list[tuple[Action, tuple[int, ...]]]
    """Those that are played before each fight, since dice have a say, with any rolls given."""
    sample: Table[Any]
    """One way in which the table can stand when the fighting begins."""

    def fight(self, random: Luck = float) -> Fight[Any, Any]:
        """On `sample`, until it is given another table. Looking at it takes no dice."""
        fight: Fight[Any, Any] = self.question.fight_type()(self.game, self.sample, random)
        return fight

    def fighters(self) -> list[Creature]:
        """Those who take part, or may be sent in."""
        fight = self.fight()
        present = [*self.sample.fighters(), *fight.reserves()]
        return [each for each in present if fight.fights(each) and not each.dead]


def encounter_of(
    game: AnyGame, question: Risk, seed: int, table: Table[Any], commands: Sequence[Request]
) -> Encounter:
    luck, sample, named = Random(seed), table, set()
    done: list[str] = []
    lead_in: list[tuple[Action, tuple[int, ...]]] = []

    def noted(name: str) -> str:
        named.add(name.id if isinstance(name, Found) else 0)
        return name

    for request in (*commands, None):
        if request is None and sample.battle:
            break
        request = request or Request(game.verbs()["battle start"](), "")
        action = spelt_out(sample, action_of(request))
        action.renamed(noted)
        dice = Dice(request.rolls, lambda throw: throw.pool.drawn(luck.random))
        sample = game.rehearse(sample, action, dice)
        dice.finish()
        if lead_in or len(dice.made) > len(request.rolls):
            lead_in.append((action, request.rolls))
        else:
            table = sample
            done.append(with_rolls(write(action), request.rolls))
    needed = named | {each.id for it in (table, sample) for each in it if not each.boxed}
    needed |= {each.id for it in (table, sample) for each in it.fighters()}
    encounter = Encounter(
        game, question, seed, _with(table, needed), done, lead_in, _with(sample, needed)
    )
    _check(encounter)
    return encounter


def _with(table: Table[Any], ids: set[int]) -> Table[Any]:
    """The table is copied for each fight, so the boxed who have no part in it are left out."""
    ids = ids | {each.owner for each in table if each.id in ids}
    return structs.replace(table, creatures={it.id: it for it in table if it.id in ids})


def _check(encounter: Encounter) -> None:
    fight, fighters = encounter.fight(), encounter.fighters()
    for in_party, side, advice in (
        (True, "the party", ""),
        (False, "the foes", " `add` or `unbox` a foe, or ask with --if."),
    ):
        own = [each for each in fighters if each.in_party == in_party]
        if not any(each.up for each in own):
            raise Refused(f"Nobody is up to fight for {side}.{advice}")
        if not any(kit_of(fight, each).attacks for each in own):
            raise Refused(f"Nobody who fights for {side} has an attack. `learn` gives one.")
    actions = sum(max(1, fight.actions_a_round(each)) for each in fighters)
    if actions > limits.RISK_ACTIONS:
        raise TooLarge(
            f"That battle is too large: its fighters take {actions:,} actions in a round, "
            f"and the limit is {limits.RISK_ACTIONS}."
        )
    size = max(actions, len(encounter.sample.creatures))
    if encounter.question.fights * size > limits.RISK_WORK:
        raise TooLarge(
            f"A battle of this size can have --fights {limits.RISK_WORK // size} at most."
        )


class Omissions(Struct, frozen=True):
    """Each holds names."""

    moves: list[str]
    """No tactic uses them."""
    reminders: list[str]
    """Moves and statuses that are played, apart from what they leave to the GM."""
    labels: list[str]
    absent: list[str]
    """Creatures that are up and at the table, but take no part."""


def omissions(encounter: Encounter) -> Omissions:
    table, fighters = encounter.sample, encounter.fighters()
    fight, idle, reminders = encounter.fight(), [], []
    statuses: list[str] = []
    for fighter in fighters:
        kit = kit_of(fight, fighter)
        used = {*kit.attacks, *kit.healings, *kit.revivals}
        played = [move for place, move in enumerate(fighter.moves) if place in used]
        idle += [move.name for place, move in enumerate(fighter.moves) if place not in used]
        reminders += [move.name for move in played if move.has_step("remind")]
        statuses += fight.statuses_in_play(fighter, played)
    definitions = list(map(table.definition, dict.fromkeys(statuses)))
    reminders += [it.name for it in definitions if it.left_to_the_gm or it.has_step("remind")]
    return Omissions(
        list(dict.fromkeys(idle)),
        list(dict.fromkeys(reminders)),
        [it.name for it in definitions if it == label(it.name)],
        [each.name for each in _absent(table, fighters)],
    )


def _absent(table: Table[Any], fighters: Sequence[Creature]) -> Iterator[Creature]:
    present = {each.id for each in (*fighters, *table.fighters())}
    return (each for each in table if each.up and not each.boxed and each.id not in present)
