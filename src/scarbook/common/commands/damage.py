"""The flags and checks that `damage`, `revive`, `injure` and `status` have in every game."""

from collections.abc import Sequence
from typing import Annotated, Any

from scarbook import limits
from scarbook.common.events import HitBy
from scarbook.engine.amounts import Amount, exactly
from scarbook.engine.creatures import C, Creature
from scarbook.engine.scene import Scene
from scarbook.errors import NotUnderstood
from scarbook.language.command import Flag
from scarbook.language.kinds import Name, Number, Quantity

By = Annotated[str | None, Flag(Name(), "who did it")]
InjuryCount = Annotated[
    int, Flag(Number(1, limits.INJURIES, "K"), "how many; 1 unless given", caption="How many")
]
Rounds = Annotated[
    int | None,
    Flag(Number(1, limits.ROUNDS), "it ends after so many rounds", caption="For how many rounds"),
]


def unless_up(creature: Creature) -> str | None:
    return f"{creature.name} is not down. To give HP, use `heal`." if creature.up else None


def name_source(scene: Scene[Any, C], rule: str, by: str | None, victims: Sequence[C]) -> C | None:
    """Who did it gets lines of its own, so that a hidden attacker leaves the rest public."""
    if by is None:
        return None
    source = scene.one(by)
    if scene.table.whose_turn() is source:
        scene.table.battle.note_action(source)
    for victim in victims:
        scene.emit(HitBy(source, victim, rule))
    return source


def revival(quantity: Quantity) -> Flag:
    return Flag(quantity, "the HP that it comes back with; 1 unless given")


def refuse_no_hp(amount: Amount | None) -> None:
    if amount and amount == exactly(amount.flat) and amount.flat < 1:
        raise NotUnderstood("--hp is at least 1.")
