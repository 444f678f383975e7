"""Making an attack so that an offer can take it back, and taking offers.

The battle keeps what the attack and later commands have changed, value by value. To take it back
is to restore those values and play it again. What the later commands did is then done on top.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any

from msgspec import convert, structs

from scarbook.effects import offers, triggers, values
from scarbook.effects.events import DoneOnTop, TakenBack, Triggered
from scarbook.effects.hits import Attack, HitRules, effects_in
from scarbook.effects.occasions import MOMENTS, Occasion
from scarbook.engine.battle import Battle, LastAttack, Offer
from scarbook.engine.bearers import Quality
from scarbook.engine.creatures import Creature, Held
from scarbook.engine.definitions import Definition, Trigger
from scarbook.engine.dice import Dice, KeptRoll, Tape, lowest
from scarbook.engine.scene import AnyScene, Scene
from scarbook.engine.table import Table, copy_of
from scarbook.errors import Refused
from scarbook.wording import as_name

_BOOKKEEPING = {*Creature.__struct_fields__, *Battle.__struct_fields__} - {
    *("hp", "max_hp", "tier", "statuses", "traits")
}
"""What is changed of these after an attack, such as a name, is so in its second playing too."""


def make_attack(scene: AnyScene, attack: Attack[Any]) -> None:
    """For a command, once the attack is paid for."""
    if (battle := scene.table.battle) and battle.offers:
        offers.lapse(scene.table)
    if battle and battle.uses:
        battle.begin_a_move()
    if battle and (scene.bearers or attack.move.entry) and _could_be_changed(scene, attack):
        _make_on_record(scene, attack)
    else:
        attack.rules.play(scene, attack)


def make_for_good(scene: AnyScene, attack: Attack[Any]) -> None:
    """For a trial in which offers are made and none is taken, so that no record is needed."""
    scene.memory[offers.TAKEN] = ()
    attack.rules.play(scene, attack)
    scene.settle()


def _could_be_changed(scene: AnyScene, attack: Attack[Any]) -> bool:
    """By those whom it involves, or by anybody if a trigger could make it another attack."""
    table, owners = scene.table, scene.bearers.having(_could_interrupt(scene.passes_over))
    if not (owners or any(_has_offers(table, it) for it in attack.move.keywords)):
        return False
    held = list(effects_in(scene, attack))
    if scene.bearers.having(_can_interrupt_what_follows):
        held += triggers.in_play(scene, [attack.user, *attack.targets])
    if any(_could_involve_others(table, attack, it) for it in held):
        held += [Held(it, effect) for it in owners for effect in triggers.effects_of(table, it)]
    return any(
        _may_interrupt(trigger, scene.passes_over) and not offers.why_not(table, it, trigger, 0)
        for it in held
        for trigger in it.effect.definition.triggers
    )


def _has_offers(table: Table[Any], keyword: str) -> bool:
    return bool((it := table.look_up("keyword", keyword)) and it.has_offers)


def _may_interrupt(trigger: Trigger, passes_over: Callable[[Trigger], bool] | None) -> bool:
    return trigger.is_offer and trigger.interrupts and not (passes_over and passes_over(trigger))


@lru_cache(maxsize=4)
def _could_interrupt(passes_over: Callable[[Trigger], bool] | None) -> Quality:
    return lambda definition: any(_may_interrupt(it, passes_over) for it in definition.triggers)


def _can_interrupt_what_follows(definition: Definition) -> bool:
    """Such as a status that the move gives, or its recoil, with other effects in play."""
    moments = ("gaining-status", "stage-moving", "damaged", "downed", "downing")
    return any(it.is_offer and it.interrupts and it.when in moments for it in definition.triggers)


def _could_involve_others(table: Table[Any], attack: Attack[Any], held: Held[Any]) -> bool:
    definition, parties = held.effect.definition, (attack.user, *attack.targets)
    return bool(definition.triggers) and (
        all(it is not held.bearer for it in parties)
        or table.vocabulary.on_others in definition.properties
        or any(it.to not in ("self", "attacker", "target") for it in definition.triggers)
        or any(it.when == "using" and it.interrupts for it in definition.triggers)
    )


def _make_on_record(
    scene: AnyScene,
    attack: Attack[Any],
    taken: Sequence[Offer] = (),
    rolls: Sequence[KeptRoll] = (),
) -> None:
    table, was = scene.table, values.snapshot(scene.table)
    user, targets = attack.user, [each.id for each in attack.targets]
    declared = values.plain(
        [attack.rules.name, user and user.id, attack.move, targets, attack.terms]
    )
    scene.tape, scene.memory[offers.TAKEN] = Tape(rolls), taken
    attack.rules.play(scene, attack)
    scene.settle()
    tape, scene.tape = scene.tape, None
    del scene.memory[offers.TAKEN]
    if any(offer.trigger.interrupts for offer in table.battle.offers):
        last = table.battle.last_attack = LastAttack(
            declared=declared,
            rolls=tape.rolls + tape.unused,
            before={},
            after={},
            taken=list(taken),
        )
        last.conditions = {
            it.id: _standing(table, it) for it in filter(None, [user, *attack.targets])
        }
        _add_to(last, was, table)
        last.waived = sorted(scene.waived)
        last.outcome = {
            place: value if type(value) is int else None
            for place, value in last.after.items()
            if values.id_in(place)
        }


def _add_to(last: LastAttack, was: dict[str, bytes], table: Table[Any]) -> None:
    for place, old, new in values.differences(was, table):
        last.before.setdefault(place, old)
        last.after[place] = values.moved_alike(last.after.get(place, old), old, new)
        if (creature := table.creatures.get(values.id_in(place))) is not None:
            last.conditions[creature.id] = _standing(table, creature)


@contextmanager
def noting_later_changes(table: Table[Any]) -> Iterator[None]:
    """Around any command, so that it has no say in an attack that is played again."""
    last = table.battle.last_attack if table.battle else None
    was = values.snapshot(table) if last else {}
    yield
    if last and table.battle and table.battle.last_attack is last:
        _note_later_changes(table, was)


def _note_later_changes(table: Table[Any], was: dict[str, bytes]) -> None:
    if table.battle and (last := table.battle.last_attack):
        last.is_followed = True
        for place, old, _ in values.differences(was, table):
            if place.split()[1] not in _BOOKKEEPING:
                last.before.setdefault(place, old)
                last.after.setdefault(place, old)


def take(
    scene: AnyScene, offer: Offer, named: Sequence[Creature] = (), *, free: bool = False
) -> None:
    table, held = scene.table, offers.held_for(scene.table, offer)
    assert held
    table.battle.offers.remove(offer)
    last = table.battle.last_attack
    if offer.trigger.interrupts:
        _play_again(scene, structs.replace(offer, is_free=free), held, last)
        return
    was = values.snapshot(table) if last and not MOMENTS[offer.trigger.when].is_timed else None
    occasion = offers.occasion_of(table, offer)
    if offer.trigger.to == "named":
        occasion.all_targets = named or _attacker_of(occasion, held)
    choose(scene, held, offer.trigger, [occasion], offer.cost, free=free)
    if was:
        last.answers.append(offer)
        _add_to(last, was, table)  # It is undone with the attack that brought it.


def _attacker_of(occasion: Occasion[Any], held: Held[Any]) -> list[Creature]:
    """Whom an offer is for that is taken without a name."""
    if occasion.attacker is None or occasion.attacker is held.bearer:
        raise Refused(f"Name whom {as_name(held.effect.name)} is used on.")
    return [occasion.attacker]


def choose(
    scene: AnyScene,
    held: Held[Any],
    trigger: Trigger,
    occasions: Sequence[Occasion[Any]],
    cost: int | None = None,
    *,
    free: bool = False,
) -> None:
    """Run a trigger at its owner's word. It is paid for once."""
    verbs = scene.table.vocabulary.verbs
    steps = triggers.begin(scene, held, trigger, occasions[0], cost, free=free)
    steps = tuple(it for it in steps if not verbs[it.verb].interrupts)
    for occasion in reversed(occasions):
        scene.waiting.appendleft(partial(triggers.run, scene, held, trigger, occasion, steps))
    scene.settle()


