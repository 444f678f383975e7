"""The rules of Last Odyssey as Scarbook applies them, in its own words."""

from scarbook.common.rulebook import Matchups, Rule
from scarbook.engine.amounts import ONCE
from scarbook.games.odyssey import elements
from scarbook.games.odyssey.book_rules import ANTAGONISTS, BOOK, FIELD
from scarbook.games.odyssey.statistics import ROLES
from scarbook.wording import listed, title

_MULTIPLIERS = [it for it in reversed(elements.MULTIPLIERS.values()) if it != ONCE]
_ELEMENT_CHART = Matchups(
    [f"×{times} against" for times in _MULTIPLIERS],
    {
        attack: [
            [target for target in elements.CHART if elements.multiplier(attack, target) == times]
            for times in _MULTIPLIERS
        ]
        for attack in elements.CHART
    },
)

INJURIES = (
    Rule(
        "injury",
        "The injury table",
        "A d12 picks the statistic that each injury lowers: 1 Max HP and 2 Max MP, by 5; then, by "
        "1 each, 3 Initiative, 4 Physical Attack, 5 Magical Attack, 6 Physical Defense, 7 Magical "
        "Defense, 8 Evasion, 9 Resistance, 10 Physical Accuracy, 11 Magical Accuracy and 12 "
        "Status Accuracy. There is no limit to their number, and their order is kept.",
    ),
    Rule(
        "floors",
        "Floors",
        "Injuries leave at least 1 Max HP, 1 Max MP and 0 Initiative.",
        "The other nine statistics can go below 0. A base that is under its floor already is not "
        "changed. Totals are always worked out from the base, so a healed injury returns just "
        "what it took. HP and MP fall with their maximum, and stay put when it rises.",
    ),
    Rule(
        "oldest-first",
        "Oldest first",
        "The injury that came first is the first to heal.",
        "That holds in camp as well, although the game elsewhere lets the patient pick.",
    ),
    Rule(
        "totals",
        "Totals",
        "A statistic is its base, plus injuries, bonuses, and charms or hexes. Blinded halves the "
        "base of the three accuracies and Petrified that of Evasion, rounding down. `show NAME` "
        "lists the parts.",
        "A `bonus` is added after the floors, and lasts until its label is given again.",
    ),
)

