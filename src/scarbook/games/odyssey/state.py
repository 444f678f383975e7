"""What a Last Odyssey campaign keeps, and how a statistic adds up."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Annotated, Literal, Self

from msgspec import Struct, field, structs

from scarbook.common.house_rules import HouseRule
from scarbook.effects.changes import as_additions, own_parts
from scarbook.engine.amounts import ONCE, Amount, Multiplier
from scarbook.engine.battle import Battle, ShownTurn
from scarbook.engine.creatures import Creature, Effect, Status
from scarbook.engine.definitions import Move, Step
from scarbook.engine.scene import Scene
from scarbook.engine.table import Options, Table
from scarbook.games.odyssey.properties import Property
from scarbook.games.odyssey.statistics import FLOORS, ROLES, STATS, per_injury
from scarbook.language.kinds import Choice, OnOff

HELD_TURN = "held turn"
STARTING_ANIMA, MOST_ANIMA = 5, 10
_VALUE = itemgetter(1)


class Injury(Struct):
    stat: str
    day: int
    cause: str
    """How it came, in words that name nobody."""
    detail: str = ""
    """Who or what did it, for the GM alone."""


class LastHit(Struct, frozen=True, omit_defaults=True):
    """An attack as the GM gave it: an amount, or an attacker's strike or spell."""

    verb: str
    amount: str = ""
    attacker: int = 0
    times: str = "1"
    element: str = ""
    ability: str = ""


class Ailment(Status, kw_only=True):
    sleeping: bool = False
    gained_in: int = 0
    """The round, if a battle was on."""


class Ability(Move, kw_only=True):
    verb: Literal["strike", "spell", "sleight", ""] = ""
    """With none, it cannot miss."""
    status: str = ""
    """That of a sleight."""
    lasting: Step | None = None
    """The step that gives it, if that says how long it lasts."""
    element: str = ""
    times: Multiplier = ONCE
    ap: int = 1
    mp: int = 0
    amount: Amount | None = None
    """Of plain damage that the GM has typed."""

    @property
    def is_attack(self) -> bool:
        return bool(self.verb)


BASIC_ATTACK = Ability(name="attack", verb="strike", keywords=("melee",))


