"""Telling the GM of a status that a step names, and that has no effects."""

from collections.abc import Iterable

from scarbook.common.events import StatusExplained
from scarbook.effects.names import DefinedNames
from scarbook.effects.vocabulary import Vocabulary
from scarbook.engine.definitions import Step, label
from scarbook.engine.scene import AnyScene
from scarbook.engine.statuses import CURE_WORDS


def explain_labels(scene: AnyScene, steps: Iterable[Step], vocabulary: Vocabulary) -> None:
    names = DefinedNames(scene.table.catalog(), scene.table.built_in(), vocabulary)
    words = (*CURE_WORDS, *vocabulary.cures)
    for name in dict.fromkeys(
        step.name for step in steps if vocabulary.verbs[step.verb].takes.names
    ):
        if name not in words and not names.is_defined(name):
            scene.emit(StatusExplained(label(name), "effects"))
