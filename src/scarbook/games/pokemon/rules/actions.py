"""What a move costs: a use of its frequency, and a Standard Action."""

from scarbook.effects.bans import forbidden, what_forbids
from scarbook.effects.hits import Attack
from scarbook.effects.status_words import state_of
from scarbook.engine.clock import day_of
from scarbook.engine.creatures import Held
from scarbook.engine.definitions import Trigger, any_step
from scarbook.errors import Refused
from scarbook.games.pokemon.bearing import is_an_ability
from scarbook.games.pokemon.events import Acting, ActionOwed, MoveUsed
from scarbook.games.pokemon.moves import PokemonMove
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.rules import damage, frequencies
from scarbook.games.pokemon.rules.frequencies import has_keyword_with
from scarbook.games.pokemon.rules.morale import then_morale
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
from scarbook.wording import Reason


def spend(
    scene: PokemonScene, user: Pokemon, name: str, move: PokemonMove | None, *, free: bool
) -> None:
    daily = frequencies.daily_called(user, name) if user.daily else None
    may_count = daily or (move and (scene.bearers or move.frequency != "at-will"))
    if may_count and not (free or (move and frequencies.is_set_up(user, move))):
        _count_use(scene.table, user, daily, move)
    scene.emit(MoveUsed(user, name if move else daily or name, daily is not None, free))


def _count_use(
    table: PokemonTable, user: Pokemon, daily: str | None, move: PokemonMove | None
) -> None:
    if move and frequencies.frequency_of(table, user, move)[0] != "at-will":
        frequencies.spend_use(table, user, move)
    if daily and not (move and move.frequency == "daily"):
        if daily in user.daily_spent:
            raise Refused(frequencies.has_spent(user, daily))
        user.daily_spent[daily] = day_of(table.now)


def why_unusable(table: PokemonTable, user: Pokemon, move: PokemonMove) -> str | None:
    if status := table.what_stops(user, move):
        return Reason(status, f"{user.name} {state_of(table, status)}.")
    return frequencies.why_spent(table, user, move)


def why_no_answer(
    table: PokemonTable, user: Pokemon, move: PokemonMove | None, actions: int
) -> str | None:
    """For a move that is offered, or an ability that takes a Standard Action."""
    if move is None:
        if status := table.what_stops(user):
            return f"{user.name} {state_of(table, status)}."
    elif reason := why_unusable(table, user, move) or _why_forbidden(table, user, move):
        return reason
    is_owing = table.battle and user.id in table.battle.owe_an_action
    if is_owing and (actions or (move and _is_an_interrupt(table, move))):
        return f"{user.name} has given up its next Standard Action already."
    return None


def why_unable(table: PokemonTable, held: Held[Pokemon], offered: Trigger) -> str | None:
    """An ability takes some action, which the helpless have only for a cure."""
    user, is_chosen = held.bearer, offered.when == "chosen"
    if not (is_chosen or (offered.interrupts and offered.limit)) or not is_an_ability(held.effect):
        return None
    status = table.what_stops(user)
    is_helpless = status and (is_chosen or table.effect_with(user, Property.NO_EVASION))
    is_a_cure = any_step(offered.all_steps, "cure", "relieve")
    return (
        f"{user.name} {state_of(table, status)}."
        if status and is_helpless and not is_a_cure
        else None
    )


def _why_forbidden(table: PokemonTable, user: Pokemon, move: PokemonMove) -> str | None:
    if not (own := [Held(user, it) for it in table.effects_on(user) if it.definition.bans]):
        return None
    rules = table.vocabulary.hits["move"]
    ban = what_forbids(table, Attack(rules, user, move, [], is_answer=True), own)
    return forbidden(ban, move) if ban else None


def pay_for_answer(
    scene: PokemonScene, user: Pokemon, move: PokemonMove | None, actions: int
) -> None:
    table = scene.table
    if move:
        _count_use(table, user, frequencies.daily_called(user, move.name), move)
    if actions and table.whose_turn() is user:
        standard_action(scene, user)
    elif actions or (move and _is_an_interrupt(table, move)):
        owe_an_action(scene, user)


def _is_an_interrupt(table: PokemonTable, move: PokemonMove) -> bool:
    is_free = has_keyword_with(table, move, Property.NO_STANDARD_ACTION)
    return not is_free and has_keyword_with(table, move, Property.TAKES_NEXT_ACTION)


def owe_an_action(scene: PokemonScene, user: Pokemon) -> None:
    if (battle := scene.table.battle) and scene.table.in_battle(user):
        if user.id not in battle.owe_an_action:
            battle.owe_an_action.append(user.id)
        scene.emit(ActionOwed(user, is_due=False))


def take_action_for(scene: PokemonScene, user: Pokemon, move: PokemonMove) -> None:
    """An Interrupt that is used out of turn takes the action of the next."""
    table = scene.table
    if move.keywords and has_keyword_with(table, move, Property.NO_STANDARD_ACTION):
        return
    if move.keywords and table.whose_turn() is not user and _is_an_interrupt(table, move):
        owe_an_action(scene, user)
    else:
        standard_action(scene, user)


def settle_owed_action(scene: PokemonScene, creature: Pokemon) -> None:
    """As its turn begins."""
    battle = scene.table.battle
    if battle and creature.id in battle.owe_an_action and creature.up:
        battle.owe_an_action.remove(creature.id)
        battle.gave_up_action = creature.id
        scene.emit(ActionOwed(creature, is_due=True))
        standard_action(scene, creature)


def standard_action(scene: PokemonScene, actor: Pokemon) -> None:
    """Outside a battle it costs nothing."""
    battle = scene.table.battle
    if battle is None:
        return
    if battle.turn == actor.id:
        battle.took_standard_action.append(actor.id)
    elif not scene.table.in_battle(actor):
        return
    battle.note_action(actor)
    if actor.heavily_injured and not actor.dead:
        with then_morale(scene, actor):
            damage.blow(scene, actor, actor.injuries, "loss", Acting("drain"))
