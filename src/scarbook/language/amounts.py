"""Reading amounts as the table says them: 12, 2d6+8, 25%, 1/2hp. Multipliers too: 1.5, 1/4."""

import re

from scarbook import limits
from scarbook.engine.amounts import Amount, Multiplier
from scarbook.engine.dice import Pool
from scarbook.errors import NotUnderstood
from scarbook.wording import quoted

_TERM = r"(?:([0-9]{0,12})d([0-9]{1,12})|([0-9]{1,12}))"


_SHARE = re.compile(r"(?:([0-9]{1,4}/[1-9][0-9]{0,3})|([0-9]{1,4}(?:\.[0-9]{1,6})?)%)(hp)?")


def read_amount(word: str) -> Amount:
    text = word.lower()
    if share := _SHARE.fullmatch(text):
        given = read_multiplier(share[1] or share[2])
        ratio = Multiplier(
            text.removesuffix("hp"), given.over, given.under * (100 if share[2] else 1)
        )
        return Amount(text, share=ratio, of_current_hp=bool(share[3]))
    if not re.fullmatch(rf"{_TERM}(?:[+-]{_TERM})*+", text):
        raise NotUnderstood(
            f"{quoted(word)} is not an amount. Give a number (12), dice (2d6+8) "
            "or a share of max HP (25% or 1/8)."
        )
    flat, dice = 0, []
    for sign, count, sides, number in re.findall(rf"([+-]?){_TERM}", text):
        if sides:
            dice.append((int(sign + (count or "1")), int(sides)))
        else:
            flat += int(sign + number)
    if sum(abs(count) for count, _ in dice) > limits.DICE:
        raise NotUnderstood(f"An amount has at most {limits.DICE:,} dice.")
    if not all(count and 1 <= sides <= limits.SIDES for count, sides in dice):
        raise NotUnderstood(f"{quoted(word)} needs 1 or more dice of 1 to {limits.SIDES:,} sides.")
    if abs(flat) > 10 * limits.HP:
        raise NotUnderstood(f"An amount is at most {10 * limits.HP:,}.")
    return Amount(text, Pool(tuple(dice)) if dice else None, flat)


def read_multiplier(word: str) -> Multiplier:
    if ratio := re.fullmatch(r"([0-9]{1,4})/([1-9][0-9]{0,3})", word):
        return Multiplier(word, int(ratio[1]), int(ratio[2]))
    if decimal := re.fullmatch(r"(?=.*[0-9])([0-9]{0,4})(?:\.([0-9]{1,6}))?", word):
        places = decimal[2] or ""
        return Multiplier(word, int(decimal[1] + places), 10 ** len(places))
    raise NotUnderstood(f"{quoted(word)} is not a multiplier. Write it like 2, 1.5 or 1/4.")
