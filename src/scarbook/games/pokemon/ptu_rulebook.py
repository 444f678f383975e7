"""The rules of Pokémon Tabletop United 1.05, where they are not those of its successor."""

from scarbook.common.rulebook import Rule
from scarbook.games.pokemon import rulebook
from scarbook.games.pokemon.arithmetic import DAMAGE_BASES, SET_DAMAGE

_OWN = (
    Rule(
        "stages",
        "Combat stages",
        "`stage WHO STAT +K` moves a stat, accuracy or evasion between −6 and +6. Each stage "
        "above 0 adds a fifth of the stat, and each below takes off a tenth, rounded down. "
        "Stages end on leaving the battle and at its end, and can be given before it.",
        "The stages of a status add to these, within the same bounds, for as long as it lasts. "
        "They are part of that status, so an ability that stops or reverses a fall in stages "
        "leaves them be. Nor does such an ability stop a move that swaps, copies or inverts "
        "stages.",
    ),
    Rule(
        "accuracy",
        "Hitting",
        f"{rulebook.ACCURACY} Evasion is a fifth of Speed or of the defence that is attacked, "
        "whichever is better, and at most 6, or 9 with effects. Against a move that costs no HP "
        "only Speed counts. A move that costs fixed HP is still of its class and type, so the "
        "immune lose nothing. The asleep, the frozen and the down have no evasion, but a boss "
        "with several turns keeps half of it while asleep or frozen.",
        rulebook.LEFT_TO_A_REMINDER,
    ),
    Rule(
        "damage",
        "The damage of a move",
        "The dice of its Damage Base are rolled once, 2 bases higher if the user has the move's "
        "type. A natural 20, or the move's `--crit-on`, doubles the dice and their constant. "
        "Attack or Special Attack, `--bonus` and the weather's 5 are added. Each target takes off "
        "its Defense or Special Defense and its reduction, which leaves at least 1. That is "
        "multiplied by type and rounded down, and lands as an `attack`. A move with `--dice` has "
        "no bonus for its type. Everybody knows Struggle: Damage Base 4, AC 4, normal and "
        f"physical. Set damage for bases 1 to 28 is {', '.join(map(str, SET_DAMAGE))}.",
        "The Damage Base stops at 28. Five Strike and Double Strike multiply the move's own "
        "base, before the 2 for its type. Each of a Double Strike's rolls that is critical adds "
        "the dice of one strike. Solid Rock goes by the figures on its page: ×2 becomes ×1.5, "
        "and ×3 becomes ×2. What asks whether a hit is super-effective or resisted goes by the "
        "chart with all its steps. What a move does to its user needs a hit, unless its entry "
        "says otherwise.",
    ),
    Rule(
        "cap",
        "Injuries lower max HP",
        "Every injury takes a tenth off max HP, however many there are. What remains, rounded "
        "down, is the cap, and no healing goes above it.",
        rulebook.CAP_READING,
    ),
    Rule(
        "faint",
        "Going down",
        "At 0 HP or below, a creature is down and loses every status, apart from the marks that "
        "last for the battle. It has no turns, and can be hurt further.",
        f"{rulebook.FAINT_READING} `heal` stands for a move or a feature. For potions, see `item`.",
    ),
    Rule(
        "fall",
        "Falls",
        "A fall is an attack whose Damage Base is the meters fallen, up to 20, for weight classes "
        "1 and 2, and twice the meters, up to 28, for the heavier. Each faller rolls, takes off "
        "`--defense`, and takes at least 1. A fall of 4 m or more also gives an injury for each "
        "whole 2 m, or each 3 m to a `--flier`. Damage Bases 1 to 28 are "
        f"{', '.join(DAMAGE_BASES)}.",
    ),
    Rule(
        "status",
        "Statuses",
        "A status is persistent or volatile, and has no Tier. Burn, poison and a curse cost HP "
        "only after a turn whose Standard Action was taken or prevented. One that cannot act is "
        "refused `use` and `breather`, unless you say `--free`. That holds for the abilities that "
        "it could choose too, apart from cures. The asleep and the frozen cannot even interrupt "
        "with one. Slowed, stuck, trapped, tripped, vulnerable and blinded are no afflictions. "
        "`status WHO disabled` is about its last move, or the one that `--move` names.",
        "A status is volatile unless its definition or `--persistent` says otherwise, and volatile "
        "ones end with the battle or on leaving it. Every turn counts for burn, poison and curses, "
        "unless you end it with `next --idle` and no Standard Action is on record for it. Each "
        "status that costs HP is a separate `loss`. Bad poison starts at 5 again in each battle. "
        f"{rulebook.TICKS_READING}",
    ),
    Rule(
        "save",
        "Saves",
        f"{rulebook.SAVE} One that fails against paralysis cannot act in that turn.",
        "A failed save holds for the turn in which it is rolled, and no longer. A vortex "
        "ends with the fourth of its bearer's turns, whether or not the saves were rolled. A "
        "creature that hits itself takes half the damage of a typeless Struggle.",
    ),
    Rule(
        "item",
        "Items",
        f"{rulebook.ITEM} In battle, a patient other than the user is `treated`, and cannot act "
        "until the end of its next turn, unless the user has the trait `medic training`. One that "
        "an item heals from 0 HP or less stays down until the clock has moved 10 minutes, or a "
        "`revive` or `heal` wakes it. This game adds the steps `temp AMOUNT`, "
        "`stage STAT +K` and `struggle`.",
        "Only an X item, or one that heals, revives, cures, mends or gives temporary HP, has a "
        "patient. A revival never lowers HP.",
    ),
    Rule(
        "breather",
        "Taking a breather",
        "`breather NAME` is a creature's action for the turn. It ends its stages, its temporary "
        "HP and its volatile statuses, apart from those that are no afflictions, such as a seed. "
        "It frees the stuck. A curse ends only if its source is down or gone. Distance would do "
        "too, which is for you to judge. It is then vulnerable until the end of its next turn.",
    ),
    Rule(
        "catch",
        "Catching",
        f"{rulebook.CATCHING} One that is down cannot be caught. Nor can a boss before its last "
        "bar, and once caught it is a boss no more.",
        "A table that allows the fallen to be caught can use `set --owner`.",
    ),
    Rule(
        "temp-hp",
        "Temporary HP",
        "Temporary HP take damage of every kind before real HP do. Outside battle they fade "
        "after 5 minutes.",
        f"{rulebook.TEMP_HP_READING} The 5 minutes are counted on the clock, from the grant.",
    ),
    Rule(
        "rest",
        "Rest",
        "Every unbroken half hour of rest heals a sixteenth of max HP, rounded down and at least "
        "1, as long as it ends within the day's first 8 hours of rest. With five injuries or more "
        "it heals nothing. `--rest-ticks` multiplies it, and `--rest-every` changes the half hour.",
        "For those 8 hours the day turns at 08:00, so a night's sleep belongs to the day before "
        f"it, and so does a half hour that ends at 08:00. {rulebook.REST_READING}",
    ),
    Rule(
        "treat",
        "Treatment",
        "By draining 2 AP and taking an Extended Action, a trainer removes an injury.",
        rulebook.TREAT_READING,
    ),
    Rule(
        "extended-rest",
        "Extended Rest",
        "Any four unbroken hours of rest end all persistent statuses, and restore drained AP and "
        "the Daily moves that were last used before today. They give no HP beyond those of rest.",
        "The benefits arrive with the fourth hour and last while that rest does.",
    ),
    Rule(
        "center",
        "The Pokémon Center",
        "A Center restores HP and Daily moves and ends every status. It takes an hour, plus half "
        "an hour for each injury, or a whole hour for each when there are five or more.",
        rulebook.CENTER_READING,
    ),
)
_ADDED = {
    "Attacks": (
        Rule(
            "weather",
            "Weather",
            "`weather NAME` lasts 5 rounds, or `--rounds`, and replaces the last. It is timed as a "
            "status is, and its steps run after those of statuses. Trainers suffer it too.",
        ),
        Rule(
            "field",
            "The field and blessings",
            "A terrain, a room or Gravity lies on everybody in the battle, whoever comes and "
            "goes. A blessing lies on one side, which shares its uses, and is offered to "
            "whoever is hit. Hazards need the map, so each is a reminder.",
            "A creature is on the ground unless it is a flying type or has Levitate, and Gravity "
            "or Smack Down grounds even those. Trick Room turns the order round from the next "
            "round on.",
        ),
        Rule(
            "set-up",
            "Moves that take two turns",
            "The first `use` of a Set-Up move rolls nothing. The same `use` on the next turn makes "
            "the attack, and the two count as one use. Meanwhile the user can make no other move.",
            "Outside a battle, and when another move stands for it, it needs no set-up. One that "
            "is in the air or under the ground can be named as a target: whether a move reaches "
            "it is for you to say. Future Sight and Doom Desire are refused while the target "
            "awaits one from the same user.",
        ),
        Rule(
            "picks",
            "What a move asks for",
            "A move or an ability that needs a type, a stat, an ability, a status or another move "
            "takes it from `--pick`. If only one is possible, or it is random, nothing is asked. A "
            "move whose Damage Base only you can know is refused without `--db`.",
            "A move that is copied from the first target goes to any others that you name. With "
            "several targets, a cure takes the picked status from those that have it, and the "
            "oldest from the rest.",
        ),
        Rule(
            "held-items",
            "Held items and snacks",
            "A held item or a stored snack is given with `--trait`. An item always acts. A snack "
            "is offered when its moment comes, and is then used up. `use` of a snack that the "
            "user does not hold feeds one to the target at once.",
            "Leftovers last as long as they are held. A Big Root doubles only a move's own "
            "drain, and not that of a seed. Nothing checks that a creature holds only one item.",
        ),
    ),
    "Battle": (
        Rule(
            "capture",
            "The capture rate",
            "A foe that is up, has a level and has no owner shows its capture rate. That is 100 "
            "less twice its level. HP add −30 above 75% of the real maximum, −15 above 50%, 0 "
            "above 25%, +15 from there down, and +30 at exactly 1. Two evolutions left add 10, "
            "and none take off 10. Each persistent status adds 10, and each volatile one and "
            "each injury 5. A boss has a rate only on its last bar.",
            "A label counts as a volatile status.",
        ),
        Rule(
            "priority",
            "Priority and Interrupts",
            "A Priority move that is used before its user's turn cuts in, as `next NAME` does. "
            "With Advanced Priority it can cut in after that turn too, for the action of the "
            "next. An Interrupt, or a move with Limited Priority, takes its user's next Standard "
            "Action. A move such as Revenge is declared with `--wait`, which puts the turn off "
            "to the round's end.",
            "Priority is declared between turns, so whoever had the turn and had done nothing "
            "has it afterwards. Pursuit hits one that is leaving just after it has left.",
        ),
        Rule(
            "throw",
            "Throwing a ball",
            "`throw` is an attack of AC 6 against the evasion from Speed. On a hit, a d100 less "
            "the thrower's level, plus the ball's modifier and `--bonus`, captures if it is at "
            "most the capture rate. A natural 20 to hit takes 10 off that roll, and a natural "
            "100 always captures. The ball is used up either way.",
        ),
        Rule(
            "species",
            "A Pokémon from the book",
            "`add Zubat --level 18` spends the level + 10 points so that the base stats keep their "
            "order. It knows the last six moves that it has learnt by then. It has its first basic "
            "ability, from level 20 its first advanced one, and from level 40 its high one.",
            "Each point goes to the stat that is furthest behind its share by the base stats. Its "
            "nature is neutral unless you give one. Connection and other ways to learn a move are "
            "part of building a character, and so are yours.",
        ),
    ),
    "Harm": (
        Rule(
            "suffocation",
            "Suffocation",
            "Each round without air after the sixth causes an injury; `suffocate` keeps count "
            "from one command to the next. `breathe` heals just those injuries, outside the "
            "daily limit, and nothing else heals them.",
        ),
    ),
    "Recovery": (
        Rule(
            "bandage",
            "Bandages",
            "A bandage stays on for 6 hours, in which rest heals an eighth of max HP instead of "
            "a sixteenth. If it lasts, it then heals an injury, within the daily limit. Damage "
            "to real HP ruins it, and a new one starts the 6 hours over.",
            "A half hour of rest counts double if it ends while the bandage is on, or just as it "
            "comes off.",
        ),
    ),
}

