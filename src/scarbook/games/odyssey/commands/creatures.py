"""Adding a character to the table, and correcting it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, ClassVar

from scarbook import limits
from scarbook.common.commands import creatures
from scarbook.common.commands.move_flags import FlagsWithMoves
from scarbook.common.events import Corrected, Correction
from scarbook.engine import order
from scarbook.engine.table import copy_of
from scarbook.errors import NotUnderstood, Refused
from scarbook.games.odyssey.commands.attacks import ELEMENT
from scarbook.games.odyssey.events import (
    CameFromTheBook,
    HeroShellCapped,
    MaxShellIsNotForHeroes,
    MpCapped,
)
from scarbook.games.odyssey.rules import turns
from scarbook.games.odyssey.rules.training import train
from scarbook.games.odyssey.rules.warriors import Warrior, model_of, warrior_called, warriors
from scarbook.games.odyssey.state import (
    MOST_ANIMA,
    STARTING_ANIMA,
    Character,
    OdysseyScene,
    OdysseyTable,
)
from scarbook.games.odyssey.statistics import ARCHETYPES, KINDS, ROLES, STATS
from scarbook.language.command import SWITCH, Flag, Target
from scarbook.language.kinds import Change, Choice, ChoiceOrNone, Joined, Name, Number, Text
from scarbook.wording import as_name

Value = int | str | None
_SHELL = Change(0, limits.TALLY)
_STAT = Change(-limits.NUMBER)
_HP = Change(0, 100 * limits.HP, "H")
_RANK = Joined(
    '"ROLE RANK"', " ", Choice(*ROLES, placeholder="ROLE"), Number(0, 10), links=["at rank"]
)
_ALSO_COPIED = ("bonuses", "role", "ranks", "entry", "form", "next_form")
_STAT_BLOCK = (
    *("hidden", "row", "archetype", "rank", "tier", "element", "innate"),
    *("shell", "mp", "initiative"),
    *(stat.replace("-", "_") for stat in STATS if stat != "initiative"),
)


class _Warrior(Text):
    in_the_book = "creature"

    def offers(self, table: OdysseyTable) -> Mapping[str, str]:
        return dict.fromkeys(map(as_name, warriors()), "")


class CreatureFlags(FlagsWithMoves, frozen=True, kw_only=True):
    tier: Annotated[Value, Flag(Change(1, 10, "T"), "1 to 10", sets="tier")] = None
    mp: Annotated[
        Value, Flag(Change(), "max MP; it starts full", sets="max_mp", caption="Max MP")
    ] = None
    initiative: Annotated[Value, Flag(_STAT, sets="initiative")] = None
    physical_attack: Annotated[
        Value, Flag(_STAT, sets="physical_attack", caption="Physical Attack")
    ] = None
    magical_attack: Annotated[
        Value, Flag(_STAT, sets="magical_attack", caption="Magical Attack")
    ] = None
    physical_defense: Annotated[
        Value, Flag(_STAT, sets="physical_defense", caption="Physical Defense")
    ] = None
    magical_defense: Annotated[
        Value, Flag(_STAT, sets="magical_defense", caption="Magical Defense")
    ] = None
    evasion: Annotated[Value, Flag(_STAT, sets="evasion")] = None
    resistance: Annotated[Value, Flag(_STAT, sets="resistance")] = None
    physical_accuracy: Annotated[
        Value, Flag(_STAT, sets="physical_accuracy", caption="Physical Accuracy")
    ] = None
    magical_accuracy: Annotated[
        Value, Flag(_STAT, sets="magical_accuracy", caption="Magical Accuracy")
    ] = None
    status_accuracy: Annotated[
        Value, Flag(_STAT, sets="status_accuracy", caption="Status Accuracy")
    ] = None
    ap: Annotated[
        Value, Flag(Change(0, 100), "AP a turn, if not by tier", sets="own_ap", caption="AP a turn")
    ] = None
    shell: Annotated[Value, Flag(_SHELL, "the Shell that it has, exactly", sets="shell")] = None
    max_shell: Annotated[
        Value,
        Flag(
            _SHELL,
            "a foe's or ally's most; at first the Shell that it has",
            sets="own_shell",
            caption="Largest Shell",
        ),
    ] = None
    element: Annotated[
        str | None, Flag(ELEMENT, "that of its Shells; foes and allies count as it", sets="element")
    ] = None
    innate: Annotated[
        bool | None,
        Flag(SWITCH, "a hero counts as their element", sets="innate", caption="Innate element"),
    ] = None
    body: Annotated[Value, Flag(Change(), "for roles", sets="body")] = None
    mind: Annotated[Value, Flag(Change(), "for roles", sets="mind")] = None
    spirit: Annotated[Value, Flag(Change(), "for roles, and treating others", sets="spirit")] = None
    healer_rank: Annotated[Value, Flag(Change(), "rank as a Healer", sets="healer_rank")] = None
    anima: Annotated[Value, Flag(Change(0, MOST_ANIMA), "at first 5 for a pc", sets="anima")] = None

    row: Annotated[str | None, Flag(Choice("front", "back"), "front unless told", sets="row")] = (
        None
    )
    rank: Annotated[
        Sequence[tuple[str, int]],
        Flag(
            _RANK, "gives that role's abilities up to the rank", many=True, caption="Ranks in roles"
        ),
    ] = ()
    archetype: Annotated[
        str | None,
        Flag(
            ChoiceOrNone(*ARCHETYPES, placeholder="ARCHETYPE"),
            "gives its abilities up to the tier",
            sets="archetype",
        ),
    ] = None
    eidolon: Annotated[
        str | None,
        Flag(
            ChoiceOrNone(*ROLES, placeholder="ROLE"),
            "the class of a hero's eidolon",
            sets="eidolon",
            caption="Eidolon's class",
        ),
    ] = None
    creature_type: Annotated[
        str | None,
        Flag(ChoiceOrNone(*KINDS, placeholder="TYPE"), "some gear asks for it", sets="kind"),
    ] = None
    antagonist: Annotated[
        str | None,
        Flag(
            ChoiceOrNone("monster", "villain"), "it has Forms, and spends Anima", sets="antagonist"
        ),
    ] = None
    next_form: Annotated[
        str | None, Flag(Name("OTHER"), "a boxed creature that it becomes", caption="Next Form")
    ] = None

    def ranks_given(self) -> dict[str, int]:
        return dict(self.rank)

    def _give_ranks(self, character: Character) -> Iterator[Correction]:
        for role, rank in self.ranks_given().items():
            yield Correction(
                f"{role.capitalize()} rank", str(character.ranks.get(role, 0)), str(rank)
            )
            character.ranks = {it: n for it, n in (character.ranks | {role: rank}).items() if n}
            if role == "healer":
                if self.healer_rank not in (None, rank):
                    raise NotUnderstood("--rank and --healer-rank give two ranks as a Healer.")
                character.healer_rank = rank

    def _give_next_form(self, scene: OdysseyScene, character: Character) -> Iterator[Correction]:
        if self.next_form is None:
            return
        other = scene.one(self.next_form)
        if not character.antagonist:
            raise Refused("Only an Antagonist has Forms. Give --antagonist too.")
        if other is character or not other.boxed:
            raise Refused(f"A next Form is another creature, in the box. `box` {other.name} first.")
        character.next_form = other.id
        yield Correction("next Form", new=other.name)

    def imprint(self, scene: OdysseyScene, creature: Character) -> list[Correction]:  # type: ignore[override]
        if isinstance(self.ap, str):
            creature.own_ap = creature.ap_per_turn  # A step starts from what its tier gives.
        element, changes = creature.element, super().imprint(scene, creature)
        changes += [*self._give_ranks(creature), *self._give_next_form(scene, creature)]
        creature.clamp_shell()
        if self.element:
            creature.colour_shell(element)
        if self.element and not element and self.innate is None:
            creature.settle_first_element()
        if self.innate and not creature.element:
            raise Refused("--innate is for an element. Give one with --element.")
        if self.innate is False and creature.innate:
            raise Refused("Foes and allies always count as their element.")
        return changes

    def report_limits(self, scene: OdysseyScene, character: Character) -> None:
        if character.is_hero and isinstance(self.shell, int) and self.shell > character.shell:
            scene.emit(HeroShellCapped(character))
        if character.is_hero and self.max_shell is not None:
            scene.emit(MaxShellIsNotForHeroes(character))


class Add(CreatureFlags, frozen=True):
    """Add a hero or a foe, or several. One of the book's needs only its name."""

    verb = "add"
    example = "add Aria --hp 20 --mp 10 --initiative 6 --evasion 2"
    hints = creatures.ADD_HINTS
    usual = ("hp", "side", "count", "like", "join", *_STAT_BLOCK)
    with_a_pick: ClassVar[Mapping[str, bool]] = {"tier": False}
    picks_only_foes = True

    name: creatures.NewName = None
    hp: creatures.StartingHp = None
    count: creatures.Copies = 1
    like: creatures.Like = None
    join: creatures.Join = False
    from_: Annotated[
        str | None,
        Flag(_Warrior("ENTRY"), "an enemy, a template or an Antagonist", caption="From the book"),
    ] = None

    def copied(self) -> list[str]:
        return [*(it for it in super().copied() if it not in ("shell", "anima")), *_ALSO_COPIED]

    def _warrior(self) -> Warrior | None:
        tier = self.tier if isinstance(self.tier, int) else None
        if self.from_ and self.like:
            raise NotUnderstood("Give --from or --like, not both.")
        if self.from_:
            return warrior_called(self.from_, tier)
        if self.name and self.hp is None and not self.like:
            return warrior_called(self.name, tier, "A creature of your own needs --hp.")
        return None

    def _name_for(self, table: OdysseyTable, warrior: Warrior) -> str:
        if self.name and self.from_:
            return self.name
        name = self.name or as_name(warrior.name.removesuffix(" template"))
        return creatures.free_name(table, name, self.count)

    def apply(self, scene: OdysseyScene) -> None:
        like = scene.one(self.like) if self.like else None
        model, name = Character(shell=like.own_shell if like else 0), self.name
        if warrior := self._warrior():
            model, name = model_of(scene.table, warrior), self._name_for(scene.table, warrior)
        newcomers = self.enlist(scene, model, name, self.count, like, joins=self.join)
        for character in newcomers:
            character.hp, character.mp = character.hp_cap, character.mp_cap
            character.colour_shell()
            if self.shell is not None and self.max_shell is None:
                character.own_shell = character.shell
            if self.anima is None and character.is_hero:
                character.anima = STARTING_ANIMA
            creatures.arrive(scene, character)
            if warrior and character is newcomers[0]:
                lacks_element = not (warrior.element or self.element)
                scene.emit(CameFromTheBook(character, warrior.name, lacks_element))
            train(scene, character, like)
            if self.join:
                order.join(scene, character)
            self.report_limits(scene, character)
        self.teach_moves(scene, newcomers)
        self.explain_traits(scene)


