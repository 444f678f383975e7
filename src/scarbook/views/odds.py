"""The answer to `odds`, as figures, a sentence and charts."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from scarbook.analysis.attempt import Outlook
from scarbook.analysis.chain import Figures
from scarbook.views.charts import Bar, Chart, percent
from scarbook.views.forecast import quantile
from scarbook.wording import counted, injuries

_MOST_BARS = 12


def odds_facts(figures: Figures) -> dict[str, Any]:
    rounds = [{"down": a, "dead": b} for a, b in zip(figures.down, figures.dead, strict=True)]
    counts = {str(count): figures.injuries[count] for count in sorted(figures.injuries)}
    return {**rounds[-1], "injuries": counts, "by_round": rounds}


def odds_in_words(figures: Figures) -> str:
    mean = sum(count * share for count, share in figures.injuries.items())
    return (
        f"in {counted(len(figures.down), 'round')}: {percent(figures.down[-1])} down, "
        f"{percent(figures.dead[-1])} dead, {mean:.2f} injuries on average."
    )


def odds_charts(title: str, figures: Figures) -> Iterable[Chart]:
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


def outlook_in_brief(it: Outlook) -> str:
    damage = f", about {quantile(it.attempt.damage, 0.5)}" if it.attempt.damage else ""
    return f"{percent(it.attempt.hit)}{damage}"


def outlook_in_words(it: Outlook) -> str:
    """Such as "85% to hit · about 19 damage (15–24) · 60% to injure · 12% down"."""
    attempt, parts = it.attempt, [f"{percent(it.attempt.hit)} to {it.attempt.verb}"]
    if attempt.damage:
        low, usual, high = (quantile(attempt.damage, share) for share in (0.1, 0.5, 0.9))
        parts.append(f"{usual} damage" if low == high else f"about {usual} damage ({low}–{high})")
    if it.harms_more:
        parts[-1] += ", plus its effects"
    chances = {"down": it.down, "dead": it.dead}
    if hurt := {count: share for count, share in it.injuries.items() if count > 0 and share}:
        usual = max(hurt, key=hurt.__getitem__)
        likely = f" (likely {injuries(usual)})" if usual > 1 else ""
        chances = {f"to injure{likely}": sum(hurt.values())} | chances
    least = "at least " if it.is_least else ""
    parts += [f"{least}{percent(share)} {what}" for what, share in chances.items() if share]
    return " · ".join(parts)
