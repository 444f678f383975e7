"""Answering `odds`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from scarbook.campaign.charts import Bar, Chart, percent
from scarbook.campaign.desk import Desk
from scarbook.campaign.reply import Line, Reply
from scarbook.campaign.rights import on_own_side
from scarbook.commands.language import Request
from scarbook.commands.words import split
from scarbook.kernel import limits
from scarbook.kernel.chances import every_way
from scarbook.kernel.command import Action
from scarbook.kernel.dice import Dice
from scarbook.kernel.errors import Forbidden, NotUnderstood, Refused, TooLarge
from scarbook.kernel.estimates import Odds, Prospect
from scarbook.kernel.lookup import members, select, spelt_out
from scarbook.kernel.table import Creature, Table
from scarbook.kernel.wording import counted, injuries
from scarbook.odds.chain import Budget, Figures, work_out

RULE = "odds"
_MOST_BARS = 12

Futures = Iterable[tuple[float, Table[Any]]]
Prospects = dict[Prospect, float]


def answer(desk: Desk, odds: Odds) -> Reply:
    player = desk.player or odds.as_ == "player"
    table = desk.table
    known = desk.view(player=True).table if player else table
    odds = on_own_side(known, odds) if player else spelt_out(table, odds)
    creatures = select(table, odds.targets)
    if len(creatures) > limits.ODDS_CREATURES:
        raise TooLarge(f"`odds` answers for at most {limits.ODDS_CREATURES} creatures at once.")
    odds.check(table)
    cases = {"": _prospects(odds, creatures, [(1.0, table)])}
    if odds.if_:
        words = split(odds.if_)
        request = desk.language.parse(words[0] if len(words) == 1 else words)  # Or quoted twice.
        cost = len(known.creatures) + len(creatures) * odds.rounds  # A refusal tells this sum.
        most = max(1, min(limits.ODDS_BRANCHES, limits.ODDS_FUTURES // cost))
        futures = _futures(desk, request, known if player else None, most)
        cases[f" after {request.words}"] = _prospects(odds, creatures, futures)
    budget, lines, each = Budget(), [], []
    charts: list[Chart] = []
    for creature in creatures:
        facts = []
        for case, prospects in cases.items():
            figures = _mixed(prospects[creature.id], odds.rounds, budget)
            lines.append(Line(f"{creature.name}{case}, {_told(figures)}", RULE))
            charts += _charts(creature.name + case, figures)
            facts.append({"name": creature.name, **_facts(figures)})
        each.append(facts[-1] | ({"plain": facts[0]} if odds.if_ else {}))
    one_name = len(odds.targets) == 1 and members(table, odds.targets[0]) is None
    whole = (each[0] if len(each) == 1 else {}) | ({} if one_name else {"each": each})
    return Reply(lines, odds=whole, charts=charts)


def _futures(desk: Desk, request: Request, known: Table[Any] | None, most: int) -> Futures:
    """Every table that the command could lead to. `known` is given when a player asks."""
    action, table = request.command, desk.table
    if not isinstance(action, Action) or action.reads_only:
        raise NotUnderstood(f"--if takes a command that changes the table, not `{action.verb}`.")
    if known is not None:
        if not action.for_players:
            raise Forbidden(f"`{action.verb}` is for the GM, with --if too.")
        action = on_own_side(known, action)
    settled = spelt_out(table, action)

    def play(counted_dice: Dice) -> Table[Any]:
        dice = Dice(request.rolls, counted_dice.roll)
        after: Table[Any] = desk.game.perform(table, settled, dice)[0]
        dice.finish()
        return after

    return every_way(play, most)


def _prospects(odds: Odds, creatures: list[Creature], futures: Futures) -> dict[int, Prospects]:
    """By creature. No table is kept, since there may be thousands."""
    prospects: dict[int, Prospects] = {each.id: defaultdict(float) for each in creatures}
    for chance, table in futures:
        for creature in creatures:
            if creature.id not in table.creatures:
                raise Refused(f"{creature.name} would not be at the table.")
            prospects[creature.id][odds.prospect(table, table.creatures[creature.id])] += chance
    return prospects


def _mixed(prospects: Prospects, rounds: int, budget: Budget) -> Figures:
    if len(prospects) == 1:
        return work_out(next(iter(prospects)), budget)
    mixed = Figures([0.0] * rounds, [0.0] * rounds, defaultdict(float))
    for prospect, chance in prospects.items():
        part = work_out(prospect, budget)
        for index in range(rounds):
            mixed.down[index] += chance * part.down[index]
            mixed.dead[index] += chance * part.dead[index]
        for count, share in part.injuries.items():
            mixed.injuries[count] += chance * share
    return mixed


def _facts(figures: Figures) -> dict[str, Any]:
    rounds = [{"down": a, "dead": b} for a, b in zip(figures.down, figures.dead, strict=True)]
    counts = {str(count): figures.injuries[count] for count in sorted(figures.injuries)}
    return {**rounds[-1], "injuries": counts, "by_round": rounds}


def _told(figures: Figures) -> str:
    mean = sum(count * share for count, share in figures.injuries.items())
    return (
        f"in {counted(len(figures.down), 'round')}: {percent(figures.down[-1])} down, "
        f"{percent(figures.dead[-1])} dead, {mean:.2f} injuries on average."
    )


def _charts(title: str, figures: Figures) -> Iterable[Chart]:
    last = len(figures.down)
    shown = range(last, 0, last // -_MOST_BARS)  # Evenly spaced, and always the last.
    rounds = [Bar(f"round {n}", figures.down[n - 1], figures.dead[n - 1]) for n in reversed(shown)]
    yield Chart(f"{title}: down", rounds, inner="dead")
    yield Chart(f"{title}: injuries at the end", list(_injury_bars(figures.injuries)))


def _injury_bars(chances: dict[int, float]) -> Iterator[Bar]:
    """A bar for each likely count. The unlikely ones share the bar of the one before."""
    likeliest = sorted(chances, key=chances.__getitem__, reverse=True)[:_MOST_BARS]
    shown = (
        sorted(it for it in likeliest if chances[it] >= 0.001 or len(chances) <= 5) or likeliest[:1]
    )
    edges = [*shown, max(chances) + 1]
    if fewer := sum(share for count, share in chances.items() if count < shown[0]):
        yield Bar(f"under {shown[0]}", fewer)
    for low, end in pairwise(edges):
        counts = [count for count in chances if low <= count < end]
        label = injuries(low) if len(counts) == 1 else f"{low} to {max(counts)}"
        yield Bar(label, sum(chances[count] for count in counts))
