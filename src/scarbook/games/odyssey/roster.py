"""A character as a row of a roster."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from msgspec import structs

from scarbook import limits
from scarbook.common import cells
from scarbook.common.cells import Terms
from scarbook.common.commands.moves import as_defined
from scarbook.common.events import Correction
from scarbook.common.game import AnyGame
from scarbook.common.move_columns import moves_column
from scarbook.common.roster import (
    CURRENT_HP,
    FULL,
    MOVES,
    STAT_BLOCK,
    STATUSES,
    Column,
    Roster,
    stored,
    stored_text,
)
from scarbook.common.status_column import statuses_column
from scarbook.engine.amounts import ONCE
from scarbook.engine.definitions import Definition, short
from scarbook.engine.events import Cause
from scarbook.engine.lookup import named
from scarbook.engine.names import key
from scarbook.errors import NotUnderstood, Refused
from scarbook.games.odyssey.ability import Ability, Keyword
from scarbook.games.odyssey.elements import COLORLESS
from scarbook.games.odyssey.rules import injuries
from scarbook.games.odyssey.rules.training import train
from scarbook.games.odyssey.rules.warriors import name_meant, warriors
from scarbook.games.odyssey.state import (
    STARTING_ANIMA,
    Ailment,
    Character,
    Injury,
    OdysseyScene,
    OdysseyTable,
)
from scarbook.games.odyssey.statistics import GLAMOR_TRACK, INJURY_TABLE, ROLES, STATS
from scarbook.language.kinds import Choice
from scarbook.wording import as_name, listed, quoted, title

_DISPLACES = {
    "--strike": ("--spell", "--sleight"),
    "--spell": ("--strike", "--sleight"),
    "--sleight": ("--strike", "--spell", "--element", "--times", "--drain"),
}
_NOTHING_WRONG = {"dead": False, "injuries": [], STATUSES: [], "charms and hexes": {}}
_MODIFIERS = dict.fromkeys(INJURY_TABLE, (-limits.NUMBER, limits.NUMBER))
_ENTRY, _FORM = "book entry", "antagonist form"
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


class OdysseyRoster(Roster):
    def __init__(self, game: AnyGame) -> None:
        own = [
            Column("bonuses", cells.items(_bonus), _bonuses, _give_bonuses, ("bonus",), ""),
            Column(
                "injuries",
                _read_injuries,
                _injuries,
                _injure,
                ("injury", "wounds"),
                "",
                compare=_injury_changes,
            ),
            statuses_column({"sleeping": None}, _terms_of, _status_with),
            structs.replace(
                stored("charms and hexes", "glamors", _read_glamors, ("glamors",), _write_glamors),
                blank="",
            ),
            moves_column(game.verbs()["learn"], _DISPLACES, ("abilities",)),
            structs.replace(
                stored("role", "role", _role, write=lambda it: it or "none"), blank="none"
            ),
            structs.replace(
                stored_text("shell element", "shell_element"), get=_shell_element, blank=None
            ),
            structs.replace(
                stored("ranks", "ranks", _read_ranks, ("role ranks",), _write_ranks), blank=""
            ),
            structs.replace(
                stored(_ENTRY, "entry", _entry, write=lambda it: as_name(it) or "none"), blank=""
            ),
            stored(_FORM, "form", cells.whole(1, limits.NUMBER)),
            Column("next form", cells.text(), _next_form, _put_next_form, is_text=True),
            structs.replace(stored("is an eidolon", "is_eidolon", cells.yes_or_no), blank="no"),
            stored_text("downed by", "downed_by", limits.NOTE),
            Column("days dead", cells.whole(0, limits.TALLY), _days_dead, _put_days_dead),
            Column(STAT_BLOCK, cells.yes_or_no, lambda *_: "", lambda *_: None, is_exported=False),
        ]
        self._book, self._learn = game.table_type().built_in(), game.verbs()["learn"]
        super().__init__(game.verbs()["set"], own, _OTHER_NAMES)

    def book_cells(self, name: str, tier: int) -> dict[str, str]:
        called = key(re.sub(r"(?i)^form [0-9]+[^:]*:", "", name))
        rows = (it for each in warriors().values() for it in each if it.rank != "template")
        found = next(
            (it for it in rows if (key(it.title or it.name), it.tier) == (called, tier)), None
        )
        if found is None:
            return {}
        own = {_ENTRY: found.name, _FORM: str(found.form), "creature type": found.kind}
        return own | ({"antagonist": found.antagonist} if found.antagonist else {})

    def is_next_form(self, earlier: Mapping[str, str], later: Mapping[str, str]) -> bool:
        return later.get(_FORM, "1") != "1" and earlier.get(_ENTRY) == later[_ENTRY]

    def book_entry(self, of: Mapping[str, str], name: str, costs: Mapping[str, int] | None) -> str:
        """A namesake that costs something else is another ability."""
        rows = (it for it in warriors().get(of.get(_ENTRY, ""), ()) if str(it.tier) == of["tier"])
        own = [each for it in rows for each in (it.passives if costs is None else it.abilities)]
        shelf = self._book.of("status" if costs is None else "move")
        alike = [it for it in own if key(short(it)) == key(name)]
        alike = alike or [it for it in shelf if key(short(it)) == key(name)]
        if costs is None:
            return next((it for it in alike if it in own or it == short(it)), "")
        fitting = [it for it in alike if self._fits(shelf[it], costs, is_own=it in own)]
        return fitting[0] if len(fitting) == 1 else ""

    def _fits(self, entry: Definition, costs: Mapping[str, int], *, is_own: bool) -> bool:
        """The name of a basic attack, such as Bite, says nothing of another creature's."""
        ability = as_defined(self._learn, entry)
        assert isinstance(ability, Ability)
        own = {unit: cost for unit, cost in (("ap", ability.ap), ("mp", ability.mp)) if cost}
        is_alike = own == costs or (not costs and (entry.has_offers or is_own))
        return is_alike and (is_own or Keyword.BASIC not in ability.keywords)

    def completed(
        self, table: OdysseyTable, was: Character | None, row: dict[str, Any]
    ) -> dict[str, Any]:
        """A stat block describes a foe unhurt, and says nothing of what has befallen it."""
        if not row.get(STAT_BLOCK):
            return row
        if was is None:
            return {"side": "foe"} | row
        row = dict(row)
        if row.get(_FORM, was.form) != was.form:
            was.moves, was.traits = [], []  # They were those of another Form.
        _drop_reminders(was, row)
        for column, had in (("traits", was.traits), ("notes", was.notes)):
            if column in row:
                row[column] = list(dict.fromkeys([*had, *row[column]]))
        if MOVES in row:
            row[MOVES] = [
                *self.columns[MOVES].read(cells.joined([it.name for it in was.moves])),
                *row[MOVES],
            ]
        is_due_anew = not was.up and not was.in_party and not table.in_battle(was)
        if "shell" in row:
            row.setdefault("max shell", row["shell"])
            if not is_due_anew and (was.shell != was.own_shell or not was.up):
                row["shell"] = min(was.shell, row["shell"])
        if is_due_anew or was.hp == was.hp_cap:
            row.setdefault(CURRENT_HP, FULL)
        if is_due_anew:
            return _NOTHING_WRONG | {"current mp": row.get("mp", was.max_mp)} | row
        return row

    def settle(
        self, scene: OdysseyScene, now: Character, was: Character | None, given: Collection[str]
    ) -> None:
        if "current mp" not in given and (not was or was.max_mp != now.max_mp):
            now.mp = now.mp_cap
        if not was and "anima" not in given and now.is_hero:
            now.anima = STARTING_ANIMA
        if "dead" not in given and CURRENT_HP in given:
            now.dead = now.dead and now.hp == 0
        if now.dead and not (was and was.dead) and "days dead" not in given:
            now.died_on = scene.table.day
        now.hp = 0 if now.dead else now.hp
        if "element" in given and "innate" not in given and not (was and was.element):
            now.settle_first_element()
        now.clamp_shell()
        had_a_shell = was and was.shell
        if "shell element" not in given and ("element" in given or not had_a_shell):
            now.colour_shell(was.element if was and had_a_shell else "")
        if not was and "max shell" not in given:
            now.own_shell = now.shell
        if "ranks" in given and "healer rank" not in given and "healer" in now.ranks:
            now.healer_rank = now.ranks["healer"]
        if not (MOVES in given and "ranks" in given):  # Such a row is whole, as an export is.
            train(scene, now, was)
        now.ap = now.ap if now.up else 0
        now.keep_within_caps()


