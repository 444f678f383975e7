"""The rules of Pokémon Tabletop Evolution as Scarbook applies them, in its own words."""

from scarbook.common.rulebook import Matchups, Rule
from scarbook.games.pokemon.type_chart import CHART

CAP_READING = (
    "The cap is at least 1. A new injury pulls HP down to it at once, which passes no marker. "
    "Healing an injury lifts the cap and leaves HP where it is."
)
FAINT_READING = (
    "Healing starts from the negative number, and the creature is up as soon as it has 1 HP. "
    "`revive` puts it straight at 1 HP, or at `--hp`, within the cap."
)
TREAT_READING = (
    "It takes an hour, which is not rest. The trainer must be up, and may be the patient. The "
    "injury counts against the day on which the hour ends, and treatment is refused if that "
    "day has no allowance left. If the hour itself heals the last injury or uses up the "
    "allowance, the trainer pays nothing."
)
REST_READING = (
    "One rest continues the last, unless damage to real HP, a battle or waking time came between. "
    "The down can rest. An injury that heals in the minute when a spell of rest ends goes first."
)
TEMP_HP_READING = (
    "Of two grants, the higher stays. Massive damage and the drain judge the whole hit; markers "
    "see only real HP. Temporary HP end with the battle, or on leaving it."
)
CENTER_READING = (
    "A group waits for its slowest patient. Then each loses the injuries that the day still "
    "allows, and HP go to the cap. It wakes the down. It is not rest, and restores no points."
)

TICKS_READING = (
    "With `--ticks K`, it costs K Ticks at the end of each of its bearer's turns, in place of "
    "whatever loss its definition has."
)
ITEM = (
    "`use USER ITEM TARGETS` runs an item's steps on the targets, or on the user if none is named. "
    "In battle that is a Standard Action. A user who has a counter of the item's name, singular or "
    "plural, spends one. Failing that it draws on its trainer's, and at 0 it is refused. "
    "`--free` spends none."
)
SAVE = (
    "`save NAME STATUS` rolls a d20, which passes if it meets the number that the status gives. "
    "The start of the creature's turn reminds you of it, and it is never rolled unasked. A page "
    "asks for it when the creature acts or ends its turn without it. With `--save`, those commands "
    "roll it first, and a save that stops the creature takes the place of its action."
)
CATCHING = (
    "A caught creature leaves the battle and takes its new owner's side and team. It keeps its "
    "wounds, and is not boxed with the foes."
)

