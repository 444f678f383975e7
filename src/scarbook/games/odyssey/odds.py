"""What `odds` asks of a character."""

from collections.abc import Sequence
from typing import Annotated, Self

from msgspec import structs

from scarbook.analysis.odds import question
from scarbook.analysis.odds.question import USE, Hits, Threat, for_each_attack, threat_of_move
from scarbook.engine.amounts import ONCE, Amount, Multiplier
from scarbook.engine.lookup import find
from scarbook.errors import NotUnderstood
from scarbook.games.odyssey.ability import Ability
from scarbook.games.odyssey.commands.attacks import ELEMENT, TIMES
from scarbook.games.odyssey.elements import COLORLESS
from scarbook.games.odyssey.rules.hits import ABILITY, PLAIN_DAMAGE, Terms
from scarbook.games.odyssey.state import Character, OdysseyTable
from scarbook.language.amounts import read_amount, read_multiplier
from scarbook.language.command import Flag, Targets
from scarbook.language.kinds import Name, OneOf, Quantity

_ATTACKS = OneOf(
    strike=(Name("ATTACKER"), "A strike by"),
    spell=(Name("ATTACKER"), "A spell by"),
    attack=(Quantity(), "Damage"),
    use=(USE, "Abilities"),
)


class Odds(question.Odds, frozen=True):
    """The chances of being downed, round by round, and of what the battle's end brings."""

    example = "odds Aria --strike Cop --spell Drone --rounds 3"
    usual = ("attacks", "rounds", "if_")

    who: Targets
    attacks: Annotated[
        Sequence[tuple[str, str | Amount | tuple[str, str]]],
        Flag(_ATTACKS, "lands every round, in order", many=True),
    ]
    hit: Hits = ()
    times: Annotated[
        Sequence[Multiplier],
        Flag(
            TIMES,
            "for strikes and spells: once, or for each attack",
            many=True,
            caption="Multiplier",
        ),
    ] = ()

    element: Annotated[
        Sequence[str], Flag(ELEMENT, "for strikes and spells: once, or for each attack", many=True)
    ] = ()

    def threats(self, table: OdysseyTable) -> list[Threat]:
        count, threats = len(self.attacks), []
        for (verb, given), times, element, hit in zip(
            self.attacks,
            for_each_attack(self.times, count, ONCE, "--times"),
            for_each_attack(self.element, count, "", "--element"),
            for_each_attack(self.hit, count, 100, "--hit"),
            strict=True,
        ):
            if isinstance(given, Amount):
                threat = Threat(PLAIN_DAMAGE, Ability(name="", amount=given), Terms())
            elif isinstance(given, str):
                plain = Ability(name=verb, verb="spell" if verb == "spell" else "strike")
                ability = structs.replace(plain, times=times, element=element)
                threat = Threat(ABILITY, ability, Terms(), find(table, given).id)
            else:
                threat = threat_of_move(table, *given)
            threats.append(structs.replace(threat, chance=hit / 100))
        return threats

    @property
    def targets(self) -> Sequence[str]:
        return self.who

    def check(self, table: OdysseyTable) -> None:
        super().check(table)
        is_plain = [verb in ("strike", "spell") for verb, _ in self.attacks]
        for flag, values, usual in (
            ("--times", self.times, ONCE),
            ("--element", self.element, COLORLESS),
        ):
            each = zip(is_plain, values, strict=False) if len(values) > 1 else ()
            if any(not fits and it != usual for fits, it in each) or (values and not any(is_plain)):
                raise NotUnderstood(
                    f"{flag} is for strikes and spells. "
                    "An --attack is plain damage, and an ability has its own."
                )

    @classmethod
    def another_such_hit(cls, table: OdysseyTable, character: Character) -> Self | None:
        if (last := character.last_hit) is None:
            return None
        if last.verb == "attack":
            return cls([character.name], [("attack", read_amount(last.amount))])
        if (attacker := table.creatures.get(last.attacker)) is None:
            return None
        if last.ability:
            return cls([character.name], [("use", (attacker.name, last.ability))])
        times = [] if last.times == ONCE.text else [read_multiplier(last.times)]
        element = [last.element] if last.element else []
        return cls([character.name], [(last.verb, attacker.name)], times=times, element=element)

    @classmethod
    def wounds_type(cls) -> type:
        from scarbook.games.odyssey.blows import OdysseyWounds

        return OdysseyWounds
