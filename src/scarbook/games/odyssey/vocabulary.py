"""The words from which Last Odyssey's effects are made."""

from functools import cache, partial

from scarbook.effects.changes import ATTACKS
from scarbook.effects.figures import SHARED_FACTS, SHARED_FIGURES, SHARED_HIT_FACTS
from scarbook.effects.vocabulary import Costs, Figure, Number, Vocabulary
from scarbook.games.odyssey.ability import Keyword
from scarbook.games.odyssey.elements import COLORLESS, ELEMENTS
from scarbook.games.odyssey.properties import PROPERTIES, Property
from scarbook.games.odyssey.rules import costs, facts, permissions
from scarbook.games.odyssey.rules.hits import ABILITY, PLAIN_DAMAGE
from scarbook.games.odyssey.rules.stand_ins import STAND_INS
from scarbook.games.odyssey.rules.steps import VERBS
from scarbook.games.odyssey.state import OdysseyTable
from scarbook.games.odyssey.statistics import ARCHETYPES, KINDS, ROLES, STATS
from scarbook.games.odyssey.the_book import BOOK
from scarbook.wording import title

VOCABULARY: Vocabulary = Vocabulary(
    verbs=VERBS,
    numbers={
        "damage": Number("Damage", "attacker", "The base damage, before it is doubled."),
        "final-damage": Number("Final damage", "attacker", "The damage after its multipliers."),
        "accuracy": Number("Accuracy", "attacker", "Whichever Accuracy the attack goes by."),
        "attacks": ATTACKS,
        "hit-dice": Number("Hit dice", "attacker", "With 2, the better one counts."),
        "healing": Number("Healing", "attacker", "The HP that an ability or an item gives."),
        "weakness": Number(
            "Weakness",
            "target",
            "The element's multiplier in doublings: −2 is ×1/4, 0 is ×1 and 2 is ×4.",
            is_cost=True,
        ),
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
        "uses": Number("Uses", "attacker", "Of an ability that has a limit.", is_paid=True),
        "reach": Number(
            "Reach", "attacker", "How many back rows a Melee ability spans.", is_paid=True
        ),
        **{it: Number(title(it), "creature", "The statistic, after all else.") for it in STATS},
    },
    figures={
        **SHARED_FIGURES,
        **{it: Figure(title(it), partial(OdysseyTable.total, stat=it)) for it in STATS},
        "mp": Figure("MP", lambda _, it: it.mp, whole=lambda it: it.max_mp),
        "shell": Figure("Shell", lambda _, it: it.shell),
        "max-shell": Figure("largest Shell", lambda _, it: it.shell_cap or 0),
        "statuses": Figure("number of statuses", facts.count_statuses),
        "allies": Figure(
            "number of allies", partial(facts.count_up, facts.is_ally), counts_heads=True
        ),
        "enemies": Figure(
            "number of enemies", partial(facts.count_up, facts.is_enemy), counts_heads=True
        ),
        "kin": Figure(
            "number of allies alike", partial(facts.count_up, facts.is_kin), counts_heads=True
        ),
        "enemies-in-front": Figure(
            "number of enemies in front", facts.enemies_in_front, counts_heads=True
        ),
        "weakness": Figure("the weakness to the element", facts.weakness_to_it, "hit"),
        "final-weakness": Figure("the weakness after all changes", facts.final_weakness, "damage"),
        "mp-paid": Figure("the MP paid", lambda _, it: it.mp_paid, "battle"),
        "mp-cost": Figure("the ability's cost", lambda _, it: it.move.mp if it.move else 0, "hit"),
    },
    creature_facts={
        **SHARED_FACTS,
        **{f"a {it}": partial(facts.has_as, "role", it) for it in ROLES},
        **{
            f"a {it}".replace("a a", "an a"): partial(facts.has_as, "archetype", it)
            for it in ARCHETYPES
        },
        **{it: partial(facts.has_as, "kind", it) for it in KINDS},
        "an antagonist": lambda _, it: bool(it.antagonist),
        "in front": lambda table, it: table.row_of(it) == "front",
        "in a foreign shell": lambda table, it: bool(
            it.shell and it.shell_element != table.element_of(it)
        ),
        "unhurt": lambda _, it: it.hp >= it.hp_cap,
    },
    relations={
        "alike": lambda view, it: facts.is_alike(view.held.bearer, it),
        "its summoner": lambda view, it: view.held.bearer.owner == it.id,
        "later in order": facts.acts_later,
        facts.WITHIN_REACH: facts.can_be_attacked,
        "of that element": facts.is_of_the_element,
        "able to use it too": facts.knows_the_move,
        "just shellbroken": lambda view, it: bool(view.occasion.absorbed and not it.shell),
        "saved by its shell": lambda view, it: bool(view.occasion.absorbed and it.up),
    },
    stand_ins=STAND_INS,
    roles=tuple(ROLES),
    hit_facts={
        **SHARED_HIT_FACTS,
        **{f"a {verb}": partial(facts.is_sort, verb) for verb in ("strike", "spell", "sleight")},
        "an attack": lambda it: it.move.is_attack,
        "a basic attack": lambda it: Keyword.BASIC in it.move.keywords,
        "an item": lambda it: Keyword.ITEM in it.move.keywords,
        "a change of row": lambda it: Keyword.CHANGE_OF_ROW in it.move.keywords,
        "physical": lambda it: it.move.sort_of_damage == "physical",
        "magical": lambda it: it.move.sort_of_damage == "magical",
        "a blessing": lambda it: it.move.has_step(*permissions.CARE),
        "restoring": lambda it: it.move.has_step("restore"),
        "a charm": lambda it: it.move.has_step("charm"),
        "a hex": lambda it: it.move.has_step("hex"),
        "a shell": lambda it: it.move.has_step("shell"),
        "redirected": lambda it: it.redirected_to is not None,
        "its own": facts.is_earned,
    },
    built_in=cache(lambda: BOOK.catalog(VOCABULARY)),
    has_book=True,
    stats=STATS,
    properties=PROPERTIES,
    types=ELEMENTS,
    types_of=lambda table, character: [table.counts_as(character) or COLORLESS],
    type_of_move=lambda ability: (
        ability.element or (COLORLESS if ability.verb or ability.deals else "")
    ),
    cures={"hexes": True, "charms": False, "glamors": False},
    costs=Costs("MP", costs.why_no_answer, costs.pay_for_answer),
    hits={it.name: it for it in (ABILITY, PLAIN_DAMAGE)},
    on_others=Property.WHOLE_SIDE,
    own_keys=("halves", "ap", "element", "counts-as", "role", "gives"),
    limits=("round", "battle", "day"),
    persistent="It lingers after a downing or a battle.",
)
