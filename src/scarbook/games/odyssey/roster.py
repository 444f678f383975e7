"""A character as a row of a roster."""

import re
from collections.abc import Collection, Sequence

from msgspec import structs

from scarbook import limits
from scarbook.common import cells
from scarbook.common.game import AnyGame
from scarbook.common.move_columns import moves_column
from scarbook.common.roster import CURRENT_HP, STATUS_HEADINGS, Column, Roster, stored
from scarbook.engine import timers
from scarbook.engine.statuses import defined_name
from scarbook.engine.timers import rounds_left, start_timer
from scarbook.games.odyssey.elements import COLORLESS
from scarbook.games.odyssey.rules import injuries
from scarbook.games.odyssey.state import (
    STARTING_ANIMA,
    Ailment,
    Character,
    Injury,
    OdysseyScene,
    OdysseyTable,
)
from scarbook.games.odyssey.statistics import INJURY_TABLE, ROLES
from scarbook.language.kinds import Choice

_TERMS = {"rounds": (1, limits.ROUNDS), "sleeping": None}
_MODIFIERS = dict.fromkeys(INJURY_TABLE, (-limits.NUMBER, limits.NUMBER))
_CAUSE = "came with the roster"
_OTHER_NAMES = {
    "mp": ("mana", "magic points", "mana points"),
    "initiative": ("init", "ini", "speed", "spd"),
    "physical attack": ("p atk", "phys atk", "phys attack", "physical atk"),
    "magical attack": ("m atk", "mag atk", "mag attack", "magic attack", "magical atk"),
    "physical defense": ("p def", "phys def", "phys defense", "physical defence", "physical def"),
    "magical defense": ("m def", "mag def", "magic defense", "magical defence", "magical def"),
    "physical accuracy": ("p acc", "phys acc", "physical acc"),
    "magical accuracy": ("m acc", "mag acc", "magic accuracy", "magical acc"),
    "status accuracy": ("s acc", "status acc"),
    "evasion": ("eva", "evade"),
    "resistance": ("res", "resist"),
}

Terms = Sequence[tuple[str, dict[str, int]]]


class OdysseyRoster(Roster):
    def __init__(self, game: AnyGame) -> None:
        own = [
            Column("bonuses", cells.items(_bonus), _bonuses, _give_bonuses, ("bonus",), ""),
            Column("injuries", _read_injuries, _injuries, _injure, ("injury", "wounds"), ""),
            Column("statuses", cells.items(_status), _statuses, _afflict, STATUS_HEADINGS, ""),
            moves_column(game.verbs()["learn"], ("abilities",)),
            structs.replace(
                stored("role", "role", _role, write=lambda it: it or "none"), blank="none"
            ),
            Column("shell element", cells.text(), _shell_element, _put_shell_element),
        ]
        super().__init__(game.verbs()["set"], own, _OTHER_NAMES)

    def settle(
        self, scene: OdysseyScene, now: Character, was: Character | None, given: Collection[str]
    ) -> None:
        if "current mp" not in given and (not was or was.max_mp != now.max_mp):
            now.mp = now.mp_cap
        if not was and "anima" not in given and now.side == "pc":
            now.anima = STARTING_ANIMA
        if "dead" not in given and CURRENT_HP in given:
            now.dead = now.dead and now.hp == 0
        if now.dead:
            now.hp, now.died_on = 0, was.died_on if was and was.dead else scene.table.day
        now.clamp_shell()
        if "element" in given and "shell element" not in given:
            now.colour_shell(was.element if was else "")
        if not was and "max shell" not in given:
            now.own_shell = now.shell
        now.ap = now.ap if now.up else 0
        now.clamp()


def _shell_element(table: OdysseyTable, character: Character) -> str:
    """An empty cell would give a foe's Shell its own element."""
    is_plain = character.shell and character.element and not character.shell_element
    return COLORLESS if is_plain else character.shell_element


def _put_shell_element(scene: OdysseyScene, character: Character, element: str) -> None:
    character.shell_element = element


def _role(cell: str) -> str:
    role: str = Choice(*ROLES, "none").read(cell, "It")
    return role if role in ROLES else ""


def _read_injuries(cell: str) -> int | list[Injury]:
    """Their statistics, oldest first; or only how many, and they are rolled."""
    if re.fullmatch(r"[0-9.,]+", cell):
        return cells.whole(0, limits.INJURIES)(cell)
    return cells.items(_injury)(cell)


def _injury(item: str) -> Injury:
    found = re.fullmatch(r"(.*?) \(day ([0-9]{1,9}), ([^()]+)\) ?(.*)", item)
    stat = Choice(*INJURY_TABLE).read(found[1] if found else item, "An injury")
    return Injury(stat, int(found[2]), found[3], found[4]) if found else Injury(stat, 0, _CAUSE)


def _injuries(table: OdysseyTable, character: Character) -> str:
    told = (f"{it.stat} (day {it.day}, {it.cause}) {it.detail}" for it in character.injuries)
    return cells.joined([each.strip() for each in told])


def _injure(scene: OdysseyScene, character: Character, given: int | list[Injury]) -> None:
    if isinstance(given, list):
        day = scene.table.day
        character.injuries = [Injury(it.stat, it.day or day, it.cause, it.detail) for it in given]
        return
    injuries.mend(scene, character, character.injury_count - given)
    for _ in range(given - character.injury_count):
        injuries.injure(scene, character, _CAUSE)


def _status(item: str) -> tuple[str, dict[str, int]]:
    name, terms = cells.with_terms(item, _TERMS)
    return cells.text()(name), terms


def _statuses(table: OdysseyTable, character: Character) -> str:
    def terms(it: Ailment) -> dict[str, int | None]:
        left = it.timer and max(1, rounds_left(table, it.timer))
        timed: dict[str, int | None] = {"rounds": left} if left else {}
        return timed | ({"sleeping": None} if it.sleeping else {})

    return cells.joined([cells.termed(it.name, terms(it)) for it in character.statuses])


def _afflict(scene: OdysseyScene, character: Character, given: Terms) -> None:
    table = scene.table
    character.statuses = [
        Ailment(
            name=name,
            sleeping="sleeping" in terms,
            timer=start_timer(table, terms.get("rounds"))
            or timers.usual_timer(table, character, name),
        )
        for name, terms in {defined_name(table, name): terms for name, terms in given}.items()
    ]


def _bonus(item: str) -> tuple[str, dict[str, int]]:
    label, modifiers = cells.with_terms(item, _MODIFIERS)
    return cells.text()(label).lower(), modifiers


def _bonuses(table: OdysseyTable, character: Character) -> str:
    return cells.joined([cells.termed(label, it) for label, it in character.bonuses.items()])


def _give_bonuses(scene: OdysseyScene, character: Character, given: Terms) -> None:
    character.bonuses = dict(given)
