"""The answer to `odds`, as figures, a sentence and charts."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

from scarbook.analysis.odds.answer import OddsAnswer
from scarbook.analysis.odds.one_hit import HitOdds
from scarbook.views.charts import Bar, Chart, percent, within
from scarbook.views.forecast import quantile
from scarbook.wording import clauses_listed, counted, injuries, listed, those_true

_MOST_BARS = 12


def odds_facts(answer: OddsAnswer) -> dict[str, Any]:
    rounds = [{"down": a, "dead": b} for a, b in zip(answer.down, answer.dead, strict=True)]
    counts = {str(count): answer.injuries[count] for count in sorted(answer.injuries)}
    said = {"uncounted": answer.uncounted, "assumed": answer.assumed}
    return {
        **rounds[-1],
        "injuries": counts,
        "by_round": rounds,
        "margin": answer.margin,
        **{key: words for key, words in said.items() if words},
    }


def caveats(answer: OddsAnswer) -> list[str]:
    """Whatever shows the answer's figures shows these sentences with them."""
    sampled = f"From {answer.samples:,} samples, so each chance is {within(answer.margin)}."
    return those_true(
        {
            sampled: answer.samples,
            f"Assumed: {'; '.join(answer.assumed)}.": answer.assumed,
            f"Not counted: {listed(answer.uncounted, most=30)}.": answer.uncounted,
        }
    )


def _each_owner_once(things: Iterable[str], own: str) -> Iterator[str]:
    """Such as "its Reflect and Static", where `own` is the name that "its" stands for."""
    by_owner: dict[str, list[str]] = {}
    for it in things:
        if own and it.startswith(f"{own}'s "):
            by_owner.setdefault("its", []).append(it.removeprefix(f"{own}'s "))
        else:
            owner, mark, thing = it.partition("'s ")
            by_owner.setdefault(owner + mark.strip(), []).append(thing)
    return (f"{owner} {listed(had)}".strip() for owner, had in by_owner.items())


def _caveats_in_brief(answer: OddsAnswer, own: str = "") -> list[str]:
    without = f"without {clauses_listed(_each_owner_once(answer.uncounted, own))}"
    return those_true({within(answer.margin): answer.samples, without: answer.uncounted})


def odds_in_words(answer: OddsAnswer) -> str:
    mean = sum(count * share for count, share in answer.injuries.items())
    return (
        f"in {counted(len(answer.down), 'round')}: {percent(answer.down[-1])} down, "
        f"{percent(answer.dead[-1])} dead, {mean:.2f} injuries on average."
    )


def odds_charts(title: str, answer: OddsAnswer) -> Iterable[Chart]:
    last = len(answer.down)
    shown = range(last, 0, last // -_MOST_BARS)  # Evenly spaced, and always the last.
    rounds = [Bar(f"round {n}", answer.down[n - 1], answer.dead[n - 1]) for n in reversed(shown)]
    title += f" ({within(answer.margin)})" if answer.samples else ""
    yield Chart(f"{title}: down", rounds, inner="dead")
    yield Chart(f"{title}: injuries at the end", list(_injury_bars(answer.injuries)))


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


def another_hit_in_words(it: HitOdds, name: str = "") -> str:
    """`name` is that of the creature beside which it stands."""
    (down,), (dead,) = it.answer.down, it.answer.dead
    parts = [f"{percent(down)} down", *[f"{percent(dead)} dead"] * (dead > 0)]
    return f"another such hit: {', '.join([*parts, *_caveats_in_brief(it.answer, name)])}"


def hit_in_brief(it: HitOdds) -> str:
    """A star sends the reader to the full words."""
    if it.forbidden:
        return "out of reach*" if it.is_too_far else "forbidden*"
    damage = f", about {quantile(it.damage, 0.5)}" if it.damage else ""
    return f"{percent(it.hit)}{damage}{'*' if it.besides or _caveats_in_brief(it.answer) else ''}"


def hit_in_words(it: HitOdds) -> str:
    """Such as "85% to hit · about 19 damage (15–24) · 60% to injure · 12% down"."""
    if it.forbidden:
        return it.forbidden
    answer, parts = it.answer, [f"{percent(it.hit)} to {'hit' if it.damage else 'work'}"]
    if it.damage:
        low, usual, high = (quantile(it.damage, share) for share in (0.1, 0.5, 0.9))
        parts.append(f"{usual} damage" if low == high else f"about {usual} damage ({low}–{high})")
        parts[-1] += ", plus its effects" * it.harms_more
    chances = {"down": answer.down[0], "dead": answer.dead[0]}
    if hurt := {count: share for count, share in answer.injuries.items() if count > 0 and share}:
        usual = max(hurt, key=hurt.__getitem__)
        likely = f" (likely {injuries(usual)})" if usual > 1 else ""
        chances = {f"to injure{likely}": sum(hurt.values())} | chances
    chances |= {f"that {what}": share for what, share in it.besides.items()}
    parts += [f"{percent(share)} {what}" for what, share in chances.items() if share]
    return " · ".join([*parts, *_caveats_in_brief(answer)])
