"""Making an attack so that an offer can take it back, and taking offers.

The battle keeps what the attack changed, value by value. To take it back is to restore those
values and play it again. Whatever was done to them in between is then done on top.
"""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import Any

from msgspec import Struct, convert, json, msgpack, structs

from scarbook.effects import offers, triggers
from scarbook.effects.events import TakenBack, Triggered
from scarbook.effects.hits import Attack, HitRules, effects_in
from scarbook.effects.occasions import MOMENTS, Held, Occasion
from scarbook.engine.battle import LastAttack, Offer
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import Definition, Trigger
from scarbook.engine.dice import KeptRoll, Tape
from scarbook.engine.scene import AnyScene
from scarbook.engine.table import Table
from scarbook.errors import Refused
from scarbook.wording import as_name

_OF_OFFERS = ("offers", "last_attack")


def make_attack(scene: AnyScene, attack: Attack[Any]) -> None:
    """For a command, once the attack is paid for."""
    if (battle := scene.table.battle) and battle.offers:
        offers.lapse(scene.table)
    if battle and (scene.bearers or attack.move.entry) and _could_be_changed(scene, attack):
        _make_on_record(scene, attack)
    else:
        attack.rules.around(scene, attack)


def make_for_good(scene: AnyScene, attack: Attack[Any]) -> None:
    """For a trial in which offers are made and none is taken, so that no record is needed."""
    scene.memory[offers.TAKEN] = ()
    attack.rules.around(scene, attack)
    scene.settle()


def _could_be_changed(scene: AnyScene, attack: Attack[Any]) -> bool:
    """By those whom it involves, or by anybody if a trigger could turn it on somebody else."""
    table, owners = scene.table, scene.bearers.having(_can_interrupt_by_choice)
    if not (owners or attack.move.entry):
        return False
    held = list(effects_in(scene, attack))
    if any(_could_involve_others(table, attack, it) for it in held):
        held += [Held(it, effect) for it in owners for effect in triggers.effects_of(table, it)]
    return any(
        trigger.is_offer and trigger.interrupts and not offers.why_not(table, it, trigger, 0)
        for it in held
        for trigger in it.effect.definition.triggers
    )


def _can_interrupt_by_choice(definition: Definition) -> bool:
    return any(it.is_offer and it.interrupts for it in definition.triggers)


def _could_involve_others(table: Table[Any], attack: Attack[Any], held: Held[Any]) -> bool:
    definition, parties = held.effect.definition, (attack.user, *attack.targets)
    return bool(definition.triggers) and (
        all(it is not held.bearer for it in parties)
        or table.vocabulary.on_others in definition.properties
        or any(it.to not in ("self", "attacker", "target") for it in definition.triggers)
    )


def _make_on_record(
    scene: AnyScene,
    attack: Attack[Any],
    taken: Sequence[Offer] = (),
    rolls: Sequence[KeptRoll] = (),
) -> None:
    table, was = scene.table, _snapshot(scene.table)
    user, targets = attack.user, [each.id for each in attack.targets]
    declared = _plain([attack.rules.name, user and user.id, attack.move, targets, attack.terms])
    scene.tape, scene.memory[offers.TAKEN] = Tape(rolls), taken
    attack.rules.around(scene, attack)
    scene.settle()
    tape, scene.tape = scene.tape, None
    del scene.memory[offers.TAKEN]
    if any(offer.trigger.interrupts for offer in table.battle.offers):
        last = table.battle.last_attack = LastAttack(
            declared=declared, rolls=tape.rolls, before={}, after={}, taken=list(taken)
        )
        last.conditions = {
            it.id: _standing(table, it) for it in filter(None, [user, *attack.targets])
        }
        _add_to(last, was, table)


def _snapshot(table: Table[Any]) -> dict[str, bytes]:
    """Few are ever read again, so the records stay packed."""
    return {name: msgpack.encode(record) for name, record in _records(table).items()}


def _records(table: Table[Any]) -> dict[str, Any]:
    return {"battle": table.battle} | {str(it.id): it for it in table if not it.boxed}


def _differences(was: dict[str, bytes], table: Table[Any]) -> Iterator[tuple[str, Any, Any]]:
    for name, now in _records(table).items():
        if name in was and was[name] != msgpack.encode(now):
            then = msgpack.decode(was[name], type=type(now))
            for field in now.__struct_fields__:
                old, new = getattr(then, field), getattr(now, field)
                if old != new and field not in _OF_OFFERS:
                    yield f"{name} {field}", _plain(old), _plain(new)


