"""The answer to `forecast`, in words and charts."""

from collections.abc import Sequence
from itertools import accumulate

from scarbook.analysis.forecast.question import Chances, Way
from scarbook.engine.clock import duration
from scarbook.views.charts import Bar, Chart, percent
from scarbook.wording import counted, listed

_MOST_BARS = 10
_CERTAIN = 1 - 1e-9


def when(chances: Chances, unit: str) -> str:
    """Such as "in 2d4h", or where dice decide "in about 3 days (90% within 6)"."""

    def length(time: int) -> str:
        return duration(time) if unit == "minutes" else counted(time, "day")

    if len(chances) == 1 and sum(chances.values()) > _CERTAIN:
        (time,) = chances
        return f"in {length(time)}" if time else "now"
    median, most = (quantile(chances, share) for share in (0.5, 0.9))
    if median is None:
        return (
            f"probably never ({percent(sum(chances.values()))} within a year)"
            if chances
            else "never"
        )
    return f"in about {length(median)}" + (f" (90% within {most})" if most else "")


def quantile(chances: Chances, share: float) -> int | None:
    times = sorted(chances)
    running = zip(times, accumulate(chances[time] for time in times), strict=True)
    return next((time for time, so_far in running if so_far >= share * _CERTAIN), None)


def way_named(way: Way) -> str:
    return f"{way.way} with {way.helper}" if way.helper else way.way


def way_in_words(way: Way, ailments: Sequence[str]) -> str:
    times = {"HP full": way.hp_full, "injuries gone": way.injuries_gone, "fit": way.fit}
    told = ", ".join(f"{what} {when(chances, way.unit)}" for what, chances in times.items())
    why = why_never(way, ailments)
    return f"{told}{f' ({why})' if why else ''}. Cost: {way.cost}. {way.shortfall}".strip()


def why_never(way: Way, ailments: Sequence[str]) -> str:
    """For a way that heals all but a lasting status."""
    if ailments and way.hp_full and way.injuries_gone and not way.fit:
        return f"still {listed(ailments, 'or')}"
    return ""


def way_chart(name: str, way: Way) -> Chart:
    times = sorted(way.fit)[:_MOST_BARS]
    bars = [Bar(counted(time, "day"), way.fit[time]) for time in times]
    if (rest := 1 - sum(bar.share for bar in bars)) > 1 - _CERTAIN:
        bars.append(Bar("longer", rest))
    return Chart(f"{name}, {way_named(way)}: fit after", bars)
