"""What a trigger costs, and the offers that wait for their owners."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from scarbook.effects.events import NotOfferedOutsideBattle, Offered
from scarbook.effects.figures import Viewpoint
from scarbook.effects.occasions import MOMENTS, Occasion
from scarbook.effects.vocabulary import Costs
from scarbook.engine.battle import Offer
from scarbook.engine.creatures import Creature, Effect, Held, Status
from scarbook.engine.definitions import Move, Trigger, short
from scarbook.engine.names import key
from scarbook.engine.scene import AnyScene
from scarbook.engine.statuses import status_named
from scarbook.engine.table import Table
from scarbook.wording import Reason, as_name

RULE = "offers"
TAKEN = "offers taken"
"""In a scene's memory while an attack that could be taken back is played: those that change it."""


def is_only_offered(table: Table[Any], move: Move) -> bool:
    entry = table.look_up("move", move.entry) if move.entry else None
    return bool(entry and entry.has_offers) and not (move.is_attack or move.does or move.self_steps)


def cost_of(view: Viewpoint, trigger: Trigger) -> int:
    return max(0, trigger.cost.flat + view.terms(trigger.cost)) if trigger.cost else 0


def _times_used(table: Table[Any], held: Held[Any], trigger: Trigger) -> int:
    bearer, name, battle = held.bearer, held.effect.name, table.battle
    if trigger.limit == "day":
        return int(bearer.used_today.get(name, 0))
    return battle.uses.count(battle.use_of(bearer, name, trigger.limit)) if battle else 0


def move_of(held: Held[Any], trigger: Trigger) -> Any:
    """To take a move's offer is to use that move, unless it is a choice within that move."""
    if trigger.is_offer and held.effect.definition.sort == "move" and not trigger.frees:
        if any(it.words == ("this",) and not it.is_negated for it in trigger.conditions):
            return None
        return next((it for it in held.bearer.moves if it.entry == held.effect.name), None)
    return None


def uses_left(table: Table[Any], held: Held[Any], trigger: Trigger) -> int:
    """Of one that has a limit."""
    by = trigger.uses_by
    uses = by.flat + Viewpoint(table, held).terms(by) if by else trigger.uses
    return max(0, uses - _times_used(table, held, trigger))


def why_not(table: Table[Any], held: Held[Any], trigger: Trigger, cost: int) -> str | None:
    bearer, effect = held.bearer, held.effect
    is_spent = trigger.limit and not uses_left(table, held, trigger)
    if is_spent or effect.is_used_up:
        return Reason("used up", f"{bearer.name} has no use of {as_name(effect.name)} left.")
    costs: Costs = table.vocabulary.costs
    if not ((move := move_of(held, trigger)) or cost):
        return costs.why_unable(table, held, trigger) if trigger.is_offer else None
    return costs.why_unaffordable(table, bearer, move, cost)


def why_not_chosen(view: Viewpoint, trigger: Trigger) -> str | None:
    table, held = view.table, view.held
    who, name = held.bearer, as_name(held.effect.name)
    if trigger.limit not in ("", "day") and not table.in_battle(who):
        return f"{name}'s uses are counted in a battle, and {who.name} is in none."
    if not view.holds(trigger.conditions):
        from scarbook.effects.condition_words import conditions_in_words

        when = conditions_in_words(trigger.conditions, table.vocabulary)
        return f"{who.name} can use {name} only if {when}."
    return why_not(table, held, trigger, cost_of(view, trigger))


def spend(scene: AnyScene, held: Held[Any], trigger: Trigger, cost: int) -> None:
    bearer, effect, battle = held.bearer, held.effect, scene.table.battle
    if trigger.limit == "day":
        bearer.used_today[effect.name] = _times_used(scene.table, held, trigger) + 1
    elif trigger.limit and battle:
        battle.uses.append(battle.use_of(bearer, effect.name, trigger.limit))
    if effect.status and effect.definition.charges:
        effect.status.count += 1
    if (move := move_of(held, trigger)) or cost:
        scene.table.vocabulary.costs.pay(scene, bearer, move, cost)


def _is_same(offer: Offer, held: Held[Any], trigger: Trigger, about: Creature) -> bool:
    mine = held.bearer.id, held.effect.name, trigger, about.id
    return (offer.who, offer.name, offer.trigger, offer.about) == mine


def as_taken(scene: AnyScene, held: Held[Any], trigger: Trigger, about: Creature) -> Offer | None:
    taken = () if scene.is_settling else scene.memory.get(TAKEN, ())
    return next((offer for offer in taken if _is_same(offer, held, trigger, about)), None)


def is_paid_for(scene: AnyScene, offer: Offer | None) -> bool:
    """One that is taken is paid for when it first acts, and then holds for the whole attack."""
    return (TAKEN, offer) in scene.memory


