"""How two Pokémon stand, so that `risk` weighs the attacks of each case only once."""

from collections.abc import Hashable, Iterator, Sequence

from msgspec import Struct

from scarbook.effects import triggers
from scarbook.effects.hits import Attack, effects_in, hit_on
from scarbook.effects.occasions import Occasion
from scarbook.effects.readings import Question, Reading, is_of_the_move, questions_in
from scarbook.engine.amounts import Term
from scarbook.engine.creatures import Effect, Held
from scarbook.engine.definitions import Change, Definition, Trigger, label
from scarbook.games.pokemon.arithmetic import STAGED
from scarbook.games.pokemon.moves import PokemonMove
from scarbook.games.pokemon.rules.aiming import Adjustments
from scarbook.games.pokemon.rules.hits import MOVE
from scarbook.games.pokemon.state import Pokemon, PokemonScene

_MOST_PAIRINGS = 10_000
_OF_USERS = ("attack", "special-attack", "accuracy")
_OF_TARGETS = tuple(it for it in STAGED if it not in _OF_USERS)
"""The stages that an aim goes by. Whatever else an effect asks for is among the readings."""
_AS_LEARNT, _NO_EFFECT = Adjustments(), Effect(label(""))


class _Pairing(Struct, eq=False):
    """A user and a target with certain effects, in certain surroundings."""

    readings: list[Reading] = []
    of_moves: list[tuple[int, Reading]] = []
    """Each with the place of its move."""


class _Asked(Struct):
    definition: Definition
    """It is kept so that no other can come by its id."""
    in_an_attack: list[Question] = []
    on_the_sheet: list[Question] = []


class Stances:
    def __init__(self, scene: PokemonScene) -> None:
        self._scene = scene
        self._pairings: dict[Hashable, _Pairing] = {}
        self._questions: dict[int, _Asked] = {}

    def of(
        self, shape: Hashable, user: Pokemon, target: Pokemon, attacks: Sequence[int]
    ) -> Hashable:
        """`attacks` are places among its moves, and the same for the same `shape`."""
        table, battle = self._scene.table, self._scene.table.battle
        others = self._scene.bearers.having(_helps_or_hinders_others)
        which = (
            *(shape, table.bearing(user).summary, target.id, table.bearing(target).summary),
            battle and battle.weather and battle.weather.name,
            *[(it.id, table.bearing(it).summary) for it in others if it.up and table.in_battle(it)],
        )
        if (pairing := self._pairings.get(which)) is None:
            if len(self._pairings) > _MOST_PAIRINGS:
                self._pairings.clear()
                self._questions.clear()
            pairing = self._pairings[which] = self._pairing(user, target, attacks)
        own, other = user.stages, target.stages
        stance: list[Hashable] = [pairing, *map(own.get, _OF_USERS), *map(other.get, _OF_TARGETS)]
        if pairing.readings:
            occasion: Occasion[Pokemon] = Occasion(attacker=user, target=target)
            stance += [it.answer(table, occasion) for it in pairing.readings]
        for place, reading in pairing.of_moves:
            hit = hit_on(_attack(user, place, target), target, (), {})
            stance.append(reading.answer(table, hit))
        return tuple(stance)

    def _pairing(self, user: Pokemon, target: Pokemon, attacks: Sequence[int]) -> _Pairing:
        scene, table, pairing = self._scene, self._scene.table, _Pairing()
        in_play = triggers.in_play(scene, [user, target])
        asked = [
            (0, Held(creature, effect), question)
            for creature in (user, target)
            for effect in table.effects_on(creature)
            for question in self._asked_by(effect.definition).on_the_sheet
        ]
        for place in attacks:
            attack = _attack(user, place, target)
            for held in effects_in(scene, attack, in_play):
                definition, is_in_it = (
                    held.effect.definition,
                    held.bearer.id in (user.id, target.id),
                )
                if is_in_it or _helps_or_hinders_others(definition):
                    asked += [(place, held, it) for it in self._asked_by(definition).in_an_attack]
            asked += [(place, Held(user, _NO_EFFECT), it) for it in asked_by_amounts(attack.move)]
        for place, held, question in asked:
            reading = Reading.of(table, held, question)
            if is_of_the_move(table.vocabulary, question):
                pairing.of_moves.append((place, reading))
            elif reading not in pairing.readings:
                pairing.readings.append(reading)
        return pairing

    def _asked_by(self, it: Definition) -> _Asked:
        if (known := self._questions.get(id(it))) is None:
            vocabulary = self._scene.table.vocabulary
            known = self._questions[id(it)] = _Asked(it)
            for change in it.changes:
                is_on_sheet = vocabulary.numbers[change.number].of == "creature"
                asked = known.on_the_sheet if is_on_sheet else known.in_an_attack
                asked += questions_in(vocabulary, change.conditions, [change.amount])
            for trigger in filter(_is_weighed, it.triggers):
                known.in_an_attack += questions_in(vocabulary, trigger.conditions, ())
        return known


def _attack(user: Pokemon, place: int, target: Pokemon) -> Attack[Pokemon]:
    move = user.moves[place] if place < len(user.moves) else user.basic_move
    return Attack(MOVE, user, move, [target], _AS_LEARNT)


def asked_by_amounts(move: PokemonMove) -> Iterator[Term]:
    for amount in filter(None, [move.dice, *(it.amount for it in move.does)]):
        yield from amount.terms
        if amount.of_current_hp:
            yield Term("hp", "target")


def _is_weighed(it: Trigger) -> bool:
    """Only whether a hit is blocked counts towards its worth."""
    return it.when == "hit" and it.interrupts and not it.is_offer


def _helps_or_hinders_others(it: Definition) -> bool:
    clauses: list[Change | Trigger] = [*it.changes, *filter(_is_weighed, it.triggers)]
    return it.is_shared or any(each.reach not in ("self", "attacker", "target") for each in clauses)
