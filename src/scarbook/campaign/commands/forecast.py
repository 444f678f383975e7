"""Answering `forecast`."""

from msgspec import to_builtins

from scarbook import limits
from scarbook.analysis.forecast.question import Forecast, forecast_for, is_fit
from scarbook.campaign.access.rights import on_own_side
from scarbook.campaign.context import CommandContext
from scarbook.engine.lookup import select
from scarbook.errors import TooLarge
from scarbook.language.meaning import spelt_out
from scarbook.views.forecast import way_chart, way_in_words, way_named
from scarbook.views.reply import Line, Reply

RULE = "forecast"


def answer(context: CommandContext, forecast: Forecast) -> Reply:
    player = context.player or forecast.as_ == "player"
    table = context.view(player=player).table  # A hidden healer is no help that players know of.
    if player:
        forecast = on_own_side(table, forecast)
    forecast = spelt_out(table, forecast)
    patients = select(table, forecast.who or ["party"])
    if sum(not is_fit(table, each) for each in patients) > limits.ODDS_CREATURES:
        raise TooLarge(f"`forecast` answers for at most {limits.ODDS_CREATURES} hurt at once.")
    forecasts = [forecast_for(forecast, context.game, table, each) for each in patients]
    lines, charts = [], []
    for patient, each in zip(patients, forecasts, strict=True):
        lines += [Line(each.note, RULE)] if each.note else []
        for way in each.ways:
            lines.append(
                Line(
                    f"{each.name}, {way_named(way)}: {way_in_words(way, table.ailments(patient))}",
                    RULE,
                )
            )
            charts += [way_chart(each.name, way)] if len(way.fit) > 1 else []
    return Reply(lines, forecast=to_builtins(forecasts), charts=charts)