BATTLE = (
    Rule(
        "order",
        "The order",
        "The highest Initiative, injuries included, goes first, and the order holds for the whole "
        "battle. Heroes may each `--call` a number from 1 to 10 against one d10. Calling the roll "
        "makes their Initiative half as high again. Calling 1, or less than the roll, wins ties "
        "with foes; other calls lose them.",
        "The raised Initiative is not rounded. A hero who makes no call wins ties with foes. All "
        "other ties go by the order added.",
    ),
    Rule(
        "first-strike",
        "First strike",
        "The side that strikes first has a round 0 to itself, with 1 AP each.",
        "It goes by initiative. Nobody holds in it, and poison does not bite after it.",
    ),
    Rule(
        "ap",
        "Action points",
        "A turn has 2 AP up to tier 5 and 3 AP from tier 6, unless `--ap` says otherwise. AP that "
        "are not spent or held are gone when it ends.",
        "A character has 0 AP off their turn and while downed. Spending the last does not end the "
        "turn: only `next` does.",
    ),
    Rule(
        "held-turn",
        "Held turns",
        "On their turn, once in a round, a character can `hold` 1 AP, to use in a short turn "
        "later in that round.",
        "Held turns come after all ordinary ones, by initiative. `next --held NAME` takes one "
        "sooner, and the order then resumes. After `hold NAME --call`, the next `next` does that.",
    ),
    Rule(
        "damage",
        "Damage and healing",
        "Damage goes to a Shell if there is one, and otherwise to HP. Healing stops at the "
        "injured maximum, for HP and for MP.",
    ),
    Rule(
        "downed",
        "Downed",
        "In battle, 0 HP is downed, and HP go no lower. Charms, hexes, the Shell and all statuses "
        "but the lingering ones are lost. The downed do nothing, and can be the target of nothing "
        "but a revival; poison passes them by.",
        "They can still be killed, join a battle, and be named in the GM's bookkeeping.",
    ),
    Rule(
        "revive",
        "Revival",
        "The revived have 1 HP, or `--hp` up to their maximum. They keep their place in the order, "
        "and act when it next comes: in this round if it has not passed.",
    ),
    Rule(
        "revival-ap",
        "The revival AP",
        "A character downed with AP left has 1 AP again when revived, for a held turn at the very "
        "end of that round.",
        "AP left is unspent AP on their own turn, a held AP, or a turn that had yet to come in the "
        "round of their fall and went by while they were down. This is their held turn for the "
        "round: they cannot also `hold`, and cannot take it early. Round 0 gives none.",
    ),
    Rule(
        "battle-end",
        "The end of a battle",
        "Those still downed, short of True Death, get up with 1 HP and a new injury, rolled in the "
        "order added. Those revived in time get no injury. Charms, hexes and all but the lingering "
        "statuses end. Shells remain. An `ally` who is still downed first rolls a d10, and dies "
        "on 5 or less.",
        "The game leaves a beaten foe's fate to the GM, so it lies there until `revive`. Leaving "
        "the battle has the same effects, at once.",
    ),
    Rule(
        "true-death",
        "True Death",
        "A Villain or Monster can `kill` someone who is downed or outside battle; outside battle, "
        "`damage --lethal` that would reach 0 HP kills too. The truly dead have 0 HP, take no "
        "injury and do not get up. A hero can escape by spending 3 Anima, of which they start "
        "with 5 and can hold 10.",
        "`revive --anima` is that escape: a revival at 1 HP, whenever the GM likes before the "
        "clock moves. In battle, `--lethal` damage only downs.",
    ),
    Rule(
        "poison",
        "Poison in battle",
        "When a round's last turn is over, held turns included, the Poisoned in the battle take a "
        "tenth of their base Max HP, rounded down and at least 1.",
    ),
    Rule(
        "statuses",
        "Statuses",
        "Poisoned, burned and frostbitten linger after a downing or a battle, as do your own that "
        "are `--persistent`. All others end then. A held turn runs no steps. At the end of a round "
        "all losses come first, then all healing, then the rest, each in the order of initiative.",
        "A first strike's round 0 has no such end. Fatigue doubles the `--mp` of `strike`, `spell` "
        "and `sleight`, but not that of `spend`. One who is hasted or slowed again keeps the "
        "change, and its three rounds start over.",
    ),
    Rule(
        "item",
        "Items",
        "`use USER ITEM TARGETS` runs an item's steps on the targets, or on the user if none is "
        "named. In battle that costs 1 AP. A user who has a counter of the item's name, singular "
        "or plural, spends one. Failing that they draw on their owner's, and at 0 they are "
        "refused. `--free` waives both. An item takes as many targets as the GM names.",
        "A revival's share is of the injured Max HP, and a share in `restore` is of the base Max "
        "MP. An amount such as `2*magical-attack` is the user's statistic. In a status, the user "
        "is whoever gave it, or else its bearer.",
    ),
    Rule(
        "glamors",
        "Charms and hexes",
        "Each statistic has a track: −7, −3, −1, 0, +1, +3, +7. A charm moves one step up and a "
        "hex one step down, stopping at the ends. The Burned cannot be charmed.",
        "They exist only in battle, and never on Max HP or Max MP.",
    ),
    Rule(
        "shell",
        "Shells",
        "A Shell is temporary HP of some element. A further Shell adds to it, and changes the "
        "element if it names one. A hero's stops at base Max HP, and a foe's or ally's at the "
        "Shell that it was added with. Any night's rest ends it. The damage that is left when it "
        "breaks is lost, unless it is more than the bearer's HP, which downs.",
        "Exactly the bearer's HP downs as well. This is so for damage of every kind, and outside "
        "battle that remainder is handled as any damage there. A foe or ally that was added with "
        "no Shell has no limit. `set --shell` gives an exact value, and `set --max-shell` "
        "corrects the limit.",
    ),
    Rule(
        "attack",
        "Strikes, spells and sleights",
        "One d10 serves all targets, for both hit and damage. A `strike` hits on a 1, or if d10 − "
        "Physical Accuracy + Evasion is 7 or less. It deals Physical Attack − Physical Defense + "
        "d10, at least 1, and double to a target with no Shell. A `spell` takes the magical "
        "statistics, and deals double to a target with a Shell. `--times`, from 0 to 100, is any "
        "further multiplier; halves round up, and the result can be 0. Paralyzed strikes and "
        "Silenced spells miss unrolled. A `sleight` works if d10 − Status Accuracy + Resistance "
        "is 5 or less.",
        "An attack costs only the `--ap` and `--mp` that you give, since some are counterattacks.",
    ),
    Rule(
        "elements",
        "Elements",
        "An attack's damage is multiplied by the chart, for each target by itself, together with "
        "the doubling and `--times`, and rounded once. A target counts as its Shell's element "
        "while it has a Shell, and otherwise as its own. A hero's own counts only if it is "
        "innate. A foe's or ally's starting Shell has its element. Nine statuses have an element "
        "too. Where the chart gives 1/4, a sleight never gives that status. At 1/2 it needs 3 or "
        "less, at 2 it needs 7 or less, and at 4 it always works. Any pair that is not listed "
        "gives 1, and so does colorless on either side.",
        "The sleight's d10 is rolled in any case.",
        _ELEMENT_CHART,
    ),
    Rule(
        "move",
        "Abilities",
        "`learn` saves an ability, and `use USER NAME TARGETS` pays its MP, and in battle its AP, "
        "rolls it and applies it. Its `--does` steps fall on each target that is hit, and its "
        "`--self` steps on the user, hit or miss. Everybody has `attack`, a colorless strike for 1 "
        "AP. With no target, an ability with `--all` takes every enemy, or every ally if it only "
        "helps. Any other that attacks nobody falls on its user. In a battle, a group means "
        "only its fighters. `--free` waives the costs, and any status that stops the user.",
        "The GM's plain `heal`, `revive` and `cure` work on the Burned. A drain counts all the "
        "damage dealt, to Shells too.",
    ),
    Rule(
        "role",
        "Roles",
        "A role adds Body, Mind and Spirit to three statistics, as part of the base. "
        + " ".join(
            f"For a {it} they add to {listed(map(title, stats))}." for it, stats in ROLES.items()
        )
        + " In battle, heroes change role only before a round.",
        "That binds players, and not the GM. The screens offer it as a round begins, and later in "
        "a round `--next-round` keeps the choice until then.",
    ),
    Rule(
        "devour",
        "Devouring",
        "`devour MONSTER HERO` is for a hero who is downed. A d10 less the hero's Anima gives a "
        "number, and a second d10 at or under it is True Death. `kill NAME --by VILLAIN` costs the "
        "Villain 3 Anima in battle, and 10 outside it.",
        "The Anima that change hands in a Devour are left to a reminder.",
    ),
    Rule(
        "catch",
        "Changing sides",
        "The game has no rule for this. With `catch`, a creature that is tamed or won over leaves "
        "the battle and joins a hero's team, wounds and all.",
    ),
)

