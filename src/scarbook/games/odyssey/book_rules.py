"""The rules for rows, Antagonists, eidolons and the book, in Scarbook's own words."""

from scarbook.common.rulebook import Rule

FIELD = (
    Rule(
        "rows",
        "Rows",
        "Everybody stands in their side's front row, unless `--row back` says otherwise. A Melee "
        "ability, such as `attack`, needs both its user and its target in front, and one for a "
        "whole side takes only those who are. `move` changes row for 1 AP, which the Petrified "
        "cannot do. During a first strike everybody counts as in front.",
        "The plain `strike`, `spell` and `sleight` know no rows, and neither does anything "
        "outside a battle. A row is kept for the next battle.",
    ),
    Rule(
        "advance",
        "Advancing",
        "When nobody of one side is up in its front row, the other side can `advance`. All of the "
        "first side are then in front.",
        "The game does this as a round ends. The command acts at once, and the screen offers it "
        "as the next round begins.",
    ),
    Rule(
        "flee",
        "Fleeing",
        "One who has an AP left in the back row can `flee`. That takes the rest of their AP, and "
        "they leave the battle when the round ends.",
        "They can be hit until then, and one who is downed by then stays.",
    ),
    Rule(
        "granted-ap",
        "Actions out of turn",
        "An ability that grants or forces an action gives AP, which can be used at once. An offer "
        "of a free use, such as a chain's, is taken by naming its target.",
        "Those AP are gone when the turn that is on ends. A chain goes on for as long as it breaks "
        "Shells, each time to another target.",
    ),
    Rule(
        "confused",
        "Confusion",
        "Before any other die, a confused user flips a coin for an ability that is aimed at "
        "another. On a 1 it goes where it was aimed. On a 2 the other side picks its target.",
        "After a 2 nothing is paid. The next `use` of that ability in the same turn needs no coin. "
        "An item is no ability, and needs none.",
    ),
    Rule(
        "fate",
        "Fate and knockout blows",
        "`use` with `--fate 1` or `--fate 10` spends 1 Anima, and the hit die shows that number. "
        "With `--nonlethal` the die decides the hit as ever, but counts as 1 for the damage, and "
        "one who is downed by it is only knocked out.",
        "Fate fixes the first hit die of an ability that has several. An ally who is knocked out "
        "makes no roll for their life when the battle ends.",
    ),
    Rule(
        "copying",
        "Copying",
        "Copycat, Mimic and Tango lend their user what others have used since that user's last "
        "turn ended. Those abilities appear among its own until the turn ends, and cost nothing.",
        "A copy goes by the copier's own numbers and element, and needs no role. Copying itself, "
        "and what is only offered, cannot be copied.",
    ),
    Rule(
        "base-damage",
        "Base damage",
        "Some items and abilities deal a fixed base damage, physical or magical. It is doubled and "
        "multiplied by the element as an attack's is.",
        "No Defense lessens it, and it is no strike or spell, so Shielded and Counter ignore it.",
    ),
    Rule(
        "random",
        "Random elements and statistics",
        "A d10 picks one of the nine elements, or one of nine statistics. A 10 is rolled again.",
        "It comes before the hit die, and serves all targets. A fourth 10 in a row counts as a 9.",
    ),
    Rule(
        "scan",
        "Scanning",
        "A scan tells its user's side the target's HP, MP, Shell and element.",
        "The players read that in their log. What a second scan shows besides is yours to tell.",
    ),
)

