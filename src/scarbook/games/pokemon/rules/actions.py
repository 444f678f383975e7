"""What a move costs: a use of its frequency, and a Standard Action."""

from scarbook.engine.clock import day_of
from scarbook.errors import Refused
from scarbook.games.pokemon.events import Acting, ActionOwed, MoveUsed
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.rules import damage, frequencies
from scarbook.games.pokemon.rules.morale import then_morale
from scarbook.games.pokemon.state import Pokemon, PokemonMove, PokemonScene, PokemonTable


def spend(
    scene: PokemonScene, user: Pokemon, name: str, move: PokemonMove | None, *, free: bool
) -> None:
    daily = frequencies.daily_called(user, name) if user.daily else None
    if not free and (daily or (move and move.frequency != "at-will")):
        _count_use(scene.table, user, daily, move)
    scene.emit(MoveUsed(user, name if move else daily or name, daily is not None, free))


def _count_use(
    table: PokemonTable, user: Pokemon, daily: str | None, move: PokemonMove | None
) -> None:
    if move and move.frequency != "at-will":
        frequencies.spend_use(table, user, move)
    if daily and not (move and move.frequency == "daily"):
        if daily in user.daily_spent:
            raise Refused(frequencies.has_spent(user, daily))
        user.daily_spent[daily] = day_of(table.now)


def why_unusable(table: PokemonTable, user: Pokemon, move: PokemonMove) -> str | None:
    if status := table.what_stops(user):
        return f"{user.name} is {status}."
    return frequencies.why_spent(table, user, move)


def why_no_answer(table: PokemonTable, user: Pokemon, move: PokemonMove, _: int) -> str | None:
    """For a move that is offered."""
    if reason := why_unusable(table, user, move):
        return reason
    if table.battle and user.id in table.battle.owe_an_action and _takes_an_action(table, move):
        return f"{user.name} has given up its next Standard Action already."
    return None


def pay_for_answer(scene: PokemonScene, user: Pokemon, move: PokemonMove, _: int) -> None:
    table = scene.table
    _count_use(table, user, frequencies.daily_called(user, move.name), move)
    if table.battle and _takes_an_action(table, move):
        table.battle.owe_an_action.append(user.id)
        scene.emit(ActionOwed(user, is_due=False))


def _takes_an_action(table: PokemonTable, move: PokemonMove) -> bool:
    keywords = filter(None, (table.look_up("keyword", it) for it in move.keywords))
    return any(Property.TAKES_NEXT_ACTION in it.properties for it in keywords)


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
