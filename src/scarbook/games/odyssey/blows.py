"""The table's own arithmetic, on the many states of one character at once."""

from collections.abc import Sequence
from typing import Any, cast

from msgspec import structs

from scarbook.analysis.odds.question import Threat
from scarbook.analysis.odds.wounds import Ending, State, Wounds
from scarbook.effects.hits import Attack
from scarbook.engine.numbers import Array, greater, lesser, only_if
from scarbook.games.odyssey import arithmetic
from scarbook.games.odyssey.ability import Ability
from scarbook.games.odyssey.arithmetic import D10
from scarbook.games.odyssey.properties import Property
from scarbook.games.odyssey.rules.prices import ap_cost
from scarbook.games.odyssey.state import Character, OdysseyTable

_OF_A_PLAIN_ABILITY = (
    *("name", "flags", "entry", "takes_all", "aim", "keywords"),
    *("verb", "element", "times", "ap", "mp", "amount"),
)


class OdysseyWounds(Wounds, frozen=True):
    """A state is (HP, Shell)."""

    verbs = ("lose", "drain", "heal")
    properties = (
        *(Property.STRIKES_MISS, Property.SPELLS_MISS, Property.NO_CHARMS, Property.NO_ITEMS),
        *(Property.NO_BASIC_ATTACK, Property.GIVES_NO_CARE, Property.GETS_NO_CARE),
        *(Property.SUNPROOF, Property.HEATPROOF, Property.COLDPROOF, Property.WATERPROOF),
        *(Property.DOUBLE_MP, Property.BITES_ON_THE_ROAD, Property.NO_MOVING),
    )

    hp_cap: int
    injuries: int
    dead: bool
    injured_if_down: bool
    death_if_down: float

    @classmethod
    def of(cls, table: OdysseyTable, creature: Character) -> tuple[Wounds, tuple[Any, ...]]:
        returns = table.gets_up_injured(creature) and not creature.dead
        fatal = creature.dies_if_left_downed_on / D10.highest
        wounds = cls(creature.hp_cap, creature.injury_count, creature.dead, returns, fatal)
        return wounds, (creature.hp, creature.shell)

    @classmethod
    def is_past_harm(cls, creature: Character) -> bool:
        return not creature.up

    @classmethod
    def left_out(cls, table: OdysseyTable, threat: Threat) -> list[str]:
        user = table.creatures.get(threat.user)
        if user and threat.is_learnt and ap_cost(table, user, threat.move) > user.ap_per_turn:
            return [f"that {user.name} has too few AP for {threat.move.name}"]
        if user and threat.is_learnt and table.effect_with(user, Property.CONFUSES):
            return [f"whom {user.name} hits after losing the coin, which is taken to be itself"]
        return []

    def endings(self, state: State) -> Sequence[Ending]:
        down, fatal = state[0] == 0, self.death_if_down
        injuries = self.injuries + only_if(down & self.injured_if_down, 1)
        return [
            Ending(down, self.dead, injuries, 1 - fatal),
            Ending(down, down, self.injuries, fatal),
        ]

    def suits(self, table: OdysseyTable, target: Character) -> bool:
        return True

    def is_plain(self, attack: Attack[Character]) -> bool:
        move: Ability = attack.move
        plain = Ability(**{field: getattr(move, field) for field in _OF_A_PLAIN_ABILITY})
        return move == plain and not (move.amount and move.amount.of_current_hp)

    def stances(self, table: OdysseyTable, target: Character) -> list[Character]:
        return [target, structs.replace(target, shell=0, shell_element="")]

    def stance_of(self, state: State) -> Array:
        return (state[1] <= 0) * cast("Array", 1)

    def land(self, what: str, state: State, amount: Array) -> State:
        hp, shell = state
        amount = only_if(hp > 0, amount)
        if what == "heal":
            return lesser(hp + amount, self.hp_cap), shell
        shell, through = arithmetic.through_shell(hp, shell, amount)
        return greater(hp - through, 0), shell