class Character(Creature, kw_only=True):
    basic_move = BASIC_ATTACK

    statuses: list[Ailment] = []
    injuries: list[Injury] = []
    mp: int = 0
    max_mp: int = 0
    initiative: int = 0
    physical_attack: int = 0
    magical_attack: int = 0
    physical_defense: int = 0
    magical_defense: int = 0
    evasion: int = 0
    resistance: int = 0
    physical_accuracy: int = 0
    magical_accuracy: int = 0
    status_accuracy: int = 0
    glamors: dict[str, int] = {}
    bonuses: dict[str, dict[str, int]] = {}
    ap: int = 0
    own_ap: int | None = None
    shell: int = 0
    shell_element: str = ""
    own_shell: int = 0
    """The Shell that it was added with: a copy starts with it, and a foe's stops at it."""
    moves: list[Ability] = []
    element: str = ""
    counts_as_colorless: bool = False
    """As a hero does whose element is not innate."""
    role: str = ""
    body: int = 0
    mind: int = 0
    spirit: int = 0
    healer_rank: int = 0
    anima: int = 0
    downed_by: str = ""
    died_on: int = 0
    last_hit: LastHit | None = None

    def parts(self, stat: str, effects: Sequence[Effect] = ()) -> list[tuple[str, int]]:
        """A statistic as labelled terms. Working from the base lets healing give back exactly."""
        base: int = getattr(self, stat.replace("-", "_"))
        parts = [("base", base)]
        if stat in (raised := ROLES.get(self.role, ())):
            parts.append((self.role, (self.body, self.mind, self.spirit)[raised.index(stat)]))
            base += parts[-1][1]
        for effect in effects:
            if stat in effect.definition.halves:
                parts.append((effect.name, base // 2 - base))
                break
        if count := self.injuries and sum(injury.stat == stat for injury in self.injuries):
            loss = count * per_injury(stat)
            if stat in FLOORS:
                loss = min(loss, max(0, base - FLOORS[stat]))
            parts.append(("injuries" if count > 1 else "injury", -loss))
        for label, bonus in self.bonuses.items():
            if stat in bonus:
                parts.append((label, bonus[stat]))
        if glamor := self.glamors.get(stat):
            parts.append(("charm" if glamor > 0 else "hex", glamor))
        return parts

    def _pool(self, stat: str) -> int:
        """No status moves max HP or max MP."""
        return sum(map(_VALUE, self.parts(stat)))

    @property
    def hp_cap(self) -> int:
        return max(1, self._pool("max-hp"))

    @property
    def mp_cap(self) -> int:
        return max(0, self._pool("max-mp"))

    @property
    def injury_count(self) -> int:
        return len(self.injuries)

    @property
    def ap_per_turn(self) -> int:
        return (2 if self.tier <= 5 else 3) if self.own_ap is None else self.own_ap

    @property
    def dies_if_left_downed_on(self) -> int:
        """The highest d10 that kills it. Only an ally rolls."""
        return 5 if self.side == "ally" else 0

    @property
    def shell_cap(self) -> int | None:
        return self.max_hp if self.side == "pc" else self.own_shell or None

    @property
    def counts_as(self) -> str:
        """The element against which attacks go."""
        return self.shell_element if self.shell else self.bare_element

    @property
    def bare_element(self) -> str:
        """What it counts as without a Shell."""
        return self.element if self.innate else ""

    @property
    def innate(self) -> bool:
        return bool(self.element) and not (self.counts_as_colorless and self.side == "pc")

    @innate.setter
    def innate(self, is_innate: bool) -> None:
        self.counts_as_colorless = bool(self.element) and not is_innate

    def settle_first_element(self) -> None:
        """Unless the GM says so, a hero's is not innate."""
        self.innate = self.side != "pc"

    def colour_shell(self, old_element: str = "") -> None:
        """A foe's or ally's own Shell has its element."""
        if self.shell and self.side != "pc" and self.shell_element == old_element:
            self.shell_element = self.element

    def clamp_shell(self) -> None:
        """Only a hero's: the GM may give anybody else exactly the Shell that they like."""
        if self.side == "pc":
            self.shell = min(self.shell, self.max_hp)
        if not self.shell:
            self.shell_element = ""

    def keep_within_caps(self) -> None:
        self.hp, self.mp = min(self.hp, self.hp_cap), min(self.mp, self.mp_cap)


class OdysseyBattle(Battle, kw_only=True):
    first_strike: Literal["party", "foes"] | None = None
    on_held_turn: bool = False
    holding: list[int] = []
    """Those with a held AP still to use."""
    have_held: list[int] = []
    """Those who may not hold again this round."""
    closing: list[int] = []
    """The revived whose held turn closes this round."""
    owed_ap: list[int] = []
    """The downed who had AP left."""
    losing_turn: list[int] = []
    """Those downed this round before their turn came."""

    kept_up: list[int] = []
    """Those whom an effect has saved from a downing."""

    def showing(self, turn: ShownTurn) -> Self:
        return structs.replace(super().showing(turn), on_held_turn=turn.kind == HELD_TURN)


class OdysseyOptions(Options, kw_only=True):
    lost_turn_is_ap: Annotated[
        bool,
        HouseRule(
            OnOff(),
            "Off: a hero who missed their turn while downed gets no extra AP when revived.",
            rule="revival-ap",
            caption="A lost turn counts as AP",
        ),
    ] = True
    foes_return: Annotated[
        bool,
        HouseRule(
            OnOff(),
            "On: foes who are still downed when a battle ends get up again, as heroes do.",
            rule="battle-end",
            caption="Downed foes come back",
        ),
    ] = False
    foe_damage: Annotated[
        Literal["shown", "hidden"],
        HouseRule(
            Choice("shown", "hidden"),
            "Hidden: players are not told how much damage a foe takes.",
            rule="players",
            caption="Damage to foes",
        ),
    ] = "shown"
    injure_only_at_1_hp: Annotated[
        bool,
        HouseRule(
            OnOff(),
            "On: outside battle, damage injures only somebody who was already at 1 HP.",
            rule="outside",
            caption="Injuries only at 1 HP",
        ),
    ] = False


class Treatment(Struct, frozen=True):
    healer: int
    patient: int
    status: str | None = None


class CampJobs(Struct, kw_only=True):
    campers: list[int] = []
    """Empty for the whole party."""
    treatments: list[Treatment] = []
    recovering: list[int] = []
    unfed: list[int] = []
    cook: bool = False
    shelter: bool = False
    poultice: bool = False
    more_shelters: int = 0
    """How many build shelter besides the first."""


class OdysseyTable(Table[Character], kw_only=True):
    options: OdysseyOptions = field(default_factory=OdysseyOptions)
    battle: OdysseyBattle | None = None
    day: int = 1
    purse: int | None = None
    last_camp: CampJobs | None = None

    def parts(
        self, character: Character, stat: str, effects: Sequence[Effect] | None = None
    ) -> list[tuple[str, int]]:
        """One who asks for several can hand in the character's effects."""
        if effects is None:
            effects = self.effects_on(character)
        parts = character.parts(stat, effects)
        if effects and (changes := own_parts(self, character, stat, effects)):
            parts += as_additions(sum(map(_VALUE, parts)), changes)
        return parts

    def total(
        self, character: Character, stat: str, effects: Sequence[Effect] | None = None
    ) -> int:
        return sum(map(_VALUE, self.parts(character, stat, effects)))

    def totals(self, character: Character) -> dict[str, int]:
        effects = self.effects_on(character)
        return {stat: self.total(character, stat, effects) for stat in STATS}

    def undying(self, character: Character) -> Effect | None:
        """What would keep it up at 1 HP, if that has not been used in this battle."""
        is_used = self.battle and character.id in self.battle.kept_up
        return None if is_used else self.effect_with(character, Property.UNDYING)

    def gets_up_injured(self, character: Character) -> bool:
        """Whether it can come back if it is downed when it leaves a battle."""
        return character.in_party or self.options.foes_return

    def healer_obstacle(self, healer: Character) -> str | None:
        """While nobody in the party has a rank, the table is not keeping them."""
        if healer.healer_rank or not any(it.healer_rank and not it.dead for it in self.party()):
            return None
        advice = "If that is wrong, give them a --healer-rank with `set`."
        return f"{healer.name} is no Healer, and only a Healer can treat. {advice}"


OdysseyScene = Scene[OdysseyTable, Character]