def _drop_reminders(was: Character, row: dict[str, Any]) -> None:
    """Those that an earlier stat block left give way to the book's entries."""
    from_the_book = [line.command.name for line in row.get(MOVES, ()) if not line.spoken]
    names = {key(short(it)) for it in (*from_the_book, *row.get("traits", ()))}
    was.moves = [
        it
        for it in was.moves
        if key(it.name) not in names
        or it.entry
        or it.self_steps
        or it.times != ONCE
        or any(step.verb != "remind" for step in it.does)
    ]


def _rank(item: str) -> tuple[str, int]:
    role, _, rank = item.rpartition(" ")
    return Choice(*ROLES).read(role or rank, "A rank's role"), cells.whole(0, 10)(rank)


def _read_ranks(cell: str) -> dict[str, int]:
    return {role: rank for role, rank in cells.items(_rank)(cell) if rank}


def _write_ranks(ranks: dict[str, int]) -> str:
    return cells.joined([f"{role} {rank}" for role, rank in ranks.items()]) or "none"


def _entry(cell: str) -> str:
    if cell and (name := name_meant(cell)) is None:
        raise NotUnderstood("The book has no such creature.")
    return cell and (name or "")


def _next_form(table: OdysseyTable, character: Character) -> str:
    other = table.creatures.get(character.next_form or 0)
    return other.name if other else ""


