"""The words from which Last Odyssey's effects are made."""

from functools import partial
from typing import Any

from scarbook.effects.changes import ATTACKS
from scarbook.effects.figures import SHARED_FACTS, SHARED_FIGURES, SHARED_HIT_FACTS
from scarbook.effects.occasions import Occasion
from scarbook.effects.reading import built_in
from scarbook.effects.vocabulary import Costs, Figure, Number, Vocabulary
from scarbook.games.odyssey.elements import COLORLESS, ELEMENTS
from scarbook.games.odyssey.properties import PROPERTIES, Property
from scarbook.games.odyssey.rules import costs
from scarbook.games.odyssey.rules.hits import ABILITY, PLAIN_DAMAGE
from scarbook.games.odyssey.rules.steps import VERBS
from scarbook.games.odyssey.state import Character, OdysseyTable
from scarbook.games.odyssey.statistics import ROLES, STATS
from scarbook.wording import title


def _is_sort(verb: str, hit: Occasion[Any]) -> bool:
    return bool(hit.move.verb == verb)


def _plays(role: str, table: OdysseyTable, character: Character) -> bool:
    return character.role == role


VOCABULARY: Vocabulary = Vocabulary(
    verbs=VERBS,
    numbers={
        "damage": Number("Damage", "attacker", "The base damage, before it is doubled."),
        "final-damage": Number("Final damage", "attacker", "The damage after its multipliers."),
        "accuracy": Number("Accuracy", "attacker", "Whichever Accuracy the attack goes by."),
        "attacks": ATTACKS,
        "damage-taken": Number(
            "Damage taken", "target", "The damage after all else.", is_cost=True
        ),
        "dodge": Number("Dodge", "target", "Its Evasion or Resistance against this attack."),
        "mp-cost": Number(
            "MP cost", "attacker", "What an ability costs in MP.", is_cost=True, is_paid=True
        ),
        "ap-cost": Number(
            "AP cost", "attacker", "What an ability costs in AP.", is_cost=True, is_paid=True
        ),
        **{it: Number(title(it), "creature", "The statistic, after all else.") for it in STATS},
    },
    figures={
        **SHARED_FIGURES,
        **{it: Figure(title(it), partial(OdysseyTable.total, stat=it)) for it in STATS},
        "mp": Figure("MP", lambda _, it: it.mp, whole=lambda it: it.max_mp),
        "shell": Figure("Shell", lambda _, it: it.shell),
        "mp-cost": Figure("the ability's MP", lambda _, it: it.move.mp if it.move else 0, "hit"),
    },
    creature_facts={**SHARED_FACTS, **{f"a {role}": partial(_plays, role) for role in ROLES}},
    hit_facts={
        **SHARED_HIT_FACTS,
        **{f"a {verb}": partial(_is_sort, verb) for verb in ("strike", "spell", "sleight")},
        "an attack": lambda it: it.move.is_attack,
    },
    built_in=built_in("scarbook.games.odyssey", "effects.toml", lambda: VOCABULARY),
    stats=STATS,
    properties=PROPERTIES,
    types=ELEMENTS,
    types_of=lambda character: [character.counts_as or COLORLESS],
    type_of_move=lambda ability: ability.element or (COLORLESS if ability.verb else ""),
    cures={"hexes": True, "charms": False, "glamors": False},
    costs=Costs("MP", costs.why_no_answer, costs.pay_for_answer),
    hits={it.name: it for it in (ABILITY, PLAIN_DAMAGE)},
    on_others=Property.WHOLE_SIDE,
    own_keys=("halves", "ap", "element"),
    persistent="It lingers after a downing or a battle.",
)
