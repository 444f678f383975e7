"""What the conditions and amounts of the Pokémon games can ask."""

from collections.abc import Callable
from functools import partial
from typing import Any

from scarbook.effects.changes import changed, own_parts
from scarbook.effects.figures import SHARED_FACTS, SHARED_FIGURES, SHARED_HIT_FACTS, Viewpoint
from scarbook.effects.hits import Hit
from scarbook.effects.occasions import Occasion
from scarbook.effects.vocabulary import CreatureFact, Figure
from scarbook.engine.definitions import Definition, statuses_in
from scarbook.games.pokemon.arithmetic import STATS
from scarbook.games.pokemon.properties import is_affliction
from scarbook.games.pokemon.rules import aiming, deeds, held_items
from scarbook.games.pokemon.state import Pokemon, PokemonTable
from scarbook.wording import title

NAMED = "one that it names"
HitFact = Callable[[Occasion[Any]], bool]
HitRelation = Callable[[Any], bool]

FIGURES = {
    **SHARED_FIGURES,
    **{it: Figure(title(it), partial(PokemonTable.stat, stat=it)) for it in STATS},
    "level": Figure("level", lambda _, it: it.level or 0),
    "weight-class": Figure("weight class", PokemonTable.weight_class),
    "tick": Figure("Tick", lambda _, it: it.tick),
}


def _own_base(_: PokemonTable, hit: Occasion[Any]) -> int:
    """With the move's own changes, but none of an ability's."""
    plain = hit.move.damage_base if hit.move else 0
    if isinstance(hit, Hit):
        return hit.rolled.get((aiming.OWN_BASE, hit.target.id), plain)
    return plain


def _base(stat: str, _: PokemonTable, creature: Pokemon) -> int:
    return int(getattr(creature, stat.replace("-", "_")))


def _at_default(stat: str, table: PokemonTable, creature: Pokemon) -> int:
    items = [it for it in table.effects_on(creature) if it.definition.sort == "item"]
    stage = changed(0, own_parts(table, creature, f"{stat}-stage", items))
    return table.stat_at(creature, stat, stage)


def _raised(table: PokemonTable, creature: Pokemon) -> int:
    return sum(max(0, table.stage(creature, it)) for it in STATS)


def _percent_by_type(table: PokemonTable, hit: Occasion[Any]) -> int:
    plain = aiming.by_chart(table, hit).rounded_down(100) if hit.move else 100
    return hit.rolled.get((aiming.STEPPED, hit.target.id), plain) if isinstance(hit, Hit) else plain


PTU_FIGURES = {
    **FIGURES,
    **deeds.FIGURES,
    **{f"base-{it}": Figure(f"{title(it)} before stages", partial(_base, it)) for it in STATS},
    **{
        f"default-{it}": Figure(
            f"{title(it)} at its default stage", partial(_at_default, it), is_a_stat=True
        )
        for it in STATS
    },
    "misses": Figure("the number of misses", lambda _, it: len(it.all_targets) - it.hits, "use"),
    "speed-stage": Figure("Speed stage", partial(PokemonTable.stage, stat="speed"), is_a_stat=True),
    "raised-stages": Figure("stages above 0", _raised, is_a_stat=True),
    "initiative": Figure("initiative", PokemonTable.initiative, is_a_stat=True),
    "damage-base": Figure("the move's Damage Base", _own_base, "hit"),
    "type-percent": Figure("the percent by type", _percent_by_type, "hit"),
    "rolls-hit": Figure(
        "the number of rolls that hit",
        lambda _, it: aiming.d20s_from(it) if isinstance(it, Hit) else 0,
        "roll",
    ),
    "injury-ticks": Figure(
        "the target's Tick for each injury of the attacker's",
        lambda _, it: it.attacker.injuries * it.target.tick if it.attacker and it.target else 0,
        "other",
    ),
    "temp-hp": Figure("temporary HP", lambda _, it: it.temp_hp),
    "save": Figure("this turn's save", lambda _, it: getattr(it, "last_save", 0), "effect"),
}

OF_CREATURES: dict[str, CreatureFact] = {
    **SHARED_FACTS,
    "a trainer": lambda _, it: it.trainer,
    "a boss": lambda _, it: max(it.turns, it.all_bars) > 1,
}


def _is_afflicted(table: PokemonTable, creature: Pokemon, *, lastingly: bool = False) -> bool:
    afflictions = filter(is_affliction, map(table.definition_of, creature.statuses))
    return any(it.persistent or not lastingly for it in afflictions)


def _is_on_the_ground(table: PokemonTable, creature: Pokemon) -> bool:
    has = [it.name for it in table.effects_on(creature)]
    return "grounded" in has or not ("levitate" in has or "flying" in table.types_of(creature))