HARM = (
    Rule(
        "kinds",
        "Kinds of damage",
        "Damage is given as it lands, after defence and type, or with `--defense D --times X` "
        "as max(1, amount − D) × X, rounded down. It resolves in this order: temporary HP, HP, "
        "massive damage, markers, the cap, death; then the drain, by the same steps; then one "
        "morale check.",
        "There are four kinds, and markers count for each. An `attack`, the default, can be "
        "massive and sets off the drain. `direct` damage only sets off the drain. A `hazard`, "
        "such as a fall or a trap, can only be massive. A `loss`, such as poison or the cost of "
        "a move, does neither. A hit for 0 changes nothing.",
    ),
    Rule(
        "tick",
        "Ticks",
        "Every fraction of HP is taken from the real max HP, whatever injuries have left of it.",
        "A Tick is a tenth of that, rounded down, and at least 1. Write `2t` for two.",
    ),
    Rule(
        "massive",
        "Massive damage",
        "A single hit for half of the real max HP or more causes an injury. The whole hit counts, "
        "even the part beyond 0 HP.",
        "The half is not rounded: with 21 max HP, 10 is not massive and 11 is.",
    ),
    Rule(
        "markers",
        "Markers",
        "There is a marker at half of max HP, one at 0, and one at each further half below 0. "
        "Dropping from above a marker to it or past it causes an injury. Whoever heals back over "
        "a marker can be injured by it again.",
        "Markers are not rounded. A creature with very few HP passes many in one hit, and dies "
        "easily; `option death off` softens that.",
    ),
    Rule(
        "robust",
        "Robust",
        "A Robust creature has markers only at 0 and at each whole max HP below it. Massive "
        "damage injures it like anybody else.",
    ),
    Rule(
        "cap",
        "Injuries lower max HP",
        "Each of the first five injuries takes a tenth off max HP. What remains, rounded down, is "
        "the cap, and no healing goes above it.",
        CAP_READING,
    ),
    Rule(
        "drain",
        "Heavily Injured",
        "Five injuries make a creature Heavily Injured. It then loses 1 HP for each injury "
        "whenever it takes a Standard Action in battle (`act`, `use`) or an attack damages it.",
        "It must have been Heavily Injured before the hit and must survive it; the injuries from "
        "that hit are counted. The drain is a `loss`: it can reach a marker, but never sets off "
        "another drain. A turn without a Standard Action is free.",
    ),
    Rule(
        "faint",
        "Going down",
        "At 0 HP or below, a creature is down. It has no turns, and can be hurt further.",
        FAINT_READING,
    ),
    Rule(
        "death",
        "Death",
        "A creature dies with its tenth injury, or when its HP reach the lower of −50 and minus "
        "twice its max HP. In a friendly battle only the injuries can kill.",
        "The test is made only when HP are lost or an injury is gained, and injuries may go past "
        "ten. A survivor who leaves a friendly battle on or under the HP line is lifted to 1 "
        "above it. The dead stay as they were: no action or time affects them.",
    ),
    Rule(
        "temp-hp",
        "Temporary HP",
        "Temporary HP take damage of every kind before real HP do.",
        TEMP_HP_READING,
    ),
    Rule(
        "fall",
        "Falls",
        "A fall deals speed tier × size × weight class. The speed tier grows by one for each "
        "round of falling, up to a limit that depends on size.",
        "Sizes are numbered from Mini 1, Tiny 2, Small 3, Medium 4, Large 5, Huge 6 and Massive 7 "
        "to Gigantic 8, and the limit is half of the size, rounded up. A fall is a `hazard`.",
    ),
)

MORALE = (
    Rule(
        "morale",
        "Morale",
        "A foe or ally who becomes Bloodied or is injured, and stays up, rolls 2d6 + Boldness "
        "against 10 − Tier. Side `pc` and the `--fearless` never roll, and `--no-morale` waives "
        "the check.",
        "Bloodied is half of max HP or less. A tie passes. One command brings a creature one "
        "check at most. `injure` brings one; `set` does not.",
    ),
    Rule(
        "frightened",
        "Frightened",
        "A creature that fails is Frightened of whoever hurt it (`--by`) for 1 round, and 1 more "
        "for each point that it fell short.",
        "The fright ends that many rounds on, when the order comes to the place that had the turn "
        "when it began, even if that place is empty by then. One from before the battle counts "
        "from the top of round 1. It also ends with the battle, or when the clock moves. A second "
        "fright matters only if it would end later.",
    ),
)

