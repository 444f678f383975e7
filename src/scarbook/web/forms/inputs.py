"""One field of a command as a control that a person fills in."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any, Literal

from msgspec import Struct, structs

from scarbook.common.commands.moves import STEP
from scarbook.common.commands.statuses import STATUS
from scarbook.common.game import AnyGame
from scarbook.common.panels import Word, Words
from scarbook.engine.creatures import Creature
from scarbook.engine.lookup import find
from scarbook.engine.names import key
from scarbook.engine.table import Table
from scarbook.errors import Refused
from scarbook.language.captions import without_syntax
from scarbook.language.command import SWITCH, Command, Field, fields_of
from scarbook.language.kinds import Joined, Kind, Number, OneOf, Quantity, Sentence, Who
from scarbook.language.parser import Language
from scarbook.wording import with_capital

Shape = Literal["text", "switch", "one", "several", "parts", "rows"]
Values = Mapping[str, Sequence[Any]]
"""By the name of a field, what it holds. A creature may be given by its id."""

_GROUPS = {"The party": "party", "The foes": "foes", "Everybody": "all", "The boxed": "boxed"}
_ROOM_FOR_A_SENTENCE = 100


class Input(Struct, frozen=True):
    label: str
    shape: Shape
    flag: str = ""
    help: str = ""
    choices: Mapping[str, Word] = {}
    """By what they are called."""
    chosen: Sequence[Word] = ()
    required: bool = False
    negation: str = ""
    is_sentence: bool = False
    about: Mapping[str, str] = {}
    """A line on each of the choices, if they have one; or for a step, an example."""
    in_the_book: str = ""
    """The kind of entry that its choices are, for a list that looks them up as it shows them."""
    first: Collection[str] = ()
    """Those of its choices that are the creature's own."""
    offers_after: Mapping[Word, Sequence[str]] = {}
    """By choice, the words that the next part then offers."""
    size: Literal["", "narrow", "wide"] = ""
    blank: str = ""
    """What it means to leave it empty."""
    parts: Sequence["Input"] = ()
    """Those of one word; or rows, of which the last is an empty one to copy."""
    mark: str = ""
    """What joins the parts."""
    edits_by_row: bool = False
    """In a form that edits: whether a row that has changed is sent without the others."""
    cleared: Words = ()
    """Likewise, what is sent once it is emptied."""
    moves: str | None = None
    """Likewise, for a maximum: it is sent as a step, which moves the field of this flag too."""
    replaced: Words = ()
    """Likewise, what is sent before it once it is changed."""
    is_fresh: bool = False
    """Likewise, whether it is sent although it is as it was."""


def values_of(command: Command) -> dict[str, Sequence[Any]]:
    values: dict[str, list[Any]] = {}
    for field, value in command.given():
        for each in value if field.mark.many else [value]:
            name, held = each if isinstance(field.kind, OneOf) else (field.name, each)
            values.setdefault(name, []).append(held)
    return dict(values)


def captioned(kind: Kind, words: Sequence[str]) -> dict[str, Word]:
    return {as_caption_of(kind, word): word for word in words}


def as_caption_of(kind: Kind, word: str) -> str:
    return with_capital(kind.told(kind.read(word, "")))


def is_sent_as_a_step(field: Field, creature: Creature) -> bool:
    """A maximum is, since that moves the current value too."""
    return field.mark.sets.startswith("max_") and creature.up


def _at_hand(table: Table[Any], it: Input) -> Input:
    """Without the boxed, of whom there may be hundreds, unless they are chosen."""
    choices = {
        label: word
        for label, word in it.choices.items()
        if word in it.chosen or not (isinstance(word, int) and table.creatures[word].boxed)
    }
    known = choices.values()
    others = {word: word for word in it.chosen if isinstance(word, str) and word not in known}
    return structs.replace(it, choices=choices | others if it.shape == "several" else choices)


