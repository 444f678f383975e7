"""Learning moves, and moving stages."""

from typing import Annotated, ClassVar, Self

from msgspec import structs

from scarbook.common.commands import moves as shared
from scarbook.engine.amounts import Amount, Multiplier
from scarbook.engine.definitions import Steps
from scarbook.engine.lookup import named, unless_dead
from scarbook.engine.names import key
from scarbook.errors import NotUnderstood
from scarbook.games.pokemon.amounts import PokemonQuantity
from scarbook.games.pokemon.arithmetic import STAGED
from scarbook.games.pokemon.commands.flags import (
    EFFECT_RANGE,
    FREQUENCY,
    STAGED_STAT,
    TYPE,
)
from scarbook.games.pokemon.import_events import NotTheBooks
from scarbook.games.pokemon.moves import Frequency, PokemonMove
from scarbook.games.pokemon.ranges import read_range
from scarbook.games.pokemon.rules import stages
from scarbook.games.pokemon.state import PokemonScene, PokemonTable
from scarbook.language.command import SWITCH, Action, Arg, Flag, Targets
from scarbook.language.kinds import Number, Text
from scarbook.wording import listed, those_true


class Learn(shared.Learn, frozen=True):
    """Learn a move. Learning it again replaces it."""

    example = (
        'learn Pika Spark --dice 2d6+8 --type electric --ac 2 --on 15 --does "status paralyzed"'
    )
    usual: ClassVar[tuple[str, ...]] = ("dice", "type", "special", "ac", "frequency", "does", "on")
    may_get_its_damage_later: ClassVar[bool] = False

    dice: Annotated[Amount | None, Flag(PokemonQuantity(), "its damage", caption="Damage dice")] = (
        None
    )
    type: Annotated[str | None, Flag(TYPE)] = None
    special: Annotated[bool, Flag(SWITCH, "it is physical unless given")] = False
    ac: Annotated[int | None, Flag(Number(0, 100), "without it, the move cannot miss")] = None
    on: Annotated[
        int | str | None,
        Flag(
            EFFECT_RANGE,
            "the least d20 on which its effects happen, or `even`",
            caption="Effects on a roll of",
        ),
    ] = None
    recoil: Annotated[
        Multiplier | None, Flag(shared.SHARE, "the user loses this share of the damage")
    ] = None
    frequency: Annotated[Frequency, Flag(FREQUENCY)] = "at-will"
    uses: Annotated[int, Flag(Number(1, 100, "K"), "in a scene or a day; 1 unless given")] = 1

    range: Annotated[
        str | None,
        Flag(Text("RANGE", 200), 'with its keywords, such as "Melee, 1 Target, Recoil 1/3"'),
    ] = None

    def can_fell_its_user(self, own_steps: Steps) -> bool:
        return bool(self.recoil) or super().can_fell_its_user(own_steps)

    def move(self) -> PokemonMove:
        if self.on and not (self.does or self.effects_of):
            raise NotUnderstood("--on is for the steps of --does, and there are none.")
        if self.uses > 1 and self.frequency not in ("scene", "daily"):
            raise NotUnderstood("--uses goes with --frequency scene or daily.")
        idle = those_true({"--drain": self.drain, "--recoil": self.recoil})
        if idle and not self.dice and not self.may_get_its_damage_later:
            raise NotUnderstood(f"{listed(idle)} would do nothing without --dice.")
        if self.dice:
            self.vocabulary.quantity.amount(self.dice.text)  # One edition has no Damage Bases.
        move = PokemonMove(
            **self.shared_fields(),
            dice=self.dice,
            type=self.type or "",
            special=self.special,
            ac=self.ac,
            on=2 if isinstance(self.on, str) else self.on,
            on_even=isinstance(self.on, str),
            recoil=self.recoil,
            frequency=self.frequency,
            uses=self.uses,
        )
        if self.range:
            read = read_range(self.range, self.vocabulary.built_in().of("keyword"))
            move.range, move.recoil = self.range, move.recoil or read.recoil
            move.keywords = tuple(dict.fromkeys(move.keywords + read.keywords))
            move.aim = move.aim or ("self" if read.is_for_its_user and not self.all else "")
        return move

    def apply(self, scene: PokemonScene) -> None:
        super().apply(scene)
        move = self.move()
        is_whole = move.is_damaging or move.does or move.self_steps or move.left_to_the_gm
        is_partial = move.flags and not move.entry and not (is_whole and move.type)
        if is_partial and shared.stands_for_a_move(scene.table, move.name):
            scene.emit(NotTheBooks(move.name))


class Stage(Action, frozen=True):
    """Move a stat, accuracy or evasion by some combat stages."""

    verb = "stage"
    caption = "Combat stages"
    example = "stage Pika attack +1"

    who: Targets
    stat: Annotated[str, Arg(STAGED_STAT)]
    by: Annotated[int, Arg(Number(-12, 12, "+K|-K"), caption="Stages")]

    def as_meant(self, table: PokemonTable) -> Self:
        """Special Attack needs no quotes."""
        *others, last = self.who
        if (
            others
            and key(last) in ("special", "spec", "sp")
            and f"special-{self.stat}" in STAGED
            and not named(table, last)
        ):
            return structs.replace(self, who=tuple(others), stat=f"special-{self.stat}")
        return self

    def apply(self, scene: PokemonScene) -> None:
        if not self.by:
            raise NotUnderstood("Say by how many stages it moves, such as +1 or -2.")
        for creature in scene.each(self.who, unless_dead):
            stages.move_stage(scene, creature, self.stat, self.by)
