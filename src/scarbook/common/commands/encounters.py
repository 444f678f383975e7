"""Preparing encounters ahead, and bringing them to the table."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from scarbook.common.events import EncounterBegan, Prepared, Unboxed
from scarbook.engine import encounters
from scarbook.engine.creatures import C
from scarbook.engine.lookup import select
from scarbook.engine.names import key
from scarbook.engine.scene import AnyScene, Scene
from scarbook.engine.table import Table
from scarbook.errors import Doubt, NotUnderstood
from scarbook.language.command import Action, Arg, Flag, Targets
from scarbook.language.kinds import Text
from scarbook.wording import quoted


class EncounterName(Text):
    """Of an encounter that may be new."""

    def __init__(self) -> None:
        super().__init__("ENCOUNTER")

    def read(self, word: str, label: str) -> str:
        if not key(name := super().read(word, label)):
            raise NotUnderstood(f"{quoted(word)} cannot name an encounter: it needs a letter.")
        return name

    def offers(self, table: Table[Any]) -> Mapping[str, str]:
        return dict.fromkeys(encounters.encounters_of(table), "")


class PreparedEncounter(EncounterName):
    """Of one that is there, so its start will do."""

    is_closed = True

    def at_table(self, value: str, table: Table[Any]) -> str:
        return encounters.encounter_called(table, value)


EncounterToFight = Annotated[
    str | None, Flag(PreparedEncounter(), "the party fights these prepared foes")
]


class Prepare(Action, frozen=True):
    """Put foes aside as an encounter, with those they own. The players see nothing of it."""

    verb = "prepare"
    caption = "Put in an encounter"
    example = "prepare Bridge foes"

    encounter: Annotated[str, Arg(EncounterName())]
    who: Targets

    def doubts(self, table: Table[Any], *, player: bool = False) -> Iterator[Doubt]:
        name = encounters.as_spelt(table, self.encounter)
        others = {each.encounter for each in select(table, self.who)} - {"", name}
        if others and name in encounters.encounters_of(table):
            yield Doubt("merge", f"There is already an encounter {name}.", {"Put them in it": ""})

    def apply(self, scene: AnyScene) -> None:
        table = scene.table
        chosen = scene.each(self.who, lambda it: encounters.unless_unfit_to_wait(table, it))
        foes = encounters.with_their_teams(table, chosen)
        for foe in foes:  # So that only the spelling of a name can be corrected too.
            foe.encounter = ""
        for foe in foes:
            encounters.prepare(table, foe, self.encounter)
        scene.emit(Prepared(foes))


def bring_on(scene: Scene[Any, C], encounter: str) -> list[C]:
    """Take all of an encounter out of the box. The hidden stay hidden."""
    foes = encounters.waiting_in(scene.table, encounter)
    scene.emit(EncounterBegan(foes[0].encounter))
    for foe in foes:
        was_unseen = foe.unseen
        encounters.take_out_of_box(foe)
        scene.emit(Unboxed(foe, already=False, was_unseen=was_unseen))
    return foes