def _plain(value: Any) -> Any:
    """As it is after the file has been read again."""
    return json.decode(json.encode(value))


def _add_to(last: LastAttack, was: dict[str, bytes], table: Table[Any]) -> None:
    for place, old, new in _differences(was, table):
        last.before.setdefault(place, old)
        last.after[place] = _moved_alike(last.after.get(place, old), old, new)
        if (creature := table.creatures.get(_id_in(place))) is not None:
            last.conditions[creature.id] = _standing(table, creature)


def _id_in(place: str) -> int:
    name = place.split()[0]
    return int(name) if name.isdecimal() else 0


def _moved_alike(value: Any, old: Any, new: Any) -> Any:
    """The value, changed as `old` was changed into `new`."""
    if old == new or value == old:
        return value if old == new else new
    if all(type(it) is int for it in (value, old, new)):
        return value + new - old
    if all(isinstance(it, list) for it in (value, old, new)):
        gone = [_known_by(it) for it in old if it not in new]
        come = [it for it in new if it not in old]
        displaced = gone + [_known_by(it) for it in come]
        return [it for it in value if _known_by(it) not in displaced] + come
    if all(isinstance(it, dict) for it in (value, old, new)) and _are_counts(value, old, new):
        moved = {it: value.get(it, 0) + new.get(it, 0) - old.get(it, 0) for it in value | old | new}
        return {name: count for name, count in moved.items() if count}
    return new


def _known_by(item: Any) -> Any:
    return item.get("name", item) if isinstance(item, dict) else item


def _are_counts(*tables: dict[str, Any]) -> bool:
    return all(type(it) is int for table in tables for it in table.values())


@cache
def _types_of(record: type[Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in structs.fields(record)}


def _get(table: Table[Any], place: str) -> Any:
    name, field = place.split()
    return _plain(getattr(table.creatures[int(name)] if _id_in(place) else table.battle, field))


def _put(table: Table[Any], place: str, value: Any) -> None:
    """In the record itself, which others may be holding."""
    name, field = place.split()
    record: Any = table.creatures[int(name)] if _id_in(place) else table.battle
    wanted = _types_of(record.__class__)[field]
    setattr(record, field, json.decode(json.encode(value), type=wanted))


def take(scene: AnyScene, offer: Offer, *, free: bool = False) -> None:
    table, held = scene.table, offers.held_for(scene.table, offer)
    assert held
    table.battle.offers.remove(offer)
    last = table.battle.last_attack
    if offer.trigger.interrupts:
        _play_again(scene, structs.replace(offer, is_free=free), held, last)
        return
    was = _snapshot(table) if last and not MOMENTS[offer.trigger.when].is_timed else None
    attacker, target = (table.creatures.get(it) for it in (offer.attacker, offer.target))
    occasion = Occasion(attacker=attacker, target=target, damage=offer.damage, roll=offer.roll)
    choose(scene, held, offer.trigger, [occasion], offer.cost, free=free)
    if was:
        _add_to(last, was, table)  # It is undone with the attack that brought it.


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
    meanwhile = {place: (value, _get(table, place)) for place, value in last.after.items()}
    left_with = [(it, it.hp) for it in involved]
    offers.lapse(table)
    table.battle.last_attack = None
    for place, value in last.before.items():
        _put(table, place, value)
    scene.sit_at(table)
    scene.emit(TakenBack(who, offer.name, left_with))
    _make_on_record(scene, _attack_of(table, last), [*last.taken, offer], last.rolls)
    if not scene.memory.pop((offers.TAKEN, offer), False):
        raise Refused(f"{who.name} can no longer use {as_name(offer.name)} in that attack.")
    for place, (old, new) in meanwhile.items():
        if old != new:
            _put(table, place, _moved_alike(_get(table, place), old, new))
            scene.sit_at(table)
    for creature in involved:
        creature.keep_within_caps()


def _standing(table: Table[Any], creature: Creature) -> str:
    where = "boxed" if creature.boxed else "fighting" if table.in_battle(creature) else "outside"
    return f"{creature.condition} {where}"


def _as_it_was_left(table: Table[Any], creature_id: int, condition: str) -> Creature:
    creature: Creature | None = table.creatures.get(creature_id)
    if creature is None or _standing(table, creature) != condition:
        what = f"{creature.name} is not as it left them" if creature else "one it involved is gone"
        raise Refused(f"That attack cannot be played again: {what}. `undo` back to it first.")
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
