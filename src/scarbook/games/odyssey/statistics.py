"""A character's twelve statistics, and what moves them."""

STATS = (
    "initiative",
    "physical-attack",
    "magical-attack",
    "physical-defense",
    "magical-defense",
    "evasion",
    "resistance",
    "physical-accuracy",
    "magical-accuracy",
    "status-accuracy",
)
INJURY_TABLE = ("max-hp", "max-mp", *STATS)
FLOORS = {"max-hp": 1, "max-mp": 1, "initiative": 0}
GLAMOR_TRACK = (-7, -3, -1, 0, 1, 3, 7)


def per_injury(stat: str) -> int:
    return 1 if stat in STATS else 5


ROLES = {
    "striker": ("physical-attack", "evasion", "physical-defense"),
    "caster": ("resistance", "magical-attack", "magical-defense"),
    "healer": ("evasion", "physical-attack", "magical-attack"),
    "defender": ("physical-defense", "resistance", "magical-defense"),
    "support": ("physical-defense", "magical-defense", "magical-attack"),
    "saboteur": ("resistance", "physical-attack", "evasion"),
}
"""What Body, Mind and Spirit add to."""


ARCHETYPES = {
    "artificer": ("magical-accuracy", "resistance"),
    "commander": ("resistance", "status-accuracy"),
    "dancer": ("evasion", "magical-accuracy"),
    "harlequin": ("status-accuracy", "physical-accuracy"),
    "knight": ("physical-defense", "physical-attack"),
    "priest": ("magical-defense", "magical-attack"),
    "ranger": ("physical-accuracy", "evasion"),
    "sage": ("magical-attack", "magical-defense"),
    "thief": ("physical-attack", "physical-defense"),
}
"""What each charms as a Support, and hexes as a Saboteur."""

KINDS = (
    *("human", "construct", "fairy", "animal", "demon"),
    *("angel", "elemental", "undead", "dragon", "horror"),
)
