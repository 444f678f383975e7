"""What `learn` and `forget` have in every game."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Annotated, Any, ClassVar, Self, get_args

from msgspec import structs

from scarbook import limits
from scarbook.common.events import Forgot, Learnt
from scarbook.common.own_rows import OwnRow, own_rows
from scarbook.effects.clauses import Clauses
from scarbook.effects.keys import at_place
from scarbook.effects.steps import harms
from scarbook.effects.vocabulary import Vocabulary
from scarbook.engine.amounts import Multiplier
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import Aim, Definition, Move, Steps, any_step, short, short_name
from scarbook.engine.lookup import find, named, select
from scarbook.engine.names import key
from scarbook.engine.scene import AnyScene
from scarbook.engine.table import Table, copy_of
from scarbook.errors import Doubt, NotUnderstood, Refused, TooLarge
from scarbook.language.arguments import read_arguments
from scarbook.language.command import SWITCH, Action, Arg, Command, Field, Flag, Targets
from scarbook.language.kinds import Choice, Factor, Quoted, Text, printable_word
from scarbook.language.meaning import refuse_split_label
from scarbook.language.parser import write
from scarbook.language.words import split
from scarbook.wording import as_name, did_you_mean, listed, quoted

STEP = Text("STEP", limits.NOTE)
SHARE = Factor("0", "10")


class _Keyword(Text):
    is_closed = True

    def at_table(self, value: str, table: Table[Any]) -> str:
        from scarbook.effects.names import keyword_meant

        return keyword_meant(table.catalog(), value)

    def offers(self, table: Table[Any]) -> Mapping[str, str]:
        return {it.name: it.about for it in table.catalog().of("keyword").values()}


class _MoveName(Text):
    in_the_book = "move"

    def offers(self, table: Table[Any]) -> Mapping[str, str]:
        return dict.fromkeys(move_names(table), "")


class _DefinedMove(_MoveName):
    def offers(self, table: Table[Any]) -> Mapping[str, str]:
        return dict.fromkeys(map(as_name, table.catalog().of("move")), "")


Keywords = Annotated[
    Sequence[str],
    Flag(_Keyword("KEYWORD"), "such as melee; `define` lists them", many=True, caption="Keywords"),
]
_AIMS = Choice(
    *get_args(Aim)[1:],
    captions={
        "self": "Its user",
        "ally": "One ally",
        "enemy": "One enemy",
        "allies": "Its user and all allies",
        "enemies": "All enemies",
        "everybody": "Everybody else",
    },
)


class Learn(Action, frozen=True):
    verb = "learn"
    caption = "Learn a move"
    vocabulary: ClassVar[Vocabulary]

    who: Targets
    name: Annotated[str, Arg(_MoveName("NAME"), caption="Name")]
    does: Annotated[
        Sequence[str],
        Flag(
            STEP, "a step for each target that is hit", many=True, caption="Effects on the target"
        ),
    ] = ()
    self_: Annotated[
        Sequence[str],
        Flag(STEP, "a step for the user, hit or miss", many=True, caption="Effects on the user"),
    ] = ()
    drain: Annotated[Multiplier | None, Flag(SHARE, "the user heals this share of the damage")] = (
        None
    )
    all: Annotated[
        bool,
        Flag(
            SWITCH,
            "with no target named, it takes every enemy, or every ally if it only helps",
            caption="Takes a whole side",
        ),
    ] = False
    for_: Annotated[Aim | None, Flag(_AIMS, "whom it is for", caption="It is for")] = None
    keyword: Keywords = ()
    effects_of: Annotated[
        str | None,
        Flag(
            _DefinedMove("MOVE"),
            "it has the changes, triggers and bans of this defined move",
            caption="Has the other effects of",
        ),
    ] = None
    left_to_gm: Annotated[
        str | None,
        Flag(
            Text("TEXT", limits.NOTE),
            "what else it does; you read it before the roll",
            caption="Left to the GM",
        ),
    ] = None

    def as_meant(self, table: Table[Any]) -> Self:
        """A defined name of several words needs no quotes."""
        for first in range(1, len(self.who)):
            whole, rest = " ".join([*self.who[first:], self.name]), self.who[first:]
            if stands_for_a_move(table, whole) and not any(named(table, it) for it in rest):
                return structs.replace(self, who=tuple(self.who[:first]), name=whole)
        refuse_split_label(table, self.who, self.name)
        refuse_unknown_move(table, self.move())
        return self

    def doubts(self, table: Table[Any], *, player: bool = False) -> Iterator[Doubt]:
        for learner in select(table, self.who):
            known = learner.move_called(self.name)
            if known and known.flags != self.move().flags and (known.flags or known.entry):
                question = f"{learner.name} knows {known.name} already. This replaces all of it."
                yield Doubt(replacing(self.name), question, {"Replace it": ""})

    def move(self) -> Move:
        """Raises `NotUnderstood` if the flags make no move."""
        raise NotImplementedError

    def shared_fields(self) -> dict[str, Any]:
        if not key(self.name) or " --" in f" {self.name}":
            raise NotUnderstood(f"{quoted(self.name)} cannot be the name of a move.")
        flags = write(structs.replace(self, who=("WHO",), name="NAME"))
        if self.all and self.for_ in ("self", "ally", "enemy"):
            raise NotUnderstood(f"A move that is --for {self.for_} does not take --all.")
        own_steps = self._steps("--self", self.self_)
        if any_step(own_steps, "revive") and not self.can_fell_its_user(own_steps):
            raise NotUnderstood("--self: `revive` would never run, since its user is up.")
        return {
            "name": self.name,
            "flags": flags.removeprefix("learn WHO NAME").strip(),
            "does": self._steps("--does", self.does),
            "self_steps": own_steps,
            "drain": self.drain,
            "takes_all": self.all or self.for_ in ("allies", "enemies", "everybody"),
            "aim": self.for_ or "",
            "keywords": tuple(self.keyword),
            "entry": self.effects_of or "",
            "left_to_the_gm": self.left_to_gm or "",
        }

    def can_fell_its_user(self, own_steps: Steps) -> bool:
        return harms(self.vocabulary, own_steps, "loss")

    def _steps(self, flag: str, texts: Sequence[str]) -> Steps:
        if len(texts) > limits.STEPS:
            raise NotUnderstood(f"{flag} is given at most {limits.STEPS} times.")
        steps = []
        for text in texts:
            with at_place(f"{flag}: {quoted(text)}"):
                steps.append(Clauses(self.vocabulary, "move").step(text))
        return tuple(steps)

    def apply(self, scene: AnyScene) -> None:
        from scarbook.common.commands.labels import explain_labels

        move = self.move()
        for learner in scene.each(self.who):
            teach_and_tell(scene, type(self), learner, move)
        explain_labels(scene, (*move.does, *move.self_steps), self.vocabulary)


def replacing(name: str) -> str:
    """The topic of the doubt about replacing a move or a definition."""
    return f"replacing {key(name)}"


def move_names(table: Table[Any]) -> list[str]:
    """All that can be learnt by name."""
    own = [it.name for it in own_rows(table).moves.values()]
    defined = [as_name(it) for it in table.catalog().of("move")]
    return sorted({key(it): it for it in (*own, *defined)}.values()) if own else defined


def has_moves_by_name(table: Table[Any]) -> bool:
    return bool(table.vocabulary.has_book or own_rows(table).moves)


def own_move(table: Table[Any], name: str) -> OwnRow | None:
    """Its row in the GM's tables. That beats the book, and a definition of theirs beats it."""
    row = own_rows(table).moves.get(key(name))
    is_defined = row and any(
        it.sort == "move" and key(it.name) == key(name) for it in table.defined
    )
    return None if is_defined else row


