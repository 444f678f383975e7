"""Last Odyssey, put together."""

from scarbook.games.odyssey.attacks import Sleight, Spell, Strike
from scarbook.games.odyssey.battle import OdysseyReferee, StartBattle
from scarbook.games.odyssey.camp import Camp
from scarbook.games.odyssey.cast import Add, Set
from scarbook.games.odyssey.effects import Bonus, Charm, Cure, GiveStatus, Hex, Shell
from scarbook.games.odyssey.injuries import Injure, Mend
from scarbook.games.odyssey.rules import RULES
from scarbook.games.odyssey.sheet import OdysseySheets
from scarbook.games.odyssey.state import Character, OdysseyTable
from scarbook.games.odyssey.town import Doctor, Inn, Purse
from scarbook.games.odyssey.turns import Hold, NextTurn, Spend
from scarbook.games.odyssey.wounds import Damage, Heal, Kill, Restore, Revive
from scarbook.kernel.actions.battle import BATTLE_ACTIONS
from scarbook.kernel.actions.bookkeeping import TABLE_ACTIONS
from scarbook.kernel.game import Game


class Odyssey(Game[OdysseyTable, Character]):
    name = "odyssey"
    title = "Last Odyssey"
    table_type = OdysseyTable
    actions = {
        "Harm": (Damage, Heal, Revive, Kill, Injure, Mend, Strike, Spell, Sleight),
        "Effects": (GiveStatus, Cure, Charm, Hex, Shell, Bonus, Spend, Restore),
        "Battle": (StartBattle, NextTurn, Hold, *BATTLE_ACTIONS),
        "Recovery": (Camp, Inn, Doctor, Purse),
        "The table": (Add, Set, *TABLE_ACTIONS),
    }
    rules = RULES
    referee = OdysseyReferee()
    sheets = OdysseySheets()


GAME = Odyssey()
