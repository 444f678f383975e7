"""What `use` has in every game."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from scarbook.common.events import Counted, ItemDidNothing
from scarbook.engine.creatures import C, Creature
from scarbook.engine.definitions import Definition
from scarbook.engine.events import Reminded
from scarbook.engine.lookup import named
from scarbook.engine.names import key
from scarbook.engine.scene import AnyScene, Origin, Scene
from scarbook.engine.steps import cause_of
from scarbook.engine.table import Table, copy_of
from scarbook.errors import Refused
from scarbook.language.command import SWITCH, Arg, Flag
from scarbook.language.kinds import Text
from scarbook.wording import did_you_mean, quoted


class Usable(Text):
    def offers(self, table: Table[Any]) -> Mapping[str, str]:
        return {it.name: it.about for it in table.catalog().items.values()}


Used = Annotated[str, Arg(Usable("NAME"))]
Free = Annotated[bool, Flag(SWITCH, "it costs nothing, and no status stops it")]


def item_called(table: Table[Any], typed: str) -> Definition | None:
    catalog = table.catalog()
    return catalog.items.get(catalog.name_for(typed, item=True) or "")


def no_such_item(table: Table[Any], typed: str) -> Refused:
    advice = did_you_mean(
        typed.lower(),
        table.catalog().items,
        "`define` lists the items, and `define item` adds one.",
    )
    return Refused(f"No item is called {quoted(typed)}. {advice}")


def _is_plural(one: str, many: str) -> bool:
    return many in (one, f"{one}s", f"{one}es", f"{one.removesuffix('y')}ies")


def take_from_bag(scene: AnyScene, user: Creature, item: Definition) -> None:
    """From a counter of the item's name, if the user keeps one."""
    name = key(item.name)
    labels = [it for it in user.counters if _is_plural(name, key(it)) or _is_plural(key(it), name)]
    if not labels:
        return
    counter = max(labels, key=user.counters.__getitem__)
    if not (had := user.counters[counter]):
        raise Refused(
            f"{user.name}'s count of {counter} is 0. `counter` gives more, and --free uses none."
        )
    user.counters[counter] = had - 1
    scene.emit(Counted(user, counter, had, had - 1))


def apply_item(scene: Scene[Any, C], user: C, item: Definition, targets: Sequence[C]) -> None:
    before = [copy_of(target) for target in targets]
    for step in item.does:
        scene.take_step(step, targets, Origin(cause_of(item, "item"), user))
    for was, target in zip(before, targets, strict=True):
        if was == target and not item.has_step("remind"):
            scene.emit(ItemDidNothing(target, item))
    if item.left_to_the_gm:
        scene.emit(Reminded(user, item.left_to_the_gm, cause_of(item, "item")))


def with_whole_name(
    table: Table[Any], used: str, targets: Sequence[str]
) -> tuple[str, Sequence[str]]:
    """A name of several words, such as super potion, needs no quotes."""
    for length in range(min(3, len(targets)), 0, -1):
        whole = " ".join([used, *targets[:length]])
        if item_called(table, whole) and not named(table, targets[length - 1]):
            return whole, tuple(targets[length:])
    return used, targets
