"""The book's creatures, as `book` lists them."""

from collections.abc import Iterator, Sequence

from scarbook.common.game import BookEntry
from scarbook.engine.definitions import short_name
from scarbook.games.odyssey.rules.warriors import Warrior, warriors
from scarbook.games.odyssey.state import OdysseyTable
from scarbook.wording import as_name, listed, title


def entries(table: OdysseyTable, name: str) -> Iterator[BookEntry]:
    """Namesakes are an entry each. The tiers of a template, or the Forms of one, are one."""
    rows = warriors()[name]
    is_one = rows[0].rank == "template" or rows[0].antagonist
    for each in [rows] if is_one else [[it] for it in rows]:
        told = " ".join(
            _in_words(it, before) for it, before in zip(each, [None, *each], strict=False)
        )
        left = _left_to_the_gm(table, each)
        yield BookEntry("creature", as_name(name), f"{told} {left or ''}".strip(), left)


def _in_words(it: Warrior, before: Warrior | None) -> str:
    known = before.abilities + before.passives if before and it.rank == "template" else ()
    sort = [it.rank * (it.rank != "template"), it.kind, it.element or "element of your choice"]
    lead = f"Form {it.form}, {as_name(it.title)}: tier" if it.title else "Tier"
    pools = f"HP {it.hp}, Shell {it.shell}, MP {it.mp}, AP {it.ap}"
    stats = ", ".join(f"{title(stat)} {value}" for stat, value in it.stats.items())
    new = [short_name(name) for name in it.abilities + it.passives if name not in known]
    has = f" It {'gains' if known else 'has'} {listed(new, most=len(new))}." if new else ""
    return f"{lead} {it.tier} ({', '.join(filter(None, sort))}). {pools}, {stats}.{has}"


def _left_to_the_gm(table: OdysseyTable, rows: Sequence[Warrior]) -> str | None:
    own = [table.look_up("move", name) for it in rows for name in it.abilities]
    own += [table.definition(name) for it in rows for name in it.passives]
    names = list(dict.fromkeys(short_name(it.name) for it in own if it and it.left_to_the_gm))
    return f"Some of {listed(names, most=len(names))} is left to the GM." if names else None
