"""Adding a creature to the table, and correcting it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, ClassVar, Self

from scarbook import limits
from scarbook.common.commands import creatures
from scarbook.common.commands.move_flags import FlagsWithMoves
from scarbook.common.events import Corrected, Correction
from scarbook.engine.names import key
from scarbook.engine.timers import end_timers
from scarbook.errors import NotUnderstood
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.commands.flags import TYPE
from scarbook.games.pokemon.events import CameFromTheBook, StillDead
from scarbook.games.pokemon.rules import damage
from scarbook.games.pokemon.species import Species
from scarbook.games.pokemon.state import TOP_TIER, Pokemon, PokemonScene, PokemonTable
from scarbook.games.pokemon.type_chart import MOST_TYPES
from scarbook.language.command import SWITCH, Flag, Target
from scarbook.language.durations import Minutes
from scarbook.language.kinds import Change, Duration, Text

Value = int | str | None
_INJURIES = Change(0, limits.TALLY)
_TEMP_HP = Change(0, limits.TALLY)
_STARTING_INJURIES = Change(0, arithmetic.FATAL_INJURIES - 1)
_HP = Change(-limits.TALLY, limits.TALLY, "H")
_STAT_BLOCK = (
    *("owner", "trainer", "hidden", "level", "tier", "pp", "ap"),
    *("attack", "defense", "special_attack", "special_defense", "speed", "type"),
)

Points = Annotated[
    int | str | None, Flag(Change(), "the maximum; it starts full", sets="max_points")
]


class CreatureFlags(FlagsWithMoves, frozen=True, kw_only=True):
    tier: Annotated[int | str | None, Flag(Change(1, TOP_TIER, "T"), "1 to 4", sets="tier")] = None
    attack: Annotated[Value, Flag(Change(), sets="attack")] = None
    defense: Annotated[Value, Flag(Change(), sets="defense")] = None
    special_attack: Annotated[
        Value, Flag(Change(), sets="special_attack", caption="Special Attack")
    ] = None
    special_defense: Annotated[
        Value, Flag(Change(), sets="special_defense", caption="Special Defense")
    ] = None
    speed: Annotated[Value, Flag(Change(), "for the order, and evasion", sets="speed")] = None
    reduction: Annotated[
        Value, Flag(Change(), "off every attack", sets="reduction", caption="Damage Reduction")
    ] = None
    type: Annotated[
        Sequence[str], Flag(TYPE, "up to three", many=True, sets="types", caption="Types")
    ] = ()
    level: Annotated[Value, Flag(Change(1, 1000), sets="level")] = None
    evolutions: Annotated[
        Value,
        Flag(Change(0, 2), "those left; at first 1", sets="evolutions", caption="Evolutions left"),
    ] = None
    bars: Annotated[
        Value,
        Flag(Change(1, limits.BARS), "a boss's bars of HP", sets="bars", caption="Boss: HP bars"),
    ] = None
    turns: Annotated[
        Value,
        Flag(Change(1, limits.BARS), "a boss's turns a round", sets="turns", caption="Boss: turns"),
    ] = None
    boldness: Annotated[
        int | str | None, Flag(Change(-limits.ROUNDS), "added to morale checks", sets="boldness")
    ] = None
    fearless: Annotated[bool | None, Flag(SWITCH, "never checks morale", sets="fearless")] = None
    trainer: Annotated[bool | None, Flag(SWITCH, "can treat and catch", sets="trainer")] = None
    daily: Annotated[
        Sequence[str],
        Flag(Text("MOVE"), "its Daily moves", many=True, sets="daily", caption="Daily moves"),
    ] = ()
    size: Annotated[
        int | str | None, Flag(Change(1, 8), "1 (Mini) to 8 (Gigantic); at first 4", sets="size")
    ] = None
    weight_class: Annotated[
        int | str | None, Flag(Change(1, 100), "at first 3", sets="weight_class")
    ] = None
    rest_every: Annotated[
        Minutes | None,
        Flag(
            Duration(least=1),
            "its own pace of rest",
            sets="rest_every",
            caption="Heals at rest every",
        ),
    ] = None
    rest_ticks: Annotated[
        int | str | None,
        Flag(
            Change(0, 100, "K"),
            "what each spell heals",
            sets="rest_ticks",
            caption="Ticks healed at rest",
        ),
    ] = None

    def as_meant(self, table: PokemonTable) -> Self:
        if len(set(self.type)) > MOST_TYPES:
            raise NotUnderstood(f"A creature has at most {MOST_TYPES} types.")
        return super().as_meant(table)


class Add(CreatureFlags, frozen=True):
    """Add a Pokémon or a trainer, or several."""

    verb = "add"
    example = "add Pika --hp 40 --speed 9"
    hints = creatures.ADD_HINTS
    creature_type: ClassVar[Callable[[], Pokemon]]
    usual: ClassVar[tuple[str, ...]] = ("hp", "side", "count", "like", "join", *_STAT_BLOCK)

    name: creatures.NewName = None
    hp: creatures.StartingHp = None
    count: creatures.Copies = 1
    like: creatures.Like = None
    join: creatures.Join = False
    injuries: Annotated[int | str, Flag(_STARTING_INJURIES, "those it comes with")] = 0

    def copied(self) -> list[str]:
        return [*super().copied(), "species"]

    def species(self, table: PokemonTable) -> Species | None:
        return None

    def model(self, table: PokemonTable, species: Species | None) -> Pokemon:
        """As it is before the flags are written onto it."""
        return self.__class__.creature_type()

    def name_for(self, table: PokemonTable, species: Species | None) -> str | None:
        is_its_species = species and key(self.name or species.name) == key(species.name)
        if species and is_its_species:
            return creatures.free_name(table, species.name, self.count)
        return self.name

    def apply(self, scene: PokemonScene) -> None:
        like, species = scene.one(self.like) if self.like else None, self.species(scene.table)
        model, name = self.model(scene.table, species), self.name_for(scene.table, species)
        newcomers = self.enlist(scene, model, name, self.count, like, joins=self.join)
        for creature in newcomers:
            creature.injuries = _STARTING_INJURIES.settled(self.injuries, 0, "--injuries")
            creature.bars = creature.all_bars = (
                like.all_bars if like and self.bars is None else creature.bars
            )
            creature.moves = [it for it in creature.moves if not it.borrowed]
            for move in creature.moves:
                move.used = move.used_on = 0
            creature.hp, creature.points = creature.hp_cap, creature.max_points
            damage.restart_healing(scene.table, creature)
            creatures.arrive(scene, creature, self.join)
        if species:
            abilities = [it for it in newcomers[0].traits if it not in self.trait]
            scene.emit(CameFromTheBook(newcomers[0], species.name, abilities))
        self.teach_moves(scene, newcomers)
        self.explain_traits(scene)


class Set(CreatureFlags, frozen=True):
    """Correct a creature, or level it up. No rule is set off."""

    verb = "set"
    caption = "Edit"
    example = "set Pika --max-hp +4"
    hints = creatures.SET_HINTS
    usual = ("name", "side", "max_hp", "current_hp", "injuries", *_STAT_BLOCK)

    who: Target
    current_hp: Annotated[int | str | None, Flag(_HP, "may be below 0")] = None
    max_hp: creatures.MaxHp = None
    injuries: Annotated[int | str | None, Flag(_INJURIES, "how many", sets="injuries")] = None
    temp_hp: Annotated[
        int | str | None, Flag(_TEMP_HP, "temporary HP", sets="temp_hp", caption="Temporary HP")
    ] = None
    name: creatures.Rename = None
    no_owner: creatures.NoOwner = False
    no_daily: Annotated[bool, Flag(SWITCH, "it has no Daily moves", caption="No Daily moves")] = (
        False
    )
    no_type: Annotated[bool, Flag(SWITCH, "it has no type")] = False
    no_alias: creatures.NoAlias = False

    def as_meant(self, table: PokemonTable) -> Self:
        if self.no_daily and self.daily:
            raise NotUnderstood("Give --daily or --no-daily, not both. --daily replaces the list.")
        if self.no_type and self.type:
            raise NotUnderstood("Give --type or --no-type, not both. --type replaces the list.")
        return super().as_meant(table)

    def apply(self, scene: PokemonScene) -> None:
        creature = scene.one(self.who)
        hp, condition, injuries = creature.hp, creature.condition, creature.injuries
        bars = creature.bars
        changes = self.correct(scene, creature, self.name, self.no_owner, self.no_alias)
        changes += self._clear_lists(creature)
        creature.settle_bars(bars)
        creature.forget_other_moves()
        for field, change in self.given():
            if field.mark.sets == "max_points":
                creature.points = creatures.stepped_points(
                    creature.points, creature.max_points, change
                )
        if self.temp_hp is not None:
            creature.temp_hp_age = 0
        if self.current_hp is not None:
            creature.hp = _HP.settled(self.current_hp, hp, "--current-hp")
            creature.wakes_at = None
        elif not creature.dead:
            creature.hp = creatures.stepped_hp(creature, self.max_hp)
        creature.hp = min(creature.hp, creature.hp_cap)
        creature.suffocation = min(creature.suffocation, creature.injuries)
        if creature.injuries > injuries:
            damage.restart_healing(scene.table, creature)
        wounds_corrected = self.current_hp is not None or self.injuries is not None
        if creature.dead and wounds_corrected:
            bring_back(scene, creature)
        self.teach_moves(scene, [creature])
        scene.emit(Corrected(creature, changes, hp, condition))
        self.explain_traits(scene)

    def _clear_lists(self, creature: Pokemon) -> Iterator[Correction]:
        if self.no_daily:
            creature.daily = []
            yield Correction("no Daily moves")
        if self.no_type:
            creature.types = []
            yield Correction("no type")


def bring_back(scene: PokemonScene, creature: Pokemon) -> None:
    if cause := damage.cause_of_death(scene.table, creature):
        scene.emit(StillDead(creature, cause))
        return
    creature.dead = False
    creature.break_rest()
    damage.restart_healing(scene.table, creature)
    end_timers(scene, [creature], lambda timer: timer.over)