ANTAGONISTS = (
    Rule(
        "antagonists",
        "Antagonists",
        "A Monster or a Villain takes one paradigm action a round, for its Anima and no AP. For 1 "
        "Anima it can `interrupt`, and take one more action at any time. A downed Monster can "
        "spend 5 with `revive --anima`, and has all its HP and MP again.",
        "These act at once. The screen offers them in the Paradigm Phase, which lasts from the "
        "start of a round until somebody acts. An Interrupt pays for an action of any AP, but not "
        "for its MP, and is lost when the turn ends. Revive brings no Shell back, and is no "
        "paradigm action. `devour` and `kill` count as one, but are never refused for that.",
    ),
    Rule(
        "forms",
        "Forms",
        "`form` puts a downed Antagonist into its next Form, as its paradigm action. It has that "
        "Form's numbers, element and abilities, and a new place in the order.",
        "It keeps its name, Anima, row and lingering statuses. If its new place has just been "
        "passed as a round began, it acts next. Your own Antagonist's next Form is a boxed "
        "creature, which `--next-form` names.",
    ),
    Rule(
        "anima",
        "Anima that passes",
        "In a battle with an Antagonist, the Anima that one side spends goes to the other, up to "
        "10 each. A hero cannot undo a True Death with the Anima that it brought them.",
        "It goes to the hero or Antagonist that it was spent against, or else to the one who has "
        "least. The book's Antagonists come with none, since the GM decides that.",
    ),
    Rule(
        "eidolons",
        "Eidolons",
        "On their turn a hero can `summon` their eidolon for 3 Anima. It has their turns and their "
        "AP, and their side can neither act nor be targeted. Each later round costs 1 Anima. It "
        "leaves at 0 HP, when that is not paid, or with `dismiss`, and keeps only its wounds. Its "
        "numbers come from the hero's Body, Mind, Spirit and tier, and from its class, which is "
        "`--eidolon`. Only it can use a capstone. An Antagonist can send it away for the round, "
        "as a paradigm action, with `dismiss --by`.",
        "It joins the hero's team, and waits in the box between summonings, where it can use Full "
        "Restore outside a battle. Once downed it has 1 HP, and does not come again in that "
        "battle. It has every capstone that the hero has, whatever their role. The party's "
        "statuses and passives go on meanwhile. If it goes in the Paradigm Phase, those of "
        "its side whose places have been passed act next. A Villain's eidolon is left to the GM.",
    ),
)

BOOK = (
    Rule(
        "book",
        "The book",
        "Scarbook knows the game's abilities, passives, statuses, battle items, gear, enemies, "
        "templates and example Antagonists by name, and `book` says what it does with each. "
        "`--rank` gives a role's abilities up to that rank, and `--archetype` an archetype's up to "
        "the hero's tier. Neither adds to a statistic. A hero has a role's abilities, passives and "
        "talents only while playing that role. An enemy's basic attack is its `attack`.",
        "A template has every ability up to its tier, for you to trim. Where two entries share a "
        "name, the name alone means the hero's, or else the first in the book, and the other has "
        "its owner in square brackets. Roles do not bind allies, foes or a creature from the book.",
    ),
    Rule(
        "entries",
        "Entries that are unclear",
        "Where the wording of an entry leaves room, Scarbook reads it as follows.",
        "Focus adds its bonus after the multipliers, and bars items and changes of row too. Spell "
        "Slots come back each day, and Grimoire is offered after a spell, to give its MP back, or "
        "can be used before one. An enemy's Taunt or Protect lasts as the hero's does. Tough Bark "
        "makes the Ent Shielded. Landslide, Searing Ray and the like, which speak of every "
        "warrior, take the enemies, unless they say otherwise. One who is Too Stupid to Die stays "
        "at 1 HP until the round ends. A disarmed creature pays the AP for its weapon with its "
        "next attack. Runecaster's are the first two spells of a battle. Mechanical armor keeps "
        "off Silenced, Frostbitten, Paralyzed, Petrified, Taunted and Entranced. The Vanguard "
        "template's Multihex is on Physical Defense. Windstorm and Drain AP deal no damage. Reap "
        "is a Melee attack. The Telekinetic cannot move the Petrified. Burned stops the Paladin "
        "template's Relentless. Reduce, and the Pixie's Taunt and Nostalgia, need no roll. In "
        "Defensive Formation the Shieldbearer takes a Multi attack once, against its own Evasion. "
        "An enemy that lists no basic attack has the usual one. Exoskeleton's AP start in the "
        "second round. Pickpocket needs both in front. Lifesteal takes from a Shell first. Barbed "
        "and Light Barrier spare whoever takes ×1/4 from the status's element. Volatile's die "
        "comes after the ability. Taunted forbids no paradigm action that is no attack, and no "
        "status keeps a passive from its sleight.",
    ),
)
