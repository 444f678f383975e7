"""A tiny game that the product has never heard of. docs/architecture.md walks through it."""

from typing import Annotated

from scarbook.common.commands import creatures
from scarbook.common.commands.battle import BATTLE_ACTIONS, NextTurn, StartBattle
from scarbook.common.commands.bookkeeping import TABLE_ACTIONS
from scarbook.common.commands.damage import By, name_source
from scarbook.common.game import Game
from scarbook.common.narration.narrator import Narration
from scarbook.common.narration.shared import SHARED_NARRATION
from scarbook.common.rulebook import Rule
from scarbook.common.sheet import Sheets
from scarbook.effects import verbs
from scarbook.effects.figures import SHARED_FIGURES
from scarbook.effects.hits import Attack, HitRules
from scarbook.effects.reading import declarations_in, read_definitions
from scarbook.effects.referee import EffectReferee
from scarbook.effects.taking_back import make_attack
from scarbook.effects.vocabulary import Vocabulary
from scarbook.engine.amounts import Amount
from scarbook.engine.catalog import Catalog
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import Move
from scarbook.engine.events import Event
from scarbook.engine.lookup import unless_out
from scarbook.engine.table import Table
from scarbook.language.command import Action, Arg, Flag, Targets
from scarbook.language.kinds import Change, Quantity


class Knight(Creature, kw_only=True):
    armour: int = 0
    dents: int = 0

    @property
    def injury_count(self):
        return self.dents


class Struck(Event):
    knight: Knight
    amount: int


def strike(scene, knight, amount):
    through = max(0, amount - knight.armour)
    knight.hp -= through
    knight.dents += bool(through)
    scene.emit(Struck(knight, through))
    return through


class Blows(HitRules):
    name, terms_type = "damage", Amount

    def damage(self, scene, hit):
        return hit.size_of(scene, hit.attack.terms)

    def deal(self, scene, hit):
        return strike(scene, hit.target, hit.damage)


SPIKED = """trait.spiked.trigger = { when = "hit", to = "attacker", does = "lose 3" }"""


class Lists(Table[Knight]):
    vocabulary = Vocabulary(
        verbs={
            "lose": verbs.lose(lambda scene, it: strike(scene, it.target, it.number)),
            **verbs.SHARED_VERBS,
        },
        figures=SHARED_FIGURES,
        hits={"damage": Blows()},
        built_in=lambda: Catalog(read_definitions(declarations_in(SPIKED, ""), Lists.vocabulary)),
    )


class Add(creatures.CreatureFlags, frozen=True):
    """Add a knight."""

    verb = "add"
    example = "add Kay --hp 10 --armour 2"

    name: creatures.NewName = None
    hp: creatures.StartingHp = None
    armour: Annotated[int | None, Flag(Change(), "taken off each blow", sets="armour")] = None

    def apply(self, scene):
        for knight in self.enlist(scene, Knight(), self.name, 1, None):
            knight.hp = knight.max_hp
            creatures.arrive(scene, knight)


class Damage(Action, frozen=True):
    """Strike. A blow that gets through the armour dents it."""

    verb = "damage"
    example = "damage Kay 1d6"
    for_players = True

    who: Targets
    amount: Annotated[Amount, Arg(Quantity())]
    by: By = None

    def apply(self, scene):
        knights = scene.each(self.who, unless_out)
        source = name_source(scene, "dents", self.by, knights)
        make_attack(scene, Attack(Blows(), source, Move(name="blow"), knights, self.amount))


NARRATION = Narration(SHARED_NARRATION)


@NARRATION.of
def _struck(it: Struck, tell):
    tell.say("dents", f"{it.knight.name} takes {it.amount}.", it.knight, vaguely="Clang!")


class Plate(Sheets):
    def tags(self, table, creature):
        return [f"armour {creature.armour}"]


class Joust(Game):
    name = "joust"
    title = "The Joust"
    table_type = Lists
    creature_type = Knight
    referee = EffectReferee()
    narration = NARRATION
    sheets = Plate()

    def __init__(self):
        self.actions = {
            "The lists": (Damage, Add, StartBattle, NextTurn, *BATTLE_ACTIONS, *TABLE_ACTIONS)
        }
        self.rules = {"Harm": (Rule("dents", "Dents", "A blow that gets through is a dent."),)}


GAME = Joust()
