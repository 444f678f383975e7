"""The weather, and the other effects that lie on a whole battle or on one side of it."""

from scarbook.engine import timers
from scarbook.engine.creatures import Status
from scarbook.engine.timers import start_timer
from scarbook.errors import Refused
from scarbook.games.pokemon.battle_state import FieldEffect, PokemonBattle
from scarbook.games.pokemon.events import (
    FieldEffectBegan,
    FieldEffectEnded,
    WeatherBegan,
    WeatherEnded,
)
from scarbook.games.pokemon.state import Pokemon, PokemonScene
from scarbook.wording import quoted

WEATHER_LASTS = 5
CLEAR = "clear"


def set_weather(scene: PokemonScene, battle: PokemonBattle, name: str, rounds: int = 0) -> None:
    if name == CLEAR:
        scene.emit(WeatherEnded(battle.weather.name if battle.weather else None))
        battle.weather = None
        return
    rounds = rounds or WEATHER_LASTS
    battle.weather = Status(name=name, timer=start_timer(scene.table, rounds))
    if (weather := scene.table.weather()) is None:
        raise Refused(f"No weather is called {quoted(name)}.")
    scene.sit_at(scene.table)
    scene.emit(WeatherBegan(weather, rounds))


def lay(
    scene: PokemonScene, battle: PokemonBattle, name: str, rounds: int, by: Pokemon, *, on_all: bool
) -> None:
    """One that is there already starts over, or gains a stack."""
    table, side = scene.table, None if on_all else by.in_party
    old = next((it for it in battle.field if (it.name, it.of_party) == (name, side)), None)
    timer = start_timer(table, rounds) or timers.usual_timer(table, by, name)
    new = FieldEffect(name=name, of_party=side, timer=timer, source=by.id)
    new.is_secret = side is False and by.unseen
    if old and (stacks := table.definition(name).stacks):
        new.count = min(old.count + 1, stacks - 1)
    battle.field = [*(it for it in battle.field if it is not old), new]
    scene.sit_at(table)
    scene.emit(FieldEffectBegan(new))


def lift(scene: PokemonScene, ended: list[FieldEffect]) -> None:
    if (battle := scene.table.battle) and ended:
        battle.field = [it for it in battle.field if it not in ended]
        for it in ended:
            scene.emit(FieldEffectEnded(it))


def run_out(scene: PokemonScene, battle: PokemonBattle) -> None:
    """As the order comes to a place."""

    def is_over(it: Status | None) -> bool:
        return bool(it and it.timer and timers.has_run_out(scene.table, battle, it.timer))

    if is_over(battle.weather):
        set_weather(scene, battle, CLEAR)
    lift(scene, list(filter(is_over, battle.field)))