class Set(CreatureFlags, frozen=True):
    """Correct a character, or level it up. No rule is set off."""

    verb = "set"
    caption = "Edit"
    example = "set Aria --max-hp +4 --evasion +1"
    hints = creatures.SET_HINTS | {"--injuries": "Injuries are rolled: use `injure` or `mend`."}
    usual = ("name", "side", "max_hp", "current_hp", "current_mp", *_STAT_BLOCK)

    who: Target
    current_hp: Annotated[Value, Flag(_HP, "0 is downed")] = None
    current_mp: Annotated[Value, Flag(Change(), "up to max MP", sets="mp")] = None
    max_hp: creatures.MaxHp = None
    name: creatures.Rename = None
    no_owner: creatures.NoOwner = False
    no_alias: creatures.NoAlias = False
    no_rank: Annotated[
        Sequence[str], Flag(Choice(*ROLES, placeholder="ROLE"), "it loses that rank", many=True)
    ] = ()

    no_next_form: Annotated[bool, Flag(SWITCH, "it loses the next Form that you gave it")] = False

    def ranks_given(self) -> dict[str, int]:
        return dict.fromkeys(self.no_rank, 0) | super().ranks_given()

    def apply(self, scene: OdysseyScene) -> None:
        character = scene.one(self.who)
        hp, mp, condition, was = character.hp, character.mp, character.condition, copy_of(character)
        changes = self.correct(scene, character, self.name, self.no_owner, self.no_alias)
        if self.no_next_form and not self.next_form:
            character.next_form = None
            changes.append(Correction("no next Form of its own"))
        if self.mp is not None and self.current_mp is None:
            character.mp = creatures.stepped_points(mp, character.mp_cap, self.mp)
        if self.current_hp is not None:
            character.hp = _HP.settled(self.current_hp, hp, "--current-hp")
            character.dead = character.dead and character.hp == 0
        elif character.up:
            character.hp = creatures.stepped_hp(character, self.max_hp)
        wanted_mp = character.mp
        character.keep_within_caps()
        if scene.table.in_battle(character):
            self._correct_ap(scene, character)
        self.teach_moves(scene, [character])
        scene.emit(Corrected(character, changes, hp, condition))
        train(scene, character, was)
        self.explain_traits(scene)
        self.report_limits(scene, character)
        if self.current_mp is not None and character.mp < wanted_mp:
            scene.emit(MpCapped(character))

    def _correct_ap(self, scene: OdysseyScene, character: Character) -> None:
        battle = turns.ongoing(scene)
        if not character.up:
            character.ap = 0
            return
        turns.discard(character, battle.owed_ap, battle.losing_turn)
        if self.ap is not None and battle.turn == character.id:
            full = turns.ap_of_turn(scene, character)
            character.ap = creatures.stepped_points(character.ap, full, self.ap)
