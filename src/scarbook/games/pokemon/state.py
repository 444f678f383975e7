"""What a Pokémon campaign keeps."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, ClassVar, Literal

from msgspec import Struct, field, structs

from scarbook import limits
from scarbook.common.house_rules import HouseRule
from scarbook.effects.changes import changed, own_parts
from scarbook.effects.occasions import TURN_MOMENTS
from scarbook.engine.amounts import Amount, Multiplier
from scarbook.engine.battle import Battle
from scarbook.engine.clock import HOUR
from scarbook.engine.creatures import Creature, Effect, Status, Timer
from scarbook.engine.definitions import Definition, Move, Step, Trigger, any_step, label
from scarbook.engine.names import key
from scarbook.engine.scene import Scene
from scarbook.engine.table import Options, Table
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.amounts import ticks
from scarbook.games.pokemon.edition import Edition
from scarbook.games.pokemon.properties import Property
from scarbook.language.kinds import Number, OnOff
from scarbook.wording import counted

TOP_TIER = 4
_FIELDS = {stat: stat.replace("-", "_") for stat in arithmetic.STATS}
LOSSES = ("lose", "drain")


class Affliction(Status, kw_only=True):
    tier: int = 1
    persistent: bool = False
    """By the GM's word, whatever its definition says."""
    own_ticks: int | None = None
    """Lost at the end of its turn, in place of the losses that its definition has."""
    turns: int = 0
    """Counted only for one whose saves get easier."""
    doublings: int = 0
    has_saved: bool = False
    """Since its bearer's latest turn began."""
    stops_turn: bool = False
    """After a failed save, until the turn ends."""


class LastHit(Struct, frozen=True, omit_defaults=True, gc=False):
    """An attack as the GM gave it."""

    amount: str
    kind: arithmetic.DamageKind
    defense: int | None
    times: str | None
    user: int = 0
    move: str = ""
    """With these two, it was that creature's move, and the rest says nothing."""


Frequency = Literal["at-will", "eot", "scene", "daily"]


class PokemonMove(Move, kw_only=True):
    damage_base: int = 0
    dice: Amount | None = None
    type: str = ""
    special: bool = False
    ac: int | None = None
    on: int | None = None
    """The least natural roll for its steps on a target."""
    crit_on: int = 20
    recoil: Multiplier | None = None
    frequency: Frequency = "at-will"
    uses: int = 1
    used: int = 0
    """Of a Daily move, since it was last restored."""
    used_on: int = 0

    @property
    def is_damaging(self) -> bool:
        return self.damage_base > 0 or self.dice is not None

    @property
    def has_class(self) -> bool:
        """One that costs its target fixed HP is still physical or special, and of its type."""
        return self.is_damaging or any_step(self.does, *LOSSES)

    @property
    def is_attack(self) -> bool:
        return self.ac is not None or self.is_damaging

    @property
    def is_spent(self) -> bool:
        return self.frequency == "daily" and self.used >= self.uses


STRUGGLE = PokemonMove(name="Struggle", damage_base=4, ac=4, type="normal", keywords=("melee",))


