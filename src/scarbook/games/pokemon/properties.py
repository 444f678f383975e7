"""The words that the Pokémon games' rules look for in a status or a trait."""

from enum import StrEnum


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


PROPERTIES: dict[str, str] = {
    Property.CANNOT_ACT: "It cannot act.",
    Property.NO_EVASION: "It has no evasion.",
    Property.SPARES_BOSSES: "A boss with several turns acts all the same, keeps half its evasion, "
    "and is not rid of it by mere damage.",
    Property.ENDS_WITH_A_BREATHER: "A breather ends it.",
    Property.TAKES_NEXT_ACTION: "For a keyword: used as an offer, the move takes the next "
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
}
