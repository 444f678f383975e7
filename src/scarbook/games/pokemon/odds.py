"""What `odds` asks of a Pokémon."""

from collections.abc import Sequence
from typing import Annotated, Self

from scarbook.analysis.odds import question
from scarbook.analysis.odds.question import USE, Hits, Threat, for_each_attack, threat_of_move
from scarbook.engine.amounts import Amount, Multiplier
from scarbook.errors import NotUnderstood
from scarbook.games.pokemon.amounts import PokemonQuantity
from scarbook.games.pokemon.arithmetic import DamageKind
from scarbook.games.pokemon.commands.flags import DEFENSE, KIND, TIMES
from scarbook.games.pokemon.moves import PokemonMove
from scarbook.games.pokemon.rules.aiming import Adjustments, Typed
from scarbook.games.pokemon.rules.hits import TYPED_DAMAGE
from scarbook.games.pokemon.state import Pokemon, PokemonTable
from scarbook.language.amounts import read_multiplier
from scarbook.language.command import Flag, Targets
from scarbook.language.kinds import OneOf

_EACH = "once, or for each --attack"
_ATTACKS = OneOf(attack=(PokemonQuantity(), "Damage"), use=(USE, "Moves"))


class Odds(question.Odds, frozen=True):
    """The chances of going down, of each injury count and of death, round by round."""

    example = "odds Pika --attack 2d6+8 --hit 85 --rounds 6"
    usual = ("attack", "hit", "rounds", "if_")

    who: Targets
    attack: Annotated[
        Sequence[tuple[str, Amount | tuple[str, str]]],
        Flag(_ATTACKS, "lands every round, in order", many=True),
    ]
    hit: Hits = ()
    kind: Annotated[
        Sequence[DamageKind], Flag(KIND, _EACH, many=True, caption="Kind of damage")
    ] = ()
    defense: Annotated[Sequence[int], Flag(DEFENSE, _EACH, many=True)] = ()
    times: Annotated[
        Sequence[Multiplier],
        Flag(TIMES, "once, or for each attack or move", many=True, caption="Multiplier"),
    ] = ()

    @property
    def targets(self) -> Sequence[str]:
        return self.who

    @classmethod
    def another_such_hit(cls, table: PokemonTable, creature: Pokemon) -> Self | None:
        if (last := creature.last_hit) is None:
            return None
        times = [read_multiplier(last.times)] if last.times else []
        if last.move:
            user = table.creatures.get(last.user)
            return (
                cls([creature.name], [("use", (user.name, last.move))], times=times)
                if user
                else None
            )
        defense = [] if last.defense is None else [last.defense]
        kind = [] if last.kind == "attack" else [last.kind]
        attack = "attack", PokemonQuantity().amount(last.amount)
        return cls([creature.name], [attack], kind=kind, defense=defense, times=times)

    def threats(self, table: PokemonTable) -> list[Threat]:
        multipliers = for_each_attack(self.times, len(self.attack), None, "--times")
        count = sum(flag == "attack" for flag, _ in self.attack) or 1
        of_typed = zip(
            for_each_attack(self.kind, count, "attack", "--kind"),
            for_each_attack(self.hit, count, 100, "--hit"),
            for_each_attack(self.defense, count, None, "--defense"),
            strict=True,
        )
        threats = []
        for (_, given), times in zip(self.attack, multipliers, strict=True):
            if isinstance(given, Amount):
                kind, hit, defense = next(of_typed)
                move, terms = PokemonMove(name="", dice=given), Typed(kind, defense, times)
                threats.append(Threat(TYPED_DAMAGE, move, terms, chance=hit / 100))
            else:
                threats.append(threat_of_move(table, *given, Adjustments(times=times)))
        return threats

    def check(self, table: PokemonTable) -> None:
        if (self.hit or self.kind or self.defense) and all(it == "use" for it, _ in self.attack):
            raise NotUnderstood(
                "--hit, --kind and --defense are for an --attack. A move has its own."
            )
        super().check(table)

    @classmethod
    def wounds_type(cls) -> type:
        from scarbook.games.pokemon.blows import PokemonWounds

        return PokemonWounds