def stands_for_a_move(table: Table[Any], name: str) -> bool:
    return bool(own_move(table, name) or table.catalog().name_for(name, "move"))


def in_full(table: Table[Any], learn: type[Command], name: str) -> Learn | None:
    """The command whose flags give all that this name alone gives."""
    if row := own_move(table, name):
        return read_move(learn, row.name, row.text)
    if entry := table.catalog().called(name, "move"):
        return structs.replace(_figures_of(learn, entry), effects_of=as_name(entry.name))
    return None


def learn_with_flags(table: Table[Any], learn: type[Command], move: Move) -> Learn:
    """A known move with all its flags, even if it was learnt by name."""
    by_name = None if move.flags else in_full(table, learn, written_name(move))
    return by_name or read_move(learn, move.name, move.flags)


def refuse_unknown_move(table: Table[Any], move: Move) -> None:
    """In a game with a book, a name alone must be one that is defined."""
    if not move.flags and has_moves_by_name(table) and not stands_for_a_move(table, move.name):
        advice = "Give it figures or effects to make it one of your own."
        raise _no_such_move(table, move.name, map(str.lower, move_names(table)), advice)


def entry_meant(table: Table[Any], name: str) -> str:
    if found := table.catalog().name_for(name, "move"):
        return found
    if row := own_move(table, name):
        raise Refused(f"{row.name} is a row of your tables, and has no effects to hand on.")
    raise _no_such_move(table, name, table.catalog().of("move"))


def _no_such_move(table: Table[Any], name: str, known: Iterable[str], more: str = "") -> Refused:
    if table.catalog().name_for(name):
        return Refused(f"{quoted(name)} is not used as a move. Give it with `set` and --trait.")
    advice = did_you_mean(name.lower(), known, "`book` lists what there is.")
    return Refused(f"The book has no move {quoted(name)}. {advice} {more}".strip())


def written_name(move: Move) -> str:
    """That by which it is learnt again: in full, if its entry has namesakes."""
    return as_name(move.entry) if not move.flags and move.entry != short(move.entry) else move.name


