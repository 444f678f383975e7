"""Adding the GM's definitions to a table."""

from collections.abc import Sequence

from msgspec import structs

from scarbook import limits
from scarbook.common.effects.reading import Declaration, read_definitions
from scarbook.common.events import Defined, StatusExplained
from scarbook.common.game import AnyGameScene
from scarbook.engine.definitions import MOMENTS, Catalog, Definition, Steps, label
from scarbook.engine.names import key
from scarbook.engine.statuses import CURE_WORDS, names_in_use
from scarbook.errors import NotUnderstood, TooLarge
from scarbook.wording import nearest, quoted


def define(scene: AnyGameScene, declarations: Sequence[Declaration]) -> None:
    table, vocabulary = scene.table, scene.game.vocabulary
    assert vocabulary is not None
    if not 0 < len(declarations) <= limits.DEFINITIONS:
        raise NotUnderstood(
            f"That needs 1 to {limits.DEFINITIONS} definitions, such as [status.bleeding]."
        )
    before, new = table.catalog(), dict[tuple[bool, str], Definition]()
    for it in read_definitions(declarations, vocabulary):
        # Under the spelling that creatures already bear it by.
        alike = (old.name for old in before if old.is_item == it.is_item)
        borne = () if it.is_item else names_in_use(table)
        name = next((old for old in (*alike, *borne) if key(old) == key(it.name)), it.name)
        if (it.is_item, key(name)) in new:
            raise NotUnderstood(f"{quoted(name)} is defined twice.")
        new[it.is_item, key(name)] = structs.replace(it, name=name)
    kept = [it for it in table.defined if (it.is_item, key(it.name)) not in new]
    if len(kept) + len(new) > limits.DEFINITIONS:
        raise TooLarge(f"A campaign holds at most {limits.DEFINITIONS} definitions of its own.")
    after = Catalog([*table.built_in().all, *kept, *new.values()])
    settled = [
        _with_names_settled(it, after, table.built_in(), declaration.place())
        for it, declaration in zip(new.values(), declarations, strict=True)
    ]
    table.defined = [*kept, *settled]
    for it in settled:
        known = before.items if it.is_item else before.statuses
        scene.emit(Defined(it, replaces=it.name in known))
    for name in dict.fromkeys(
        step.name for it in settled for step in it.all_steps if step.verb == "status"
    ):
        if name not in after.statuses:
            scene.emit(StatusExplained(label(name), "effects"))


def _with_names_settled(
    it: Definition, known: Catalog, built_in: Catalog, place: str
) -> Definition:
    """Any name may be a label, but one that is nearly the game's own is taken for a slip."""

    def meant(name: str) -> str:
        if found := known.name_for(name):
            return found
        if guess := nearest(name, [*built_in.statuses, *CURE_WORDS], 0.8):
            lead = f"{place}: " if place else ""
            raise NotUnderstood(
                f"{lead}No status is called {quoted(name)}. "
                f"Did you mean {guess}? If not, define it first."
            )
        return name

    def settled(steps: Steps) -> Steps:
        return tuple(
            structs.replace(step, name=meant(step.name))
            if step.verb == "status" or (step.verb == "cure" and step.name not in CURE_WORDS)
            else step
            for step in steps
        )

    save = it.save and structs.replace(
        it.save, unless=meant(it.save.unless), mishap=settled(it.save.mishap)
    )
    moments = {moment: settled(it.steps_at(moment)) for moment in MOMENTS}
    return structs.replace(
        it, does=settled(it.does), save=save, replaces=meant(it.replaces), **moments
    )