def _play_again(scene: AnyScene, offer: Offer, held: Held[Any], last: LastAttack | None) -> None:
    table, who = scene.table, held.bearer
    if last is None:  # A player's trial, which knows nothing of the attack.
        scene.emit(Triggered(who, held.effect.definition, is_chosen=True))
        scene.emit(TakenBack(who, offer.name, []))
        return
    involved = [_as_it_was_left(table, each, left) for each, left in last.conditions.items()]
    places = [
        it for it in last.before if not values.id_in(it) or values.id_in(it) in table.creatures
    ]
    since = {it: now for it in places if (now := values.value_at(table, it)) != last.after[it]}
    left_with = [(it, it.hp) for it in involved]
    offers.lapse(table)
    table.battle.last_attack = None
    for place in places:
        values.put(table, place, last.before[place])
    scene.sit_at(table)
    scene.waived = {*scene.waived, *last.waived}
    if last.is_followed and not _would_go_as_it_did(scene, last):
        raise _cannot_be_played_again("something that bears on it has changed since")
    answers = [
        (table.creatures[it.who], it.name) for it in last.answers if it.who in table.creatures
    ]
    scene.emit(TakenBack(who, offer.name, left_with, answers))
    _make_on_record(scene, _attack_of(table, last), [*last.taken, offer], last.rolls)
    if not offers.is_paid_for(scene, offer):
        raise Refused(f"{who.name} can no longer use {as_name(offer.name)} in that attack.")
    _do_on_top(scene, last, since)


