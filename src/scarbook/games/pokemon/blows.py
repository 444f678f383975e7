"""The table's own arithmetic, on the many states of one Pokémon at once."""

from collections.abc import Sequence
from typing import Any, cast

from msgspec import structs

from scarbook.analysis.odds.question import Threat
from scarbook.analysis.odds.wounds import Ending, State, Wounds
from scarbook.effects.hits import Attack
from scarbook.engine.definitions import Definition
from scarbook.engine.numbers import Array, Truths, and_not, anywhere, greater, lesser, only_if
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.arithmetic import Body, DamageKind
from scarbook.games.pokemon.moves import LOSSES, PokemonMove
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.rules import deeds
from scarbook.games.pokemon.rules.aiming import Typed
from scarbook.games.pokemon.rules.morale import FRIGHTENED, checks_morale
from scarbook.games.pokemon.rules.picks import what_it_asks
from scarbook.games.pokemon.state import Pokemon, PokemonTable

_OF_A_PLAIN_MOVE = (
    *("name", "flags", "entry", "takes_all", "aim", "keywords", "damage_base", "dice", "type"),
    *("special", "ac", "crit_on", "frequency", "uses", "used", "used_on", "range", "edition"),
)


class PokemonWounds(Wounds, frozen=True):
    """A state is (HP, injuries, temporary HP, alive, bars)."""

    verbs = (*LOSSES, "injure", "heal", "temp")
    properties = (
        *(Property.CANNOT_ACT, Property.ONLY_WHEN_IT_ACTS, Property.NOT_WHILE_IT_CANNOT_ACT),
        *(Property.LOSS_DOUBLES, Property.NO_AFFLICTION, Property.BOUND_TO_SOURCE),
        *(Property.NO_INDIRECT_LOSS, Property.NO_RECOIL, Property.TREATS_QUICKLY),
        *(Property.ONE_TURN_OF_A_BOSS, Property.PASSES_GUARDS, Property.CANNOT_BE_RECALLED),
        *(Property.NO_EVASION, Property.SPARES_BOSSES, Property.ENDS_WITH_A_BREATHER),
    )
    trait_properties = (Property.NO_MASSIVE_INJURY, Property.ENDURES, Property.SOULLESS)

    body: Body
    stays_down: bool

    @classmethod
    def of(cls, table: PokemonTable, creature: Pokemon) -> tuple[Wounds, tuple[Any, ...]]:
        hp, alive = (0, 0) if creature.dead else (creature.hp, 1)
        state = hp, creature.injuries, creature.temp_hp, alive, creature.bars
        return cls(table.body_of(creature), creature.wakes_at is not None), state

    @classmethod
    def is_past_harm(cls, creature: Pokemon) -> bool:
        return creature.dead

    @classmethod
    def cannot_matter(cls, table: PokemonTable) -> set[str]:
        has_morale = table.options.morale and not _is_inert(table)
        return deeds.waived_at(table) | (set() if has_morale else {"morale"})

    @classmethod
    def left_out(cls, table: PokemonTable, threat: Threat) -> list[str]:
        asked = what_it_asks(table, threat.move) if threat.is_learnt else ""
        return [asked] if asked else []

    def endings(self, state: State) -> Sequence[Ending]:
        hp, injuries, _, alive, _ = state
        return [Ending((hp <= 0) | self.stays_down, alive == 0, injuries)]

    def suits(self, table: PokemonTable, target: Pokemon) -> bool:
        """A status that fainting does not cure may run out at another time for the fallen."""
        may_run_out = not table.edition.fainting_cures and any(
            it.status and it.definition.changes and (it.status.timer or it.definition.save)
            for it in table.effects_on(target)
        )
        may_take_fright = checks_morale(table, target) and not _is_inert(table)
        return not (self.stays_down or may_run_out or may_take_fright)

    def is_plain(self, attack: Attack[Pokemon]) -> bool:
        move: PokemonMove = attack.move
        plain = PokemonMove(**{field: getattr(move, field) for field in _OF_A_PLAIN_MOVE})
        is_costly = attack.user is not None and attack.user.heavily_injured
        return move == plain and not (is_costly or (move.dice and move.dice.of_current_hp))

    def stances(self, table: PokemonTable, target: Pokemon) -> list[Pokemon]:
        cures = table.is_cured_by_fainting
        statuses = [it for it in target.statuses if not (target.up and cures(it))]
        return [target, structs.replace(target, hp=0, statuses=statuses)]

    def goes_by_stance(self, attack: Attack[Pokemon]) -> bool:
        return not isinstance(attack.terms, Typed) or attack.terms.has_class

    def stance_of(self, state: State) -> Array:
        return (state[0] <= 0) * cast("Array", 1)

    def sort_of(self, attack: Attack[Pokemon]) -> str:
        return attack.terms.kind if isinstance(attack.terms, Typed) else "attack"

    def land(self, what: str, state: State, amount: Array) -> State:
        hp, injuries, temp_hp, alive, bars = state
        if what not in self.verbs:
            return self._hurt(state, only_if(alive > 0, amount), cast("DamageKind", what))
        amount = only_if(hp > 0, amount)
        if what == "heal":
            cap = arithmetic.hp_cap(self.body.max_hp, injuries, self.body.most_tenths_lost)
            return lesser(hp + amount, cap), injuries, temp_hp, alive, bars
        if what == "temp":
            return (
                hp,
                injuries,
                greater(temp_hp, only_if(self.body.is_injurable, amount)),
                alive,
                bars,
            )
        if what == "injure":
            hit = arithmetic.wound(
                self.body, hp, injuries, temp_hp, bars, 0 * amount, "loss", amount
            )
            return _unless_killed((hit.hp, hit.injuries, temp_hp, alive, hit.bars), hit.kills)
        return self._hurt(state, amount, "loss")

    def _hurt(self, state: State, amount: Array, kind: DamageKind) -> State:
        hp, injuries, temp_hp, alive, bars = state
        hit = arithmetic.wound(self.body, hp, injuries, temp_hp, bars, amount, kind)
        temp_hp, killed = temp_hp - hit.soaked, hit.kills
        cost = arithmetic.drain(kind, amount, injuries, hit)
        if anywhere(cost > 0):
            hit = arithmetic.wound(self.body, hit.hp, hit.injuries, temp_hp, hit.bars, cost, "loss")
            temp_hp, killed = temp_hp - hit.soaked, killed | hit.kills
        return _unless_killed((hit.hp, hit.injuries, temp_hp, alive, hit.bars), killed)


def _is_inert(table: PokemonTable) -> bool:
    """Whether a fright does nothing that Scarbook plays."""
    it = table.definition(FRIGHTENED)
    asked = (each for own in table.defined for each in own.all_conditions)
    words = {field: getattr(it, field) for field in ("about", "rule", "left_to_the_gm")}
    return it == Definition(sort="status", name=FRIGHTENED, **words) and not any(
        FRIGHTENED in each.words for each in asked
    )


def _unless_killed(state: State, killed: Truths) -> State:
    """The dead differ only by their injuries, which keeps the states few."""
    if not anywhere(killed):
        return state
    hp, injuries, temp_hp, alive, bars = state
    lives = and_not(True, killed)
    temp_hp = only_if(lives, temp_hp) if anywhere(temp_hp > 0) else temp_hp
    return only_if(lives, hp), injuries, temp_hp, only_if(lives, alive), bars
