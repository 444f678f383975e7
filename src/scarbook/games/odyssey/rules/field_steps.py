"""The steps that change who stands where, who acts, and what an attack is."""

from functools import partial

from msgspec import structs

from scarbook.common.commands.creatures import numbered
from scarbook.effects import arguments
from scarbook.effects.steps import Landing
from scarbook.effects.vocabulary import Verb
from scarbook.engine import order
from scarbook.engine.definitions import Steps
from scarbook.games.odyssey.elements import COLORLESS
from scarbook.games.odyssey.events import AttackBecame, ElementChanged, Scanned, Spawned
from scarbook.games.odyssey.properties import Property
from scarbook.games.odyssey.rules import arguments as own
from scarbook.games.odyssey.rules import rows, stand_ins, turns, warriors
from scarbook.games.odyssey.rules.copying import copy
from scarbook.games.odyssey.rules.stand_ins import RANDOM
from scarbook.games.odyssey.state import Character, OdysseyScene, OdysseyTable
from scarbook.games.odyssey.the_book import BOOK
from scarbook.wording import as_name

Lands = Landing[Character]
_COPIED = {
    "allies": "one ability that an ally",
    "enemies": "one ability that an enemy",
    "target": "each ability that it",
}
_RANDOM_STATISTIC = "random statistic"


def if_fighting(table: OdysseyTable, target: Character) -> bool:
    return target.up and table.in_battle(target)


def _move(scene: OdysseyScene, it: Lands) -> None:
    row = rows.OTHER[it.target.row] if it.step.name == "other" else it.step.name
    rows.move_to(scene, it.target, row, it.origin.user)


def _element_meant(scene: OdysseyScene, it: Lands, whose: Character) -> str:
    if it.step.name == RANDOM:
        return stand_ins.draw(scene, whose, "random element", BOOK.lists["element"])
    return stand_ins.meant_by_step(scene.table, it, whose)


def _change_element(scene: OdysseyScene, it: Lands) -> None:
    target = it.target
    if (new := _element_meant(scene, it, target).replace(COLORLESS, "")) != target.element:
        old, target.element, target.innate = target.element, new, True
        target.colour_shell(old)
        scene.emit(ElementChanged(target))


def _with_random_stats(steps: Steps) -> Steps:
    return tuple(
        structs.replace(it, name=RANDOM) if it.verb in ("charm", "hex") else it for it in steps
    )


def _become(scene: OdysseyScene, it: Lands) -> None:
    use, what = it.origin.occasion, it.step.name
    assert use.attacker
    if what == _RANDOM_STATISTIC:
        use.move = structs.replace(use.move, does=_with_random_stats(use.move.does))
        return
    if what in ("physical", "magical"):
        use.move = structs.replace(use.move, deals=what if use.move.sort_of_damage else "")
    else:
        what = _element_meant(scene, it, use.attacker)
        use.move = structs.replace(use.move, element=what)
    scene.emit(AttackBecame(use.attacker, use.move.name, what))


def _sap(scene: OdysseyScene, it: Lands) -> None:
    it.origin.occasion.move = structs.replace(it.origin.occasion.move, hits_mp=True)


def _scan(scene: OdysseyScene, it: Lands) -> None:
    is_blocked = scene.table.effect_with(it.target, Property.UNSCANNABLE) is not None
    scene.emit(Scanned(it.origin.user or it.target, it.target, is_blocked))


def _spawn(scene: OdysseyScene, it: Lands) -> None:
    """It can be hit at once, and acts from the next round on."""
    table, maker = scene.table, it.origin.user or it.target
    if not table.in_battle(maker):
        return
    warrior = warriors.warriors()[it.step.name][0]
    newcomer = warriors.model_of(table, warrior)
    newcomer.name = next(numbered(table, as_name(warrior.name)))
    newcomer.side, newcomer.hidden = "ally" if maker.in_party else "foe", maker.hidden
    scene.admit([newcomer])
    order.join(scene, newcomer)
    turns.ongoing(scene).had_turn.append(newcomer.id)
    scene.emit(Spawned(newcomer))


def _vanish(scene: OdysseyScene, character: Character) -> None:
    if scene.table.in_battle(character):
        rows.depart(scene, character)
        character.boxed = not character.is_hero


def _leave(scene: OdysseyScene, it: Lands) -> None:
    if scene.table.whose_turn() is it.target:  # No step passes the turn.
        turns.ongoing(scene).fleeing.append(it.target.id)
    else:
        scene.waiting.append(partial(_vanish, scene, it.target))


FIELD_VERBS = {
    "move": Verb(
        own.one_of(("other", "front", "back"), "a row", "ROW"),
        "goes to the {} row",
        "Goes to a row",
        _move,
        "It goes to the `front`, the `back` or the `other` row, for no AP.",
        if_fighting,
    ),
    "ap": Verb(
        arguments.AMOUNT,
        "gains {} to use at once",
        "Gains AP",
        lambda scene, it: turns.grant_ap(scene, it.target, it.number),
        "It gives AP that last until the turn that is on ends.",
        if_fighting,
        helps="boost",
        pool="AP",
    ),
    "element": Verb(
        own.one_of((*own.ANY_ELEMENT, RANDOM), "an element", "ELEMENT"),
        "changes its element to {}",
        "Changes element",
        _change_element,
        "It changes a creature's own element, and that of its own Shell.",
    ),
    "scan": Verb(
        arguments.NOTHING,
        "is scanned",
        "Is scanned",
        _scan,
        "The user's side learns its HP, MP, Shell and element.",
        always_tells=True,
    ),
    "spawn": Verb(
        own.WARRIOR,
        "brings forth a new {} for the user's side",
        "Brings forth",
        _spawn,
        "A creature of the book joins the battle, and acts from the next round on.",
        lambda table, it: table.in_battle(it),
        helps="boost",
        always_tells=True,
    ),
    "copy": Verb(
        structs.replace(
            own.one_of(tuple(_COPIED), "whose abilities can be copied", "WHOSE"),
            in_words=lambda step, _: _COPIED[step.name],
        ),
        "lets the user copy, at no cost, {} has used since the user's last turn",
        "Is copied",
        lambda scene, it: copy(scene, it.origin.user or it.target, it.step.name, it.target),
        "In this turn the user can use one ability that its `allies` or its `enemies` have just "
        "used, or all of the `target`'s, at no cost. It is only for an ability.",
        always_tells=True,
    ),
    "leave": Verb(
        arguments.NOTHING,
        "leaves the battle",
        "Leaves the battle",
        _leave,
        "On its own turn, it stays until the round ends.",
        if_fighting,
    ),
    "free": Verb(
        arguments.MOVE,
        "can use {} at no cost",
        "Has a free use of",
        lambda *_: None,
        "Only in an offer, which is taken by using that move on whomever its owner names. "
        "In a move, `free this` is a repeat on another target.",
        moments=(),
    ),
    "become": Verb(
        own.one_of(
            (*own.ANY_ELEMENT, RANDOM, "physical", "magical", _RANDOM_STATISTIC),
            "something that an ability can become",
            "WHAT",
        ),
        "the ability goes by {}",
        "Changes the ability",
        _become,
        "For this use, the ability has that element or sort of damage, or a `random statistic`.",
        moments=("using",),
        interrupts=True,
        is_a_trade=True,
        has_subject=False,
    ),
    "sap": Verb(
        arguments.NOTHING,
        "the damage goes to the target's MP",
        "Damages MP",
        _sap,
        "The attack's damage is dealt to MP, and not to a Shell or HP.",
        moments=("hitting",),
        interrupts=True,
        is_a_trade=True,
        has_subject=False,
    ),
}
