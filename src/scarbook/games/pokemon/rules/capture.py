"""The capture rate of Pokémon Tabletop United."""

from scarbook.engine.creatures import Effect
from scarbook.games.pokemon.properties import is_affliction
from scarbook.games.pokemon.state import Pokemon, PokemonTable


def capture_terms(table: PokemonTable, creature: Pokemon) -> list[tuple[str, int]]:
    """What the rate is made of, by name. It is empty for one that cannot be caught."""
    is_wild = creature.side == "foe" and creature.owner is None and not creature.trainer
    if creature.level is None or not is_wild or not creature.up or creature.bars > 1:
        return []
    terms = [
        ("level", 100 - 2 * creature.level),
        ("HP", _for_hp(creature)),
        ("evolutions", 10 * (creature.evolutions - 1)),
        ("injuries", 5 * creature.injuries),
    ]
    return terms + [(it.name, _for_effect(table, it)) for it in table.effects_on(creature)]


def capture_rate(table: PokemonTable, creature: Pokemon) -> int | None:
    terms = capture_terms(table, creature)
    return sum(value for _, value in terms) if terms else None


def _for_hp(creature: Pokemon) -> int:
    if creature.hp == 1:
        return 30
    quarters = sum(4 * creature.hp > each * creature.max_hp for each in (1, 2, 3))
    return 15 - 15 * quarters


def _for_effect(table: PokemonTable, effect: Effect) -> int:
    if effect.definition.capture is not None:
        return effect.definition.capture
    if effect.status is None or not is_affliction(effect.definition):
        return 0
    return 10 if effect.definition.persistent else 5
