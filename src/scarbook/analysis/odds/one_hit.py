"""What one attack is likely to do to one target, as it first falls. The rules play every way."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any

from msgspec import Struct

from scarbook.analysis.chances import Draw, drawing, every_draw
from scarbook.analysis.odds.answer import OddsAnswer
from scarbook.analysis.odds.question import Odds, Threat, threat_of_move
from scarbook.analysis.odds.rounds import Rounds
from scarbook.common.game import AnyGame
from scarbook.effects.events import Landed
from scarbook.effects.steps import harms
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import Move
from scarbook.engine.events import Event
from scarbook.engine.lookup import Found
from scarbook.engine.table import Table
from scarbook.errors import TooLarge

_MOST_WAYS = 1_000
_SAMPLES = 500

Way = tuple[int | None, bool, bool, int]
"""The damage if it lands, whether the target is then down, whether dead, and its injuries."""


class HitOdds(Struct):
    answer: OddsAnswer
    """Its injuries are the new ones."""
    hit: float = 0.0
    damage: dict[int, float] = {}
    """The chance of each amount, once it has hit."""
    harms_more: bool = False
    """Whether its steps do harm besides its damage."""


def odds_of_move(
    game: AnyGame, table: Table[Any], odds: type[Odds], user: Creature, move: Move, target: Creature
) -> HitOdds | None:
    """None for a move that neither attacks nor harms. Whether it can be used is not asked."""
    if not (move.is_attack or harms(table.vocabulary, move.does, "loss", "injury")):
        return None
    threat = threat_of_move(table, Found.of(user), move.name)
    rounds = Rounds(game, table, odds, [threat], target)
    return None if rounds.wounds_type.is_past_harm(target) else _odds_of(rounds, threat)


def odds_of_last_hit(
    game: AnyGame, table: Table[Any], odds: Odds, target: Creature
) -> HitOdds | None:
    """None while its attacker is kept from acting."""
    (threat,) = odds.threats(table)
    rounds = Rounds(game, table, type(odds), [threat], target)
    attack = threat.attack_on(rounds.scene.table, rounds.target)
    return _odds_of(rounds, threat) if attack.rules.can_be_made(rounds.scene, attack) else None


def _odds_of(rounds: Rounds, threat: Threat) -> HitOdds:
    table, target = rounds.scene.table, rounds.target
    rounds.fight.takes_offers, rounds.uncounted = False, {}
    found = HitOdds(OddsAnswer.blank(1))
    found.harms_more = harms(table.vocabulary, threat.move.does, "loss", "injury")
    answer, damages = found.answer, defaultdict[int, float](float)
    injuries = defaultdict[int, float](float)
    for chance, (damage, is_down, is_dead, count) in _ways(rounds, threat, answer):
        answer.down[0] += chance * (is_down and target.up)
        answer.dead[0] += chance * is_dead
        injuries[count - target.injury_count] += chance
        if damage is not None:
            damages[damage] += chance
    found.hit, answer.injuries = min(1.0, sum(damages.values())), dict(injuries)
    if found.hit and rounds.fight.deals_damage(threat.move):
        found.damage = {amount: chance / found.hit for amount, chance in damages.items()}
    answer.note(rounds.uncounted)
    return found


def _ways(rounds: Rounds, threat: Threat, answer: OddsAnswer) -> Iterator[tuple[float, Way]]:
    scene, start, hear = rounds.scene, rounds.frozen(), rounds.scene.hear
    landed: list[int] = []

    def listen(event: Event) -> None:
        if type(event) is Landed and event.target is rounds.target:
            landed.append(event.damage)
        elif hear:
            hear(event)

    def play(draw: Draw) -> tuple[int | None, Any, Any]:
        rounds.sit_at(start)
        landed.clear()
        scene.draw = draw
        rounds.make(threat.attack_on(scene.table, rounds.target))
        return sum(landed) if landed else None, *rounds.wounds_type.of(scene.table, rounds.target)

    scene.hear, luck = listen, Random(0)
    played = None
    with suppress(TooLarge):
        played = list(every_draw(play, _MOST_WAYS))
    if played is None:
        answer.samples = _SAMPLES
        played = [(1 / _SAMPLES, play(drawing(luck.random))) for _ in range(_SAMPLES)]
    for chance, (damage, wounds, state) in played:
        for it in wounds.endings(state):
            yield chance * it.chance, (damage, bool(it.down), bool(it.dead), int(it.injuries))