PTU_OF_CREATURES: dict[str, CreatureFact] = {
    **OF_CREATURES,
    "a boss of several turns": lambda _, it: it.turns > 1,
    "at full hp": lambda _, it: it.hp >= it.hp_cap,
    "afflicted": _is_afflicted,
    "lastingly afflicted": partial(_is_afflicted, lastingly=True),
    "holding an item": lambda table, it: held_items.held_by(table, it) is not None,
    "newly entered": lambda table, it: bool(table.battle) and it.id in table.battle.newcomers,
    "one that can roll": lambda _, it: any("rolls" in move.keywords for move in it.moves),
    "on the ground": _is_on_the_ground,
    "in the battle": lambda table, it: table.in_battle(it),
}


def _shares_a_type(view: Viewpoint, other: Pokemon) -> bool:
    types_of = view.table.vocabulary.types_of
    return not set(types_of(view.table, other)).isdisjoint(types_of(view.table, view.held.bearer))


PTU_RELATIONS = {**deeds.RELATIONS, "one that shares a type with it": _shares_a_type}


def _has_class(hit: Occasion[Any]) -> bool:
    """Damage that is typed has one only if the GM says so."""
    terms = hit.attack.terms if isinstance(hit, Hit) else None
    return bool(terms.has_class if isinstance(terms, aiming.Typed) else hit.move.has_class)


OF_HITS: dict[str, HitFact] = {
    **SHARED_HIT_FACTS,
    "damaging": lambda it: it.move.has_class,
    "physical": lambda it: _has_class(it) and not it.move.special,
    "special": lambda it: _has_class(it) and it.move.special,
    "a status move": lambda it: not it.move.has_class,
}
PTU_OF_HITS: dict[str, HitFact] = {
    **OF_HITS,
    "critical": lambda it: it.is_critical,
    "rolled for damage": lambda it: it.move.is_damaging,
    "able to miss": lambda it: it.move.ac is not None,
    "ranged": lambda it: (
        bool(it.move.range) and "melee" not in it.move.keywords and it.move.aim != "self"
    ),
    "for its user": lambda it: it.move.aim == "self",
    "for one ally": lambda it: it.move.aim == "ally" and not it.move.takes_several,
    "recoiling": lambda it: it.move.recoil is not None,
    "one with an effect range": lambda it: it.move.on is not None,
    "learnt": lambda it: bool(it.move.name) and not it.move.is_struggle,
    "borrowed": lambda it: bool(it.move.borrowed),
    "an answer": lambda it: isinstance(it, Hit) and it.attack.is_answer,
}


OF_THE_MOVE_ALONE = (
    *("damaging", "physical", "special", "a status move"),
    *("rolled for damage", "ranged", "for its user", "learnt"),
)


def _is_of_own_type(view: Any) -> bool:
    hit = view.occasion
    return hit.attacker is not None and hit.move.type in view.table.types_of(hit.attacker)


def _percent(view: Any) -> int:
    return _percent_by_type(view.table, view.occasion)


OF_HITS_AT_THE_TABLE: dict[str, HitRelation] = {
    "of its own type": _is_of_own_type,
    "super-effective": lambda view: _percent(view) > 100,
    "resisted": lambda view: 0 < _percent(view) < 100,
}


def _may_give(status: str, view: Viewpoint) -> bool:
    """By its effect range."""
    move = view.occasion.move
    entry = view.table.look_up("move", move.entry)
    given = statuses_in(move.does + (entry.all_steps if entry else ()))
    return move.on is not None and any(status in view.table.definition(it).names for it in given)


def is_about_a_move(status: Definition) -> bool:
    """As `disabled` is."""
    return any(NAMED in it.words for it in status.all_conditions)


def _is_named(view: Viewpoint) -> bool:
    status = view.held.effect.status
    return status is not None and view.occasion.move.name in status.named


def _is_known_to_the_source(view: Viewpoint) -> bool:
    source = view.who("source")
    return source is not None and source.move_called(view.occasion.move.name) is not None


def _is_aimed_at_it_too(view: Viewpoint) -> bool:
    targets = view.occasion.attack.targets if isinstance(view.occasion, Hit) else ()
    return any(it is view.held.bearer for it in targets)


def _is_aimed_at_its_side(view: Viewpoint) -> bool:
    use, side = view.occasion, view.held.bearer.in_party
    return any(it.in_party == side and it is not use.attacker for it in use.all_targets)


PTU_OF_HITS_AT_THE_TABLE: dict[str, HitRelation] = {
    **OF_HITS_AT_THE_TABLE,
    "useless by type": lambda view: _percent(view) == 0,
    "in its effect range": lambda view: aiming.is_in_effect_range(view.table, view.occasion),
    "aimed at it alone": lambda view: [*view.occasion.all_targets] == [view.held.bearer],
    "aimed at it too": _is_aimed_at_it_too,
    "aimed at its side": _is_aimed_at_its_side,
    NAMED: _is_named,
    "known to its giver": _is_known_to_the_source,
    **{
        f"one that can leave {it}": partial(_may_give, it)
        for it in ("burned", "flinched", "frozen", "poisoned")
    },
}
