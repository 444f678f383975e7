"""The answer to `risk`, as figures, sentences and charts."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import Any

from msgspec import convert

from scarbook import limits
from scarbook.analysis.chances import margin
from scarbook.analysis.forecast.question import Chances
from scarbook.analysis.risk.omissions import Omissions
from scarbook.analysis.risk.tally import Outcome, Tally
from scarbook.engine.creatures import Creature
from scarbook.views.charts import Bar, Chart, percent, within
from scarbook.views.forecast import quantile
from scarbook.wording import as_name, counted, listed

_MOST_BARS = 12
_ALL_BUT_A_FEW = 0.99


def _share(tally: Tally, outcome: Outcome) -> float:
    return sum(n for it, n in tally.endings.items() if it.outcome == outcome) / tally.fights


def _round_by_which(tally: Tally, share: float) -> int:
    """By which that share of the fights have stopped."""
    chances: Chances = defaultdict(float)
    for ending, count in tally.endings.items():
        chances[ending.round] += count / tally.fights
    return quantile(chances, share) or 0


def risk_facts(tally: Tally, party: Sequence[Creature]) -> dict[str, Any]:
    fights, win = tally.fights, _share(tally, "win")
    return {
        "fights": fights,
        "attacks": tally.attacks,
        "win": win,
        "lose": _share(tally, "lose"),
        "draw": _share(tally, "draw"),
        "margin": margin(win, fights),
        "rounds": _round_by_which(tally, 0.5),
        "any_death": tally.with_a_death / fights,
        "each": [
            {
                "name": each.name,
                "down": tally.down[each.id] / fights,
                "dead": tally.dead[each.id] / fights,
                "injuries": tally.injuries[each.id] / fights,
            }
            for each in party
        ],
    }


def risk_in_brief(facts: dict[str, Any]) -> str:
    """From few fights, so it is rounded. It says what it left out, as the full answer does."""
    win, death = (round(20 * facts[it]) * 5 for it in ("win", "any_death"))
    wins = {0: "hardly ever", 100: "nearly always"}.get(win, f"about {win}%")
    dies = f"about {death}%" if death else "a few"
    deaths = f" Somebody dies in {dies} of the fights." if facts["any_death"] else ""
    left_out = omissions_in_words(convert(facts["left_out"], Omissions), is_brief=True)
    return " ".join([f"The party wins {wins} ({within(facts['margin'])}).{deaths}", *left_out])


def chance_of_winning(tally: Tally) -> str:
    win = _share(tally, "win")
    return f"the party wins {percent(win)} ({within(margin(win, tally.fights))})"


def risk_in_words(tally: Tally, fighters: Sequence[Creature], began: int, rest: str) -> str:
    """`fighters` are the party's, and `began` is the round in which the fights begin."""
    fights, last, lose = tally.fights, _round_by_which(tally, 0.5), _share(tally, "lose")
    length = f"by about round {last}" if began > 1 else f"in about {counted(last, 'round')}"
    length = length if last else "in the first strike"
    if _share(tally, "win") < 0.5:
        length = f"and loses {percent(lose)}. The fight is over {length}"
    text = f"{chance_of_winning(tally)} {length}."
    if draw := _share(tally, "draw"):
        text += f" {percent(draw)} of fights are a draw."
    text += f" {_deaths(tally, fighters, is_ever_lost=lose > 0)}"
    worst = max((it for it in fighters if it.up), key=lambda it: tally.down[it.id])
    down, injuries = tally.down[worst.id] / fights, tally.injuries.total() / fights
    text += f" {worst.name} goes down in {percent(down)}," if down else " Nobody goes down,"
    carried = _injuries(injuries) if injuries else "no new injury"
    return f"{text} and the party carries out {carried}{rest and ': '}{rest}."


def _deaths(tally: Tally, fighters: Sequence[Creature], *, is_ever_lost: bool) -> str:
    if not tally.with_a_death:
        return f"Nobody dies{', unless the foes finish off the fallen' if is_ever_lost else ''}."
    likeliest = max(fighters, key=lambda it: tally.dead[it.id])
    own, anybody = (it / tally.fights for it in (tally.dead[likeliest.id], tally.with_a_death))
    if own == anybody:
        return f"{likeliest.name} dies in {percent(own)} of fights."
    return f"Somebody dies in {percent(anybody)} of fights, and {likeliest.name} in {percent(own)}."


def _injuries(mean: float) -> str:
    return f"{mean:.1f} injuries" if mean >= 0.05 else "<0.1 injuries"


def risk_charts(case: str, tally: Tally, fighters: Sequence[Creature]) -> Iterator[Chart]:
    fights = tally.fights
    bars = [
        Bar(
            each.name if each.up else f"{each.name} (down)",
            tally.down[each.id] / fights,
            tally.dead[each.id] / fights,
            _injuries(tally.injuries[each.id] / fights) if tally.injuries[each.id] else "",
        )
        for each in fighters
    ]
    yield Chart(f"Who is down at the end{case}", bars, inner="dead")
    yield Chart(f"When the fighting stops{case}", list(_round_bars(tally)), inner="defeats")


def _round_bars(tally: Tally) -> Iterator[Bar]:
    decided = {it: count for it, count in tally.endings.items() if it.outcome != "draw"}
    rounds = [it.round for it in decided]
    first, last = min(rounds, default=1), max(rounds, default=0)
    usual = max(first, min(last, _round_by_which(tally, _ALL_BUT_A_FEW)))
    width = ceil((usual - first + 1) / _MOST_BARS)
    edges = [*range(first, usual + 1, width), *([usual + 1] if last > usual else []), last + 1]
    for low, end in pairwise(edges if decided else ()):
        within = {it: count for it, count in decided.items() if low <= it.round < end}
        lost = sum(count for it, count in within.items() if it.outcome == "lose")
        label = f"round {low}" if end == low + 1 else f"rounds {low}–{end - 1}"
        yield Bar(label, sum(within.values()) / tally.fights, lost / tally.fights)
    if draw := _share(tally, "draw"):
        yield Bar("a draw", draw)


def omissions_in_words(it: Omissions, *, is_brief: bool = False) -> Iterator[str]:
    if it.moves:
        why = "" if is_brief else " A move is used only if Scarbook knows what good it does."
        whose = (f"{name}'s {listed(moves, most=limits.MOVES)}" for name, moves in it.moves.items())
        yield f"Not played: {'; '.join(whose)}.{why}"
    if it.reminders:
        names = listed(map(as_name, it.reminders), most=30)
        yield f"Played without their reminders for you: {names}."
    if it.offers:
        yield f"Never chosen, though they could be: {listed(map(as_name, it.offers), most=30)}."
    if it.labels:
        yield f"Only labels, with no effects: {listed(it.labels)}."
    if it.absent and not is_brief:
        yield f"Not in the fight: {listed(it.absent)}."
