"""The short form that adds one of the book's creatures."""

from msgspec import Struct, structs

from scarbook.common.commands.creatures import CreatureFlags
from scarbook.web.forms.creature_form import FROM, side_at_first
from scarbook.web.forms.inputs import Input, Inputs, Values

_BLANKS = {
    FROM: "A name. You can put how many before it, and its {} after it",
    "count": "1",
    "name": "as in the book",
}


class PickForm(Struct, frozen=True):
    search: Input
    inputs: list[Input]
    encounter: str
    sides: dict[int, str]


def can_pick(made: Inputs, begun: Values) -> bool:
    """Whether the book is likely to have the one that is wanted."""
    if not (issubclass(made.kind, CreatureFlags) and made.game.creature_names(made.table)):
        return False
    is_a_hero = made.kind.picks_only_foes and begun.get("side") == ["pc"]
    return bool(made.kind.with_a_pick) and not is_a_hero


def pick_form(made: Inputs, begun: Values) -> PickForm:
    assert issubclass(made.kind, CreatureFlags)
    table, needed = made.table, {**made.kind.with_a_pick, "side": True}
    usual = {"side": ["foe"]} if made.kind.picks_only_foes else {}
    values = {**side_at_first(table), **usual, **begun}
    encounter = "".join(values.get("encounter", ()))
    first, *others = made.kind.with_a_pick
    names = [first, "count", *others, "name", "encounter" if encounter else "side"]
    names += ["owner"] * any(it.owner or not made.game.sheets.is_switched(it) for it in table)
    names += ["join"] * bool(table.battle and not encounter)

    def of(name: str) -> Input:
        field = made.field(name)
        assert field
        it = made.of(field, values.get(name, ()))
        blank = _BLANKS.get(name, it.blank).format(first)
        return structs.replace(it, required=needed.get(name, name == FROM), blank=blank)

    sides = {each.id: each.side for each in table}
    return PickForm(of(FROM), list(map(of, names)), encounter, sides)