def make(
    scene: AnyScene, held: Held[Any], trigger: Trigger, about: Creature, occasion: Occasion[Any]
) -> None:
    table, who, name = scene.table, held.bearer, held.effect.name
    can_take = TAKEN in scene.memory if trigger.interrupts else who.up or trigger.when == "downed"
    if scene.is_settling or RULE in scene.waived:
        return
    if table.battle is None or not table.in_battle(who):
        scene.emit(NotOfferedOutsideBattle(who, name))
        return
    if not can_take:
        return
    view, figures = Viewpoint(table, held, occasion), table.vocabulary.figures
    attacker, target, source = map(view.who, ("attacker", "target", "source"))
    terms = (term for step in trigger.all_steps if step.amount for term in step.amount.terms)
    offer = Offer(
        who=who.id,
        name=name,
        family=held.effect.definition.family,
        trigger=trigger,
        about=about.id,
        cost=cost_of(view, trigger),
        attacker=attacker.id if attacker else 0,
        target=target.id if target else 0,
        all_targets=tuple(it.id for it in occasion.all_targets),
        source=source.id if source else 0,
        move_type=table.vocabulary.type_of_move(occasion.move) if occasion.move else "",
        move=occasion.move.name if occasion.move else "",
        status=occasion.status,
        figures=tuple((it.figure, view.figure(it)) for it in terms if figures[it.figure].needs),
    )
    if not any((it.who, it.name) == (who.id, name) for it in table.battle.offers):
        scene.waiting.append(
            partial(scene.emit, Offered(who, name, about, trigger))
        )  # After its cause.
    if offer not in table.battle.offers:
        table.battle.offers.append(offer)


def occasion_of(table: Table[Any], offer: Offer) -> Occasion[Any]:
    """As much of its moment as its steps can ask for."""
    find = table.creatures.get
    return Occasion(
        attacker=find(offer.attacker),
        target=find(offer.target),
        all_targets=list(filter(None, map(find, offer.all_targets))),
        figures=dict(offer.figures),
        move_type=offer.move_type,
        move_name=offer.move,
        status=offer.status,
    )


def lapse(table: Table[Any], *, of_the_turn_too: bool = False) -> None:
    """One that a turn's start or end has brought stands until that turn is passed."""
    if (battle := table.battle) and battle.offers:
        lasting = (it for it in battle.offers if MOMENTS[it.trigger.when].is_timed)
        battle.offers, battle.last_attack = [] if of_the_turn_too else list(lasting), None


@contextmanager
def keeping_those_beside(table: Table[Any], freeing: Offer) -> Iterator[None]:
    """One who takes a free move keeps the plain offers that came with it."""
    assert table.battle
    own = (it for it in table.battle.offers if it.who == freeing.who)
    plain = [it for it in own if not (it.trigger.interrupts or it.trigger.frees)]
    yield
    table.battle.offers += [it for it in plain if it not in table.battle.offers]


def held_for(table: Table[Any], offer: Offer) -> Held[Any] | None:
    """None if its owner has left the table, or no longer has the effect."""
    who = table.creatures.get(offer.who)
    family = "status" if offer.family == "item" else offer.family
    definition = table.look_up(family, offer.name)
    if who is None or definition is None or offer.trigger not in definition.triggers:
        return None
    if offer.family == "move":
        is_known = any(it.entry == offer.name for it in who.moves)
        return Held(who, Effect(definition)) if is_known else None
    if own := next((it for it in table.effects_on(who) if it.name == offer.name), None):
        return Held(who, own)
    friends: Sequence[Creature] = [who]
    if definition.is_shared:
        friends = [who, *(it for it in table.fighters() if it.in_party == who.in_party)]
    status = next(filter(None, (status_named(it.statuses, offer.name) for it in friends)), None)
    # One that was downed may have lost the status by that very blow.
    is_past = offer.trigger.interrupts or offer.trigger.when in ("downed", "expiring")
    has_trait = family != "status" or any(offer.name in it.traits for it in friends)
    if status is None and is_past and not has_trait:
        status = Status(name=offer.name, source=offer.source)
    return Held(who, Effect(definition, status)) if status or has_trait else None


def open_offers(table: Table[Any]) -> list[Offer]:
    """Those that can be taken as things now stand."""
    return [it for it in table.battle.offers if _is_open(table, it)] if table.battle else []


def _is_open(table: Table[Any], offer: Offer) -> bool:
    held, trigger = held_for(table, offer), offer.trigger
    if held is None or not (table.in_battle(held.bearer) or trigger.when == "leaving"):
        return False
    if trigger.interrupts:
        return True
    if trigger.frees and not freed_by(table, offer):
        return False
    is_able = held.bearer.up or trigger.when == "downed"
    return is_able and not why_not(table, held, trigger, offer.cost)


def offers_to(table: Table[Any], who: Creature, name: str) -> list[Offer]:
    """One that frees a move is taken by that move's name too."""

    def names_of(offer: Offer) -> list[str]:
        move = freed_by(table, offer)
        return [offer.name, short(offer.name), *([move.name, offer.trigger.frees] if move else [])]

    own = (it for it in open_offers(table) if it.who == who.id)
    return [it for it in own if key(name) in map(key, names_of(it))]


def freed_by(table: Table[Any], offer: Offer) -> Any:
    """The move that is used by taking it, if it is such an offer and its owner knows the move."""
    who, name = table.creatures[offer.who], offer.trigger.frees
    if name == "this":
        return next((it for it in who.moves if it.entry == offer.name), None)
    return who.move_to_use(name) if name else None
