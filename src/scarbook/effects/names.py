"""Settling which definitions the names in a declaration mean."""

from collections.abc import Sequence
from typing import TypeVar, get_args

from msgspec import Struct, structs

from scarbook.effects.conditions import own_words
from scarbook.effects.keys import at_place
from scarbook.effects.vocabulary import Vocabulary
from scarbook.effects.words import ROLES, nearest_of
from scarbook.engine.catalog import Catalog
from scarbook.engine.definitions import (
    Ban,
    Change,
    Condition,
    Definition,
    Family,
    Steps,
    Trigger,
)
from scarbook.engine.statuses import CURE_WORDS
from scarbook.errors import NotUnderstood
from scarbook.wording import nearest, quoted

Clause = TypeVar("Clause", Ban, Change, Trigger)


def keyword_meant(catalog: Catalog, word: str) -> str:
    found = catalog.name_for(word, "keyword")
    return found or nearest_of(word, catalog.of("keyword"), "a keyword that is defined")


def slip_for(name: str, catalog: Catalog, others: Sequence[str] = ()) -> str | None:
    """The status that people give and that this nearly is. "Dazed" is no slip for a trait."""
    shelf = catalog.statuses
    given = [each for each, it in shelf.entries.items() if it.sort == "status"]
    guess = nearest(name, [*given, *others], 0.8)
    return None if guess in given and shelf[guess].is_mark else guess


class DefinedNames(Struct, frozen=True):
    known: Catalog
    built_in: Catalog
    vocabulary: Vocabulary
    place: str = ""

    @property
    def _groups(self) -> set[str]:
        """Such as masked, for all that are called "masked (…)"."""
        groups = {name.partition(" (")[0] for name in self.known.statuses if " (" in name}
        return groups.union(self.vocabulary.kinds)

    def is_defined(self, name: str) -> bool:
        stands_in = any(it in name for it in self.vocabulary.stand_ins)
        return bool(stands_in or self.known.name_for(name) or name in self._groups)

    def status(self, name: str) -> str:
        """Any name may be a label, but one that is nearly the game's own is taken for a slip."""
        if not name:
            return name
        if self.is_defined(name):
            return self.known.name_for(name) or name
        if guess := slip_for(name, self.built_in, CURE_WORDS):
            lead = f"{self.place}: " if self.place else ""
            advice = f"Did you mean {guess}? If not, define it first."
            raise NotUnderstood(f"{lead}No status is called {quoted(name)}. {advice}")
        return name

    def in_steps(self, steps: Steps) -> Steps:
        verbs, others = self.vocabulary.verbs, (*CURE_WORDS, *self.vocabulary.cures)
        return tuple(
            structs.replace(step, name=self.status(step.name))
            if verbs[step.verb].takes.names and step.name not in others
            else step
            for step in steps
        )

    def _word(self, subject: str, word: str) -> str:
        """A condition that asks for something unknown could never hold, so it takes no label."""
        known, own = self.known, own_words(subject, self.vocabulary)
        if word in own or subject in ("roll", "stat"):
            return word
        families = {
            "move": ("keyword", "move"),
            "weather": ("weather",),
            "cause": ("status", "weather"),
        }
        wanted = families.get(subject, ("status",))
        for family in (it for it in get_args(Family) if it in wanted):
            own += known.of(family)
            if found := known.name_for(word, family):
                return found
        if "status" in wanted and word in self._groups:
            return word
        about = "a creature" if subject in ROLES else f"a {subject}"
        with at_place(self.place):
            return nearest_of(word, own, f"something that {about} can be")

    def _condition(self, it: Condition) -> Condition:
        return structs.replace(it, words=tuple(self._word(it.subject, each) for each in it.words))

    def _clause(self, it: Clause) -> Clause:
        return structs.replace(it, conditions=tuple(map(self._condition, it.conditions)))

    def _trigger(self, it: Trigger) -> Trigger:
        return structs.replace(
            self._clause(it),
            does=self.in_steps(it.does),
            only=tuple(map(self._condition, it.only)),
            changes=tuple(map(self._clause, it.changes)),
            results=tuple(structs.replace(r, does=self.in_steps(r.does)) for r in it.results),
        )

    def in_definition(self, it: Definition) -> Definition:
        save = it.save and structs.replace(
            it.save, unless=self.status(it.save.unless), mishap=self.in_steps(it.save.mishap)
        )
        return structs.replace(
            it,
            does=self.in_steps(it.does),
            save=save,
            replaces=self.status(it.replaces),
            needs=self.status(it.needs),
            brings=tuple(map(self.status, it.brings)),
            triggers=tuple(map(self._trigger, it.triggers)),
            changes=tuple(map(self._clause, it.changes)),
            bans=tuple(map(self._clause, it.bans)),
        )
