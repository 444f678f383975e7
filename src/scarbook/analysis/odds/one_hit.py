"""What one attack is likely to do to one target, as it first falls. The rules play every way."""

from collections import defaultdict
from contextlib import suppress
from random import Random
from typing import Any

from msgspec import Struct

from scarbook.analysis.chances import Draw, drawing, every_draw
from scarbook.analysis.odds.answer import OddsAnswer
from scarbook.analysis.odds.question import Odds, Threat, threat_of_move
from scarbook.analysis.odds.rounds import Rounds
from scarbook.analysis.odds.wounds import Wounds
from scarbook.common.game import AnyGame
from scarbook.effects.bans import forbidden, what_forbids
from scarbook.effects.events import Landed, Redirected, Stopped
from scarbook.effects.hits import effects_in
from scarbook.effects.steps import harms
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import Move
from scarbook.engine.events import Event
from scarbook.engine.lookup import Found
from scarbook.engine.table import Table
from scarbook.errors import TooLarge
from scarbook.wording import as_name

_MOST_WAYS = 1_000
_SAMPLES = 500


class Fall(Struct, frozen=True):
    """One way for the dice to fall."""

    damage: int | None
    """None if it does not land."""
    wounds: Wounds
    state: Any
    besides: list[str]


class HitOdds(Struct):
    answer: OddsAnswer
    """Its injuries are the new ones."""
    hit: float = 0.0
    damage: dict[int, float] = {}
    """The chance of each amount, once it has hit."""
    harms_more: bool = False
    """Whether its steps do harm besides its damage."""
    besides: dict[str, float] = {}
    """The chance of each other thing that it can bring about, such as "Aria is downed"."""
    forbidden: str = ""
    """Why it cannot be used on this target."""
    is_too_far: bool = False


def odds_of_move(
    game: AnyGame, table: Table[Any], odds: type[Odds], user: Creature, move: Move, target: Creature
) -> HitOdds | None:
    """None for a move that neither attacks nor harms. What it costs is not asked."""
    if not (move.is_attack or harms(table.vocabulary, move.does, "loss", "injury")):
        return None
    threat = threat_of_move(table, Found.of(user), move.name)
    rounds = Rounds(game, table, odds, [threat], target)
    if rounds.wounds_type.is_past_harm(target) or not rounds.fight.hits_at_once(move):
        return None
    attack = threat.attack_on(rounds.scene.table, rounds.target)
    if ban := what_forbids(rounds.scene.table, attack, effects_in(rounds.scene, attack)):
        return HitOdds(OddsAnswer.blank(1), forbidden=str(forbidden(ban, move)))
    if too_far := attack.rules.out_of_reach(table, user, move, target):
        return HitOdds(OddsAnswer.blank(1), forbidden=too_far, is_too_far=True)
    return _odds_of(rounds, threat)


def odds_of_last_hit(
    game: AnyGame, table: Table[Any], odds: Odds, target: Creature
) -> HitOdds | None:
    """None while its attacker is kept from acting."""
    (threat,) = odds.threats(table)
    rounds = Rounds(game, table, type(odds), [threat], target)
    attack = threat.attack_on(rounds.scene.table, rounds.target)
    is_known = not threat.is_learnt or rounds.fight.hits_at_once(threat.move)
    can_be_made = is_known and attack.rules.can_be_made(rounds.scene, attack)
    return _odds_of(rounds, threat) if can_be_made else None


def _odds_of(rounds: Rounds, threat: Threat) -> HitOdds:
    table, target = rounds.scene.table, rounds.target
    rounds.fight.takes_offers, rounds.uncounted = False, {}
    rounds.scene.waived = {*rounds.scene.waived, *rounds.fight.not_within_one_hit}
    found = HitOdds(OddsAnswer.blank(1))
    found.harms_more = harms(table.vocabulary, threat.move.does, "loss", "injury")
    answer, damages = found.answer, defaultdict[int, float](float)
    injuries = defaultdict[int, float](float)
    for chance, fall in _falls(rounds, threat, answer):
        for it in fall.wounds.endings(fall.state):
            answer.down[0] += chance * it.chance * bool(it.down and target.up)
            answer.dead[0] += chance * it.chance * bool(it.dead)
            injuries[int(it.injuries) - target.injury_count] += chance * it.chance
        if fall.damage is not None:
            damages[fall.damage] += chance
        for what in dict.fromkeys(fall.besides):
            found.besides[what] = found.besides.get(what, 0) + chance
    found.hit, answer.injuries = min(1.0, sum(damages.values())), dict(injuries)
    if found.hit and rounds.fight.deals_damage(threat.move):
        found.damage = {amount: chance / found.hit for amount, chance in damages.items()}
    answer.note(rounds.uncounted)
    return found


def _falls(rounds: Rounds, threat: Threat, answer: OddsAnswer) -> list[tuple[float, Fall]]:
    scene, start, hear = rounds.scene, rounds.frozen(), rounds.scene.hear
    assert hear
    landed: list[int] = []
    besides: list[str] = []

    def listen(event: Event) -> None:
        if type(event) is Landed and event.target is rounds.target:
            if event.is_a_graze:
                besides.append("it misses, but grazes")
            else:
                landed.append(event.damage)
        elif type(event) is Redirected:
            besides.append(f"{as_name(event.name)} turns it on {event.instead.name}")
        elif type(event) is Stopped and event.what == threat.move.name:
            besides.append(f"{as_name(event.name)} stops it")
        hear(event)

    def play(draw: Draw) -> Fall:
        rounds.sit_at(start)
        landed.clear()
        besides.clear()
        scene.draw = draw
        others = [(it, it.hp) for it in scene.table if it.up and it is not rounds.target]
        rounds.make(threat.attack_on(scene.table, rounds.target))
        hurt = [f"{it.name} is {'hurt' if it.up else 'downed'}" for it, hp in others if it.hp < hp]
        wounds, state = rounds.wounds_type.of(scene.table, rounds.target)
        return Fall(sum(landed) if landed else None, wounds, state, besides + hurt)

    scene.hear, luck = listen, Random(0)
    with suppress(TooLarge):
        return list(every_draw(play, _MOST_WAYS))
    answer.samples = _SAMPLES
    return [(1 / _SAMPLES, play(drawing(luck.random))) for _ in range(_SAMPLES)]
