"""What a Last Odyssey campaign keeps, and how a statistic adds up."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Annotated, Any, Literal, Self

from msgspec import Struct, field, structs

from scarbook.common.house_rules import HouseRule
from scarbook.effects.changes import as_additions, own_parts
from scarbook.engine.battle import Battle, ShownTurn
from scarbook.engine.creatures import Creature, Effect, Status
from scarbook.engine.names import key
from scarbook.engine.scene import Scene
from scarbook.engine.table import Options, Table
from scarbook.games.odyssey.ability import BASIC_ATTACK, Ability, Keyword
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


class Seen(Struct):
    user: int
    ability: Ability


def _ignores_hexes(effects: Sequence[Effect]) -> bool:
    return any(Property.IGNORES_HEXES in it.definition.properties for it in effects)


class Character(Creature, kw_only=True):
    basic_move = BASIC_ATTACK

    in_plain_sight = ("row", "is_eidolon")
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
    row: Literal["front", "back"] = "front"
    ranks: dict[str, int] = {}
    archetype: str = ""
    next_role: str = ""
    """The one that it takes when the next round begins."""
    eidolon: str = ""
    """The class of its eidolon."""
    is_eidolon: bool = False
    entry: str = ""
    """What the book calls it, if it came from there."""
    kind: str = ""
    antagonist: Literal["", "monster", "villain"] = ""
    form: int = 1
    next_form: int | None = None
    """A boxed creature whose numbers it takes on."""
    anima_of_its_killer: int = 0
    """What it gained by its own True Death, and so cannot spend to undo that."""
    astray: str = ""
    """An ability for which it has lost the coin, so that the other side picks the target."""
    seen: list[Seen] = []
    """What others have used since its last turn, if it could copy that."""
    copies: list[Ability] = []
    """Those that it can use at no cost in this turn."""

    @property
    def is_hero(self) -> bool:
        return self.side == "pc" and not (self.entry or self.is_eidolon)

    @property
    def relies_on(self) -> tuple[int | None, ...]:
        return self.owner, self.next_form

    @property
    def own_basic_attack(self) -> Ability | None:
        for move in self.moves:
            if Keyword.BASIC in move.keywords:
                return move
        return None

    def moves_to_use(self) -> list[Any]:
        own = list(self.moves) if self.own_basic_attack else super().moves_to_use()
        copied = {it.name for it in self.copies}
        return [*(it for it in own if it.name not in copied), *self.copies]

    def move_to_use(self, name: str) -> Any:
        copies = (it for it in self.copies if key(it.name) == key(name))
        found = next(copies, None) or super().move_to_use(name)
        return (self.own_basic_attack or found) if found is BASIC_ATTACK else found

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
        if (glamor := self.glamors.get(stat)) and not (glamor < 0 and _ignores_hexes(effects)):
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
        return self.max_hp if self.is_hero or self.is_eidolon else self.own_shell or None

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
        self.innate = not self.is_hero

    def colour_shell(self, old_element: str = "") -> None:
        """A foe's or ally's own Shell has its element."""
        if self.shell and not self.is_hero and self.shell_element == old_element:
            self.shell_element = self.element

    def clamp_shell(self) -> None:
        """Only a hero's: the GM may give anybody else exactly the Shell that they like."""
        if self.is_hero:
            self.shell = min(self.shell, self.max_hp)
        if not self.shell:
            self.shell_element = ""

    def forget_the_turn(self) -> None:
        self.astray, self.seen, self.copies = "", [], []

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
    calling: list[int] = []
    """Those who take their held turn as soon as this turn ends."""
    granted: list[int] = []
    """Those with AP to use at once, which are gone when this turn ends."""
    interrupting: list[int] = []
    """Once for each action that an Antagonist has bought, and not yet taken."""
    fleeing: list[int] = []
    knocked_out: list[int] = []
    paradigm_taken: list[int] = []
    no_summons: dict[int, int] = {}
    """By hero, the last round in which their eidolon cannot come."""
    eidolon: int | None = None
    """The one that is on the field."""
    mp_paid: int = 0
    """For the last action."""

    @property
    def is_paradigm_phase(self) -> bool:
        """It lies between two rounds, and so lasts until somebody acts in the new one."""
        return len(self.had_turn) <= 1 and not (self.acted or self.on_held_turn)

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

    def effects_on(self, creature: Any) -> Sequence[Effect]:
        if not creature.traits:
            return Table.effects_on(self, creature) if creature.statuses else []
        effects = Table.effects_on(self, creature)
        if not creature.is_hero:
            return effects
        return [it for it in effects if it.definition.role in ("", creature.role)]

    def counts_as(self, character: Character, effects: Sequence[Effect] | None = None) -> str:
        """The element against which attacks go. A status covers a Shell, and a trait does not."""
        bare = character.bare_element
        for effect in reversed(self.effects_on(character) if effects is None else effects):
            if effect.definition.counts_as and effect.status:
                return effect.definition.counts_as
            bare = effect.definition.counts_as or bare
        return character.shell_element if character.shell else bare

    def element_of(self, character: Character) -> str:
        """That of its own abilities."""
        effect = self.effect_with(character, Property.OWN_ELEMENT)
        return (effect and effect.definition.counts_as) or character.element

    def row_of(self, character: Character) -> str:
        return "front" if self.battle and self.battle.round == 0 else character.row

    def is_away(self, character: Character) -> bool:
        """Whether an eidolon fights in the place of its side."""
        if not (self.battle and self.battle.eidolon):
            return False
        eidolon = self.creatures.get(self.battle.eidolon)
        is_beside = eidolon and eidolon is not character and eidolon.in_party == character.in_party
        return bool(is_beside) and self.in_battle(character)

    def bearing_on_all(self) -> set[int]:
        eidolon = self.creatures.get(self.battle.eidolon or 0) if self.battle else None
        return {eidolon.id, self.anima_holder(eidolon).id} if eidolon else set()

    def anima_holder(self, character: Character) -> Character:
        return (self.owner_of(character) or character) if character.is_eidolon else character

    def acts_out_of_turn(self, creature: Character) -> bool:
        return bool(self.battle and creature.ap and creature.id in self.battle.granted)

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
