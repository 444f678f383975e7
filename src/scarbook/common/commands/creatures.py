"""What `add` and `set` share. A game builds both on `CreatureFlags`, with its own added."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import Annotated, Any

from scarbook import limits
from scarbook.common.commands.statuses import TRAIT, explain
from scarbook.common.events import Arrived, Correction, Renamed
from scarbook.engine import order
from scarbook.engine.creatures import C, Creature, Side
from scarbook.engine.lookup import named
from scarbook.engine.names import group_of, key, leader_in, spelling, typed
from scarbook.engine.scene import Scene
from scarbook.engine.table import Table, copy_of
from scarbook.errors import NotUnderstood, Refused
from scarbook.language.command import SWITCH, Action, Arg, Flag, fields_of
from scarbook.language.kinds import Change, Choice, Name, Number, Text
from scarbook.wording import plain, quoted

_MAX_HP = Change(1, limits.HP, "M")

NewName = Annotated[str | None, Arg(Text("NAME"))]
StartingHp = Annotated[int | str | None, Flag(_MAX_HP, "max HP", sets="max_hp")]
Copies = Annotated[int, Flag(Number(1, limits.CREATURES, "K"), "add several, numbered from 1")]
Like = Annotated[str | None, Flag(Name("OTHER"), "start from an unhurt copy of this creature")]
Join = Annotated[bool, Flag(SWITCH, "straight into the battle that is on")]

Rename = Annotated[str | None, Flag(Text("NEW"), "a new name")]
MaxHp = Annotated[int | str | None, Flag(_MAX_HP, "+4 and -4 move HP by as much", sets="max_hp")]
NoOwner = Annotated[bool, Flag(SWITCH, "it belongs to nobody")]

NoTrait = Annotated[Sequence[str], Flag(TRAIT, "it loses this trait", many=True)]

ADD_HINTS = {"--team": "A team goes by its owner: --owner NAME.", "--max-hp": "Here it is --hp."}
SET_HINTS = {"--hp": "--hp could mean two things here. Use --current-hp or --max-hp."}


class CreatureFlags(Action, frozen=True, kw_only=True):
    side: Annotated[
        Side | None,
        Flag(Choice("pc", "ally", "foe"), "if not given: pc, or the owner's", sets="side"),
    ] = None
    owner: Annotated[str | None, Flag(Name(), "whose team it is on")] = None
    hidden: Annotated[bool | None, Flag(SWITCH, "unseen by the players", sets="hidden")] = None
    trait: Annotated[Sequence[str], Flag(TRAIT, "a status that nothing ends", many=True)] = ()

    def imprint(self, scene: Scene[Any, Any], creature: Creature) -> list[Correction]:
        """Write the given flags onto a creature, and describe each change."""
        changes = []
        for field, value in self.given():
            if attribute := field.mark.sets:
                old = getattr(creature, attribute)
                new = field.kind.settled(value, old, field.label)
                setattr(creature, attribute, list(dict.fromkeys(new)) if field.mark.many else new)
                changes.append(Correction(field.word, field.kind.shown(old), field.kind.shown(new)))
        if self.trait:
            old, creature.traits = (
                creature.traits,
                list(dict.fromkeys([*creature.traits, *self.trait])),
            )
            changes.append(Correction("traits", plain(old), plain(creature.traits)))
        if self.owner is not None:
            owner = scene.one(self.owner)
            give_to(scene.table, creature, owner)
            changes.append(Correction("owner", new=owner.name))
        return changes

    def enlist(
        self, scene: Scene[Any, C], model: C, name: str | None, copies: int, like: C | None
    ) -> list[C]:
        """Add copies of `model`, with these traits, and give them back to be filled up."""
        table: Table[C] = scene.table
        if name is None and like is None:
            raise NotUnderstood(f"`add` needs a NAME. For example: {self.example}")
        if like:
            for attribute in self.copied():
                setattr(model, attribute, getattr(like, attribute))
        if self.owner is not None:
            model.side = scene.one(self.owner).side
        self.imprint(scene, model)
        if not model.max_hp:
            raise NotUnderstood(f"`add` needs --hp, the max HP. For example: {self.example}")
        if name and copies == 1:
            _check_name(table, name, model)
            names = [name]
        else:
            stem = name or re.sub(r" [0-9]+$", "", like.name if like else "")
            names = list(islice(_numbered(table, stem), copies))
        newcomers = [_copy(model, each) for each in names]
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
        no_trait: Sequence[str] = (),
    ) -> list[Correction]:
        """The part of `set` that every game shares."""
        if len(self.given()) == 1:
            raise NotUnderstood(f"`set` needs something to set. For example: {self.example}")
        if no_owner and self.owner:
            raise NotUnderstood("Give --owner or --no-owner, not both.")
        was_unseen, changes = creature.unseen, self.imprint(scene, creature)
        for trait in no_trait:
            if trait not in creature.traits or trait in self.trait:
                raise Refused(f"{creature.name} has no trait {quoted(trait)} to lose.")
            creature.traits.remove(trait)
            changes.append(Correction(f"no longer {trait}"))
        if no_owner:
            creature.owner = None
            changes.append(Correction("no owner"))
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


def _numbered(table: Table[Any], stem: str) -> Iterator[str]:
    check_spelling(stem)
    if len(stem) > limits.NAME - 5:
        raise Refused(f"A name with its number has at most {limits.NAME} characters.")
    taken = {spelling(creature.name) for creature in table}
    return (name for number in count(1) if spelling(name := f"{stem} {number}") not in taken)


def _copy(model: C, name: str) -> C:
    creature = copy_of(model)
    creature.name = name
    return creature


def check_spelling(name: str) -> None:
    if not key(name) or name.startswith("--"):
        raise Refused(f"{quoted(name)} cannot be a name: it needs a letter, and no leading --.")
    if group_of(name) or leader_in(name) is not None:
        raise Refused(f"{quoted(name)} is the name of a group. Choose another.")


def _check_name(table: Table[Any], name: str, bearer: Creature) -> None:
    check_spelling(name)
    if (other := named(table, name)) and other is not bearer:
        where = "in the box" if other.boxed else "at the table"
        raise Refused(
            f"{other.name} is already {where}. Choose another name, "
            f"or `add --like {typed(other.name)}` for a numbered copy."
        )
