"""The text behind each id that a log line cites, and the rules that every game shares."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from scarbook.wording import listed


class Matchups(Struct, frozen=True):
    """A chart of types or elements. The product says it in words, and the manual as a table."""

    outcomes: Sequence[str]
    """The words that lead up to a list of targets, such as "strong against"."""
    rows: Mapping[str, Sequence[Sequence[str]]]
    """For each kind of attack, the targets that have each outcome."""

    def in_words(self) -> str:
        return "".join(
            f"\n{attack.capitalize()}: "
            + "; ".join(
                f"{outcome} {listed(targets)}"
                for outcome, targets in zip(self.outcomes, row, strict=True)
                if targets
            )
            + "."
            for attack, row in self.rows.items()
        )


class Rule(Struct, frozen=True):
    id: str
    title: str
    text: str
    reading: str = ""
    """What Scarbook chose where the game is silent or unclear."""
    matchups: Matchups | None = None
    """The chart that follows the text."""


SHARED_RULES = (
    Rule(
        "table",
        "The table and the box",
        "Everybody who was added is at the table until removed. The boxed are put aside with "
        "their wounds: they can be named, but `party`, `foes` and `all` leave them out, and they "
        "must be unboxed to fight. The end of a battle boxes the foes who took part, and those "
        "they own, unless you say `--keep`. A copy made with `--like` has its model's side, "
        "secrecy, numbers and moves, but no wounds, notes, counters or owner.",
    ),
    Rule(
        "encounters",
        "Prepared encounters",
        "An encounter is a named group of foes who wait in the box. The players know nothing of "
        "them, unless they have fought them before. Starting it takes them all out of the box, and "
        "begins a battle between them and the party. Other foes at the table take no part. A foe "
        "that is hidden stays hidden. A copy of a waiting foe waits with it, and so does a "
        "creature that is added to its team. `unbox` takes one foe out of its encounter, and an "
        "encounter is gone when its last foe is.",
    ),
    Rule(
        "set",
        "Corrections",
        "`set` writes values as they are given, holds HP to the cap, and sets off no other rule. "
        "It never kills. Correcting the HP or the injuries of the dead brings them back, unless "
        "they would still be dead by those numbers. `+4` adds to a value, and `-4` subtracts from "
        "one that cannot be negative. A step such as `--max-hp +4` or `--max-hp -4` moves HP by "
        "as much, though never under 1 for a creature that is up. `--max-hp 44` moves only the "
        "maximum. A new maximum of PP, MP or AP refills them, and a step moves the maximum and the "
        "current value alike.",
    ),
    Rule(
        "turns",
        "Turns",
        "The down and the dead keep their places and are skipped, but one who falls on their own "
        "turn has it until `next`. A latecomer is placed by the values that the order was built "
        "from, after equals. If the one with the turn leaves, it passes on without end-of-turn "
        "effects. When nobody is up, nobody has the turn, and the order waits where it is. "
        "Whoever is not in the order is outside battle for every rule. A battle takes no time on "
        "the clock. `next NAME` lets a creature take its turn now (or an extra one, if it has had "
        "its own), and the order then goes on where it was. `order` moves a creature for the rest "
        "of the battle; it does not act twice in that round, and acts next if it would miss it.",
    ),
    Rule(
        "switch",
        "Switching",
        "One creature leaves and another joins at its own place. If that place has passed and the "
        "one it replaces has not acted this round, it acts next. A creature has acted once its "
        "turn is over, or once a command has recorded an action of its own, as `--by` on its "
        "turn does. Leaving and coming back brings no second turn.",
    ),
    Rule(
        "timed",
        "Timed statuses",
        "A status given with `--rounds N` ends N rounds later, when the order comes to the place "
        "that had the turn when it was given. Given outside battle, it counts from the top of "
        "round 1. It also ends when its bearer leaves the battle, the battle ends or the clock "
        "moves. With `--until-start OTHER` or `--until-end OTHER`, it ends at the start or the end "
        "of the first turn of OTHER that begins from now on. If OTHER is down or gone by then, it "
        "ends as the order passes that place. A status that is given twice lasts to the later of "
        "its two ends.",
    ),
    Rule(
        "triggers",
        "Triggers and changes",
        "A status, trait, held item or move can change a number of an attack, which then shows in "
        "the sum under its name. It can also do something when a moment comes, such as being hit. "
        "What alters an attack acts at once. All else waits until the attack is over: first the "
        "attacker's effects, then the targets', and then the onlookers'. What a trigger does sets "
        "off no offer, and no trigger that has already run for the same cause.",
    ),
    Rule(
        "offers",
        "Offers",
        "What its owner may choose is offered when its moment comes, and nobody waits for an "
        "answer. `use` takes it, and spends its use or its cost. An offer that changes the attack "
        "takes that attack back, and plays it again with the same dice. Offers lapse with the next "
        "attack, move or item, and with `next`. One that a turn's start or end brings stands "
        "through the turn that `next` begins.",
    ),
    Rule(
        "effects",
        "Statuses, traits and items",
        "Each of these is a definition, which `define` lists and `rules NAME` shows. Your own "
        "definition replaces the game's of the same name whole, also on those who bear it already. "
        "A name with no definition is a label, and has no effects. A trait is a status that "
        "nothing ends. A definition is made of steps: `lose`, `drain`, `heal` and `revive` with an "
        "amount; `status` and `cure` with a name; `injure` and `mend` with a number; `remind` with "
        "a text; and those that the rule `item` lists for this game. A step that cannot apply is "
        "skipped, and the rest go on.",
        "The steps of a status run only while its bearer is up and in the battle, traits first and "
        "then statuses in the order gained. One that goes down at the start of its turn keeps the "
        "turn until `next`. A status that a step gives first runs at the next such moment, so "
        "definitions that give each other cannot loop. A drain heals its source by the whole "
        "blow, if the source is up and in the battle.",
    ),
    Rule(
        "dice",
        "Dice",
        "An amount with dice is rolled once for all of its targets, and a total under 0 is 0. "
        "Each `--roll N` is the sum of the faces of one roll, without modifiers, in the order in "
        "which the command rolls. Scarbook makes the rolls that are not given.",
    ),
    Rule(
        "players",
        "What players see",
        "Players see their own side's numbers, and of a foe only its statuses and one word: "
        "healthy, bloodied (half of max HP or less), down or dead. They see nothing of a hidden "
        "creature, nor, once it is revealed, of what happened to it before. On its turn their "
        "pages show nobody as up, and `show` gives them the turn before. A foe in the box is "
        "unknown to them unless they have fought it, and an imported one until it enters a battle "
        "or is revealed. When a creature becomes a foe, its numbers leave their log, and when it "
        "is renamed out of their sight, its whole past does. A foe with an alias goes by that in "
        "all that players see and type, in old lines too. They learn its name when the alias is "
        "taken away, or when it joins their side.",
    ),
    Rule(
        "notes",
        "Notes and counters",
        "Notes are for the GM alone. A counter starts at 0 and never goes below it; players see "
        "those of their own side.",
    ),
    Rule(
        "roster",
        "Rosters",
        "An import writes values as `set` does: HP are held to the cap, and no other rule is set "
        "off. It is one entry, and one bad cell refuses all of it. With `--update`, a creature "
        "keeps whatever has no column or an empty cell; `none` empties a list.",
    ),
    Rule(
        "odds",
        "Odds",
        "`odds` plays every way that the dice can fall, from the creature as it stands, or a "
        "sample if those are too many. The attacks land in the order given, every round. After "
        "them the order goes round once, and statuses and traits do what they do. A move keeps to "
        "its frequency and its MP, and in between its user makes its best attack that has neither. "
        "Attackers roll their saves, and every offer is taken. The creature's own actions and "
        "saves are left out. The answer names whatever it could not count. `--if` weighs every "
        "roll of that command too.",
    ),
    Rule(
        "risk",
        "Risk",
        "`risk` plays the rest of the battle, or the one that `battle start` would begin, with "
        "the table's own rules and through `battle end`. A side has lost when it has no fighter "
        "up and none to send. That is looked at after each command, so it is a draw if one command "
        "fells both sides. So is a fight that lasts 30 more rounds. A member counts "
        "as down if it is down or dead when the fighting stops. The days of rest are the forecast "
        "for the worst hurt member, after a fight that leaves it as hurt as is usual.",
    ),
    Rule(
        "tactics",
        "The tactics of `risk`",
        "A fighter revives an ally if it can, or else heals the one with the least share of HP, "
        "if that is half or less. Otherwise it picks an enemy that is up, at random or by the "
        "least HP, and uses the move that it can afford with the most expected damage. A move "
        "with `--all` takes a whole side. If that enemy would outlast two such attacks, the "
        "fighter first uses a move that only gives a status or a bonus, each once in a fight, "
        "unless that status is there already. One that is for an ally goes to the ally with the "
        "least HP. Every offer is taken, and an ability that takes no action is used at once. "
        "Items are not used. Nobody flees or gives up.",
    ),
    Rule(
        "forecast",
        "Forecasts",
        "`forecast` plays each way of recovering for one creature at a time, from the end of any "
        "battle, for up to a year. HP are full when they first reach the cap, and a creature is "
        "fit once it has full HP, no injuries and no status that outlasts a battle. Costs are "
        "those of that creature alone.",
    ),
    Rule(
        "scars",
        "The book of scars",
        "Each entry records its injuries, healing and deaths, with their time, rule and source. "
        "The book is read from those, so it follows `undo` and `amend`. Injuries are taken to heal "
        "oldest first. One that a creature comes with dates from its arrival. The foe is whoever "
        "dealt the blow or gave the status, if you said so. Players can read the books of their "
        "own side, except for any time when a creature was hidden or a foe, and they are told "
        "only of a foe whom they saw do it.",
    ),
    Rule(
        "history",
        "Undo, redo and amend",
        "Each command that is done is a numbered entry and one step of `undo`. `redo` brings a "
        "step back with the same rolls, until a new command is done. `amend` replaces or drops an "
        "entry and plays the later ones again, each with its own rolls and creatures, and "
        "each turn stays with whoever had it. It is an entry too, and one `undo` takes it back.",
    ),
)
