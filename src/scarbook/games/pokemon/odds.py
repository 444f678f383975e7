"""What `odds` asks of a Pokémon."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from msgspec import structs

from scarbook.analysis import prospect
from scarbook.analysis.chances import sums_of
from scarbook.analysis.prospect import USE, Attempt, Blow, Hits, Prospect, for_each_attack
from scarbook.analysis.rounds import Round, RoundsAhead, Size
from scarbook.engine.amounts import Amount, Multiplier, exactly
from scarbook.engine.definitions import Definition, Step
from scarbook.engine.dice import Dice, lowest
from scarbook.engine.lookup import find, select, unless_out
from scarbook.engine.scene import Scene
from scarbook.errors import NotUnderstood, Refused
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.arithmetic import DamageKind
from scarbook.games.pokemon.blows import BLOWS, Attack, MoveBlow, Verdict, When
from scarbook.games.pokemon.commands.flags import DEFENSE, KIND, TIMES
from scarbook.games.pokemon.rules.aiming import (
    AS_LEARNT,
    Adjustments,
    aim_at,
    dice_of,
    is_critical,
    naturals_that_hit,
    rolls_d20,
)
from scarbook.games.pokemon.rules.battle import PokemonReferee
from scarbook.games.pokemon.rules.damage import is_ended_by_hit
from scarbook.games.pokemon.rules.moves import what_bars
from scarbook.games.pokemon.state import (
    Affliction,
    Pokemon,
    PokemonBattle,
    PokemonMove,
    PokemonTable,
)
from scarbook.games.pokemon.vocabulary import PokemonQuantity
from scarbook.language.amounts import read_multiplier
from scarbook.language.command import Flag, Targets
from scarbook.language.kinds import OneOf
from scarbook.wording import quoted

_EACH = "once, or for each --attack"
_ATTACKS = OneOf(attack=(PokemonQuantity(), "Damage"), use=(USE, "Moves"))


class Odds(prospect.Odds, frozen=True):
    """The exact chances of going down, of each injury count and of death, round by round."""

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

    @classmethod
    def of_one_use(cls, user: str, move: str, target: str) -> Self:
        return cls([target], [("use", (user, move))])

    @classmethod
    def attempt(
        cls, table: PokemonTable, user: Pokemon, move: PokemonMove, target: Pokemon
    ) -> Attempt | None:
        if not move.is_attack:
            return None
        aim = aim_at(table, user, move, target, AS_LEARNT)
        hits, damage = naturals_that_hit(move, aim), defaultdict[int, float](float)
        scene = Scene(PokemonReferee(), table, Dice((), lowest))
        kinds = Counter(is_critical(table, move, it) for it in hits if move.is_damaging)
        for critical, count in kinds.items():
            amount = dice_of(table, user, move, critical=critical)
            for faces, chance in sums_of(amount.pool):
                rolled = scene.size_of(amount, faces, target)
                damage[aim.damage(rolled)] += chance * count / len(hits)
        return Attempt(len(hits) / 20, dict(damage))

    def uses(self, table: PokemonTable) -> dict[tuple[str, str], tuple[Pokemon, PokemonMove]]:
        uses = {}
        for given in (it for _, it in self.attack if not isinstance(it, Amount)):
            user = find(table, given[0])
            if (move := user.move_to_use(given[1])) is None:
                raise Refused(f"{user.name} has not learnt {quoted(given[1])}.")
            uses[given] = user, move
        return uses

    def check(self, table: PokemonTable) -> None:
        select(table, [user.name for user, _ in self.uses(table).values()], unless_out)
        if (self.hit or self.kind or self.defense) and all(
            flag == "use" for flag, _ in self.attack
        ):
            raise NotUnderstood(
                "--hit, --kind and --defense are for an --attack. A move has its own."
            )

    def prospect(self, table: PokemonTable, creature: Pokemon) -> Prospect:
        types = {"", *(move.type for _, move in self.uses(table).values() if move.is_damaging)}
        sleep = [
            status
            for status in creature.statuses
            if any(is_ended_by_hit(table.definition_of(status), it) for it in types)
        ]
        ahead = _Rounds(self, table, creature, "asleep" if sleep else "up", sleep)
        rounds = ahead.play(self.rounds)
        if sleep:
            woken = structs.replace(
                creature, statuses=[it for it in creature.statuses if it not in sleep]
            )
            table = structs.replace(table, creatures=table.creatures | {creature.id: woken})
            awake = _Rounds(self, table, woken, "awake").play(self.rounds)
            rounds = [_merged(*both) for both in zip(rounds, awake, strict=True)]
        hp, alive = (0, 0) if creature.dead else (creature.hp, 1)
        start = hp, creature.injuries, creature.temp_hp, alive, 1 if sleep else 0, creature.bars
        verdict = Verdict(stays_down=creature.wakes_at is not None)
        blows = tuple(attacks + steps for attacks, steps in rounds)
        return Prospect(start, blows, verdict, tuple(ahead.uncounted), len(rounds[0][0]))


def _merged(asleep: Round, awake: Round) -> Round:
    attacks = (
        structs.replace(one, awake=other.awake, down=other.down)
        if isinstance(one, MoveBlow) and isinstance(other, MoveBlow)
        else one
        for one, other in zip(asleep[0], awake[0], strict=False)
    )
    return tuple(attacks), asleep[1] + awake[1]


class _Rounds(RoundsAhead[PokemonTable, Pokemon]):
    referee = PokemonReferee()
    battle_type = PokemonBattle

    def __init__(
        self,
        odds: Odds,
        table: PokemonTable,
        target: Pokemon,
        when: When,
        sleep: Sequence[Affliction] = (),
    ) -> None:
        """`sleep` has the statuses that some of the attacks can end."""
        super().__init__(table, target, [user for user, _ in odds.uses(table).values()])
        self.odds, self.when, self.uses = odds, when, odds.uses(self.table)
        self.sleep = [table.definition_of(status) for status in sleep]
        for definition in self.sleep:
            if definition.has_step("status", "cure", "stage"):
                self.leave_out(f"when {definition.name} ends")

    def _wakes(self, attack_type: str = "") -> bool:
        ended = [it for it in self.sleep if is_ended_by_hit(it, attack_type)]
        if 0 < len(ended) < len(self.sleep):
            self.leave_out(f"that {ended[0].name} may end by itself")
        return len(ended) == len(self.sleep) > 0

    def attacks(self) -> Sequence[Blow]:
        odds, body = self.odds, self.table.body_of(self.target)
        multipliers = for_each_attack(odds.times, len(odds.attack), None, "--times")
        count = sum(flag == "attack" for flag, _ in odds.attack) or 1
        terms = zip(
            for_each_attack(odds.kind, count, "attack", "--kind"),
            for_each_attack(odds.hit, count, 100, "--hit"),
            for_each_attack(odds.defense, count, None, "--defense"),
            strict=True,
        )
        blows: list[Blow] = []
        for (_, given), times in zip(odds.attack, multipliers, strict=True):
            if not isinstance(given, Amount):
                blows += self._move(*self.uses[given], Adjustments(times=times))
                continue
            kind, hit, defense = next(terms)
            attack = Attack(
                body=body,
                size=self.size_of(given),
                chance=hit / 100,
                when="always",
                kind=kind,
                defense=defense,
                times=times,
                wakes=kind in arithmetic.SETS_OFF_DRAIN and self._wakes(),
            )
            blows.append(attack)
        return blows

    def _move(self, user: Pokemon, move: PokemonMove, adjusted: Adjustments) -> Iterator[Blow]:
        table, target = self.table, self.target
        if reason := not user.up or table.what_stops(user):
            self.leave_out(f"{move.name} while {user.name} is {reason if user.up else 'down'}")
            return
        uses = sum(
            self.uses[it] == (user, move) for _, it in self.odds.attack if isinstance(it, tuple)
        )
        if move.frequency != "at-will" and (
            self.odds.rounds * uses > 1 or what_bars(table, user, move)
        ):
            self.leave_out(f"how often {move.name} may be used")
        if self.odds.rounds * len(self.odds.attack) > 1 and (move.recoil or user.heavily_injured):
            self.leave_out(f"whether {user.name} stays up")
        self.name_what_may_stop(user, self.odds.rounds)
        statuses = [] if table.edition.fainting_cures and target.up else target.statuses
        fallen = structs.replace(target, hp=0, statuses=statuses)
        aim, down = (aim_at(table, user, move, it, adjusted) for it in (target, fallen))
        plain, critical = (
            self.size_of(
                dice_of(table, user, move, critical=it) if move.is_damaging else exactly(0)
            )
            for it in (False, True)
        )
        steps = [
            structs.replace(it, when="always", wakes=self._wakes())
            if isinstance(it, Attack)
            else it
            for it in self.blows_of_move(user, move)
        ]
        yield MoveBlow(
            body=table.body_of(target),
            asleep=aim,
            awake=aim,
            down=down,
            has_d20=rolls_d20(move),
            sizes=(plain, critical) if move.is_damaging else None,
            crit_on=move.crit_on if is_critical(table, move, 20) else 21,
            on=move.on or 0,
            steps=tuple(steps),
            wakes=move.is_damaging and self._wakes(move.type),
        )

    def blow_for(self, step: Step, size: Size) -> Blow | None:
        sort, body = BLOWS.get(step.verb), self.table.body_of(self.target)
        return sort(body=body, size=size, when=self.when) if sort else None

    def is_ended_by_blows(self, definition: Definition) -> bool:
        return any(
            is_ended_by_hit(definition, it)
            for it in ("", *(move.type for _, move in self.uses.values()))
        )
