"""The general way to the odds: play the rules on every table that can come about.

Tables that come out the same are played on as one. Once they are too many, a sample of them is
played to the end instead.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from random import Random

from msgspec import Struct

from scarbook import limits
from scarbook.analysis.chances import Draw, drawing, every_draw
from scarbook.analysis.odds.answer import OddsAnswer
from scarbook.analysis.odds.rounds import Happening, Rounds
from scarbook.checkpoints import checkpoint
from scarbook.errors import TooLarge

_FEWEST_SAMPLES = 100
_COST_OF_A_REPLAY = 4
"""In attacks, for one that an offer takes back and plays again."""


class Stage(Struct, frozen=True):
    happening: Happening
    place: int
    """In its round. The stages in one place of each round are alike."""
    ends_round: int | None = None
    """The round, from 0, whose figures are read after it."""


class _Work(Struct):
    """How many ways a stage has played, and how much that took."""

    ways: int = 0
    spent: int = 0


def stages_of(rounds: Rounds, count: int) -> list[Stage]:
    stages = [Stage(it, -1) for it in rounds.opening()]
    for number in range(count):
        stages += [Stage(it, place) for place, it in enumerate(rounds.attacks())]
        stages.append(Stage(rounds.rest_of_round(number + 1), len(rounds.threats), number))
    return stages


def by_the_rules(rounds: Rounds, count: int, plays: int, share: float = 1.0) -> OddsAnswer:
    """`plays` is how much may be spent on counting, and then half as much again on a sample."""
    stages, answer = stages_of(rounds, count), OddsAnswer.blank(count)
    tables, left = {rounds.frozen(): 1.0}, plays
    for_a_play = {it.place: float(it.happening.cost) for it in stages}
    for_a_table = dict(for_a_play)
    for done, stage in enumerate(stages):
        work = _Work()
        try:
            # There are seldom fewer tables later, so a hopeless count ends early.
            if len(tables) * sum(for_a_table[it.place] for it in stages[done:]) > left:
                raise TooLarge("There are too many tables to count.")
            after = _after(rounds, tables, stage.happening, left, work)
        except TooLarge:
            if work.ways:
                for_a_play[stage.place] = work.spent / work.ways
            affordable = int(plays / 2 / sum(for_a_play[it.place] for it in stages[done:]))
            _sample(rounds, tables, stages[done:], answer, affordable, share)
            break
        for_a_play[stage.place] = work.spent / work.ways
        for_a_table[stage.place] = work.spent / len(tables)
        tables, left = after, left - work.spent
        if stage.ends_round is not None:
            for frozen, chance in tables.items():
                rounds.sit_at(frozen)
                _read(rounds, stage.ends_round, chance, answer)
    return answer


def _after(
    rounds: Rounds, tables: dict[bytes, float], happening: Happening, most: int, work: _Work
) -> dict[bytes, float]:
    after = defaultdict[bytes, float](float)
    for frozen, chance in tables.items():
        checkpoint()
        if happening.chance < 1:
            after[frozen] += chance * (1 - happening.chance)
        play = partial(_play, rounds, frozen, happening)
        for share, result in every_draw(play, (most - work.spent) // happening.cost):
            work.ways += 1
            work.spent += happening.cost + rounds.replays * _COST_OF_A_REPLAY
            if work.spent > most:
                raise TooLarge("There are too many ways to count.")
            if happening.chance:
                after[result] += chance * happening.chance * share
    return after


def _play(rounds: Rounds, frozen: bytes, happening: Happening, draw: Draw) -> bytes:
    rounds.sit_at(frozen)
    rounds.scene.draw, rounds.replays = draw, 0
    happening.play()
    return rounds.frozen()


def _read(rounds: Rounds, number: int, chance: float, answer: OddsAnswer) -> None:
    wounds, state = rounds.wounds_type.of(rounds.scene.table, rounds.target)
    for ending in wounds.endings(state):
        share = chance * ending.chance
        answer.down[number] += share * bool(ending.down)
        answer.dead[number] += share * bool(ending.dead)
        if share and number == len(answer.down) - 1:
            count = int(ending.injuries)
            answer.injuries[count] = answer.injuries.get(count, 0) + share


def _sample(
    rounds: Rounds,
    tables: dict[bytes, float],
    stages: Sequence[Stage],
    answer: OddsAnswer,
    affordable: int,
    share: float,
) -> None:
    """The seed is fixed, so that the same question gets the same answer."""
    count = min(round(limits.ODDS_SAMPLES * share), affordable)
    if count < _FEWEST_SAMPLES * share:
        raise TooLarge("That question is too large. Ask about fewer creatures, rounds or attacks.")
    answer.samples, luck = max(1, count), Random(f"{len(tables)} {share}")
    rounds.scene.draw = drawing(luck.random)
    starts: Iterable[bytes] = luck.choices(list(tables), list(tables.values()), k=answer.samples)
    for frozen in starts:
        checkpoint()
        rounds.sit_at(frozen)
        for stage in stages:
            if luck.random() < stage.happening.chance:
                stage.happening.play()
            if stage.ends_round is not None:
                rounds.refuse_runaway()
                _read(rounds, stage.ends_round, 1 / answer.samples, answer)
