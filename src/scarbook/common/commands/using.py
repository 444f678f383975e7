"""What `use` has in every game."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Annotated, Any, ClassVar, Self

from msgspec import structs

from scarbook.common.commands import answering
from scarbook.common.commands.moves import moves_of, stands_for_a_move
from scarbook.common.events import Counted, DidNothing
from scarbook.effects import offers, taking_back, triggers
from scarbook.effects.bans import forbidden, spares, what_forbids
from scarbook.effects.hits import Attack, effects_in
from scarbook.effects.occasions import Occasion
from scarbook.effects.sides import all_targets_of
from scarbook.effects.steps import Origin, cause_of, only_help, take_step
from scarbook.engine.battle import Offer
from scarbook.engine.creatures import C, Creature
from scarbook.engine.definitions import Definition, Move, Steps
from scarbook.engine.events import Reminded
from scarbook.engine.lookup import Found, Obstacle, find, members, named, select, unless_out
from scarbook.engine.names import key
from scarbook.engine.scene import AnyScene, Scene
from scarbook.engine.table import Table, copy_of
from scarbook.errors import Doubt, NotUnderstood, Refused
from scarbook.language.command import SWITCH, Action, Arg, Field, Flag, Target
from scarbook.language.kinds import Text, Who
from scarbook.language.meaning import MOST_WORDS_IN_A_NAME, could_name
from scarbook.language.words import join
from scarbook.wording import as_name, did_you_mean, listed, quoted

FREED = "freed"
"""In a scene's memory while a move is used that an offer has made free."""


def item_called(table: Table[Any], typed: str) -> Definition | None:
    return table.catalog().called(typed, "item")


def _is_plural(one: str, many: str) -> bool:
    return many in (one, f"{one}s", f"{one}es", f"{one.removesuffix('y')}ies")


def _counter_of(holder: Creature, item: Definition) -> str | None:
    """The label under which it counts an item, if it does."""
    name = key(item.name)
    labels = [
        it for it in holder.counters if _is_plural(name, key(it)) or _is_plural(key(it), name)
    ]
    return max(labels, key=holder.counters.__getitem__, default=None)


def supplies(table: Table[Any], user: Creature, item: Definition) -> list[tuple[Creature, str]]:
    """Whose counts of an item it draws on, with their labels: its own, and then its trainer's."""
    holders = filter(None, [user, table.owner_of(user)])
    return [(holder, label) for holder in holders if (label := _counter_of(holder, item))]


def is_at_hand(table: Table[Any], user: Creature, item: Definition) -> bool:
    """Whether a player may know of it."""
    return item.name in table.built_in().items or bool(supplies(table, user, item))


def take_from_bag(scene: AnyScene, user: Creature, item: Definition) -> None:
    if not (found := supplies(scene.table, user, item)):
        return
    holder, label = next((it for it in found if it[0].counters[it[1]]), found[-1])
    if not (had := holder.counters[label]):
        raise Refused(
            f"{holder.name}'s count of {label} is 0. `counter` gives more, and --free uses none."
        )
    holder.counters[label] = had - 1
    scene.emit(Counted(holder, label, had, had - 1))


@contextmanager
def noting_the_untouched(scene: Scene[Any, C], targets: Sequence[C], rule: str) -> Iterator[None]:
    before = [copy_of(target) for target in targets]
    yield
    for was, target in zip(before, targets, strict=True):
        if was == target:
            scene.emit(DidNothing(target, rule))


def tells_its_own(table: Table[Any], steps: Steps) -> bool:
    """Whether they have a line of their own, even if they leave their target as it was."""
    return any(table.vocabulary.verbs[step.verb].always_tells for step in steps)


def apply_item(scene: Scene[Any, C], user: C, item: Definition, targets: Sequence[C]) -> None:
    if item.left_to_the_gm:
        scene.emit(Reminded(user, item.left_to_the_gm, cause_of(item, "item", is_used=True)))
    with noting_the_untouched(
        scene, () if tells_its_own(scene.table, item.does) else targets, "item"
    ):
        for step in item.does:
            take_step(scene, step, targets, Origin(cause_of(item, "item", user, is_used=True)))


class _OfMove(Action, frozen=True):
    who: Target
    move: Annotated[str, Arg(Text("MOVE"), caption="Move or item")]


