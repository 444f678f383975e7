"""What `add` and `set` share. A game builds both on `CreatureFlags`, with its own added."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, islice
from typing import Annotated, Any, ClassVar

from scarbook import limits
from scarbook.common.commands.encounters import EncounterName
from scarbook.common.commands.statuses import TRAIT, explain
from scarbook.common.events import Arrived, Correction, Renamed
from scarbook.engine import order
from scarbook.engine.creatures import C, Creature, Side
from scarbook.engine.encounters import prepare, with_their_teams
from scarbook.engine.lookup import named
from scarbook.engine.names import is_a_group, key, spelling, typed, without_number
from scarbook.engine.scene import Scene
from scarbook.engine.table import Table, copy_of
from scarbook.errors import NotUnderstood, Refused
from scarbook.language.command import SWITCH, Action, Arg, Flag, fields_of
from scarbook.language.kinds import SIDE, Change, Name, Number, Text
from scarbook.wording import plain, quoted

_MAX_HP = Change(1, limits.HP, "M")

NewName = Annotated[str | None, Arg(Text("NAME"), caption="Name")]
StartingHp = Annotated[int | str | None, Flag(_MAX_HP, "max HP", sets="max_hp", caption="Max HP")]
Copies = Annotated[
    int, Flag(Number(1, limits.CREATURES, "K"), "add several, numbered from 1", caption="How many")
]
Like = Annotated[
    str | None,
    Flag(Name("OTHER"), "start from an unhurt copy of this creature", caption="A copy of"),
]
Join = Annotated[
    bool, Flag(SWITCH, "straight into the battle that is on", caption="Joins the battle")
]

Rename = Annotated[str | None, Flag(Text("NEW"), "a new name", caption="Name")]
MaxHp = Annotated[int | str | None, Flag(_MAX_HP, "+4 and -4 move HP by as much", sets="max_hp")]
NoOwner = Annotated[bool, Flag(SWITCH, "it belongs to nobody", caption="No owner")]

NoAlias = Annotated[bool, Flag(SWITCH, "the players learn its real name")]

ADD_HINTS = {"--team": "A team goes by its owner: --owner NAME.", "--max-hp": "Here it is --hp."}
SET_HINTS = {"--hp": "--hp could mean two things here. Use --current-hp or --max-hp."}


class CreatureFlags(Action, frozen=True, kw_only=True):
    with_a_pick: ClassVar[Mapping[str, bool]] = {}
    """Of `add`: the fields that shape one of the book's, and whether it needs each."""
    picks_only_foes: ClassVar[bool] = False

    side: Annotated[
        Side | None,
        Flag(SIDE, "if not given: pc, or the owner's", sets="side"),
    ] = None
    owner: Annotated[str | None, Flag(Name(), "whose team it is on")] = None
    hidden: Annotated[
        bool | None, Flag(SWITCH, "unseen by the players", sets="hidden", caption="Hidden")
    ] = None
    trait: Annotated[
        Sequence[str], Flag(TRAIT, "a status that nothing ends", many=True, caption="Traits")
    ] = ()
    no_trait: Annotated[
        Sequence[str], Flag(TRAIT, "it loses this trait", many=True, caption="Loses a trait")
    ] = ()
    alias: Annotated[
        str | None,
        Flag(Text("TEXT"), "what the players call this foe", sets="alias"),
    ] = None
    encounter: Annotated[
        str | None, Flag(EncounterName(), "this foe waits in that encounter, unseen")
    ] = None

    def imprint(self, scene: Scene[Any, Any], creature: Creature) -> list[Correction]:
        """Write the given flags onto a creature, and describe each change."""
        changes = []
        for field, value in self.given():
            if attribute := field.mark.sets:
                old = getattr(creature, attribute)
                new = field.kind.settled(value, old, field.label)
                setattr(creature, attribute, list(dict.fromkeys(new)) if field.mark.many else new)
                told = field.kind.told if field.kind is SIDE else field.kind.shown
                changes.append(Correction(field.caption, told(old) or "none", told(new)))
        if self.trait:
            old, creature.traits = (
                creature.traits,
                list(dict.fromkeys([*creature.traits, *self.trait])),
            )
            changes.append(Correction("traits", plain(old), plain(creature.traits)))
        for trait in self.no_trait:
            if trait not in creature.traits or trait in self.trait:
                who = creature.name or "It"
                raise Refused(f"{who} has no trait {quoted(trait)} to lose.")
            creature.traits = [it for it in creature.traits if it != trait]
            changes.append(Correction(f"no longer {trait}"))
        if self.owner is not None:
            owner = scene.one(self.owner)
            give_to(scene.table, creature, owner)
            changes.append(Correction("owner", new=owner.name))
        if self.alias:
            _check_alias(creature)
        if creature.in_party or self.hidden is False:
            creature.unannounced = False
        if creature.encounter:
            prepare(scene.table, creature, creature.encounter)
        if self.encounter:
            for foe in with_their_teams(scene.table, [creature]):
                prepare(scene.table, foe, self.encounter)
            changes.append(Correction("waits in the encounter", new=creature.encounter))
        return changes

    def enlist(
        self,
        scene: Scene[Any, C],
        model: C,
        name: str | None,
        copies: int,
        like: C | None,
        *,
        joins: bool = False,
    ) -> list[C]:
        """Add copies of `model`, with these traits, and give them back to be filled up."""
        table: Table[C] = scene.table
        if name is None and like is None:
            raise NotUnderstood(f"`add` needs a NAME. For example: {self.example}")
        if joins and self.encounter:
            raise NotUnderstood("Give --join or --encounter, not both.")
        if like:
            for attribute in self.copied():
                setattr(model, attribute, getattr(like, attribute))
        owner = None if self.owner is None else scene.one(self.owner)
        model.side = "foe" if self.encounter else owner.side if owner else model.side
        # One that is made from a secret must not walk onto the players' phones.
        if (origin := owner or like) and not joins and self.side in (None, "foe"):
            model.encounter, model.unannounced = origin.encounter, origin.unannounced
        self.imprint(scene, model)
        if not model.max_hp:
            raise NotUnderstood(f"`add` needs --hp for a new creature. For example: {self.example}")
        if name and copies == 1:
            _check_name(table, name, model)
            names = [name]
        else:
            stem = name or without_number(like.name if like else "")
            check_spelling(stem)
            names = list(islice(numbered(table, stem), copies))
        newcomers = [_copy(model, each) for each in names]
        if model.alias and (copies > 1 or not self.alias):
            aliases = numbered(table, self.alias or without_number(model.alias))
            for creature, alias in zip(newcomers, aliases, strict=False):
                creature.alias = alias
        scene.admit(newcomers)
        for creature in newcomers:
            creature.batch = newcomers[0].id
        return newcomers

    def copied(self) -> list[str]:
        """The attributes that `--like` takes over."""
        return ["traits", "moves", *(it.mark.sets for it in fields_of(type(self)) if it.mark.sets)]

    def correct(
        self,
        scene: Scene[Any, Any],
        creature: Creature,
        name: str | None,
        no_owner: bool,
        no_alias: bool = False,
    ) -> list[Correction]:
        """The part of `set` that every game shares."""
        if len(self.given()) == 1:
            raise NotUnderstood(f"`set` needs something to set. For example: {self.example}")
        if no_owner and self.owner:
            raise NotUnderstood("Give --owner or --no-owner, not both.")
        if no_alias and self.alias:
            raise NotUnderstood("Give --alias or --no-alias, not both.")
        was_unseen, changes = creature.unseen, self.imprint(scene, creature)
        if no_owner:
            creature.owner = None
            changes.append(Correction("no owner"))
        if no_alias:
            creature.alias = ""
            changes.append(Correction("no alias"))
        if name is not None:
            _check_name(scene.table, name, creature)
            scene.emit(Renamed(creature, name, was_unseen))
            creature.name = name
        return changes

    def explain_traits(self, scene: Scene[Any, Any]) -> None:
        for trait in dict.fromkeys(self.trait):
            explain(scene, trait, "effects")