BATTLE = (
    Rule(
        "order",
        "The order",
        "The fastest go first, and those of equal Speed roll a d20 each. In a League battle, "
        "trainers come before all Pokémon.",
        "All who are tied roll in the order added, even if down; equal rolls keep that order. "
        "Nobody rolls in a tie among the creatures of one `add --count`. A creature whose Speed "
        "changes, by stages too, moves from the next round on, and new ties keep their order.",
    ),
    Rule(
        "status",
        "Statuses",
        "A status is persistent or volatile, and has a Tier from 1 to 4. Given again at the same "
        "Tier it rises by one; a higher Tier takes over; a lower one has no effect.",
        "A status is volatile unless its definition or `--persistent` says otherwise, and volatile "
        "ones end with the battle or on leaving it. The types that are immune are those of PTU. "
        "Each status that costs HP is a separate "
        f"`loss`. {TICKS_READING}",
    ),
    Rule(
        "daily",
        "Daily moves",
        "`use` spends a Daily move, which cannot be used again until it is restored.",
        "In battle, `use` is a Standard Action. A move that is not on the creature's Daily list "
        "spends nothing. `set --daily` replaces that list.",
    ),
    Rule("save", "Saves", SAVE, "None of the game's own statuses has one here, but yours can."),
    Rule(
        "item",
        "Items",
        f"{ITEM} This game adds the steps `temp AMOUNT` and `stage STAT +K`.",
        "No item is built in. `define item` adds your own.",
    ),
    Rule(
        "breather",
        "Taking a breather",
        "`breather NAME` is a creature's action for the turn. It ends its stages, its temporary "
        "HP and its volatile statuses.",
    ),
    Rule("catch", "Catching", CATCHING),
)

RECOVERY = (
    Rule(
        "rest",
        "Rest",
        "Every whole hour of unbroken rest heals a Tick, except for the Massively Injured. "
        "`--rest-every` and `--rest-ticks` give a creature a pace of its own.",
        f"Massively Injured is taken to mean Heavily Injured. {REST_READING}",
    ),
    Rule(
        "natural",
        "Natural healing",
        "An injury heals after 24 hours with no new one, with or without rest.",
        "The 24 hours run from being added, from the latest injury, or from the last natural "
        "healing. The clock starts on day 1 at 08:00 and moves only outside battle, by `wait`, "
        "`rest`, `treat` and `center`. Time in pieces does just what the same time at once does.",
    ),
    Rule(
        "daily-limit",
        "The daily limit",
        "No more than 3 injuries heal in one day, by all means together. Some features pass this.",
        "The day changes at midnight, and a natural healing that finds no allowance left waits for "
        "it. A `mend` over the limit is refused; `mend --uncapped` is outside the limit.",
    ),
    Rule(
        "treat",
        "Treatment",
        "For 1 PP and an Extended Action, a trainer removes an injury.",
        TREAT_READING,
    ),
    Rule(
        "extended-rest",
        "Extended Rest",
        "Four unbroken hours of rest in Downtime restore HP, PP and Daily moves, and end "
        "persistent statuses up to the creature's own Tier.",
        "Rest is in Downtime unless you say `--no-downtime`, and all four hours must be. The "
        "benefits arrive with the fourth hour and last while that rest does. HP go to the cap, "
        "except for the Heavily Injured, who get none.",
    ),
    Rule(
        "center",
        "The Pokémon Center",
        "A Center restores HP and Daily moves and ends every status. It takes an hour, plus half "
        "an hour for each injury, or a whole one while the patient is Massively Injured.",
        "That makes 1h, 1h30m, 2h, 2h30m and 3h for none to four injuries, and an hour more for "
        f"each further one. {CENTER_READING}",
    ),
)

