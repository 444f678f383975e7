"""The words that Last Odyssey's rules look for in a status or a trait."""

from enum import StrEnum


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
    CONFUSES = "confuses"
    NO_MOVING = "no-moving"
    HINDERS_ENEMIES = "hinders-enemies"
    UNHINDERED = "unhindered"
    IMMOVABLE = "immovable"
    NO_ACTIONS = "no-actions"
    IGNORES_HEXES = "ignores-hexes"
    HEALING_HARMS = "healing-harms"
    KEEPS_MP = "keeps-mp"
    UNSCANNABLE = "unscannable"
    ONE_AT_A_TIME = "one-at-a-time"
    OWN_ELEMENT = "own-element"
    CHOOSES_ELEMENT = "chooses-element"
    NO_REVIVAL = "no-revival"


PROPERTIES: dict[str, str] = {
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
    Property.CONFUSES: "A coin decides whether its own side picks the targets of its abilities.",
    Property.NO_MOVING: "It cannot change row by itself.",
    Property.HINDERS_ENEMIES: "Its enemies pay 1 AP more to change row.",
    Property.UNHINDERED: "No status or enemy hinders it from changing row.",
    Property.IMMOVABLE: "No enemy can move it.",
    Property.NO_ACTIONS: "It can take no action.",
    Property.IGNORES_HEXES: "Its hexes do not count.",
    Property.HEALING_HARMS: "Healing from an ability or an item damages it instead.",
    Property.KEEPS_MP: "Nothing drains or damages its MP.",
    Property.UNSCANNABLE: "A scan learns nothing of it.",
    Property.ONE_AT_A_TIME: "It ends when whoever gave it gives it to another.",
    Property.OWN_ELEMENT: "That is also the element of its own abilities.",
    Property.CHOOSES_ELEMENT: "It can give its basic attack any element, with --element.",
    Property.NO_REVIVAL: "No ability or item revives it.",
}