class Using(_OfMove, frozen=True, kw_only=True):
    """What `use` is in every game."""

    verb = "use"
    player_fields: ClassVar[tuple[str, ...]] = ("who", "move", "targets", "save")

    targets: Annotated[Sequence[str], Arg(Who(), many=True, joins="on")] = ()
    free: Annotated[
        bool, Flag(SWITCH, "it costs nothing, and no status stops it", caption="For free")
    ] = False

    @classmethod
    def about(cls, table: Any, move: Any) -> str:
        raise NotImplementedError

    @classmethod
    def suggest(
        cls, game: Any, table: Table[Any], field: Field, earlier: Sequence[str]
    ) -> Mapping[str, str]:
        if field.name != "move":
            return super().suggest(game, table, field, earlier)
        moves = filter(None, [*moves_of(table, earlier), game.creature_type.basic_move])
        items = table.catalog().items.values()
        waiting = {
            as_name(it.name): "It is on offer."
            for it in offers.open_offers(table)
            if earlier and table.creatures[it.who] is named(table, earlier[0])
        }
        user = named(table, earlier[0]) if earlier else None
        waiting |= {
            as_name(effect.name): effect.definition.about
            for effect in (table.effects_on(user) if user else ())
            if "chosen" in effect.definition.moments
        }
        learnt = {it.name: cls.about(table, it) for it in moves}
        return waiting | learnt | {it.name: it.about for it in items}

    def as_meant(self, table: Table[Any]) -> Self:
        """A name of several words needs no quotes, and before a target its start is enough."""
        user, targets = find(table, self.who), self.targets
        for length in range(min(MOST_WORDS_IN_A_NAME, len(targets)), 0, -1):
            whole = " ".join([self.move, *targets[:length]])
            is_known = structs.replace(self, move=whole).knows(table, user)
            if is_known and key(last := targets[length - 1]) and not named(table, last):
                return structs.replace(self, move=whole, targets=tuple(targets[length:]))
        for length in range(min(MOST_WORDS_IN_A_NAME, len(targets)), 0, -1):
            whole = " ".join([self.move, *targets[:length]])
            if stands_for_a_move(table, whole) and not could_name(table, targets[length - 1]):
                return structs.replace(self, move=whole, targets=tuple(targets[length:]))
        if targets and not self.knows(table, user):
            wanted = key(self.move)
            meant = [it.name for it in user.moves if wanted and key(it.name).startswith(wanted)]
            meant += [it for it in table.catalog().items if _is_plural(key(it), wanted)]
            if len(meant) == 1:
                return structs.replace(self, move=meant[0])
        return self

    def knows(self, table: Any, user: Any) -> bool:
        is_its_own = user.move_to_use(self.move) or item_called(table, self.move)
        return bool(is_its_own) or self.is_a_trigger(table)

    def is_a_trigger(self, table: Table[Any]) -> bool:
        """Whether it takes an offer or chooses an ability, which is no action."""
        return self.takes_an_offer(table) or bool(
            answering.choice_called(table, find(table, self.who), self.move)
        )

    def takes_an_offer(self, table: Table[Any]) -> bool:
        return bool(self._offers_meant(table))

    def _offers_meant(self, table: Table[Any]) -> list[Offer]:
        """A move that has brought an offer can still be used again, by naming its target."""
        user = find(table, self.who)
        waiting, move = offers.offers_to(table, user, self.move), user.move_to_use(self.move)
        if not (waiting and self.targets and move) or offers.is_only_offered(table, move):
            return waiting
        aimed_at = [each.id for each in select(table, self.targets)]

        def is_meant(it: Offer) -> bool:
            is_same_target = it.target in aimed_at
            if it.trigger.frees:
                return not (it.trigger.frees == "this" and is_same_target)
            if it.trigger.to == "named":
                return aimed_at != [it.target]
            return is_same_target and len(waiting) > 1  # The name tells which of them.

        return list(filter(is_meant, waiting))

    def needs_the_turn(self, table: Any) -> bool:
        choice = answering.choice_called(table, find(table, self.who), self.move)
        return not self.takes_an_offer(table) and (choice is None or choice[1].when == "chosen")

    def apply(self, scene: AnyScene) -> None:
        table, user = scene.table, scene.one(self.who)
        waiting = self._offers_meant(table)
        choice = answering.choice_called(table, user, self.move)
        if freeing := next((it for it in waiting if it.trigger.frees), None):
            self._use_freely(scene, freeing)
            return
        if not (waiting or choice):
            offers.lapse(table)
            self.act(scene)
            return
        of_use = ("who", "move", "targets", "free", "no_morale", "pick")
        if idle := [field.label for field, _ in self.given() if field.name not in of_use]:
            raise NotUnderstood(f"{listed(idle)} would do nothing for {self.move}.")
        targets = scene.each(self.targets)
        if offer := answering.offer_meant(waiting, targets):
            taking_back.take(scene, offer, targets, free=self.free)
        elif choice:
            answering.choose(scene, *choice, targets, free=self.free)
        else:
            raise Refused(f"The offer of {self.move} is not about {targets[0].name}.")

    def _use_freely(self, scene: AnyScene, offer: Offer) -> None:
        table, held = scene.table, offers.held_for(scene.table, offer)
        assert held
        move = offers.freed_by(table, offer)
        triggers.begin(scene, held, offer.trigger, Occasion(), offer.cost, free=self.free)
        with offers.keeping_those_beside(table, offer):
            offers.lapse(table)
            scene.memory[FREED] = True
            structs.replace(self, move=move.name).act(scene)

    def costs_nothing(self, scene: AnyScene) -> bool:
        return self.free or FREED in scene.memory

    def act(self, scene: Any) -> None:
        """Use the move or the item."""
        raise NotImplementedError

    def ban_on(self, scene: AnyScene, attack: Attack[Any]) -> str | None:
        ban = None if self.free else what_forbids(scene.table, attack, effects_in(scene, attack))
        return forbidden(ban, attack.move) if ban else None

    def refuse_if_forbidden(self, scene: AnyScene, attack: Attack[Any]) -> None:
        if ban := self.ban_on(scene, attack):
            raise Refused(f"{ban} --free allows it.")

    def why_not_for_players(self, table: Any) -> str | None:
        user = find(table, self.who)
        if not self.knows(table, user):
            return f"{user.name} has no move or item {quoted(self.move)}."
        return None

    def doubts(self, table: Any, *, player: bool = False) -> Iterator[Doubt]:
        if not player or self.is_a_trigger(table):
            return
        user = find(table, self.who)
        used = user.move_to_use(self.move) or item_called(table, self.move)
        is_meant_for_them = isinstance(used, Move) and used.aim in ("ally", "allies")
        is_harmful = (
            used
            and not is_meant_for_them
            and (getattr(used, "is_attack", False) or not only_help(table.vocabulary, used.does))
        )
        friends = [it.name for it in select(table, self.targets) if it.in_party and it is not user]
        if friends and is_harmful:
            question = f"This is aimed at {listed(friends)}, on your own side."
            yield Doubt("own side", question, {"Do it anyway": ""})

    def aimed_at(self, scene: Any, user: Any) -> Sequence[Any]:
        """The targets of its move or its item."""
        raise NotImplementedError

    def with_targets_named(self, scene: AnyScene) -> Self:
        """For a player. It then touches the same ones at a table where there are more."""
        if self.is_a_trigger(scene.table):
            user = scene.one(self.who)
            choice = answering.choice_called(scene.table, user, self.move)
            given = [it.trigger for it in self._offers_meant(scene.table)]
            given += [choice[1]] if choice else []
            is_for_several = any(it.to == "named" or it.provided for it in given)
            if len(meant := scene.each(self.targets)) > 1 and not is_for_several:
                raise Refused(f"{self.move} is for one target. For more, ask the GM.")
            return structs.replace(self, targets=tuple(map(Found.of, meant)))
        user = scene.one(self.who, unless_out)
        move, targets = user.move_to_use(self.move), self.aimed_at(scene, user)
        if move and move.takes_all and not targets:
            raise Refused(f"{move.name} needs a target.")
        if len(targets) > 1 and not (move and move.takes_several):
            raise Refused(
                f"{move.name if move else 'An item'} is for one target. For more, ask the GM."
            )
        is_named = self.targets or (move and move.takes_all)
        return structs.replace(self, targets=tuple(map(Found.of, targets))) if is_named else self

    def targets_of(
        self, scene: Scene[Any, C], user: C, move: Move, obstacle: Obstacle[C]
    ) -> list[C]:
        """In a battle a group means its fighters, and an attack on a group spares the user."""
        table, is_fighting = scene.table, scene.table.in_battle(user)
        if not self.targets and move.takes_all:
            return [each for each in all_targets_of(table, user, move) if not obstacle(each)]
        if not self.targets:
            is_for_another = move.aim == "enemy" or (
                move.is_attack and move.aim not in ("self", "ally")
            )
            return [] if is_for_another else scene.each([Found.of(user)], obstacle)
        if move.aim == "self" and not self.free and select(table, self.targets) != [user]:
            raise Refused(f"{move.name} is for its user, so name no target. --free allows one.")
        by_name = {find(table, it).id for it in self.targets if members(table, it) is None}

        def unless_spared(target: C) -> str | None:
            if target.id in by_name:
                return None
            if move.is_attack and target is user:
                return f"{user.name} is the attacker."
            if not self.free and spares(table, user, move, target):
                return f"{move.name} is not for {target.name}."
            return scene.unless_outside(target) if is_fighting else None

        return scene.each(self.targets, obstacle, unless_spared)

    def unknown(self, table: Table[Any], user: Creature) -> Refused:
        if stands_for_a_move(table, self.move):
            name = as_name(self.move)
            learn = join(["learn", user.name, name])
            return Refused(f"{user.name} has no move {quoted(name)}. `{learn}` teaches it.")
        known = [*(move.name.lower() for move in user.moves), *table.catalog().items]
        otherwise = "`learn` gives it a move, and `define item` adds an item."
        advice = did_you_mean(self.move.lower(), known, otherwise)
        return Refused(
            f"{user.name} has no move {quoted(self.move)}, and no item is called so. {advice}"
        )
