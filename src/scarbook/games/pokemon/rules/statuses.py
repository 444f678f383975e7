"""What statuses do to their bearer."""

from scarbook.engine.events import Cause
from scarbook.games.pokemon.rules import damage
from scarbook.games.pokemon.rules.damage import count_ticks
from scarbook.games.pokemon.state import Pokemon, PokemonScene

TICKING = ("burned", "poisoned")


def bite(scene: PokemonScene, bearer: Pokemon, spared: tuple[str, ...]) -> None:
    """The end of a turn: each status costs its Ticks, for as long as the bearer is up."""
    for status in list(bearer.statuses):
        if status.ticks and bearer.up and status.name not in spared:
            amount = count_ticks(scene, bearer, status.ticks)
            damage.blow(scene, bearer, amount, "loss", Cause("status", status.name))
