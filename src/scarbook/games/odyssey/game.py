"""Last Odyssey, put together."""

from scarbook.games.odyssey.attacks import Sleight, Spell, Strike
from scarbook.games.odyssey.battle import OdysseyReferee, StartBattle
from scarbook.games.odyssey.camp import Camp
from scarbook.games.odyssey.cast import Add, Set
from scarbook.games.odyssey.effects import Bonus, Charm, Cure, GiveStatus, Hex, Shell
from scarbook.games.odyssey.forecast import Forecast
from scarbook.games.odyssey.injuries import Injure, Mend
from scarbook.games.odyssey.odds import Odds, another_such_hit
from scarbook.games.odyssey.rules import READINGS, RULES
from scarbook.games.odyssey.sheet import OdysseySheets
from scarbook.games.odyssey.state import Character, OdysseyTable
from scarbook.games.odyssey.town import Doctor, Inn, Purse
from scarbook.games.odyssey.turns import Hold, NextTurn, Spend
from scarbook.games.odyssey.wounds import Damage, Heal, Kill, Restore, Revive
from scarbook.kernel.actions.battle import BATTLE_ACTIONS
from scarbook.kernel.actions.bookkeeping import TABLE_ACTIONS
from scarbook.kernel.game import Game
from scarbook.kernel.roster import Roster

DEMO = """
add Aria --hp 28 --mp 10 --initiative 7 --evasion 2 --physical-attack 4 --physical-accuracy 2
add Bo --hp 18 --mp 15 --initiative 4 --magical-attack 5 --magical-accuracy 1
add Doc --hp 20 --mp 10 --initiative 3 --spirit 8 --healer-rank 4 --resistance 1
add Juno --hp 32 --mp 5 --initiative 6 --physical-attack 3 --physical-defense 3
bonus Juno role --physical-defense 2
injure Aria --count 2 --roll 1 --roll 8 --why "the fall from the airship"
purse 120
add Guard --hp 24 --side foe --initiative 5 --physical-attack 4 --physical-defense 1 --count 2
add Drone --hp 12 --side foe --initiative 2 --magical-attack 5 --shell 10
add Sniper --hp 14 --side foe --initiative 1 --physical-attack 6 --hidden
battle start
strike Aria guard1 --ap 1 --roll 4
hold Aria
next
shell Juno 8 --element earth
charm Aria physical-attack
spend Juno --ap 2 --mp 3
next
strike guard1 Bo --ap 1 --roll 6
sleight guard1 Doc poisoned --ap 1 --roll 3
next
strike guard2 Aria --ap 1 --roll 1
"""


class Odyssey(Game[OdysseyTable, Character]):
    name = "odyssey"
    title = "Last Odyssey"
    table_type = OdysseyTable
    creature_type = Character
    actions = {
        "Harm": (Damage, Heal, Revive, Kill, Injure, Mend, Strike, Spell, Sleight),
        "Effects": (GiveStatus, Cure, Charm, Hex, Shell, Bonus, Spend, Restore),
        "Battle": (StartBattle, NextTurn, Hold, *BATTLE_ACTIONS),
        "Recovery": (Camp, Inn, Doctor, Purse),
        "What may come": (Odds, Forecast),
        "The table": (Add, Set, *TABLE_ACTIONS),
    }
    rules = RULES
    readings = READINGS
    referee = OdysseyReferee()
    sheets = OdysseySheets()
    demo = DEMO

    def roster(self) -> Roster:
        from scarbook.games.odyssey.roster import OdysseyRoster  # Only rosters pay for it.

        return OdysseyRoster(self)

    def another_such_hit(self, table: OdysseyTable, creature: Character) -> Odds | None:
        return another_such_hit(table, creature)


GAME = Odyssey()