def _put_next_form(scene: OdysseyScene, character: Character, name: str) -> None:
    if (other := named(scene.table, name)) is None or other is character:
        raise Refused(
            f"{character.name}'s next form is {quoted(name)}, and no other has that name."
        )
    character.next_form = other.id


def _shell_element(table: OdysseyTable, character: Character) -> str:
    """An empty cell would give a foe's Shell its own element."""
    is_plain = character.shell and character.element and not character.shell_element
    return COLORLESS if is_plain else cells.literal(character.shell_element)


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
        character.injuries = _with_those_it_had(given, character.injuries, scene.table.day)
        return
    injuries.mend(scene, character, character.injury_count - given, Cause("roster"))
    for _ in range(given - character.injury_count):
        injuries.injure(scene, character, _CAUSE, "", Cause("roster"))


def _with_those_it_had(given: Sequence[Injury], had: Sequence[Injury], today: int) -> list[Injury]:
    """A statistic alone stands for an injury that it has to it, or else for a new one."""
    unclaimed = [it for it in had if it not in given]
    wanted, kept = Counter(it.stat for it in given if not it.day), list[Injury]()
    for injury in reversed(unclaimed):  # The oldest are the ones that heal.
        if wanted[injury.stat]:
            wanted[injury.stat] -= 1
            kept.insert(0, injury)
    # The kept stay in their own order, whichever way round the file lists them.
    left, in_order, result = Counter(it.stat for it in kept), iter(kept), []
    for injury in given:
        if not injury.day and left[injury.stat]:
            left[injury.stat] -= 1
            result.append(next(in_order))
        else:
            result.append(structs.replace(injury, day=injury.day or today))
    return result


def _injury_changes(was: Character, now: Character) -> Iterator[Correction]:
    for what, one, other in (("healed of", was, now), ("newly injured in", now, was)):
        counts = [Counter(map(structs.astuple, it.injuries)) for it in (one, other)]
        if stats := [title(stat) for stat, *_ in (counts[0] - counts[1]).elements()]:
            yield Correction(f"{what} {listed(stats)}")


def _terms_of(table: OdysseyTable, status: Ailment) -> Terms:
    return {"sleeping": True} if status.sleeping else {}


def _status_with(bearer: Character, name: str, terms: Terms) -> Ailment:
    return Ailment(name=name, sleeping="sleeping" in terms)


def _glamor(item: str) -> tuple[str, int]:
    stat, _, by = item.rpartition(" ")
    if (step := cells.whole(-limits.NUMBER)(by)) not in GLAMOR_TRACK:
        raise NotUnderstood(f"A charm or a hex is {listed(map(str, GLAMOR_TRACK), 'or', 20)}.")
    return Choice(*STATS).read(stat, "It"), step


def _read_glamors(cell: str) -> dict[str, int]:
    return {stat: by for stat, by in cells.items(_glamor)(cell) if by}


def _write_glamors(glamors: dict[str, int]) -> str:
    return cells.joined([f"{stat} {by:+}" for stat, by in glamors.items()])


def _days_dead(table: OdysseyTable, character: Character) -> int | str:
    return table.day - character.died_on if character.dead else ""


def _put_days_dead(scene: OdysseyScene, character: Character, days: int) -> None:
    """Day 0 stands for any day before the campaign's first."""
    character.died_on = max(0, scene.table.day - days)


def _bonus(item: str) -> tuple[str, dict[str, int]]:
    label, modifiers = cells.with_terms(item, _MODIFIERS)
    return cells.text()(label).lower(), modifiers


def _bonuses(table: OdysseyTable, character: Character) -> str:
    return cells.joined([cells.termed(label, it) for label, it in character.bonuses.items()])


def _give_bonuses(
    scene: OdysseyScene, character: Character, given: Sequence[tuple[str, Terms]]
) -> None:
    character.bonuses = dict(given)
