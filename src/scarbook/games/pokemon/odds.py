"""What `odds` asks of a Pokémon."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import structs

from scarbook.analysis import prospect
from scarbook.analysis.prospect import Blow, Hits, Prospect, for_each_attack
from scarbook.analysis.rounds import RoundsAhead, Size
from scarbook.engine.amounts import Amount, Multiplier
from scarbook.engine.definitions import Definition, Step
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.arithmetic import DamageKind
from scarbook.games.pokemon.blows import BLOWS, Attack, Verdict, When
from scarbook.games.pokemon.commands.flags import DEFENSE, KIND, TIMES
from scarbook.games.pokemon.rules.battle import PokemonReferee
from scarbook.games.pokemon.state import Pokemon, PokemonBattle, PokemonTable
from scarbook.games.pokemon.vocabulary import PokemonQuantity, Property
from scarbook.language.amounts import read_multiplier
from scarbook.language.command import Flag, Targets

_EACH = "once, or for each attack"


class _Rounds(RoundsAhead[PokemonTable, Pokemon]):
    referee = PokemonReferee()
    battle_type = PokemonBattle

    def __init__(self, odds: "Odds", table: PokemonTable, target: Pokemon, when: When) -> None:
        super().__init__(table, target)
        self.odds, self.when = odds, when

    def attacks(self) -> Sequence[Blow]:
        odds, count, body = self.odds, len(self.odds.attack), self.table.body_of(self.target)
        terms = zip(
            odds.attack,
            for_each_attack(odds.kind, count, "attack", "--kind"),
            for_each_attack(odds.hit, count, 100, "--hit"),
            for_each_attack(odds.defense, count, None, "--defense"),
            for_each_attack(odds.times, count, None, "--times"),
            strict=True,
        )
        return [
            Attack(
                body=body,
                size=self.size_of(amount),
                chance=hit / 100,
                when="always",
                kind=kind,
                defense=defense,
                times=times,
                wakes=self.when == "asleep" and kind in arithmetic.SETS_OFF_DRAIN,
            )
            for amount, kind, hit, defense, times in terms
        ]

    def blow_for(self, step: Step, size: Size) -> Blow | None:
        sort = BLOWS.get(step.verb)
        return (
            sort(body=self.table.body_of(self.target), size=size, when=self.when) if sort else None
        )

    def is_ended_by_blows(self, definition: Definition) -> bool:
        return Property.ENDS_WHEN_HIT in definition.properties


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
        sleep = [
            it.status
            for it in table.effects_on(creature)
            if it.status and Property.ENDS_WHEN_HIT in it.definition.properties
        ]
        ahead = _Rounds(self, table, creature, "asleep" if sleep else "up")
        rounds = [attacks + steps for attacks, steps in ahead.play(self.rounds)]
        if sleep:
            woken = structs.replace(
                creature, statuses=[it for it in creature.statuses if it not in sleep]
            )
            table = structs.replace(table, creatures=table.creatures | {creature.id: woken})
            awake = _Rounds(self, table, woken, "awake").play(self.rounds)
            rounds = [blows + steps for blows, (_, steps) in zip(rounds, awake, strict=True)]
            for status in sleep:
                if table.definition_of(status).has_step("status", "cure"):
                    ahead.leave_out(f"when {status.name} ends")
        hp, alive = (0, 0) if creature.dead else (creature.hp, 1)
        start = hp, creature.injuries, creature.temp_hp, alive, 1 if sleep else 0
        verdict = Verdict(stays_down=creature.wakes_at is not None)
        return Prospect(start, tuple(rounds), verdict, tuple(ahead.uncounted))
