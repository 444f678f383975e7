"""The words from which the Pokémon games' statuses, traits and items are made."""

import re
from enum import StrEnum
from functools import cache
from typing import Any

from msgspec import structs

from scarbook.common.effects.vocabulary import SHARED_VERBS, Verb, Vocabulary
from scarbook.engine.amounts import Amount
from scarbook.errors import NotUnderstood
from scarbook.games.pokemon.arithmetic import DAMAGE_BASES, TICK
from scarbook.games.pokemon.type_chart import TYPES
from scarbook.language.amounts import read_amount
from scarbook.language.kinds import Number, Quantity
from scarbook.wording import counted

STATS = ("attack", "defense", "special-attack", "special-defense", "speed")
STAGED = (*STATS, "accuracy")


class Property(StrEnum):
    CANNOT_ACT = "cannot-act"
    ONLY_WHEN_IT_ACTS = "only-when-it-acts"
    NOT_WHILE_IT_CANNOT_ACT = "not-while-it-cannot-act"
    LOSS_DOUBLES = "loss-doubles"
    ENDS_WHEN_HIT = "ends-when-hit"
    NO_AFFLICTION = "no-affliction"
    BOUND_TO_SOURCE = "bound-to-source"
    NO_MASSIVE_INJURY = "no-massive-injury"
    ENDURES = "endures"
    NO_INDIRECT_LOSS = "no-indirect-loss"
    NO_RECOIL = "no-recoil"
    SOULLESS = "soulless"
    TREATS_QUICKLY = "treats-quickly"
    NO_EVASION = "no-evasion"
    SPARES_BOSSES = "spares-bosses"
    COSTS_A_BOSS_ONE_TURN = "costs-a-boss-one-turn"


_PROPERTIES: dict[str, str] = {
    Property.CANNOT_ACT: "It cannot act.",
    Property.NO_EVASION: "It has no evasion.",
    Property.SPARES_BOSSES: "A boss with several turns acts all the same.",
    Property.COSTS_A_BOSS_ONE_TURN: "A boss with several turns loses only one.",
    Property.NOT_WHILE_IT_CANNOT_ACT: "It loses no HP to this while it cannot act.",
    Property.LOSS_DOUBLES: "The loss doubles each turn, and starts over after a turn without one.",
    Property.ENDS_WHEN_HIT: "It ends when an attack or a move damages it.",
    Property.NO_AFFLICTION: "A breather does not end it, nor does a cure of all volatile ones.",
    Property.BOUND_TO_SOURCE: "A breather ends it only if its source is down.",
    Property.NO_MASSIVE_INJURY: "Massive damage gives it no injury.",
    Property.ENDURES: "An attack that would down it from full HP leaves it at 1.",
    Property.NO_INDIRECT_LOSS: "It loses no HP to statuses, weather or recoil.",
    Property.NO_RECOIL: "It takes no recoil.",
    Property.SOULLESS: "It never gains an injury or temporary HP, and never dies. "
    "An Extended Rest brings it back to 1 HP.",
}
_PTU_PROPERTIES: dict[str, str] = {
    Property.ONLY_WHEN_IT_ACTS: "It loses no HP to this on a turn that it spends idle.",
    Property.TREATS_QUICKLY: "Its items cost the patient no turn.",
}
NO_DAMAGE_BASES = "This game has no Damage Bases. Give the dice, such as 2d6+8."


def ticks(count: int) -> Amount:
    return Amount(f"{count}t", unit=TICK, count=count)


@cache
def damage_base(number: int) -> Amount:
    return read_amount(DAMAGE_BASES[number - 1])


class PokemonQuantity(Quantity):
    def amount(self, word: str) -> Amount:
        if found := re.fullmatch(r"([0-9]{1,4})t", word.lower()):
            return ticks(int(found[1]))
        if found := re.fullmatch(r"db([0-9]{1,4})", word.lower()):
            number = Number(1, len(DAMAGE_BASES)).parse(found[1], "A Damage Base")
            return structs.replace(damage_base(number), text=found[0])
        return super().amount(word)

    def at_table(self, value: Amount, table: Any) -> Amount:
        if value.text.startswith("db") and not table.edition.has_damage_bases:
            raise NotUnderstood(NO_DAMAGE_BASES)
        return value

    def in_words(self, amount: Amount, pool: str = "HP") -> str:
        return counted(amount.count, "Tick") if amount.unit else super().in_words(amount, pool)


class _WithoutDamageBases(PokemonQuantity):
    def amount(self, word: str) -> Amount:
        if word.lower().startswith("db"):
            raise NotUnderstood(NO_DAMAGE_BASES)
        return super().amount(word)


PTE_VOCABULARY = Vocabulary(
    verbs=SHARED_VERBS
    | {
        "temp": Verb("amount", "gains {} as temporary HP", "Gains temporary HP"),
        "stage": Verb("stage", "gets {}", "Gains or loses stages"),
    },
    quantity=_WithoutDamageBases(),
    stats=STATS,
    staged=STAGED,
    cures=("stages",),
    types=TYPES,
    properties=_PROPERTIES,
    own_keys=("save", "stages", "immune", "ended-by"),
)
PTU_VOCABULARY = structs.replace(
    PTE_VOCABULARY,
    verbs={
        **PTE_VOCABULARY.verbs,
        "struggle": Verb("nothing", "hits itself with half a Struggle", "Hits itself"),
    },
    quantity=PokemonQuantity(),
    properties=_PROPERTIES | _PTU_PROPERTIES,
    own_keys=(*PTE_VOCABULARY.own_keys, "capture"),
    has_weather=True,
)