def teach_and_tell(
    scene: AnyScene, learn: type[Command], learner: Creature, move: Move, old: Move | None = None
) -> None:
    known = list(learner.moves)
    taught = teach(scene.table, learn, learner, move, old)
    replaced = next((it for it in known if key(it.name) == key(taught.name)), None)
    scene.emit(Learnt(learner, taught, replaced))


def _figures_of(learn: type[Command], entry: Definition) -> Learn:
    return read_move(learn, short_name(entry.name), entry.flags)


@lru_cache(maxsize=1_024)
def as_defined(learn: type[Command], entry: Definition) -> Move:
    """It has no flags of its own, so a roster holds it by its name alone."""
    command = _figures_of(learn, entry)
    with at_place(quoted(entry.name)):
        return structs.replace(structs.replace(command, effects_of=entry.name).move(), flags="")


def as_in_row(learn: type[Command], row: OwnRow) -> Move:
    """Like one that is defined, it has no flags of its own."""
    move = read_move(learn, row.name, row.text).move()
    return structs.replace(move, flags="", entry=move.entry.lower())


def follow_the_book(table: Table[Any]) -> None:
    """Whoever knows a move of the book has it as this release's book has it."""
    for learner in table:
        for move in learner.moves:
            if move.edition:
                entry = table.built_in().of("move").entries.get(move.entry)
                if entry and entry.edition != move.edition:
                    teach(table, table.learn, learner, Move(name=move.entry))


def teach(
    table: Table[Any],
    learn: type[Command],
    learner: Creature,
    move: Move,
    renamed: Move | None = None,
) -> Move:
    """A name with no flags stands for the move that is defined under it, if there is one."""
    from scarbook.effects.names import DefinedNames, keyword_meant

    catalog = table.catalog()
    if not move.flags and (row := own_move(table, move.name)):
        move = as_in_row(learn, row)
    elif not move.flags and (entry := catalog.called(move.name, "move")):
        edition = catalog.of("move").entries[entry.name].edition
        move = structs.replace(as_defined(learn, entry), edition=edition)
    elif move.entry:
        move = structs.replace(move, entry=entry_meant(table, move.entry))
    names, own = DefinedNames(catalog, table.built_in(), table.vocabulary, move.name), copy_of(move)
    with at_place(move.name):
        own.keywords = tuple(dict.fromkeys(keyword_meant(catalog, it) for it in move.keywords))
    own.does, own.self_steps = names.in_steps(move.does), names.in_steps(move.self_steps)
    if old := renamed or learner.move_called(move.name):
        table.pass_on_uses(learner, old, own)
    # One that is learnt anew keeps its place, and so its number on the GM's screen.
    learner.moves = list(
        ({key(it.name): it for it in learner.moves} | {key(own.name): own}).values()
    )
    if len(learner.moves) > limits.MOVES:
        raise TooLarge(f"A creature has at most {limits.MOVES} moves.")
    return own


def read_move(learn: type[Command], name: str, flags: str) -> Learn:
    """The command that gives a move, from the flags that a roster or `add` holds it by."""
    with at_place(quoted(name.strip())):
        words = [printable_word(it) for it in split(flags)]
        command, rolls, preview = read_arguments(learn, ["WHO", Quoted(name), *words])
        assert isinstance(command, Learn)
        if rolls or preview or len(command.who) > 1:
            raise NotUnderstood("It takes only the flags of `learn`, and a step needs quotes.")
        return command


def move_in(learn: type[Command], line: str) -> Move:
    """A name, and then the flags of `learn`."""
    name, mark, flags = line.partition(" --")
    command = read_move(learn, name, mark + flags)
    with at_place(quoted(name.strip())):
        return command.move()


def moves_of(table: Table[Any], earlier: Sequence[str]) -> Sequence[Any]:
    """Those of the creature that a command which is being typed has named first."""
    with suppress(Refused):
        return list(find(table, earlier[0]).moves) if earlier else []
    return []


class Forget(Action, frozen=True):
    """Forget a move or an ability."""

    verb = "forget"
    caption = "Forget a move"
    example = "forget Wolf Bite"

    who: Targets
    name: Annotated[str, Arg(Text("NAME"), caption="Move")]

    @classmethod
    def suggest(
        cls, game: Any, table: Table[Any], field: Field, earlier: Sequence[str]
    ) -> Mapping[str, str]:
        return {it.name: "" for it in moves_of(table, earlier) if field.name == "name"}

    def apply(self, scene: AnyScene) -> None:
        def unless_unknown(creature: Creature) -> str | None:
            if creature.move_called(self.name):
                return None
            knows = listed(move.name for move in creature.moves) or "nothing"
            return f"{creature.name} has not learnt {quoted(self.name)}. It knows {knows}."

        for creature in scene.each(self.who, unless_unknown):
            move = creature.move_called(self.name)
            creature.moves = [it for it in creature.moves if it is not move]
            scene.emit(Forgot(creature, move))
