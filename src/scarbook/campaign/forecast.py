"""Answering `forecast`."""

from itertools import accumulate
from typing import Any

from msgspec import Struct, to_builtins

from scarbook.campaign.charts import Bar, Chart, percent
from scarbook.campaign.desk import Desk
from scarbook.campaign.reply import Line, Reply
from scarbook.campaign.rights import on_own_side
from scarbook.kernel import limits
from scarbook.kernel.clock import duration
from scarbook.kernel.errors import Refused, TooLarge
from scarbook.kernel.estimates import Chances, Forecast, Way, is_fit
from scarbook.kernel.game import AnyGame
from scarbook.kernel.lookup import select, spelt_out
from scarbook.kernel.table import Creature, Table
from scarbook.kernel.wording import counted, listed

RULE = "forecast"
_MOST_BARS = 10
_CERTAIN = 1 - 1e-9


class Prognosis(Struct, frozen=True):
    name: str
    ways: list[Way]
    note: str = ""
    """Why there are no ways, or what they all depend on."""


def prognosis(forecast: Forecast, game: AnyGame, table: Table[Any], patient: Creature) -> Prognosis:
    name = patient.name
    if is_fit(patient) or patient.dead:
        return Prognosis(name, [], f"{name} is {'dead' if patient.dead else 'fit'}.")
    if patient.injury_count > limits.FORECAST_INJURIES:
        return Prognosis(
            name, [], f"{name} is past the limit of {limits.FORECAST_INJURIES} injuries."
        )
    try:
        return Prognosis(name, forecast.ways(game, table, patient), forecast.caveat(table, patient))
    except Refused as refusal:
        return Prognosis(name, [], str(refusal))


def answer(desk: Desk, forecast: Forecast) -> Reply:
    player = desk.player or forecast.as_ == "player"
    table = desk.view(player=player).table  # A hidden healer is no help that players know of.
    if player:
        forecast = on_own_side(table, forecast)
    forecast = spelt_out(table, forecast)
    patients = select(table, forecast.who or ["party"])
    if sum(not is_fit(each) for each in patients) > limits.ODDS_CREATURES:
        raise TooLarge(f"`forecast` answers for at most {limits.ODDS_CREATURES} hurt at once.")
    prognoses = [prognosis(forecast, desk.game, table, each) for each in patients]
    lines, charts = [], []
    for patient, each in zip(patients, prognoses, strict=True):
        lines += [Line(each.note, RULE)] if each.note else []
        for way in each.ways:
            lines.append(Line(f"{each.name}, {_named(way)}: {_told(way, patient)}", RULE))
            charts += [_chart(each.name, way)] if len(way.fit) > 1 else []
    return Reply(lines, forecast=to_builtins(prognoses), charts=charts)


def when(chances: Chances, unit: str) -> str:
    """Such as "in 2d4h", or where dice decide "in about 3 days (90% within 6)"."""

    def length(time: int) -> str:
        return duration(time) if unit == "minutes" else counted(time, "day")

    if len(chances) == 1 and sum(chances.values()) > _CERTAIN:
        (time,) = chances
        return f"in {length(time)}" if time else "now"
    median, most = (_quantile(chances, share) for share in (0.5, 0.9))
    if median is None:
        return (
            f"probably never ({percent(sum(chances.values()))} within a year)"
            if chances
            else "never"
        )
    return f"in about {length(median)}" + (f" (90% within {most})" if most else "")


def _quantile(chances: Chances, share: float) -> int | None:
    times = sorted(chances)
    running = zip(times, accumulate(chances[time] for time in times), strict=True)
    return next((time for time, so_far in running if so_far >= share * _CERTAIN), None)


def _named(way: Way) -> str:
    return f"{way.way} with {way.helper}" if way.helper else way.way


def _told(way: Way, patient: Creature) -> str:
    times = {"HP full": way.hp_full, "injuries gone": way.injuries_gone, "fit": way.fit}
    told = ", ".join(f"{what} {when(chances, way.unit)}" for what, chances in times.items())
    why = why_never(way, patient)
    return f"{told}{f' ({why})' if why else ''}. Cost: {way.cost}."


def why_never(way: Way, patient: Creature) -> str:
    """For a way that heals all but a lasting status."""
    if patient.ailments and way.hp_full and way.injuries_gone and not way.fit:
        return f"still {listed(patient.ailments, 'or')}"
    return ""


def _chart(name: str, way: Way) -> Chart:
    times = sorted(way.fit)[:_MOST_BARS]
    bars = [Bar(counted(time, "day"), way.fit[time]) for time in times]
    if (rest := 1 - sum(bar.share for bar in bars)) > 1 - _CERTAIN:
        bars.append(Bar("longer", rest))
    return Chart(f"{name}, {_named(way)}: fit after", bars)
