"""What a Pokémon campaign keeps."""

from typing import Annotated, Literal

from msgspec import Struct, field

from scarbook.games.pokemon import arithmetic
from scarbook.kernel import limits
from scarbook.kernel.clock import HOUR
from scarbook.kernel.kinds import Choice, Number, OnOff
from scarbook.kernel.options import HouseRule, Options
from scarbook.kernel.scene import Scene
from scarbook.kernel.table import Battle, Creature, Status, Table

TOP_TIER = 4


class Affliction(Status, kw_only=True):
    tier: int = 1
    persistent: bool = False
    ticks: int = 0


class Hit(Struct, frozen=True):
    """An attack as the GM gave it."""

    amount: str
    kind: arithmetic.DamageKind
    defense: int | None
    times: str | None


class Pokemon(Creature, kw_only=True):
    """A Pokémon or a trainer: the rules of harm are the same for both."""

    statuses: list[Affliction] = []
    injuries: int = 0
    temp_hp: int = 0
    speed: int = 0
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
    last_hit: Hit | None = None

    @property
    def hp_cap(self) -> int:
        return int(arithmetic.hp_cap(self.max_hp, self.injuries, 5))

    @property
    def injury_count(self) -> int:
        return self.injuries

    @property
    def heavily_injured(self) -> bool:
        return self.injuries >= arithmetic.HEAVY_INJURIES

    @property
    def tick(self) -> int:
        return arithmetic.tick(self.max_hp)

    def break_rest(self) -> None:
        self.rested = self.downtime = 0


class PokemonBattle(Battle, kw_only=True):
    friendly: bool = False
    league: bool = False
    took_standard_action: list[int] = []
    """This round, as far as the GM has said."""


class PokemonOptions(Options, kw_only=True):
    massive_percent: Annotated[
        int, HouseRule(Number(1, 100), "The share of max HP that is massive.", rule="massive")
    ] = 50
    death: Annotated[bool, HouseRule(OnOff(), "With off, nobody dies.", rule="death")] = True
    morale: Annotated[
        bool, HouseRule(OnOff(), "With off, nobody checks morale.", rule="morale")
    ] = True
    injuries_per_day: Annotated[
        int,
        HouseRule(Number(1, limits.INJURIES), "How many may heal in a day.", rule="daily-limit"),
    ] = 3
    extended_rest_hp: Annotated[
        Literal["full", "ticks"],
        HouseRule(
            Choice("full", "ticks"),
            "With ticks, it gives no HP beyond those of ordinary rest.",
            rule="extended-rest",
        ),
    ] = "full"
    center_ignores_limit: Annotated[
        bool,
        HouseRule(OnOff(), "With on, it heals every injury and uses no allowance.", rule="center"),
    ] = False


class PokemonTable(Table[Pokemon], kw_only=True):
    options: PokemonOptions = field(default_factory=PokemonOptions)
    battle: PokemonBattle | None = None
    now: int = 8 * HOUR

    def in_friendly_battle(self, creature: Pokemon) -> bool:
        return bool(self.battle and self.battle.friendly and self.in_battle(creature))

    def body_of(self, creature: Pokemon) -> arithmetic.Body:
        return arithmetic.Body(
            creature.max_hp,
            creature.robust,
            most_tenths_lost=5,
            least_massive=arithmetic.least_massive(creature.max_hp, self.options.massive_percent),
            injuries_kill=self.options.death,
            hp_kills=self.options.death and not self.in_friendly_battle(creature),
        )

    def may_owe_drain(self, creature: Pokemon) -> bool:
        """Whether it is Heavily Injured, and no Standard Action is on record for its turn."""
        battle = self.battle
        if (
            battle is None
            or battle.turn != creature.id
            or creature.id in battle.took_standard_action
        ):
            return False
        return creature.heavily_injured and creature.up


PokemonScene = Scene[PokemonTable, Pokemon]
