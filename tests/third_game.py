"""A tiny game that the product has never heard of. docs/architecture.md walks through it."""

from typing import Annotated

from scarbook.common.commands import creatures
from scarbook.common.commands.battle import BATTLE_ACTIONS, NextTurn, StartBattle
from scarbook.common.commands.bookkeeping import TABLE_ACTIONS
from scarbook.common.game import Game
from scarbook.common.narration.narrator import Narration
from scarbook.common.narration.shared import SHARED_NARRATION
from scarbook.common.rulebook import Rule
from scarbook.common.sheet import Sheets
from scarbook.engine.amounts import Amount
from scarbook.engine.creatures import Creature
from scarbook.engine.events import Event
from scarbook.engine.lookup import unless_out
from scarbook.engine.scene import Referee
from scarbook.engine.table import Table
from scarbook.language.command import Action, Arg, Flag, Targets
from scarbook.language.kinds import Change, Quantity


class Knight(Creature, kw_only=True):
    armour: int = 0
    dents: int = 0

    @property
    def injury_count(self):
        return self.dents


class Lists(Table[Knight]):
    pass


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


class Struck(Event):
    knight: Knight
    amount: int


class Damage(Action, frozen=True):
    """Strike. A blow that gets through the armour dents it."""

    verb = "damage"
    example = "damage Kay 1d6"
    for_players = True

    who: Targets
    amount: Annotated[Amount, Arg(Quantity())]

    def apply(self, scene):
        knights, amount = scene.each(self.who, unless_out), scene.amount(self.amount, "the blow")
        for knight in knights:
            through = max(0, amount(knight) - knight.armour)
            knight.hp -= through
            if through:
                knight.dents += 1
            scene.emit(Struck(knight, through))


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
    referee = Referee()
    narration = NARRATION
    sheets = Plate()

    def __init__(self):
        self.actions = {
            "The lists": (Damage, Add, StartBattle, NextTurn, *BATTLE_ACTIONS, *TABLE_ACTIONS)
        }
        self.rules = {"Harm": (Rule("dents", "Dents", "A blow that gets through is a dent."),)}


GAME = Joust()
