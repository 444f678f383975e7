"""The words from which the Pokémon games' effects are made."""

from functools import cache

from msgspec import structs

from scarbook.effects.changes import ATTACKS
from scarbook.effects.vocabulary import Costs, Number, Vocabulary
from scarbook.games.pokemon.amounts import PokemonQuantity, WithoutDamageBases
from scarbook.games.pokemon.arithmetic import STAGED, STATS
from scarbook.games.pokemon.properties import (
    KEYWORD_PROPERTIES,
    PROPERTIES,
    PTU_PROPERTIES,
    Property,
)
from scarbook.games.pokemon.rules import actions, facts
from scarbook.games.pokemon.rules.aiming import ROLLED_FACTS
from scarbook.games.pokemon.rules.book_steps import PTU_VERBS
from scarbook.games.pokemon.rules.hits import MOVE, TYPED_DAMAGE
from scarbook.games.pokemon.rules.picks import PICKS, STAND_INS
from scarbook.games.pokemon.rules.steps import VERBS
from scarbook.games.pokemon.state import PokemonTable
from scarbook.games.pokemon.the_book import PTE_BOOK, PTU_BOOK
from scarbook.games.pokemon.type_chart import TYPES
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
    "immunity": Number("Immunity by type", "target", "At 0, its types are immune to nothing."),
    "strikes": Number("Strikes", "attacker", "They multiply the Damage Base, or else the dice."),
    "attacks": ATTACKS,
    "evasion": Number("Evasion", "target", "The evasion that counts against the move."),
    "speed-evasion": Number("Evasion from Speed", "target", "The evasion that its Speed gives."),
    "reduction": Number("Damage reduction", "target", "It is taken off with the defence."),
    "resistance": Number("Resistance", "target", "Steps down the type chart.", only_adds=True),
    "damage-left": Number(
        "Damage before types", "target", "What the defence leaves of it.", is_cost=True
    ),
    "damage-taken": Number("Damage taken", "target", "The damage after all else.", is_cost=True),
    "drain": Number("Drained HP", "attacker", "What the move's drain heals."),
    "save": Number("Saves", "creature", "It is added to the d20.", only_adds=True),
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
    "dice": Number("Damage dice", "attacker", "How often any hit has its dice."),
    "type-bonus": Number("Bonus for its type", "attacker", "It is added to the Damage Base."),
    "type-percent": Number(
        "Percent by type", "target", "The type multiplier, such as 150.", is_cost=True
    ),
    "ac": Number("AC", "attacker", "At 0, the move cannot miss.", is_cost=True),
    "attack-rolls": Number("Rolls to hit", "attacker", "How many d20s are rolled."),
    "priority": Number(
        "Priority", "attacker", "At 1 it can cut in before its turn, and at 2 even after that."
    ),
    "capture-roll": Number("Capture roll", "attacker", "For a ball.", is_cost=True, only_adds=True),
    **{
        f"base-{it}": Number(f"{title(it)} before stages", "creature", "The stat itself.")
        for it in STATS
    },
}


PTE_VOCABULARY: Vocabulary = Vocabulary(
    verbs=VERBS,
    numbers=_NUMBERS,
    figures=facts.FIGURES,
    creature_facts=facts.OF_CREATURES,
    hit_facts=facts.OF_HITS,
    hit_relations=facts.OF_HITS_AT_THE_TABLE,
    quantity=WithoutDamageBases(),
    built_in=cache(lambda: PTE_BOOK.catalog(PTE_VOCABULARY)),
    stats=STATS,
    staged=STAGED,
    cures={"stages": False},
    types=TYPES,
    types_of=PokemonTable.types_of,
    type_of_move=lambda move: move.type,
    properties=PROPERTIES,
    keyword_properties=KEYWORD_PROPERTIES,
    limits=("round", "battle", "day"),
    costs=Costs("", actions.why_no_answer, actions.pay_for_answer),
    hits={it.name: it for it in (MOVE, TYPED_DAMAGE)},
    own_keys=("save", "stages", "immune", "ended-by"),
)
PTU_VOCABULARY: Vocabulary = structs.replace(
    PTE_VOCABULARY,
    verbs=PTU_VERBS,
    numbers=_PTU_NUMBERS | _NUMBERS,
    figures=facts.PTU_FIGURES,
    creature_facts=facts.PTU_OF_CREATURES,
    relations=facts.PTU_RELATIONS,
    hit_facts=facts.PTU_OF_HITS,
    hit_relations=facts.PTU_OF_HITS_AT_THE_TABLE,
    facts_of_the_move_alone=facts.OF_THE_MOVE_ALONE,
    rolled_facts=ROLLED_FACTS,
    quantity=PokemonQuantity(),
    built_in=cache(lambda: PTU_BOOK.catalog(PTU_VOCABULARY)),
    properties=PROPERTIES | PTU_PROPERTIES,
    own_keys=(
        *PTE_VOCABULARY.own_keys,
        "capture",
        "kinds",
        "brings",
        "needs",
        "types",
        "weight",
        "pick",
    ),
    stand_ins=STAND_INS,
    picks=PICKS,
    kinds=(
        "ball",
        "blessing",
        "coat",
        "defensive",
        "fixed",
        "illusion",
        "major",
        "passed on",
        "snack",
        "x item",
    ),
    own_moments=("saving", "breathing", "eating", "setting-up", "shielded"),
    costs=structs.replace(
        PTE_VOCABULARY.costs,
        points="Standard Action",
        in_brief="an action",
        why_unable=actions.why_unable,
    ),
    limits=("move", *PTE_VOCABULARY.limits),
    for_each_giver=Property.ONE_FOR_EACH_GIVER,
    has_weather=True,
    has_book=True,
)