OUTSIDE = (
    Rule(
        "outside",
        "Damage outside battle",
        "Outside battle, HP do not go under 1. Damage that would bring them to 0 causes one "
        "injury, however large it is.",
    ),
    Rule(
        "mend",
        "Treatment",
        "With `--mend HEALER:PATIENT`, one character heals an injury of another during the night, "
        "or with `HEALER:PATIENT:STATUS` a status. A Healer succeeds if a d10 is under half their "
        "Spirit plus half their rank, each rounded down, or at once with `--poultice`. Nobody "
        "treats themselves or twice in a night, and those who are recovering, as patients are, "
        "treat nobody. Only a Healer can treat.",
        "While nobody alive and unboxed in the party has a `--healer-rank`, the table is not "
        "keeping ranks, so anybody treats, with no roll. Once somebody has one, treatment by "
        "those without is refused. A patient with nothing to treat needs no roll.",
    ),
    Rule(
        "camp",
        "Camp",
        "`--cook` restores half of everyone's Max HP and `--shelter` half of their Max MP, rounded "
        "down. With both, those who `--recover`, and patients, fill their HP, or their MP if HP "
        "were full. The `--unfed` get none of this, and an injury. The clock starts on day 1, and "
        "a camp moves it on a day; fight a night ambush first.",
        "Hunger comes first, then treatment, then HP and MP, then Shells end, and poison comes "
        "last. Camp alone heals no injury. `--again` repeats every job of the last camp, for "
        "those who are still there.",
    ),
    Rule(
        "weather",
        "Weather on the road",
        "`camp --weather` comes after the night's other effects and before poison, for each camper "
        "in the order added. Bright weather burns all but the `sunproof`. Hot weather gives an "
        "injury on a d4 of 1, except to the `heatproof`. Humid weather does the same, and poisons "
        "all but the `waterproof`. Snowy weather gives frostbite on a d4 of 4, except to the "
        "`coldproof`. A thunderstorm needs one to build shelter, and a snowstorm or a sandstorm "
        "two (`--shelters 2`). With fewer, nobody cooks, recovers or treats, a thunderstorm gives "
        "each an injury, and a snowstorm an injury and frostbite. Even in shelter, a snowstorm "
        "gives frostbite to all but the `coldproof`.",
        "A job that the storm forbids is refused. `--again` does not repeat the weather.",
    ),
    Rule(
        "inn",
        "The inn",
        "A night under a proper roof costs 1 coin a head, unless `--free`, and fills HP and MP. "
        "Whoever starts it with both full heals an injury, and a poultice heals one more.",
        "The poultice works whatever the HP. `--poultice` gives each guest one each night, unless "
        "there is a `--mend`: then it makes those treatments sure, as in camp. HP and MP are "
        "filled after that, so every further night heals another injury. Then Shells end, and "
        "poison comes last.",
    ),
    Rule(
        "doctor",
        "The doctor",
        "A paid doctor heals injuries and cures the lingering statuses.",
        "The terms are those of the game's hospital: each day costs 50 coins a head and heals "
        "1d4+2 injuries, rolled for every day and patient, injured or not. HP and MP are filled, "
        "and Shells end. `--injuries` and `--fee` set other terms. With `--others-inn`, the rest "
        "of the party spends the same days at an inn.",
    ),
    Rule(
        "purse",
        "The purse",
        "Scarbook always says what something costs.",
        "After `purse N`, costs come out of the purse, and a stay that it cannot cover in full is "
        "refused.",
    ),
    Rule(
        "lingering-poison",
        "Poison on the road",
        "As each day ends, the Poisoned roll d10 + Resistance. Under 5, the poison deals its "
        "damage. Over 5, it sleeps until their next battle.",
        "Exactly 5 does neither. The damage is as in battle, but follows the rule for damage "
        "outside it. All who are up and not boxed roll, in the order added. Being poisoned anew "
        "wakes a sleeping poison.",
    ),
)

RULES = {
    "Injuries": INJURIES,
    "Battle": BATTLE + FIELD,
    "Antagonists and eidolons": ANTAGONISTS,
    "The book": BOOK,
    "Outside battle": OUTSIDE,
}

READINGS = {
    "players": "As the game says, they are told how much damage a foe takes. Poison and other "
    "shares of its max HP are left without a number."
}
