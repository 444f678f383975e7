"""The steps by which a move is used, copied, borrowed or answered."""

from collections.abc import Sequence
from functools import partial

from msgspec import structs

from scarbook.common.events import DidNothing
from scarbook.effects import triggers, verbs
from scarbook.effects.bans import forbidden, what_forbids
from scarbook.effects.changes import changed
from scarbook.effects.events import NoSuchMove
from scarbook.effects.hits import Attack, Hit, effects_in, strike
from scarbook.effects.steps import timer_of
from scarbook.engine.events import Reminded
from scarbook.engine.statuses import end_status
from scarbook.engine.table import copy_of
from scarbook.games.pokemon.battle_state import Affliction
from scarbook.games.pokemon.events import MoveBecame, MovesBorrowed
from scarbook.games.pokemon.moves import PokemonMove
from scarbook.games.pokemon.rules import picks, statuses
from scarbook.games.pokemon.rules.aiming import Adjustments, as_used
from scarbook.games.pokemon.rules.frequencies import lacks_a_base
from scarbook.games.pokemon.rules.hits import MOVE
from scarbook.games.pokemon.rules.picks import PICK, meant
from scarbook.games.pokemon.rules.steps import VERBS, Lands
from scarbook.games.pokemon.state import Pokemon, PokemonScene
from scarbook.games.pokemon.type_chart import TYPES


def bearer_of(it: Lands) -> Pokemon:
    return it.origin.held.bearer if it.origin.held else it.origin.user or it.target


def become(scene: PokemonScene, it: Lands) -> None:
    use, new = it.origin.occasion, meant(scene, it, it.step.name)
    if new in TYPES and new != use.move.type:
        use.move = structs.replace(use.move, type=new)
        scene.emit(MoveBecame(bearer_of(it), use.move, is_another=False))


def _move_of(scene: PokemonScene, it: Lands, *knowers: Pokemon | None) -> PokemonMove | None:
    name = meant(scene, it, it.step.name)
    if (move := picks.move_named(scene.table, name, *knowers) if name else None) is None:
        scene.emit(NoSuchMove(bearer_of(it), name) if name else DidNothing(it.target, "move"))
    return move


def perform(scene: PokemonScene, it: Lands) -> None:
    """A move that is copied from the first target goes to any others that are named."""
    use, user = it.origin.occasion, bearer_of(it)
    move = _move_of(
        scene, it, user, use.target, *scene.table.team(scene.table.owner_of(user) or user)
    )
    entry = move and scene.table.look_up("move", move.entry)
    if move is None or (entry and entry.has_step("perform")):
        use.is_blocked = True
        return
    assert isinstance(use, Hit)
    ac = changed(move.ac or 0, use.changes_in(scene).to("ac", of_the_move=True)) or None
    scene.memory[PICK], use.move = "", as_used(structs.replace(move, ac=ac), use.attack.terms)
    if it.origin.held and picks.PICKS[it.origin.held.effect.definition.pick or "type"].looks_back:
        use.all_targets = use.all_targets[1:] or use.all_targets
    if move.aim in ("self", "ally"):
        allies = [each for each in use.all_targets if each.in_party == user.in_party]
        use.all_targets = allies if allies and move.aim == "ally" else [user]
    scene.emit(MoveBecame(user, move, is_another=True))
    attack = structs.replace(use.attack, move=use.move, targets=use.all_targets)
    ban = what_forbids(scene.table, attack, effects_in(scene, attack))
    if ban and not attack.terms.free:
        use.is_blocked = True
        scene.emit(Reminded(user, str(forbidden(ban, move)), it.origin.cause))
        scene.emit(DidNothing(user, "move"))
        return
    pick = picks.PICKS.get(entry.pick) if entry else None
    if pick and pick.is_needed and not pick.is_random:
        text = f"Nobody is asked what {move.name} picks, so it takes the first that it could."
        scene.emit(Reminded(user, text, it.origin.cause))
    if lacks_a_base(scene.table, use.move):
        text = f"{move.name} needs its Damage Base, so `amend` this with --db."
        scene.emit(Reminded(user, text, it.origin.cause))


def _answer(scene: PokemonScene, user: Pokemon, move: PokemonMove, target: Pokemon) -> None:
    if target.up:
        verbs.make_free(scene, user, move, [user if move.aim == "self" else target])


def use(scene: PokemonScene, it: Lands) -> None:
    user, occasion = bearer_of(it), it.origin.occasion
    knowers = [occasion.attacker] if it.step.name == picks.MOVE else [user]
    if move := _move_of(scene, it, *knowers):
        if move.takes_all:
            VERBS["use"].run(scene, it)
        else:
            scene.waiting.append(partial(_answer, scene, user, move, it.target))


def interrupt(scene: PokemonScene, it: Lands) -> None:
    hit, user = it.origin.occasion, bearer_of(it)
    if move := _move_of(scene, it, hit.attacker if it.step.name == picks.MOVE else user):
        _answer(scene, user, move, it.target)
        if hit.attacker and (not hit.attacker.up or scene.table.what_stops(hit.attacker)):
            verbs.block(scene, it)


def suffer(scene: PokemonScene, it: Lands) -> None:
    source = it.origin.source
    if source and (move := _move_of(scene, it, source)):
        attack = Attack(MOVE, source, move, [it.target], Adjustments(), is_answer=True)
        scene.waiting.append(partial(strike, scene, attack))


def shield(scene: PokemonScene, it: Lands) -> None:
    """One against a whole use keeps off all its hits, but not what it does to its user."""
    hit, held = it.origin.occasion, it.origin.held
    assert held
    against = structs.replace(hit, status=held.effect.name, all_targets=[held.bearer])
    if hit.attacker:
        triggers.interrupt(scene, "shielded", hit.attacker, against)
    if against.is_blocked:
        hit.ignored += (held.effect.name,)
        return
    verbs.block(scene, it)
    if hit.all_targets:
        hit.all_targets, hit.is_blocked = [], False


def dodge(scene: PokemonScene, it: Lands) -> None:
    it.origin.occasion.is_dodged, it.origin.occasion.though_missed = True, ""


def borrow(scene: PokemonScene, it: Lands) -> None:
    """The status that it gives is what the moves last by."""
    table, user, model, step = scene.table, bearer_of(it), it.target, it.step
    given = Affliction(name=step.name, source=model.id, timer=timer_of(scene, step, user, user))
    moves: Sequence[PokemonMove | None] = model.moves
    if step.naming:
        moves = [picks.move_named(table, meant(scene, it, step.naming), model)]
    else:
        given.named, given.amount = tuple(picks.abilities_of(table, model)), model.weight_class
    end_status(scene, "status", user, step.name)
    statuses.afflict(scene, user, given)
    new = [copy_of(each) for each in moves if each and not user.move_called(each.name)]
    if user.has(step.name):
        user.moves = user.moves + [
            structs.replace(each, borrowed=step.name, used=0, used_on=0) for each in new
        ]
        scene.bearers.watch(user)
        scene.emit(MovesBorrowed(user, model, [each.name for each in new]))
