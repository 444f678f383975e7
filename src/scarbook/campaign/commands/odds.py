"""Answering `odds`."""

from typing import Any

from msgspec import structs

from scarbook import limits
from scarbook.analysis.chances import every_way
from scarbook.analysis.odds.asking import Case, Futures
from scarbook.analysis.odds.chain import Budget
from scarbook.analysis.odds.question import Odds
from scarbook.campaign.access.rights import on_own_side
from scarbook.campaign.context import CommandContext
from scarbook.engine.creatures import Creature
from scarbook.engine.dice import Dice
from scarbook.engine.lookup import members, select
from scarbook.engine.table import Table
from scarbook.errors import Forbidden, TooLarge
from scarbook.language.command import Request
from scarbook.language.meaning import action_of, spelt_out
from scarbook.views.charts import Chart
from scarbook.views.odds import caveats, odds_charts, odds_facts, odds_in_words
from scarbook.views.reply import Line, Reply

RULE = "odds"


def answer(context: CommandContext, odds: Odds) -> Reply:
    player = context.player or odds.as_ == "player"
    table = context.table
    known = context.view(player=True).table if player else table
    odds = (
        on_own_side(known, structs.replace(odds, as_="player"))
        if player
        else spelt_out(table, odds)
    )
    creatures = select(table, odds.targets)
    if len(creatures) > limits.ODDS_CREATURES:
        raise TooLarge(f"`odds` answers for at most {limits.ODDS_CREATURES} creatures at once.")
    odds.check(table)
    futures: dict[str, Futures] = {"": [(1.0, table)]}
    if request := odds.if_:
        cost = len(known.creatures) + len(creatures) * odds.rounds  # A refusal tells this sum.
        most = max(1, min(limits.ODDS_BRANCHES, limits.ODDS_FUTURES // cost))
        after = _futures(context, request, known if player else None, most)
        futures[f" after `{request.words}`"] = after
    cases = {words: _cases(context, odds, creatures, it) for words, it in futures.items()}
    plays = min(limits.ODDS_PLAYS, limits.ODDS_ALL_PLAYS // max(1, len(creatures) * len(cases)))
    budget, lines, each = Budget(), [], []
    charts: list[Chart] = []
    for creature in creatures:
        facts = []
        for words, by_creature in cases.items():
            found = by_creature[creature.id].answer(budget, plays)
            lines.append(Line(f"{creature.name}{words}, {odds_in_words(found)}", RULE))
            lines += [Line(text, RULE) for text in caveats(found)]
            charts += odds_charts(creature.name + words, found)
            facts.append({"name": creature.name, **odds_facts(found)})
        each.append(facts[-1] | ({"plain": facts[0]} if odds.if_ else {}))
    one_name = len(odds.targets) == 1 and members(table, odds.targets[0]) is None
    whole = (each[0] if len(each) == 1 else {}) | ({} if one_name else {"each": each})
    return Reply(lines, odds=whole, charts=charts)


def _cases(
    context: CommandContext, odds: Odds, creatures: list[Creature], futures: Futures
) -> dict[int, Case]:
    cases = {each.id: Case(context.game, odds, each) for each in creatures}
    for chance, table in futures:
        for case in cases.values():
            case.add(chance, table)
    return cases


def _futures(
    context: CommandContext, request: Request, known: Table[Any] | None, most: int
) -> Futures:
    """Every table that the command could lead to. `known` is given when a player asks."""
    action, table = action_of(request), context.table
    if known is not None:
        if not action.for_players:
            raise Forbidden(f"`{action.verb}` is for the GM, with --if too.")
        action = on_own_side(known, action)
    settled = spelt_out(table, action)

    def play(counted_dice: Dice) -> Table[Any]:
        dice = Dice(request.rolls, counted_dice.roll)
        after: Table[Any] = context.game.rehearse(table, settled, dice)
        dice.finish()
        return after

    return every_way(play, most)