class Inputs:
    """Makes the controls of one command, for the table as it stands."""

    def __init__(
        self, game: AnyGame, language: Language, table: Table[Any], kind: type[Command]
    ) -> None:
        self.game, self.language, self.table, self.kind = game, language, table, kind
        self.own: Collection[str] = ()
        """The keys of the names that come first in a list of the book's."""

    def put_first(self, creature: Creature) -> None:
        self.own = set(map(key, self.game.sheets.own_in_the_book(self.table, creature)))

    def word_for(self, creature: Creature) -> Word:
        return creature.id

    def plain(self, text: str) -> str:
        return without_syntax(text, self.language, self.kind)

    def field(self, name: str) -> Field | None:
        return next((it for it in fields_of(self.kind) if it.name == name), None)

    def of(self, field: Field, values: Sequence[Any], earlier: Sequence[str] = ()) -> Input:
        is_required = field.required and not field.mark.unless
        one = self._single(field, field.kind, earlier)
        one = structs.replace(one, flag="" if field.positional else field.label)
        whole = structs.replace(
            one, label=field.caption, help=self.plain(field.mark.help), required=is_required
        )
        if field.mark.many and isinstance(field.kind, Who):
            chosen = [self._word(field.kind, it) for it in values]
            choices = {**whole.choices, **_GROUPS}
            several = structs.replace(whole, shape="several", chosen=chosen, choices=choices)
            return _at_hand(self.table, several)
        if not field.mark.many:
            it = self._filled(whole, field.kind, values[0]) if values else whole
            return it if field.name in ("like", "owner") else _at_hand(self.table, it)
        row = structs.replace(one, label=field.caption, about={})
        rows = [self._filled(row, field.kind, it) for it in values]
        return structs.replace(whole, shape="rows", parts=[*(rows or [row]), row], size="wide")

    def _single(self, field: Field, kind: Kind, earlier: Sequence[str]) -> Input:
        if kind is SWITCH:
            return Input("", "switch", negation=field.negation or "")
        if kind is STEP:
            return self._step()
        if isinstance(kind, Joined):
            parts = [
                structs.replace(self._single(field, part, ()), label=link, about={})
                for link, part in zip(kind.links, kind.parts, strict=True)
            ]
            if kind.parts[0].names_creatures and kind.parts[-1].in_the_book == "move":
                known = {
                    self.word_for(each): [it.name for it in each.moves_to_use()]
                    for each in self.table
                    if not each.boxed
                }
                parts[0] = structs.replace(parts[0], offers_after=known)
                parts[-1] = structs.replace(parts[-1], in_the_book="")
            return Input("", "parts", parts=parts, mark=kind.mark)
        if kind.names_creatures:
            able = (it for it in self.table if self.kind.could_name(self.table, field, it))
            ordered = sorted(able, key=lambda it: it.boxed)
            return Input("", "one", choices={it.name: self.word_for(it) for it in ordered})
        is_own = kind is field.kind
        offers = (
            self.kind.suggest(self.game, self.table, field, earlier)
            if is_own
            else kind.offers(self.table)
        )
        if kind.is_closed:
            usual = field.default if is_own and isinstance(field.default, str) else ""
            choices = captioned(kind, [it for it in offers if it != usual])
            return Input("", "one", choices=choices, blank=usual and as_caption_of(kind, usual))
        is_explained = field.positional and any(offers.values())
        is_a_part = kind.in_the_book in ("move", "trait")
        is_long = getattr(kind, "most", 0) > _ROOM_FOR_A_SENTENCE
        return Input(
            "",
            "text",
            choices={word: word for word in offers},
            in_the_book=kind.in_the_book,
            first={word for word in offers if is_a_part and key(word) in self.own},
            is_sentence=isinstance(kind, Sentence),
            about={word: self.plain(it) for word, it in offers.items()} if is_explained else {},
            size="narrow" if isinstance(kind, Number) else "wide" if is_long else "",
            blank="12, or 2d6+8" if isinstance(kind, Quantity) else "",
        )

    def _step(self) -> Input:
        assert self.game.vocabulary
        vocabulary, statuses = self.game.vocabulary, list(STATUS.offers(self.table))
        verbs = [(name, it) for name, it in vocabulary.verbs.items() if it.moments is None]
        offers = {name: it.takes.choices(vocabulary, statuses) for name, it in verbs}
        what = Input(
            "",
            "one",
            choices={it.caption: name for name, it in verbs},
            about={name: it.takes.example for name, it in verbs},
            offers_after={name: words for name, words in offers.items() if words},
        )
        return Input("", "parts", parts=[what, Input("", "text")], mark=" ")

    def _filled(self, it: Input, kind: Kind, value: Any) -> Input:
        if kind is STEP:
            verb, _, rest = value.partition(" ")
            pieces = [[verb.lower()], [rest]]
        elif isinstance(kind, Joined):
            pieces = [[self._word(*each)] for each in zip(kind.parts, value, strict=False)]
        elif kind is SWITCH:
            return structs.replace(it, chosen=["yes"] if value else [])
        else:
            return structs.replace(it, chosen=[self._word(kind, value)])
        pieces += [[]] * (len(it.parts) - len(pieces))
        parts = [structs.replace(a, chosen=b) for a, b in zip(it.parts, pieces, strict=True)]
        return structs.replace(it, parts=parts)

    def _word(self, kind: Kind, value: Any) -> Word:
        if not kind.names_creatures:
            return value if isinstance(value, str) else kind.write(value)
        if isinstance(value, str):
            with suppress(Refused):  # Or else it is a group.
                return self.word_for(find(self.table, value))
        word: Word = value
        return word