def _would_go_as_it_did(scene: AnyScene, last: LastAttack) -> bool:
    """Who is in the battle, the house rules and the definitions are not taken back with it."""
    trial: AnyScene = Scene(scene.referee, copy_of(scene.table), Dice((), lowest))
    trial.waived = set(last.waived)
    _make_on_record(trial, _attack_of(trial.table, last), last.taken, last.rolls)
    again = trial.table.battle.last_attack
    return again is not None and again.outcome == last.outcome


def _do_on_top(scene: AnyScene, last: LastAttack, since: dict[str, Any]) -> None:
    """No rule runs for it, so it is refused wherever a rule might have had a say."""
    if not last.is_followed:
        return
    table, was = scene.table, values.snapshot(scene.table)
    replayed = {place: values.value_at(table, place) for place in since}
    for place, now in since.items():
        creature = table.creatures.get(values.id_in(place))
        if creature and not _can_go_on_top(creature, last, place, replayed[place], now):
            raise _cannot_be_played_again(f"{creature.name} has changed since")
    for place, now in since.items():
        values.put(table, place, values.moved_alike(replayed[place], last.after[place], now))
    for creature in filter(None, map(table.creatures.get, dict.fromkeys(map(values.id_in, since)))):
        creature.keep_within_caps()
        scene.emit(DoneOnTop(creature, f"{creature.id} hp" in since))
    scene.sit_at(table)
    _note_later_changes(table, was)


def _can_go_on_top(creature: Creature, last: LastAttack, place: str, value: Any, now: Any) -> bool:
    """A change of HP can, if the attack has become no worse."""
    first = last.after[place]
    if place == f"{creature.id} hp":
        return bool(value >= first)
    was_down = not last.conditions.get(creature.id, "up").startswith("up")
    return (creature.up or was_down) and not values.clashes(value, first, now)


def _cannot_be_played_again(why: str) -> Refused:
    return Refused(f"That attack cannot be played again: {why}. `undo` back to it first.")


def _standing(table: Table[Any], creature: Creature) -> str:
    where = "boxed" if creature.boxed else "fighting" if table.in_battle(creature) else "outside"
    return f"{creature.condition} {where}"


def _as_it_was_left(table: Table[Any], creature_id: int, condition: str) -> Creature:
    creature: Creature | None = table.creatures.get(creature_id)
    if creature is None or _standing(table, creature) != condition:
        what = f"{creature.name} is not as it left them" if creature else "one it involved is gone"
        raise _cannot_be_played_again(what)
    return creature


def _attack_of(table: Table[Any], last: LastAttack) -> Attack[Any]:
    name, user, move, targets, terms = last.declared
    rules: HitRules[Any] = table.vocabulary.hits[name]
    return Attack(
        rules,
        table.creatures.get(user),
        convert(move, rules.move_type),
        [table.creatures[each] for each in targets],
        convert(terms, rules.terms_type),
    )
