"""The Pokémon games' own amounts: Ticks and Damage Bases."""

import re
from functools import cache
from typing import Any

from msgspec import structs

from scarbook.engine.amounts import Amount
from scarbook.errors import NotUnderstood
from scarbook.games.pokemon.arithmetic import DAMAGE_BASES, TICK
from scarbook.language.amounts import read_amount
from scarbook.language.kinds import Number, Quantity
from scarbook.wording import counted

NO_DAMAGE_BASES = "This game has no Damage Bases. Give the dice, such as 2d6+8."


def ticks(count: int) -> Amount:
    return Amount(f"{count}t", unit=TICK, count=count)


@cache
def damage_base(number: int) -> Amount:
    return read_amount(DAMAGE_BASES[number - 1])


class PokemonQuantity(Quantity):
    def closed_up(self, text: str) -> str:
        text = re.sub(r"(?i)^([0-9]+) ?ticks?$", r"\1t", super().closed_up(text))
        return re.sub(r"(?i)^db ", "db", text)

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


class WithoutDamageBases(PokemonQuantity):
    def amount(self, word: str) -> Amount:
        if word.lower().startswith("db"):
            raise NotUnderstood(NO_DAMAGE_BASES)
        return super().amount(word)
