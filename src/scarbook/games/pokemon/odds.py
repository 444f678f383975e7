"""What `odds` asks of a Pokémon: the table's own arithmetic, on many states at once."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import Struct

from scarbook.analysis import prospect
from scarbook.analysis.prospect import Fate, Hits, Prospect, State, for_each_attack
from scarbook.engine.amounts import Amount, Multiplier
from scarbook.engine.dice import Pool
from scarbook.engine.numbers import Array, and_not, anywhere, greater, only_if
from scarbook.engine.statuses import status_named, turns_left
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.arithmetic import Body, DamageKind
from scarbook.games.pokemon.commands.flags import DEFENSE, KIND, TIMES, PokemonQuantity
from scarbook.games.pokemon.state import ASLEEP, Pokemon, PokemonTable
from scarbook.language.amounts import read_multiplier
from scarbook.language.command import Flag, Targets

_EACH = "once, or for each attack"


class Attack(Struct, frozen=True):
    """A state is (HP, injuries, temporary HP, alive, asleep)."""

    body: Body
    kind: DamageKind
    flat: int
    pool: Pool | None = None
    chance: float = 1.0
    defense: int | None = None
    times: Multiplier | None = None
    only_while_up: bool = False
    only_while_asleep: bool = False
    wakes: bool = False

    def land(self, state: State, faces: Array) -> State:
        hp, injuries, temp_hp, alive, asleep = state
        amount = arithmetic.final_damage(greater(faces + self.flat, 0), self.defense, self.times)
        amount = only_if(hp > 0 if self.only_while_up else alive > 0, amount)
        if self.only_while_asleep:
            amount = only_if(asleep > 0, amount)
        if self.wakes:
            asleep = only_if(amount == 0, asleep)
        hit = arithmetic.wound(self.body, hp, injuries, temp_hp, amount, self.kind)
        temp_hp, killed = temp_hp - hit.soaked, hit.kills
        drain = arithmetic.drain(self.kind, amount, injuries, hit)
        if anywhere(drain > 0):
            hit = arithmetic.wound(self.body, hit.hp, hit.injuries, temp_hp, drain, "loss")
            temp_hp, killed = temp_hp - hit.soaked, killed | hit.kills
        lives = and_not(alive > 0, killed)
        # The dead differ only by their injuries, which keeps the states few.
        return (
            only_if(lives, hit.hp),
            hit.injuries,
            only_if(lives, temp_hp),
            only_if(lives, alive),
            asleep,
        )


def _verdict(state: State) -> list[Fate]:
    hp, injuries, _, alive, _ = state
    return [Fate((hp <= 0) | (alive == 0), alive == 0, injuries)]


class Odds(prospect.Odds, frozen=True):
    """The exact chances of going down, of each injury count and of death, round by round."""

    example = "odds Pika --attack 2d6+8 --hit 85 --rounds 6"
    usual = ("attack", "hit", "rounds", "if_")

    who: Targets
    attack: Annotated[
        Sequence[Amount], Flag(PokemonQuantity(), "lands every round, in order", many=True)
    ]
    hit: Hits = ()
    kind: Annotated[Sequence[DamageKind], Flag(KIND, _EACH, many=True)] = ()
    defense: Annotated[Sequence[int], Flag(DEFENSE, _EACH, many=True)] = ()
    times: Annotated[Sequence[Multiplier], Flag(TIMES, _EACH, many=True)] = ()

    @property
    def targets(self) -> Sequence[str]:
        return self.who

    @classmethod
    def another_such_hit(cls, table: PokemonTable, creature: Pokemon) -> Self | None:
        if (last := creature.last_hit) is None:
            return None
        defense = [] if last.defense is None else [last.defense]
        kind = [] if last.kind == "attack" else [last.kind]
        times = [read_multiplier(last.times)] if last.times else []
        return cls(
            [creature.name],
            [PokemonQuantity().amount(last.amount)],
            kind=kind,
            defense=defense,
            times=times,
        )

    def prospect(self, table: PokemonTable, creature: Pokemon) -> Prospect:
        body, count = table.body_of(creature), len(self.attack)
        max_hp, tick = creature.max_hp, creature.tick
        terms = zip(
            self.attack,
            for_each_attack(self.kind, count, "attack", "--kind"),
            for_each_attack(self.hit, count, 100, "--hit"),
            for_each_attack(self.defense, count, None, "--defense"),
            for_each_attack(self.times, count, None, "--times"),
            strict=True,
        )
        # Sleep is followed only where it costs HP, since it would double the states for nothing.
        sleep = status_named(creature.statuses, ASLEEP)
        asleep = bool(sleep and sleep.ticks)
        attacks = tuple(
            Attack(
                body,
                kind,
                it.fixed(max_hp) + it.count * tick,
                it.pool,
                hit / 100,
                defense,
                times,
                wakes=asleep and kind in creature.edition.woken_by,
            )
            for it, kind, hit, defense, times in terms
        )
        bites = [
            (
                Attack(
                    body,
                    "loss",
                    status.ticks * tick,
                    only_while_up=True,
                    only_while_asleep=status is sleep,
                ),
                turns_left(table, creature, status.timer) if status.timer else self.rounds,
            )
            for status in creature.statuses
            if status.ticks
        ]
        rounds = (
            (*attacks, *(bite for bite, lasts in bites if done < lasts))
            for done in range(self.rounds)
        )
        start = (
            0 if creature.dead else creature.hp,
            creature.injuries,
            creature.temp_hp,
            int(not creature.dead),
            int(asleep),
        )
        return Prospect(start, tuple(rounds), _verdict)
