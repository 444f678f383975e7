"""The words from which the Pokémon games' effects are made."""

from functools import partial
from typing import Any

from msgspec import structs

from scarbook.effects.changes import ATTACKS
from scarbook.effects.figures import SHARED_FACTS, SHARED_FIGURES, SHARED_HIT_FACTS
from scarbook.effects.hits import Hit
from scarbook.effects.occasions import Occasion
from scarbook.effects.reading import built_in
from scarbook.effects.vocabulary import Costs, Figure, Number, Vocabulary
from scarbook.engine.amounts import Multiplier
from scarbook.games.pokemon.amounts import PokemonQuantity, WithoutDamageBases
from scarbook.games.pokemon.arithmetic import STAGED, STATS
from scarbook.games.pokemon.properties import PROPERTIES, PTU_PROPERTIES, Property
from scarbook.games.pokemon.rules import actions
from scarbook.games.pokemon.rules.aiming import Typed
from scarbook.games.pokemon.rules.hits import MOVE, TYPED_DAMAGE
from scarbook.games.pokemon.rules.steps import STRUGGLE_VERB, VERBS
from scarbook.games.pokemon.state import PokemonTable
from scarbook.games.pokemon.type_chart import TYPES, effectiveness
from scarbook.wording import title

_NUMBERS = {
    "damage": Number("Damage", "attacker", "The damage roll, before the defence is taken off."),
    "attack-used": Number("Attack used", "attacker", "The stat that is added to the damage."),
    "defense-used": Number("Defense used", "target", "The stat that is taken off the damage."),
    "accuracy": Number("Accuracy", "attacker", "It is added to the d20."),
    "effectiveness": Number(
        "Effectiveness", "attacker", "Steps up the type chart.", only_adds=True
    ),
    "effect-range": Number(
        "Effect range", "attacker", "A move's `on` is so much lower.", only_adds=True
    ),
    "strikes": Number("Strikes", "attacker", "They multiply the Damage Base, or else the dice."),
    "attacks": ATTACKS,
    "evasion": Number("Evasion", "target", "The evasion that counts against the move."),
    "speed-evasion": Number("Evasion from Speed", "target", "The evasion that its Speed gives."),
    "reduction": Number("Damage reduction", "target", "It is taken off with the defence."),
    "resistance": Number("Resistance", "target", "Steps down the type chart.", only_adds=True),
    "damage-taken": Number("Damage taken", "target", "The damage after all else.", is_cost=True),
    "initiative": Number("Initiative", "creature", "Its place in the order. Speed stays as it is."),
    **{it: Number(title(it), "creature", "The stat, after its stages.") for it in STATS},
    **{
        f"{it}-stage": Number(f"{title(it)} stage", "creature", "Its stage.", only_adds=True)
        for it in STAGED
    },
}
_PTU_NUMBERS = {
    "damage-base": Number("Damage Base", "attacker", "It leaves a move that has dice as it is."),
    "critical-range": Number(
        "Critical range", "attacker", "How many faces of the d20 are critical."
    ),
    "critical-dice": Number("Critical dice", "attacker", "How often a critical hit has its dice."),
}


def _by_chart(hit: Occasion[Any]) -> Multiplier:
    return effectiveness(hit.move.type, tuple(hit.target.types) if hit.target else ())


def _has_class(hit: Occasion[Any]) -> bool:
    """Damage that is typed has one only if the GM says so."""
    terms = hit.attack.terms if isinstance(hit, Hit) else None
    return bool(terms.has_class if isinstance(terms, Typed) else hit.move.has_class)


PTE_VOCABULARY: Vocabulary = Vocabulary(
    verbs=VERBS,
    numbers=_NUMBERS,
    figures={
        **SHARED_FIGURES,
        **{it: Figure(title(it), partial(PokemonTable.stat, stat=it)) for it in STATS},
        "level": Figure("level", lambda _, it: it.level or 0),
        "weight-class": Figure("weight class", lambda _, it: it.weight_class),
        "tick": Figure("Tick", lambda _, it: it.tick),
    },
    creature_facts={
        **SHARED_FACTS,
        "a trainer": lambda _, it: it.trainer,
        "a boss": lambda _, it: max(it.turns, it.all_bars) > 1,
    },
    hit_facts={
        **SHARED_HIT_FACTS,
        "damaging": lambda it: it.move.has_class,
        "physical": lambda it: _has_class(it) and not it.move.special,
        "special": lambda it: _has_class(it) and it.move.special,
        "a status move": lambda it: not it.move.has_class,
        "of its own type": lambda it: it.attacker is not None and it.move.type in it.attacker.types,
        "super-effective": lambda it: _by_chart(it).over > _by_chart(it).under,
        "resisted": lambda it: 0 < _by_chart(it).over < _by_chart(it).under,
    },
    quantity=WithoutDamageBases(),
    built_in=built_in("scarbook.games.pokemon", "pte_effects.toml", lambda: PTE_VOCABULARY),
    stats=STATS,
    staged=STAGED,
    cures={"stages": False},
    types=TYPES,
    types_of=lambda _, creature: creature.types,
    type_of_move=lambda move: move.type,
    properties=PROPERTIES,
    keyword_properties=(Property.TAKES_NEXT_ACTION,),
    limits=("round", "battle", "day"),
    costs=Costs("", actions.why_no_answer, actions.pay_for_answer),
    hits={it.name: it for it in (MOVE, TYPED_DAMAGE)},
    own_keys=("save", "stages", "immune", "ended-by"),
)
PTU_VOCABULARY: Vocabulary = structs.replace(
    PTE_VOCABULARY,
    verbs={**VERBS, "struggle": STRUGGLE_VERB},
    numbers=_PTU_NUMBERS | _NUMBERS,
    figures={
        **PTE_VOCABULARY.figures,
        "damage-base": Figure(
            "the move's Damage Base", lambda _, it: it.move.damage_base if it.move else 0, "hit"
        ),
    },
    hit_facts={**PTE_VOCABULARY.hit_facts, "critical": lambda it: it.is_critical},
    rolled_facts=("critical",),
    quantity=PokemonQuantity(),
    built_in=built_in("scarbook.games.pokemon", "ptu_effects.toml", lambda: PTU_VOCABULARY),
    properties=PROPERTIES | PTU_PROPERTIES,
    own_keys=(*PTE_VOCABULARY.own_keys, "capture"),
    has_weather=True,
)
