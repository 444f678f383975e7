"""The gists of the Pokémon games' events."""

from scarbook.common.narration.gists import WORKING, Gist, Gists, harm
from scarbook.common.narration.narrator import Narration
from scarbook.games.pokemon import events
from scarbook.games.pokemon.rules.aiming import PokemonHit
from scarbook.games.pokemon.state import PokemonTable

NARRATION = Narration()
NARRATION.always(
    [WORKING],
    *(events.TicksCounted, events.DamageWorkedOut, events.SparedByRobust),
    *(events.TiesRolled, events.Reseated, events.CameFromTheBook),
)
NARRATION.always([None, WORKING], events.WeatherBegan)
NARRATION.always([Gist("opening")], events.MoveUsed)
NARRATION.always([Gist("wound", "injured")], events.MassivelyDamaged)
NARRATION.always([Gist("wound", "Heavily Injured")], events.HeavilyInjured)
NARRATION.always([Gist("wound", "down")], events.Downed)


def _blow(hit: PokemonHit, verb: str, how: str = "") -> Gists:
    assert hit.attacker
    return [Gist("blow", f"{hit.attacker.name}'s {hit.move.name} {verb} {hit.target.name}{how}.")]


@NARRATION.gist_of
def _move_missed(it: events.MoveMissed, table: PokemonTable) -> Gists:
    return _blow(it.hit, "misses")


@NARRATION.gist_of
def _move_hit(it: events.MoveHit, table: PokemonTable) -> Gists:
    verb = "grazes" if it.hit.though_missed == "graze" else "hits"
    if it.hit.move.has_class and not it.hit.aim.times.over:
        return _blow(it.hit, verb, ", to no effect")
    return _blow(it.hit, verb, " critically" * bool(it.rolled and it.rolled.is_critical))


@NARRATION.gist_of
def _damaged(it: events.Damaged, table: PokemonTable) -> Gists:
    """Harm that has a cause of its own is no part of a blow."""
    if it.cause.effect or it.cause.rule == "drain":
        return [Gist("harm"), None]
    return [harm(it.amount, it.victim.hp), None]


@NARRATION.gist_of
def _markers_reached(it: events.MarkersReached, table: PokemonTable) -> Gists:
    return [Gist("wound", "injured", it.count), WORKING]


@NARRATION.gist_of
def _cap_lowered(it: events.CapLowered, table: PokemonTable) -> Gists:
    return [WORKING if it.hp_before <= it.victim.hp else None]
