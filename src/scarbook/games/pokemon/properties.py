"""The words that the Pokémon games' rules look for in a status or a trait."""

from enum import StrEnum

from scarbook.engine.definitions import Definition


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
    ENDS_WITH_A_BREATHER = "ends-with-a-breather"
    TAKES_NEXT_ACTION = "takes-next-action"
    SPARES_BOSSES = "spares-bosses"
    COSTS_A_BOSS_ONE_TURN = "costs-a-boss-one-turn"
    NO_ABILITIES = "no-abilities"
    NO_ITEMS = "no-items"
    SILENCES_NAMED = "silences-named"
    HAS_NAMED_ABILITIES = "has-named-abilities"
    HAS_NAMED_TYPES = "has-named-types"
    BORROWS_A_SHAPE = "borrows-a-shape"
    IS_A_DECOY = "is-a-decoy"
    CANNOT_HEAL = "cannot-heal"
    CANNOT_BE_RECALLED = "cannot-be-recalled"
    IS_NEVER_TRAPPED = "is-never-trapped"
    SWITCHES_FREELY = "switches-freely"
    PASSES_ON = "passes-on"
    KEEPS_ITEMS = "keeps-items"
    KEEPS_NAMED_ITEM = "keeps-named-item"
    ONE_FOR_EACH_GIVER = "one-for-each-giver"
    LOWERS_FREQUENCIES = "lowers-frequencies"
    ONE_TURN_OF_A_BOSS = "one-turn-of-a-boss"
    GOES_LAST = "goes-last"
    REVERSES_THE_ORDER = "reverses-the-order"
    KEEN_EYED = "keen-eyed"
    NO_SIDE_EFFECTS = "no-side-effects"
    PASSES_GUARDS = "passes-guards"
    DOUBLES_BASE_ATTACK = "doubles-base-attack"
    SETS_UP = "sets-up"
    WAITS = "waits"
    NO_STANDARD_ACTION = "no-standard-action"
    NEEDS_A_DAMAGE_BASE = "needs-a-damage-base"


PROPERTIES: dict[str, str] = {
    Property.CANNOT_ACT: "It cannot act.",
    Property.NO_EVASION: "It has no evasion.",
    Property.SPARES_BOSSES: "A boss with several turns acts all the same, keeps half its evasion, "
    "and is not rid of it by mere damage.",
    Property.ENDS_WITH_A_BREATHER: "A breather ends it.",
    Property.TAKES_NEXT_ACTION: "For a keyword: used out of turn, the move takes the next "
    "Standard Action.",
    Property.COSTS_A_BOSS_ONE_TURN: "A boss with several turns loses only one.",
    Property.NOT_WHILE_IT_CANNOT_ACT: "It loses no HP to this while it cannot act.",
    Property.LOSS_DOUBLES: "The loss doubles each turn, and starts over after a turn without one.",
    Property.ENDS_WHEN_HIT: "It ends when an attack or a move damages it.",
    Property.NO_AFFLICTION: "It is no affliction, so what ends all of those passes it by.",
    Property.BOUND_TO_SOURCE: "A breather ends it only if its source is down.",
    Property.NO_MASSIVE_INJURY: "Massive damage gives it no injury.",
    Property.ENDURES: "An attack that would down it from full HP leaves it at 1.",
    Property.NO_INDIRECT_LOSS: "It loses no HP to statuses, weather or recoil.",
    Property.NO_RECOIL: "It takes no recoil.",
    Property.SOULLESS: "It never gains an injury or temporary HP, and never dies. "
    "An Extended Rest brings it back to 1 HP.",
}
PTU_PROPERTIES: dict[str, str] = {
    Property.ONLY_WHEN_IT_ACTS: "It loses no HP to this on a turn that it spends idle.",
    Property.TREATS_QUICKLY: "Its items cost the patient no turn.",
    Property.NO_ABILITIES: "Its abilities do nothing.",
    Property.NO_ITEMS: "Its held items do nothing.",
    Property.SILENCES_NAMED: "The ability that it names does nothing.",
    Property.HAS_NAMED_ABILITIES: "It has the abilities that this names.",
    Property.HAS_NAMED_TYPES: "It has the types that this names, in place of its own.",
    Property.BORROWS_A_SHAPE: "It has the weight class of the one whose shape it has.",
    Property.IS_A_DECOY: "The decoy has a quarter of its max HP, and 1 more.",
    Property.CANNOT_HEAL: "It gains no HP and no temporary HP.",
    Property.CANNOT_BE_RECALLED: "It cannot be switched out.",
    Property.IS_NEVER_TRAPPED: "Nothing keeps it from being switched out.",
    Property.SWITCHES_FREELY: "It can be switched out even if trapped, and that costs no turn.",
    Property.PASSES_ON: "Whoever replaces it gets its stages and coats.",
    Property.KEEPS_ITEMS: "Nobody can take its held item, or make it drop that.",
    Property.KEEPS_NAMED_ITEM: "Nobody can take the held item that this asks for, "
    "or make it drop that.",
    Property.ONE_FOR_EACH_GIVER: "Each who gives it leaves one of their own, "
    "and another's does not count for them.",
    Property.LOWERS_FREQUENCIES: "Its At-Will moves become EOT, and its EOT and Scene x2 "
    "moves have one use in a battle.",
    Property.ONE_TURN_OF_A_BOSS: "A boss saves against it on only one of its turns in each round.",
    Property.GOES_LAST: "It goes last in every round.",
    Property.REVERSES_THE_ORDER: "From the next round on, the slowest go first.",
    Property.KEEN_EYED: "No effect lowers its accuracy, and only evasion from "
    "stats counts against it.",
    Property.NO_SIDE_EFFECTS: "What a damaging move does on a high or even roll does "
    "not happen to it.",
    Property.PASSES_GUARDS: "What stops the loss of HP to statuses does not stop this.",
    Property.DOUBLES_BASE_ATTACK: "One that `add` makes from the book has twice its base Attack.",
    Property.SETS_UP: "For a keyword: the first use sets the move up, and the "
    "same use on the next turn makes it.",
    Property.WAITS: "For a keyword: used with no target, it puts off its "
    "user's turn to the end of the round.",
    Property.NO_STANDARD_ACTION: "For a keyword: the move takes no Standard Action.",
    Property.NEEDS_A_DAMAGE_BASE: "For a keyword: you give its Damage Base with each use.",
}

KEYWORD_PROPERTIES = (
    *(Property.TAKES_NEXT_ACTION, Property.SETS_UP, Property.WAITS),
    *(Property.NO_STANDARD_ACTION, Property.NEEDS_A_DAMAGE_BASE),
)


def is_affliction(it: Definition) -> bool:
    """If not, nothing that ends all statuses ends it, and it does not help a capture."""
    return it.sort != "item" and not it.is_mark and Property.NO_AFFLICTION not in it.properties
