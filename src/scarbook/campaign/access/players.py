"""A player's action. It is first tried on a table that holds no secret.

Refusals, previews and the dice that are asked for all come from that trial. So however often a
player tries something without doing it, they learn nothing of a foe, or of anybody hidden.
"""

from collections import defaultdict, deque
from itertools import takewhile
from typing import Any

from msgspec import structs

from scarbook import limits
from scarbook.campaign.access.rights import team_of, within_team
from scarbook.campaign.context import CommandContext
from scarbook.campaign.storage.entries import Outcome, Story
from scarbook.common.commands.using import Using, is_at_hand
from scarbook.common.narration.narrator import LogLine
from scarbook.engine.creatures import Creature
from scarbook.engine.dice import Dice, KeptRoll, Roller, Throw, highest, lowest
from scarbook.engine.lookup import Found, find
from scarbook.engine.table import Table
from scarbook.errors import Forbidden, Refused
from scarbook.language.command import Action, Command, Request
from scarbook.language.meaning import spelt_out
from scarbook.views.differences import newly_dead
from scarbook.wording import listed

_UNKNOWN = LogLine("What comes of it for a foe shows only once it is done.", "players", public=True)


def without_secrets(context: CommandContext) -> Table[Any]:
    """The hidden are gone, and each foe is a stand-in with a name, statuses and no numbers."""
    view = context.view()
    known = view.table.creatures
    table: Table[Any] = view.rehearsal().table

    def stand_in(foe: Creature) -> Creature:
        return type(foe)(
            id=foe.id,
            added=foe.added,
            name=foe.known_as,
            side=foe.side,
            hp=limits.HP if foe.up else 0,
            max_hp=limits.HP,
            dead=foe.dead,
            statuses=[it.as_seen() for it in foe.statuses],
            boxed=foe.boxed,
            met=foe.met,
            **{name: getattr(foe, name) for name in foe.in_plain_sight},
        )

    table.creatures = {it.id: it if it.in_party else stand_in(it) for it in table if it.id in known}
    if battle := table.battle:
        battle.forget_secrets()
        battle.offers = [
            it
            for it in battle.offers
            if it.about in known and it.who in known and known[it.who].in_party
        ]
    return table


def admitted(context: CommandContext, command: Command, leader: str) -> Action:
    """The action with its creatures settled, if this team's link may give it."""
    if not isinstance(command, Action) or not (command.for_players or command.player_fields):
        raise Forbidden(f"`{command.verb}` is for the GM.")
    known = _with_items_at_hand(context.view().table, command)
    if command.for_players:
        action = within_team(known, command, leader)
    else:
        action = _own_turn(context, known, command, leader)
    if reason := action.why_not_for_players(known):
        raise Forbidden(reason)
    return action


def _with_items_at_hand(table: Table[Any], action: Action) -> Table[Any]:
    """An item of the GM's own is a secret until its user, or its trainer, has a count of it."""
    if not isinstance(action, Using):
        return table
    user = find(table, action.who)
    at_hand = (it for it in table.defined if it.sort != "item" or is_at_hand(table, user, it))
    return structs.replace(table, defined=list(at_hand))


def _own_turn(context: CommandContext, known: Table[Any], command: Action, leader: str) -> Action:
    if not known.options.player_turns:
        raise Forbidden("At this table the GM enters everybody's turns.")
    if rulings := [it.label for it, _ in command.given() if it.name not in command.player_fields]:
        raise Forbidden(f"Only the GM may give {listed(rulings)}.")
    team, action = {each.id for each in team_of(known, leader)}, spelt_out(known, command)
    name = getattr(action, "who", None)
    actor = None if name is None else find(known, name)
    if actor and actor.id not in team:
        raise Forbidden(f"This link is for your own team, not for {actor.name}.")
    if action.needs_the_turn(known):
        _refuse_off_turn(context.table, action, actor, team)
    return action


