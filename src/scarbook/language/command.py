"""A command is one frozen record. Its parser, help and completion all come from its fields."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, Self

from msgspec import NODEFAULT, Struct, structs

from scarbook.engine.names import spelling
from scarbook.engine.scene import DueTurn
from scarbook.errors import Doubt, Refused
from scarbook.language.kinds import Choice, Kind, Name, OneOf, Renamer, Switch, Who
from scarbook.wording import as_caption


class Flag(Struct, frozen=True):
    """Marks a field that is typed as `--its-name VALUE`."""

    kind: Kind
    help: str = ""
    many: bool = False
    sets: str = ""
    """The attribute of a creature that this flag corrects."""
    unless: str = ""
    """A flag that takes this one's place."""
    waives: str = ""
    """The id of a rule that this switch sets aside."""
    for_scripts: bool = False
    """Whether it is there for `log --script` alone, so that no form or help offers it."""
    caption: str = ""
    """What a page calls it, if its own word will not do."""
    joins: str = ""
    """The word that leads up to its value in a sentence, such as "on"."""


class Arg(Flag, frozen=True):
    """Marks a field that is typed by position."""


SWITCH = Switch()

Targets = Annotated[Sequence[str], Arg(Who(), many=True)]
Target = Annotated[str, Arg(Name())]
Viewer = Annotated[
    Literal["gm", "player"],
    Flag(
        Choice("gm", "player", captions={"gm": "The GM", "player": "The players"}),
        "only what the players may see",
        caption="As seen by",
    ),
]


class Field(Struct, frozen=True):
    name: str
    mark: Flag
    default: Any

    @property
    def kind(self) -> Kind:
        return self.mark.kind

    @property
    def positional(self) -> bool:
        return isinstance(self.mark, Arg)

    @property
    def required(self) -> bool:
        return self.default is NODEFAULT

    @property
    def word(self) -> str:
        return self.name.rstrip("_").replace("_", "-")

    @property
    def label(self) -> str:
        if isinstance(self.kind, OneOf):
            return " or ".join(each.label for each in self.spellings)
        return self.kind.placeholder if self.positional else f"--{self.word}"

    @property
    def caption(self) -> str:
        return self.mark.caption or as_caption(self.word)

    @property
    def spellings(self) -> "list[Field]":
        """The flags that fill this field, each as a field of its own. Nearly always, itself."""
        if not isinstance(self.kind, OneOf):
            return [self]
        return [
            Field(word, structs.replace(self.mark, kind=it, caption=self.kind.captions[word]), ())
            for word, it in self.kind.kinds.items()
        ]

    @property
    def negation(self) -> str | None:
        """A switch that may be left unsaid can also be turned off."""
        return f"--no-{self.word}" if self.kind is SWITCH and self.default is None else None


@cache
def fields_of(record: type[Struct]) -> tuple[Field, ...]:
    return tuple(
        Field(field.name, field.type.__metadata__[0], field.default)
        for field in structs.fields(record)
        if hasattr(field.type, "__metadata__")
    )


class Command(Struct, frozen=True):
    """Anything that can be typed. The docstring is its help."""

    verb: ClassVar[str]
    caption: ClassVar[str] = ""
    """What a page calls it, if its verb will not do."""
    example: ClassVar[str]
    is_step: ClassVar[bool] = False
    """Whether it can change the campaign, and so takes `--roll` and `--preview`."""
    for_players: ClassVar[bool] = False
    """Whether a player may give it: a question about what they see, or a step for their team."""
    player_fields: ClassVar[tuple[str, ...]] = ()
    """If players may take their own turns with it, the fields that they may give."""
    of_the_moment: ClassVar[bool] = False
    """Whether it means something else once the table has moved on, as `next` does."""
    names_files: ClassVar[bool] = False
    is_only_typed: ClassVar[bool] = False
    """Whether it is of no use without the command language, so that no page lists it."""
    usual: ClassVar[tuple[str, ...]] = ()
    """Of many flags, those that a form shows before the others."""
    hints: ClassVar[dict[str, str]] = {}
    """What to say of flags that people try but that this command does not have."""

    @classmethod
    def captioned(cls) -> str:
        return cls.caption or as_caption(cls.verb)

    @classmethod
    def suggest(
        cls, game: Any, table: Any, field: Field, earlier: Sequence[str]
    ) -> Mapping[str, str]:
        """Words to offer for a field, after the `earlier` positional ones, each with a line."""
        return field.kind.offers(table)

    @classmethod
    def could_name(cls, table: Any, field: Field, creature: Any) -> bool:
        """Whether a creature is worth offering for a field."""
        return True

    def given(self) -> list[tuple[Field, Any]]:
        """The fields that differ from their defaults."""
        values = zip(fields_of(type(self)), structs.astuple(self), strict=True)
        return [(field, value) for field, value in values if value != field.default]

    def as_meant(self, table: Any) -> Self:
        """Settle what the typed words alone could not, and refuse a flag that can do nothing.

        A stored entry is not asked again, so that an amendment can always play it.
        """
        return self

    def renamed(self, rename: Renamer) -> Self:
        """This command with each creature's name passed through `rename`."""
        rename = cache(rename)
        return self.with_each(lambda kind, value: kind.renamed(value, rename))

    def with_each(self, changed: Callable[[Kind, Any], Any]) -> Self:
        changes = {
            field.name: tuple(changed(field.kind, each) for each in value)
            if field.mark.many
            else changed(field.kind, value)
            for field, value in self.given()
        }
        return structs.replace(self, **changes)

    @property
    def reads_only(self) -> bool:
        """Whether this form of a step is only a question, such as a bare `option`."""
        return False

    @property
    def names_a_file(self) -> bool:
        return self.names_files


class Action(Command, frozen=True):
    """A command that changes the table."""

    is_step = True

    def recast(self, names: Mapping[str, str]) -> Self:
        """A stored action, for a table at which its creatures have these names instead."""

        def renamed(name: str) -> str:
            if spelling(name) not in names:
                raise Refused(f"{name} would not be at the table.")
            return names[spelling(name)]

        return self.renamed(renamed)

    def turn_due(self, table: Any) -> DueTurn | None:
        """Where the turn must go, if that is not left to the order."""
        return None

    def needs_the_turn(self, table: Any) -> bool:
        """Whether in a battle a player may give it only on their creature's turn."""
        return True

    def why_not_for_players(self, table: Any) -> str | None:
        """For what the GM may allow, but a player may not take."""
        return None

    def doubts(self, table: Any, *, player: bool = False) -> Iterator[Doubt]:
        """What a screen should ask first, since people tend to forget it."""
        return iter(())

    def apply(self, scene: Any) -> None:
        """Each action names the sort of scene that its game plays on."""
        raise NotImplementedError


class Request(Struct, frozen=True):
    command: Command
    words: str
    rolls: tuple[int, ...] = ()
    preview: bool = False

    def __str__(self) -> str:
        return self.words