class Pokemon(Creature, kw_only=True):
    """A Pokémon or a trainer: the rules of harm are the same for both."""

    edition: ClassVar[Edition]

    statuses: list[Affliction] = []
    injuries: int = 0
    temp_hp: int = 0
    temp_hp_age: int = 0
    """Minutes since they were granted."""
    moves: list[PokemonMove] = []
    attack: int = 0
    defense: int = 0
    special_attack: int = 0
    special_defense: int = 0
    speed: int = 0
    reduction: int = 0
    stages: dict[str, int] = {}
    types: list[str] = []
    level: int | None = None
    evolutions: int = 1
    bars: int = 1
    """Those that are left, with the one that its HP belong to."""
    all_bars: int = 1
    turns: int = 1
    boldness: int = 0
    robust: bool = False
    fearless: bool = False
    trainer: bool = False
    points: int = 0
    max_points: int = 0
    daily: list[str] = []
    daily_spent: dict[str, int] = {}
    """Each spent move, and the day on which it was used."""
    size: int = 4
    weight_class: int = 3
    rest_every: int = HOUR
    rest_ticks: int = 1
    heals_at: int = 0
    """The minute of the next natural healing, while it has injuries."""
    healed_on: int = 0
    healed: int = 0
    """Injuries healed on the day `healed_on`."""
    rested: int = 0
    """Minutes of unbroken rest so far."""
    downtime: int = 0
    """The last of those minutes that count towards an Extended Rest."""
    rest_day_ends: int = 0
    rested_that_day: int = 0
    """Minutes of rest in the 24 hours up to `rest_day_ends`."""
    bandaged_until: int | None = None
    airless: int = 0
    """Rounds without air."""
    suffocation: int = 0
    """How many of its injuries only air can heal."""
    wakes_at: int | None = None
    """The minute until which it stays down, although an item has given it HP."""
    last_hit: LastHit | None = None

    @property
    def hp_cap(self) -> int:
        return arithmetic.hp_cap(self.max_hp, self.injuries, self.edition.most_tenths_lost)

    @property
    def injury_count(self) -> int:
        return self.injuries

    @property
    def up(self) -> bool:
        return self.hp > 0 and not self.dead and self.wakes_at is None

    @property
    def heavily_injured(self) -> bool:
        return self.injuries >= arithmetic.HEAVY_INJURIES

    @property
    def tick(self) -> int:
        return arithmetic.tick(self.max_hp)

    @property
    def healable(self) -> int:
        return self.injuries - self.suffocation

    @property
    def next_healing(self) -> int | None:
        """The next minute at which time alone may heal an injury."""
        return min(
            filter(None, [self.healable and self.heals_at, self.bandaged_until]), default=None
        )

    @property
    def rest_gain(self) -> int:
        """The HP of one spell of rest."""
        share = self.edition.rest_share // (2 if self.bandaged_until else 1)
        return self.rest_ticks * max(1, self.max_hp // share)

    @property
    def spent_moves(self) -> list[str]:
        return list(
            dict.fromkeys([*self.daily_spent, *(it.name for it in self.moves if it.is_spent)])
        )

    def is_spared_by(self, definition: Definition) -> bool:
        return self.turns > 1 and Property.SPARES_BOSSES in definition.properties

    def settle_bars(self, had: int) -> None:
        """After the GM has set how many are left. One that has lost none simply has that many."""
        if self.bars != had:
            self.all_bars = self.bars if had == self.all_bars else max(self.all_bars, self.bars)

    def forget_other_moves(self) -> None:
        """After its list of Daily moves has changed."""
        spent = {key(move): day for move, day in self.daily_spent.items()}
        self.daily_spent = {move: spent[key(move)] for move in self.daily if key(move) in spent}

    def break_rest(self) -> None:
        self.rested = self.downtime = 0


class UsedMove(Struct, frozen=True, array_like=True):
    user: int
    move: str
    """Its key."""
    turn: int
    """How many turns the user had begun in this battle."""


class PokemonBattle(Battle, kw_only=True):
    friendly: bool = False
    league: bool = False
    took_standard_action: list[int] = []
    """On their latest turn of this round, as far as the GM has said."""

    owe_an_action: list[int] = []
    """Those whose next Standard Action has gone on an Interrupt."""
    gave_up_action: int = 0
    """Whoever has the turn, if an Interrupt has taken its Standard Action."""
    weather: Status | None = None
    moves_used: list[UsedMove] = []
    """Only those with a frequency that limits them."""
    turns_begun: dict[int, int] = {}
    """Counted only for those in `moves_used`."""

    def timers(self) -> list[Timer]:
        return [self.weather.timer] if self.weather and self.weather.timer else []


Morale = Annotated[
    bool, HouseRule(OnOff(), "Off: nobody checks morale.", rule="morale", caption="Morale checks")
]


class PokemonOptions(Options, kw_only=True):
    massive_percent: Annotated[
        int,
        HouseRule(
            Number(1, 100),
            "A hit of this share of max HP or more gives an injury.",
            rule="massive",
            caption="Massive damage, in percent",
        ),
    ] = 50
    death: Annotated[bool, HouseRule(OnOff(), "Off: nobody dies.", rule="death")] = True
    morale: Morale = True
    injuries_per_day: Annotated[
        int,
        HouseRule(
            Number(1, limits.INJURIES),
            "No creature heals more injuries than this in a day.",
            rule="daily-limit",
            caption="Injuries healed in a day",
        ),
    ] = 3
    center_ignores_limit: Annotated[
        bool,
        HouseRule(
            OnOff(),
            "On: a visit heals all injuries, and they do not count towards the daily limit.",
            rule="center",
            caption="A Center heals every injury",
        ),
    ] = False

    @property
    def extended_rest_fills_hp(self) -> bool:
        return False

    @property
    def has_set_damage(self) -> bool:
        return False


class PokemonTable(Table[Pokemon], kw_only=True):
    edition: ClassVar[Edition]

    options: PokemonOptions = field(default_factory=PokemonOptions)
    battle: PokemonBattle | None = None
    now: int = 8 * HOUR

    def in_friendly_battle(self, creature: Pokemon) -> bool:
        return self.battle is not None and self.battle.friendly and self.in_battle(creature)

    def definition_of(self, status: Affliction) -> Definition:
        definition = self.definition(status.name)
        if status.persistent and not definition.persistent:
            definition = structs.replace(definition, persistent=True)
        return definition if status.own_ticks is None else _with_ticks(definition, status.own_ticks)

    def stage(self, creature: Pokemon, stat: str, effects: Sequence[Effect] | None = None) -> int:
        """With those of its statuses."""
        parts = own_parts(self, creature, f"{stat}-stage", effects)
        stage = changed(creature.stages.get(stat, 0), parts)
        return min(max(stage, self.edition.lowest_stage), self.edition.highest_stage)

    def changing(self, creature: Pokemon) -> Sequence[Effect]:
        """Those of its effects that could change a number of its sheet."""
        return [it for it in self.effects_on(creature) if it.definition.changes]

    def stat(self, creature: Pokemon, stat: str, effects: Sequence[Effect] | None = None) -> int:
        """One who asks for several can hand in what is `changing` them."""
        base: int = getattr(creature, _FIELDS[stat])
        if effects is None:
            effects = self.changing(creature) if creature.statuses or creature.traits else ()
        if not (effects or creature.stages):
            return base if base > 0 else 0
        staged = self.edition.staged(base, self.stage(creature, stat, effects), creature.tier)
        return max(0, changed(max(0, staged), own_parts(self, creature, stat, effects)))

    def initiative(self, creature: Pokemon) -> int:
        effects = self.changing(creature) if creature.statuses or creature.traits else ()
        speed = self.stat(creature, "speed", effects)
        return (
            changed(speed, own_parts(self, creature, "initiative", effects)) if effects else speed
        )

    def weather(self) -> Definition | None:
        weather = self.battle and self.battle.weather
        return self.look_up("weather", weather.name) if weather else None

    def surroundings(self) -> list[Effect]:
        return [Effect(weather)] if (weather := self.weather()) else []

    def stops(self, creature: Pokemon, effect: Effect) -> bool:
        """Whether it cannot act for this."""
        it, has_failed = effect.definition, effect.status is not None and effect.status.stops_turn
        return has_failed or (
            Property.CANNOT_ACT in it.properties and not creature.is_spared_by(it)
        )

    def what_stops(self, creature: Pokemon) -> str | None:
        """The status under which it cannot act."""
        for effect in self.effects_on(creature):
            if self.stops(creature, effect):
                return effect.name
        return None

    def body_of(self, creature: Pokemon) -> arithmetic.Body:
        properties: tuple[str, ...] = ()
        for effect in self.effects_on(creature) if creature.statuses or creature.traits else ():
            properties += effect.definition.properties
        return _body(
            creature.max_hp,
            creature.robust,
            creature.all_bars,
            self.edition.most_tenths_lost,
            self.options.massive_percent,
            self.options.death,
            self.in_friendly_battle(creature),
            properties,
        )

    def has_acted(self, creature: Pokemon) -> bool:
        """Whether a Standard Action is on record for its turn."""
        return self.battle is not None and creature.id in self.battle.took_standard_action

    def has_done_something(self, creature: Pokemon) -> bool:
        """On the turn that it has. Damage that was typed counts too."""
        is_noted = self.battle is not None and creature.id in self.battle.acted
        return self.has_acted(creature) or (is_noted and creature.turns == 1)

    def pass_on_uses(self, user: Pokemon, old: PokemonMove, new: PokemonMove) -> None:  # type: ignore[override]
        new.used, new.used_on = old.used, old.used_on
        was, now = key(old.name), key(new.name)
        if was == now:
            return
        user.daily = [new.name if key(it) == was else it for it in user.daily]
        spent = user.daily_spent.items()
        user.daily_spent = {new.name if key(it) == was else it: day for it, day in spent}
        if self.battle:
            self.battle.moves_used = [
                structs.replace(it, move=now) if (it.user, it.move) == (user.id, was) else it
                for it in self.battle.moves_used
            ]

    def may_owe_drain(self, creature: Pokemon) -> bool:
        unaccounted = self.whose_turn() is creature and not self.has_acted(creature)
        return unaccounted and creature.heavily_injured and creature.up


@lru_cache(maxsize=256)
def _body(
    max_hp: int,
    robust: bool,
    all_bars: int,
    most_tenths_lost: int,
    massive_percent: int,
    death: bool,
    is_friendly: bool,
    properties: tuple[str, ...],
) -> arithmetic.Body:
    has_soul = Property.SOULLESS not in properties
    return arithmetic.Body(
        max_hp,
        robust,
        most_tenths_lost,
        least_massive=arithmetic.least_massive(max_hp, massive_percent),
        injuries_kill=death and has_soul,
        hp_kills=death and has_soul and not is_friendly,
        is_injurable=has_soul,
        massive_injures=has_soul and Property.NO_MASSIVE_INJURY not in properties,
        endures=Property.ENDURES in properties,
        all_bars=all_bars,
    )


def _with_ticks(definition: Definition, count: int) -> Definition:
    kept = [
        structs.replace(it, does=tuple(step for step in it.does if step.verb not in LOSSES))
        if it.when in TURN_MOMENTS
        else it
        for it in definition.triggers
    ]
    about = f"As given, it loses {counted(count, 'Tick')} at the end of its turn."
    if count:
        kept.insert(0, Trigger(when="turn-end", does=(Step("lose", ticks(count)),)))
    if definition != label(definition.name):
        about += f" Apart from the loss: {definition.about}"
    properties = tuple(it for it in definition.properties if it != Property.LOSS_DOUBLES)
    return structs.replace(definition, about=about, properties=properties, triggers=tuple(kept))


PokemonScene = Scene[PokemonTable, Pokemon]