def _refuse_off_turn(
    table: Table[Any], action: Action, actor: Creature | None, team: set[int]
) -> None:
    """It goes by the real turn, and not by the one that stays on show during a hidden one."""
    if actor and team.isdisjoint(table.battle.order if table.battle else ()):
        return
    if actor and table.acts_out_of_turn(table.creatures[actor.id]):
        return
    if table.battle is None or table.battle.turn not in team:
        raise Forbidden("The turn is not with your team just now.")
    if actor is None or actor.id == table.battle.turn:
        return
    is_item = isinstance(action, Using) and not (
        actor.move_to_use(action.move) or action.is_a_trigger(table)
    )
    if table.in_battle(actor) or not is_item:
        raise Forbidden(f"It is not {actor.name}'s turn.")


def refuse_second_try(context: CommandContext, story: Story) -> None:
    """A player could roll until it passes, or try every roll and so learn a foe's numbers."""
    about = {each for line in story.lines for each in line.about}
    on_a_foe = any(it.id in about and not it.in_party for it in context.table)
    if story.rolls or (on_a_foe and story.script.startswith(f"{Using.verb} ")):
        raise Forbidden("Only the GM can undo a roll, or what was done to a foe.")


def _trial(
    context: CommandContext, request: Request, leader: str, own: Dice
) -> tuple[Action, Outcome]:
    """With the action as it must be played on the real table."""
    action = request.command
    assert isinstance(action, Action)
    table = _with_items_at_hand(without_secrets(context), action)
    team = {0, *(each.id for each in team_of(table, leader))}
    either = Dice((), lambda throw: own.roll(throw) if throw.whose in team else lowest(throw))
    try:
        if isinstance(action, Using):
            action = action.with_targets_named(context.game.rehearsal(table, either))
        return action, context.play(table, action, request.words, either)
    except Refused as refusal:
        from scarbook.language.captions import without_advice  # The shell never needs it.

        raise Refused(without_advice(str(refusal))) from None


def mortal_danger(context: CommandContext, request: Request, leader: str) -> str:
    """Judged by the lowest dice and by the highest, against foes with no defences."""
    deaths, is_certain = [], True
    for roller in (lowest, highest):
        trial = _trial(context, request, leader, Dice(request.rolls, roller))[1]
        deaths.append({it.name for it in newly_dead(context.table, trial.table) if it.in_party})
        about = {each for line in trial.story.lines for each in line.about}
        is_certain &= all(it.in_party for it in trial.table if it.id in about)
    kills = "kills" if is_certain and deaths[0] == deaths[1] else "could kill"
    dying = sorted(deaths[0] | deaths[1])
    return f"This {kills} {listed(dying)}." if dying else ""


def plan(context: CommandContext, request: Request, leader: str) -> Outcome:
    """The player gives the dice of their own team. Scarbook rolls any others, unasked."""
    own = Dice([*request.rolls, *context.answers], context.roller)
    action, trial = _trial(context, request, leader, own)
    own.finish()
    if request.preview:
        return _as_preview(context, trial, is_turn=bool(action.player_fields))
    by_real_names = action.renamed(lambda name: Found.of(find(context.table, name)))
    try:
        dice = Dice((), _again(own.made, context.unasked))
        return context.play(context.table, by_real_names, request.words, dice)
    except Refused:
        # What the trial allowed, only a secret can forbid.
        raise Refused("That does not work just now. Ask the GM.") from None


def _again(rolls: list[KeptRoll], otherwise: Roller) -> Roller:
    """A roll that turns out to be needless, such as the damage of a miss, is dropped."""
    waiting: dict[tuple[str, int, str], deque[int]] = defaultdict(deque)
    for roll in rolls:
        waiting[roll.known_by].append(roll.result)

    def roller(throw: Throw) -> int:
        results = waiting[throw.kind, throw.whose, str(throw.pool)]
        return results.popleft() if results else otherwise(throw)

    return roller


def _as_preview(context: CommandContext, trial: Outcome, *, is_turn: bool) -> Outcome:
    """What the trial says of a stand-in is not true, so a turn is told only up to there."""
    foes, lines = {each.id for each in trial.table if not each.in_party}, trial.story.lines
    sure = tuple(takewhile(lambda line: foes.isdisjoint(line.about), lines)) if is_turn else lines
    if len(sure) == len(lines):
        return trial
    return Outcome("action", context.table, structs.replace(trial.story, lines=(*sure, _UNKNOWN)))
