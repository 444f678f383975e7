"""What `status` and `cure` have in every game."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Self, TypeVar

from msgspec import structs

from scarbook.common.commands.damage import Rounds
from scarbook.common.events import StatusExplained
from scarbook.effects.words import refuse_flag_inside
from scarbook.engine.creatures import C, Timer
from scarbook.engine.definitions import Sort
from scarbook.engine.lookup import named
from scarbook.engine.scene import AnyScene, Scene
from scarbook.engine.statuses import CURE_WORDS, names_in_use
from scarbook.engine.table import Table
from scarbook.engine.timers import start_timer, until_turn
from scarbook.errors import NotUnderstood
from scarbook.language.command import Action, Arg, Field, Flag, Targets
from scarbook.language.kinds import Name, Text
from scarbook.language.meaning import MOST_WORDS_IN_A_NAME, refuse_split_label
from scarbook.wording import nearest


class StatusName(Text):
    """Any name will do, but the other ways of typing a defined one are that one."""

    takes_the_rest = True

    def __init__(self, placeholder: str = "STATUS", sort: Sort = "status") -> None:
        super().__init__(placeholder)
        self.sort = self.in_the_book = sort

    def read(self, word: str, label: str) -> str:
        return super().read(word.lower(), label)

    def at_table(self, value: str, table: Table[Any]) -> str:
        meant = table.catalog().name_for(value) or value
        # A label that somebody already bears must stay curable under its own name.
        return value if meant != value and value in names_in_use(table) else meant

    def offers(self, table: Table[Any]) -> Mapping[str, str]:
        """The GM's own come first. A mark is for abilities to give."""
        shelf = table.catalog().statuses
        own = [it for it in table.defined if it.is_of("status")]
        sorts = ("trait", "item") if self.sort == "trait" else (self.sort,)  # An item is held.
        of_the_game = (shelf[name] for name, it in shelf.entries.items() if it.sort in sorts)
        return {it.name: it.about for it in (*own, *of_the_game) if it in own or not it.is_mark}


Named = TypeVar("Named", bound="_OfStatus")
STATUS, TRAIT = StatusName(), StatusName("TRAIT", "trait")


def explain(scene: AnyScene, name: str, rule: str) -> None:
    """No name is silently inert: the GM is told what it does, or that it does nothing."""
    known = scene.table.catalog().statuses
    begun = (each for each in known if len(name) > 2 and each.startswith(name))
    guess = None if name in known else next(begun, None) or nearest(name, known, 0.8)
    scene.emit(StatusExplained(scene.table.definition(name), rule, guess))


class _OfStatus(Action, frozen=True):
    who: Targets
    status: Annotated[str, Arg(STATUS)]


class GiveStatus(_OfStatus, frozen=True, kw_only=True):
    """Give a status."""

    verb = "status"
    caption = "Give a status"
    usual = ("rounds", "until_start", "until_end", "by")

    by: Annotated[
        str | None,
        Flag(Name("SOURCE"), "who gave it, and is healed if it drains", caption="Given by"),
    ] = None
    rounds: Rounds = None
    until_start: Annotated[
        str | None,
        Flag(
            Name("OTHER"),
            "it ends as that one's next turn starts",
            caption="Until the start of the turn of",
        ),
    ] = None
    until_end: Annotated[
        str | None,
        Flag(
            Name("OTHER"),
            "it ends as that one's next turn ends",
            caption="Until the end of the turn of",
        ),
    ] = None

    def as_meant(self, table: Table[Any]) -> Self:
        if len(list(filter(None, (self.rounds, self.until_start, self.until_end)))) > 1:
            raise NotUnderstood("Give only one of --rounds, --until-start and --until-end.")
        refuse_flag_inside(self.status, "The name of a status")
        meant = with_whole_status(table, self)
        if meant.status not in table.catalog().statuses:
            refuse_split_label(table, meant.who, meant.status)
        return meant

    def timer(self, scene: AnyScene) -> Timer | None:
        if (name := self.until_start or self.until_end) is None:
            return start_timer(scene.table, self.rounds)
        other = scene.one(name, *([scene.unless_outside] if scene.table.battle else []))
        return until_turn(scene.table, other, at_end=self.until_end is not None)

    def source(self, scene: Scene[Any, C]) -> C | None:
        return scene.one(self.by) if self.by else None


def with_whole_status(table: Table[Any], command: Named) -> Named:
    """A defined name of several words, such as badly poisoned, needs no quotes."""
    # The last word of `bad sleep` has by now been read as asleep.
    catalog, endings = table.catalog(), (command.status, *table.definition(command.status).also)
    for first in range(max(1, len(command.who) - MOST_WORDS_IN_A_NAME), len(command.who)):
        rest = command.who[first:]
        names = (catalog.name_for(" ".join([*rest, it])) for it in endings)
        whole = next(filter(None, names), None)
        if whole and not any(named(table, it) for it in rest):
            return structs.replace(command, who=tuple(command.who[:first]), status=whole)
    return command


class Cure(_OfStatus, frozen=True):
    """End one status, or all of them, or all that are persistent or volatile."""

    verb = "cure"
    caption = "Cure a status"

    @classmethod
    def suggest(
        cls, game: Any, table: Table[Any], field: Field, earlier: Sequence[str]
    ) -> Mapping[str, str]:
        if field.name != "status":
            return {}
        borne = {status.name for each in table if not each.boxed for status in each.statuses}
        return dict.fromkeys([*sorted(borne), *CURE_WORDS], "")

    def as_meant(self, table: Table[Any]) -> Self:
        return with_whole_status(table, self)
