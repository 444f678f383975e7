"""Answering `risk`."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import structs, to_builtins

from scarbook import limits
from scarbook.analysis.forecast.question import Forecast, forecast_for
from scarbook.analysis.risk.fights import Fights
from scarbook.analysis.risk.matchup import Matchup, matchup_of
from scarbook.analysis.risk.omissions import omissions
from scarbook.analysis.risk.question import Risk
from scarbook.analysis.risk.tactics import tactics_in_words
from scarbook.analysis.risk.tally import Tally
from scarbook.analysis.risk.workers import growing_tallies
from scarbook.campaign.context import CommandContext
from scarbook.engine.clock import DAY
from scarbook.engine.creatures import in_order_added
from scarbook.engine.dice import Dice, Throw, dice, lowest
from scarbook.engine.lookup import named
from scarbook.errors import Refused, TooLarge
from scarbook.language.meaning import action_of, spelt_out
from scarbook.views.charts import Chart
from scarbook.views.forecast import quantile
from scarbook.views.reply import Line, LogEntry, Reply
from scarbook.views.risk import (
    chance_of_winning,
    omissions_in_words,
    risk_charts,
    risk_facts,
    risk_in_words,
)
from scarbook.wording import counted, listed, with_capital

RULE = "risk"


def answers(context: CommandContext, risk: Risk) -> Iterator[Reply]:
    """Better and better ones. Each but the last has its progress as its `advice`."""
    seed = context.roller(Throw("seed", dice(1, 999_999))) if risk.seed is None else risk.seed
    cases, remarks = _cases(context, risk, seed)
    asked = list(cases.values())[-1]
    left_out = omissions(asked)
    remarks += [
        *omissions_in_words(left_out),
        tactics_in_words(asked.fight(), risk),
        f"The seed {seed} gives the same {counted(risk.fights, 'fight')} again.",
    ]
    notes = [Line(text, "tactics") for text in remarks]
    warnings = []
    if waiting := [it.text for it in context.view().offers()]:
        warnings.append(
            Line(f"Not counted: {listed(waiting)}. Take that first, if it is to count.", RULE)
        )
    if added := [name for name in left_out.absent if not named(context.table, name)]:
        advice = "Give `add` --join, or ask with `battle join` as well."
        warnings.append(Line(f"{listed(added)} would take no part. {advice}", RULE))
    for tallies in growing_tallies(list(cases.values()), risk.fights):
        played = tallies[-1].fights
        lines, charts, facts = _figures(cases, tallies, is_final=played == risk.fights)
        figures = facts[-1] | {"seed": seed, "left_out": to_builtins(left_out)}
        if risk.if_:
            figures["plain"] = facts[0] if len(facts) > 1 else None
        reply = Reply([*lines, *warnings, *notes], risk=figures, charts=charts, notes=len(notes))
        if played < risk.fights:
            chance = f"{'after the change, ' if risk.if_ else ''}{chance_of_winning(tallies[-1])}"
            yield structs.replace(reply, advice=f"{played:,} of {risk.fights:,} fights: {chance}")
        elif risk.replay:
            yield structs.replace(reply, replay=_replay(context, asked, tallies[-1].typical_fight))
        else:
            yield reply


def _cases(context: CommandContext, risk: Risk, seed: int) -> tuple[dict[str, Matchup], list[str]]:
    """By the words that tell them apart. With --if, there need be no fight as things stand."""
    if len(risk.if_) > limits.RISK_IFS:
        raise TooLarge(f"`risk` takes --if at most {limits.RISK_IFS} times.")
    game, table = context.game, context.table
    changed = matchup_of(game, risk, seed, table, risk.if_)
    if not risk.if_:
        return {"": changed}, []
    after = f"after {listed((f'`{it.words}`' for it in risk.if_), most=4)}"
    try:
        plain = matchup_of(game, risk, seed, table, ())
    except Refused as refusal:
        return {after: changed}, [f"There is nothing to compare it with. {refusal}"]
    return {"as things stand": plain, after: changed}, []


def _figures(
    cases: dict[str, Matchup], tallies: Sequence[Tally], *, is_final: bool
) -> tuple[list[Line], list[Chart], list[dict[str, Any]]]:
    lines, facts = [], []
    charts: list[Chart] = []
    for (case, matchup), tally in zip(cases.items(), tallies, strict=True):
        table = matchup.sample
        fighters = in_order_added(each for each in matchup.fighters() if each.in_party)
        rest = _rest_needed(matchup, tally) if is_final and tally.injuries.total() else ""
        began = table.battle.round if table.battle else 1
        text = f"{case}{case and ', '}{risk_in_words(tally, fighters, began, rest)}"
        lines.append(Line(with_capital(text), RULE))
        title = ", after the change" if case.startswith("after") else f"{case and ', '}{case}"
        charts += risk_charts(title, tally, fighters)
        facts.append(risk_facts(tally, table.party()))
    return lines, charts, facts


def _rest_needed(matchup: Matchup, tally: Tally) -> str:
    """The forecast for the worst hurt, after a fight that leaves them as hurt as is usual."""
    fights, game = Fights(matchup), matchup.game
    table = fights.play(tally.fight_of_usual_harm, Tally())
    alive = (each for each in table.party() if not each.dead)
    patient = max(alive, key=lambda each: each.injury_count, default=None)
    question = game.verbs()["forecast"]()
    if patient is None or not patient.injury_count or not isinstance(question, Forecast):
        return ""
    name, words = fights.fight.way_of_rest
    for way in forecast_for(question, game, table, patient).ways:
        if way.way == name and (time := quantile(way.injuries_gone, 0.5)):
            days = max(1, round(time / DAY)) if way.unit == "minutes" else time
            return f"about {counted(days, 'day')} {words}"
    return ""


def _replay(context: CommandContext, matchup: Matchup, number: int) -> list[LogEntry]:
    """The fight is written as commands, and those are played as if the GM had typed them."""
    table, entries = context.table, []
    for line in (*matchup.done, *Fights(matchup).script(number)):
        request = context.language.parse(line)
        action = spelt_out(table, action_of(request))
        table, told = context.game.perform(table, action, Dice(request.rolls, lowest))
        entries.append(LogEntry([Line(it.text, it.rule) for it in told.lines], words=line))
    return entries
