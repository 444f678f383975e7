"""Adding the GM's definitions to a table."""

from collections.abc import Iterable, Sequence

from msgspec import Struct, structs

from scarbook import limits
from scarbook.common.effects.describing import described
from scarbook.common.effects.reading import Declaration, read_definitions
from scarbook.common.effects.steps import nearest_of
from scarbook.common.effects.vocabulary import Vocabulary
from scarbook.common.events import Defined, StatusExplained
from scarbook.common.game import AnyGameScene
from scarbook.engine.definitions import MOMENTS, Catalog, Definition, Step, Steps, label
from scarbook.engine.names import key
from scarbook.engine.scene import AnyScene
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
    before, new = table.catalog(), dict[tuple[str, str], Definition]()
    for it in read_definitions(declarations, vocabulary):
        if it.rule:
            nearest_of(
                it.rule,
                [rule.id for each in scene.game.rulebook().values() for rule in each],
                "the id of a rule",
            )
        # Under the spelling that creatures already bear it by.
        alike = (old.name for old in before if old.family == it.family)
        borne = names_in_use(table) if it.family == "status" else ()
        name = next((old for old in (*alike, *borne) if key(old) == key(it.name)), it.name)
        if (it.family, key(name)) in new:
            raise NotUnderstood(f"{quoted(name)} is defined twice.")
        new[it.family, key(name)] = structs.replace(it, name=name)
    kept = [it for it in table.defined if (it.family, key(it.name)) not in new]
    if len(kept) + len(new) > limits.DEFINITIONS:
        raise TooLarge(f"A campaign holds at most {limits.DEFINITIONS} definitions of its own.")
    after = Catalog([*table.built_in().all, *kept, *new.values()])
    settled = [
        StatusNames(after, table.built_in(), declaration.place()).in_definition(it)
        for it, declaration in zip(new.values(), declarations, strict=True)
    ]
    settled = [structs.replace(it, about=described(it, vocabulary)) for it in settled]
    table.defined = [*kept, *settled]
    for it in settled:
        scene.emit(Defined(it, replaces=it.name in before.of(it.family)))
    explain_labels(scene, (step for it in settled for step in it.all_steps), vocabulary)


def explain_labels(scene: AnyScene, steps: Iterable[Step], vocabulary: Vocabulary) -> None:
    words = (*CURE_WORDS, *vocabulary.cures)
    for name in dict.fromkeys(step.name for step in steps if step.verb in ("status", "cure")):
        if name not in words and not scene.table.catalog().name_for(name):
            scene.emit(StatusExplained(label(name), "effects"))


class StatusNames(Struct, frozen=True):
    """Settles which statuses some steps mean."""

    known: Catalog
    built_in: Catalog
    place: str = ""

    def meant(self, name: str) -> str:
        """Any name may be a label, but one that is nearly the game's own is taken for a slip."""
        if found := self.known.name_for(name):
            return found
        if guess := nearest(name, [*self.built_in.statuses, *CURE_WORDS], 0.8):
            lead = f"{self.place}: " if self.place else ""
            advice = f"Did you mean {guess}? If not, define it first."
            raise NotUnderstood(f"{lead}No status is called {quoted(name)}. {advice}")
        return name

    def in_steps(self, steps: Steps) -> Steps:
        return tuple(
            structs.replace(step, name=self.meant(step.name))
            if step.verb == "status" or (step.verb == "cure" and step.name not in CURE_WORDS)
            else step
            for step in steps
        )

    def in_definition(self, it: Definition) -> Definition:
        save = it.save and structs.replace(
            it.save, unless=self.meant(it.save.unless), mishap=self.in_steps(it.save.mishap)
        )
        moments = {moment: self.in_steps(it.steps_at(moment)) for moment in MOMENTS}
        return structs.replace(
            it, does=self.in_steps(it.does), save=save, replaces=self.meant(it.replaces), **moments
        )