TYPE_CHART = Matchups(
    ("strong against", "resisted by", "useless against"),
    {attack: [types.split() for types in row] for attack, row in CHART.items()},
)
ACCURACY = (
    "One d20 serves all targets. A natural 1 misses, and a natural 20 hits. Otherwise a move hits "
    "when the d20, the accuracy stage and `--accuracy` together reach its AC plus the target's "
    "evasion. A move with no AC cannot miss. With `--hit`, no d20 is rolled."
)
LEFT_TO_A_REMINDER = "When no d20 is rolled, the steps under `--on` are left to a reminder."
ATTACKS = (
    Rule(
        "move",
        "Moves",
        "`learn` saves a move, and `use USER MOVE TARGETS` rolls it and applies it. Its `--does` "
        "steps fall on each target that is hit, and its `--self` steps on the user, hit or miss. "
        "If you name no target, a move with `--all` takes every enemy in the battle, or every ally "
        "if it only helps. Any other with neither damage nor an AC falls on its user. In a battle, "
        "a group means only its fighters. A move that is changed or renamed stays as spent as it "
        "was.",
        "With no target, any other attack only costs the action and the use, and you give its "
        "damage with `damage`. `--free` waives its frequency and any status that stops the user, "
        "but not the cost of acting while Heavily Injured.",
    ),
    Rule(
        "stages",
        "Combat stages",
        "`stage WHO STAT +K` moves a stat between −2 and +4. Each stage is worth 3 × the "
        "creature's Tier, and no stat goes below 0. Stages end on leaving the battle and at its "
        "end, and can be given before it.",
        "A stage of accuracy is worth 1.",
    ),
    Rule(
        "accuracy",
        "Hitting",
        f"{ACCURACY} Evasion is a tenth of Speed, rounded down.",
        f"The roll is that of PTU. The down have no evasion. {LEFT_TO_A_REMINDER}",
    ),
    Rule(
        "damage",
        "The damage of a move",
        "The move's `--dice` are rolled once, and Attack or Special Attack and `--bonus` are "
        "added. Each target takes off its Defense or Special Defense and its reduction, which "
        "leaves at least 1. That is multiplied by type and rounded down, and lands as an `attack`.",
        "There is no bonus for the user's type and no critical hit. `--bonus` stands for those.",
    ),
    Rule(
        "types",
        "Types",
        "Count the target's types that are weak to the attack, less those that resist it. +1, +2 "
        "and +3 give ×1.5, ×2 and ×3, and −1, −2 and −3 give a half, a quarter and an eighth. Any "
        "immune type gives 0.",
        "A damaging move does nothing else to a target that is immune. A resisted 1 is 0.",
        TYPE_CHART,
    ),
    Rule(
        "totals",
        "A total that the table has rolled",
        "`damage WHO 24 --special --type grass` takes off each target's own Special Defense and "
        "reduction, and applies its own types. `--physical` does the same with Defense, and "
        "`--type` alone applies only the types. With `--kind direct`, only immunity counts. "
        "`--defense` replaces defence and reduction, and `--times` replaces the types. The total "
        "already holds any bonus for the weather.",
    ),
    Rule(
        "recoil",
        "Drain and recoil",
        "After the damage and the `--does` steps, the user heals its `--drain` share of all the "
        "damage dealt, and then takes its `--recoil` share as a `loss`. Both are rounded down. "
        "Then come the `--self` steps, and last the cost of acting while Heavily Injured.",
    ),
    Rule(
        "frequency",
        "Frequencies",
        "A move of frequency `eot` cannot be used on two of its user's turns running. Nor can a "
        "`scene` move, which also has only its `--uses` in a battle. A `daily` move has its "
        "`--uses` until they are restored, and one in each battle.",
        "Each battle is a Scene. Outside one, only the daily count holds. A miss is a use.",
    ),
    Rule(
        "boss",
        "Bosses",
        "With `--bars N`, a creature's HP are those of its current bar. A blow that takes any bar "
        "but the last to 0 ends it, and what is left over comes off the next. That starts at the "
        "cap that its injuries leave, this blow's included. Markers give it no injuries. Massive "
        "damage does, and so does losing half of its bars. Shares and Ticks are of one bar.",
        "Lost bars return only by `set --bars`.",
    ),
    Rule(
        "boss-turns",
        "A boss's turns",
        "With `--turns K`, a creature has K places in the order: at its Speed, then 5, 10 and so "
        "on lower while that is at least 1, and then 5, 10 and so on higher. The steps of its "
        "statuses, its traits and the weather run once, as each round starts.",
        "An extra place comes after others of that Speed, with no roll. `order` moves only its "
        "place at its Speed.",
    ),
)

RULES = {"Attacks": ATTACKS, "Harm": HARM, "Morale": MORALE, "Battle": BATTLE, "Recovery": RECOVERY}
