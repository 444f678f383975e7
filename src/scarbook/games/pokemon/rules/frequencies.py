"""How often a move may be used."""

from scarbook.engine.clock import day_of
from scarbook.engine.names import key
from scarbook.errors import Refused
from scarbook.games.pokemon.battle_state import UsedMove
from scarbook.games.pokemon.moves import Frequency, PokemonMove
from scarbook.games.pokemon.properties import Property
from scarbook.games.pokemon.state import Pokemon, PokemonTable
from scarbook.wording import Reason

SETTING_UP = "setting up"


def has_keyword_with(table: PokemonTable, move: PokemonMove, property_: Property) -> bool:
    for name in move.keywords:
        if (keyword := table.look_up("keyword", name)) and property_ in keyword.properties:
            return True
    return False


def lacks_a_base(table: PokemonTable, move: PokemonMove) -> bool:
    return not move.is_damaging and has_keyword_with(table, move, Property.NEEDS_A_DAMAGE_BASE)


def is_set_up(user: Pokemon, move: PokemonMove) -> bool:
    """Its next use is then the second half of the last one."""
    for status in user.statuses:
        if status.name == SETTING_UP:
            return move.name in status.named
    return False


def frequency_of(table: PokemonTable, user: Pokemon, move: PokemonMove) -> tuple[Frequency, int]:
    """With its uses."""
    is_lowered = table.effect_with(user, Property.LOWERS_FREQUENCIES)
    if not is_lowered or move.frequency == "daily" or move.is_struggle:
        return move.frequency, move.uses
    return "eot" if move.frequency == "at-will" else "scene", 1 if move.uses <= 2 else move.uses


def has_spent(user: Pokemon, name: str) -> str:
    return Reason(
        "used up", f"{user.name} has spent {name}. An Extended Rest or a Center restores it."
    )


def daily_called(user: Pokemon, name: str) -> str | None:
    """Its name on the user's list of Daily moves, learnt or not."""
    return next((it for it in user.daily if key(it) == key(name)), None) if user.daily else None


def why_spent(table: PokemonTable, user: Pokemon, move: PokemonMove) -> str | None:
    """Why its frequency does not allow it now."""
    if user.statuses and is_set_up(user, move):
        return None
    if move.is_spent or (user.daily_spent and daily_called(user, move.name) in user.daily_spent):
        return has_spent(user, move.name)
    battle, (frequency, uses) = table.battle, frequency_of(table, user, move)
    if frequency == "at-will" or battle is None:
        return None
    who, name = user.id, key(move.name)
    turns = [it.turn for it in battle.moves_used if it.user == who and it.move == name]
    if not (turns and table.in_battle(user)):
        return None
    allowed = {"daily": 1, "scene": uses}.get(frequency)
    if allowed and len(turns) >= allowed:
        return Reason("used up", f"{user.name} has used {move.name} as often as one battle allows.")
    if turns[-1] >= battle.turns_begun[user.id] - 1:
        return Reason(
            "every other turn", f"{user.name} cannot use {move.name} on two turns running."
        )
    return None


def spend_use(table: PokemonTable, user: Pokemon, move: PokemonMove) -> None:
    """Count one use of a move that has a frequency."""
    if reason := why_spent(table, user, move):
        raise Refused(f"{reason} --free allows it.")
    if move.frequency == "daily":
        move.used, move.used_on = move.used + 1, day_of(table.now)
    if (battle := table.battle) and table.in_battle(user):
        turn = battle.turns_begun.setdefault(user.id, 0)
        battle.moves_used.append(UsedMove(user.id, key(move.name), turn))