def step_of(change: int | str | None) -> int:
    """How far `+4` or `-4` moves a value. A new value is no step."""
    return int(change) if isinstance(change, str) else 0


def stepped_hp(creature: Creature, max_hp: int | str | None) -> int:
    """HP follow a step of their maximum, which never downs anybody."""
    hp = creature.hp + step_of(max_hp)
    return max(1, hp) if creature.up else hp


def stepped_points(current: int, most: int, change: int | str) -> int:
    """A new maximum of MP and the like refills them, and a step moves both alike."""
    return min(most, max(0, current + int(change))) if isinstance(change, str) else most


def arrive(scene: Scene[Any, Any], creature: Creature, joins: bool = False) -> None:
    scene.emit(Arrived(creature))
    if joins:
        order.join(scene, creature)


def give_to(table: Table[Any], creature: Creature, owner: Creature) -> None:
    above: Creature | None = owner
    while above:
        if above is creature:
            raise Refused(f"{creature.name} cannot belong to itself or to one that it owns.")
        above = table.owner_of(above)
    creature.owner = owner.id


def free_name(table: Table[Any], name: str, copies: int) -> str:
    """For one of the book's. A second Wolf is numbered."""
    return next(numbered(table, name)) if copies == 1 and named(table, name) else name


def numbered(table: Table[Any], stem: str) -> Iterator[str]:
    if len(stem) > limits.NAME - 5:
        raise Refused(f"A name with its number has at most {limits.NAME} characters.")
    taken = {spelling(name) for each in table for name in (each.name, each.alias)}
    return (name for number in count(1) if spelling(name := f"{stem} {number}") not in taken)


def _copy(model: C, name: str) -> C:
    creature = copy_of(model)
    creature.name = name
    return creature


def check_spelling(name: str) -> None:
    if not key(name) or name.startswith("--"):
        raise Refused(f"{quoted(name)} cannot be a name: it needs a letter, and no leading --.")
    if is_a_group(name):
        raise Refused(f"{quoted(name)} is the name of a group. Choose another.")


def _check_alias(creature: Creature) -> None:
    alias = creature.alias
    if creature.in_party:
        raise Refused("Only a foe can have an alias. Players know their own side by its names.")
    if not spelling(alias) or alias.startswith("--") or is_a_group(alias):
        raise Refused(f"{quoted(alias)} cannot be an alias, since players could not type it.")


def _check_name(table: Table[Any], name: str, bearer: Creature) -> None:
    check_spelling(name)
    if (other := named(table, name)) and other is not bearer:
        where = "in the box" if other.boxed else "at the table"
        raise Refused(
            f"{other.name} is already {where}. Choose another name, "
            f"or make a numbered copy with `add --like {typed(other.name)}`."
        )
