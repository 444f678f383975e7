"""The book's enemies, templates and Antagonists, and giving a creature the shape of one."""

import csv
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal

from msgspec import Struct, convert, structs

from scarbook.common.commands.moves import teach
from scarbook.engine.names import key
from scarbook.errors import NotUnderstood, Refused
from scarbook.games.odyssey.ability import Ability
from scarbook.games.odyssey.elements import COLORLESS
from scarbook.games.odyssey.state import Character, OdysseyTable
from scarbook.games.odyssey.statistics import STATS
from scarbook.games.odyssey.the_book import BOOK
from scarbook.wording import as_name, did_you_mean, listed, quoted

_TEMPLATE = " template"


class Warrior(Struct, frozen=True):
    """A row of `warriors.csv`."""

    name: str
    rank: Literal["normal", "elite", "monster", "villain", "template"]
    form: int
    title: str
    """The name of that Form."""
    tier: int
    kind: str
    element: str
    """Empty if it is the GM's to choose."""
    hp: int
    shell: int
    mp: int
    ap: int
    stats: dict[str, int]
    abilities: tuple[str, ...]
    passives: tuple[str, ...]

    @property
    def antagonist(self) -> Literal["", "monster", "villain"]:
        return self.rank if self.rank in ("monster", "villain") else ""


def _rows() -> Iterator[Warrior]:
    for row in csv.DictReader(BOOK.text_of("warriors.csv").splitlines()):
        lists = {
            it: list(filter(None, map(str.strip, row[it].split(";"))))
            for it in ("abilities", "passives")
        }
        more = {"form": row["form"] or 1, "stats": {it: row[it] for it in STATS}}
        yield convert(row | lists | more, Warrior, strict=False)


@cache
def warriors() -> dict[str, list[Warrior]]:
    """By name. A template's row adds its abilities to those of the tiers below."""
    found: dict[str, list[Warrior]] = {}
    for it in _rows():
        rows = found.setdefault(it.name, [])
        if it.rank == "template" and rows:
            abilities, passives = rows[-1].abilities + it.abilities, rows[-1].passives + it.passives
            rows.append(structs.replace(it, abilities=abilities, passives=passives))
        else:
            rows.append(it)
    return found


def name_meant(typed: str) -> str | None:
    """An enemy comes before the template of the same name."""
    names = {key(name): name for name in warriors()}
    wanted = key(typed.lower().removeprefix("the "))
    return names.get(wanted) or names.get(wanted + key(_TEMPLATE))


def warrior_called(typed: str, tier: int | None = None, otherwise: str = "") -> Warrior:
    if (name := name_meant(typed)) is None:
        advice = did_you_mean(typed.lower(), warriors(), "`book creature` lists them.")
        raise NotUnderstood(
            f"The book has no creature {quoted(typed)}. {advice} {otherwise}".strip()
        )
    rows = [it for it in warriors()[name] if it.form == 1]
    if fitting := [it for it in rows if it.tier == tier]:
        return fitting[0]
    if len(rows) > 1 and rows[0].rank != "template":
        tiers = listed((str(it.tier) for it in rows), "or")
        raise Refused(f"The book has more than one {as_name(name)}. Give --tier {tiers}.")
    return rows[0]


def form_of(name: str, form: int) -> Warrior | None:
    return next((it for it in warriors().get(name, ()) if it.form == form), None)


def model_of(table: OdysseyTable, warrior: Warrior) -> Character:
    """Unhurt, and on no side yet."""
    model = Character(
        entry=warrior.name,
        form=warrior.form,
        antagonist=warrior.antagonist,
        tier=warrior.tier,
        kind=warrior.kind,
        element=warrior.element.replace(COLORLESS, ""),
        hp=warrior.hp,
        max_hp=warrior.hp,
        mp=warrior.mp,
        max_mp=warrior.mp,
        shell=warrior.shell,
        own_shell=warrior.shell,
        traits=list(warrior.passives),
    )
    for stat, value in warrior.stats.items():
        setattr(model, stat.replace("-", "_"), value)
    if model.ap_per_turn != warrior.ap:
        model.own_ap = warrior.ap
    model.colour_shell()
    teach_entries(table, model, warrior.abilities)
    return model


def teach_entries(table: OdysseyTable, learner: Character, names: Sequence[str]) -> None:
    for name in names:
        teach(table, table.learn, learner, Ability(name=name))
