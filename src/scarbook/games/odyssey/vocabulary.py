"""The words from which Last Odyssey's statuses, traits and items are made."""

import re
from enum import StrEnum

from scarbook.common.effects.reading import built_in
from scarbook.common.effects.steps import nearest_of
from scarbook.common.effects.vocabulary import SHARED_VERBS, Verb, Vocabulary
from scarbook.engine.amounts import Amount
from scarbook.games.odyssey.elements import ELEMENTS
from scarbook.games.odyssey.statistics import STATS
from scarbook.language.kinds import Quantity
from scarbook.wording import title


class Property(StrEnum):
    STRIKES_MISS = "strikes-miss"
    SPELLS_MISS = "spells-miss"
    BLOCKS_STRIKE = "blocks-strike"
    BLOCKS_SPELL = "blocks-spell"
    NO_CHARMS = "no-charms"
    NO_ITEMS = "no-items"
    NO_BASIC_ATTACK = "no-basic-attack"
    GIVES_NO_CARE = "gives-no-care"
    GETS_NO_CARE = "gets-no-care"
    SUNPROOF = "sunproof"
    HEATPROOF = "heatproof"
    COLDPROOF = "coldproof"
    WATERPROOF = "waterproof"
    DOUBLE_MP = "double-mp"
    UNDYING = "undying"
    WHOLE_SIDE = "whole-side"
    BITES_ON_THE_ROAD = "bites-on-the-road"


class _StepQuantity(Quantity):
    """In a step, an amount may be a statistic of the user."""

    def amount(self, word: str) -> Amount:
        found = re.fullmatch(r"(?:([0-9]{1,4})[*x×])?([a-z][a-z_-]{2,})", word.lower())
        if not found:
            return super().amount(word)
        stat = nearest_of(found[2], STATS, "an amount or a statistic")
        return Amount(found[0], unit=stat, count=int(found[1] or 1))

    def in_words(self, amount: Amount, pool: str = "HP") -> str:
        if not amount.unit:
            return super().in_words(amount, pool)
        times = "" if amount.count == 1 else f"{amount.count} × "
        return f"{pool} equal to {times}the user's {title(amount.unit)}"


VOCABULARY = Vocabulary(
    verbs=SHARED_VERBS
    | {
        "shell": Verb("amount", "gains a Shell of {}", "Gains a Shell"),
        "restore": Verb("amount", "regains {}", "Regains MP", pool="MP"),
        "charm": Verb("stat", "gains a charm on {}", "Gains a charm on"),
        "hex": Verb("stat", "gains a hex on {}", "Gains a hex on"),
    },
    quantity=_StepQuantity(),
    stats=STATS,
    properties={
        Property.STRIKES_MISS: "Its strikes miss.",
        Property.SPELLS_MISS: "Its spells miss.",
        Property.BLOCKS_STRIKE: "The next strike that hits it deals 0, and ends the status.",
        Property.BLOCKS_SPELL: "The next spell that hits it deals 0, and ends the status.",
        Property.NO_CHARMS: "It cannot be charmed.",
        Property.NO_ITEMS: "It cannot use an item.",
        Property.NO_BASIC_ATTACK: "It cannot use the basic attack.",
        Property.GIVES_NO_CARE: "It cannot use an ability that heals, revives, cures or restores.",
        Property.GETS_NO_CARE: "No ability that heals, revives or cures can be aimed at it.",
        Property.SUNPROOF: "Bright weather does not burn it.",
        Property.HEATPROOF: "Hot or humid weather does not injure it.",
        Property.COLDPROOF: "Snow gives it no frostbite, unless it is out in a snowstorm.",
        Property.WATERPROOF: "Humid weather does not poison it.",
        Property.DOUBLE_MP: "Its attacks and abilities cost twice the MP.",
        Property.UNDYING: "The first time in a battle that it would be downed, it is left at 1 HP.",
        Property.WHOLE_SIDE: "So does everybody on its side.",
        Property.BITES_ON_THE_ROAD: "At each day's end it rolls, and may suffer that again.",
    },
    types=ELEMENTS,
    cures=("hexes", "charms", "glamors"),
    on_others=Property.WHOLE_SIDE,
    own_keys=("halves", "ap", "element"),
    persistent="It lingers after a downing or a battle.",
)
BUILT_IN_EFFECTS = built_in("scarbook.games.odyssey", "effects.toml", VOCABULARY)