_BY_ID = {rule.id: rule for rule in _OWN}
RULES = {
    heading: (
        *(_BY_ID.get(rule.id, rule) for rule in shared if rule.id != "robust"),
        *_ADDED.get(heading, ()),
    )
    for heading, shared in rulebook.RULES.items()
}


READINGS = {
    "switch": "In a League battle, one that replaces a creature that is still up has no turn in "
    "that round, unless the switch was `--forced` on it. One that is trapped can only be "
    "`--forced` out. Rapid Spin ends a vortex, since that is what traps its user.",
    "boss-turns": "A boss of several turns that is asleep or frozen still acts, with half its "
    "evasion, and deals 10 less with its next attack after a failed save. It saves against "
    "paralysis, confusion and infatuation on one turn of each round, loses only one turn in a "
    "round to flinching, has only one move disabled, and pays for bad sleep once a round.",
}

PAGES = {
    "stages": "235",
    "accuracy": "234, 236",
    "damage": "236–237",
    "types": "238–239",
    "recoil": "341, 380",
    "frequency": "337",
    "weather": "341–342",
    "breather": "245",
    "item": "248, 276",
    "boss": "488",
    "boss-turns": "487–488",
    "capture": "214",
    "throw": "214, 271",
    "priority": "228, 340–341",
    "set-up": "341",
    "held-items": "278–283, 296–297",
    "species": "197–200",
    **dict.fromkeys(["massive", "markers", "cap", "drain"], "250"),
    "death": "251",
    **dict.fromkeys(["rest", "natural", "daily-limit", "treat", "extended-rest", "center"], "252"),
    **dict.fromkeys(["status", "save"], "246–247"),
}
