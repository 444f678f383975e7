"""Last Odyssey, put together."""

from collections.abc import Sequence

from scarbook.analysis.risk.question import Risk
from scarbook.common.commands.battle import BATTLE_ACTIONS
from scarbook.common.commands.bookkeeping import TABLE_ACTIONS
from scarbook.common.commands.moves import Forget
from scarbook.common.game import BookEntry, Game
from scarbook.common.narration.narrator import Narration
from scarbook.common.narration.shared import SHARED_NARRATION
from scarbook.common.roster import Roster
from scarbook.games.odyssey.commands.abilities import Learn, Use
from scarbook.games.odyssey.commands.antagonists import Dismiss, Interrupt, NextForm, Summon
from scarbook.games.odyssey.commands.attacks import Sleight, Spell, Strike
from scarbook.games.odyssey.commands.battle import Catch, StartBattle
from scarbook.games.odyssey.commands.camp import Camp
from scarbook.games.odyssey.commands.creatures import Add, Set
from scarbook.games.odyssey.commands.damage import (
    Damage,
    Devour,
    Heal,
    Injure,
    Kill,
    Mend,
    Restore,
    Revive,
)
from scarbook.games.odyssey.commands.effects import Bonus, Charm, Cure, GiveStatus, Hex, Shell
from scarbook.games.odyssey.commands.rows import Advance, ChangeRow, Flee
from scarbook.games.odyssey.commands.town import Doctor, Inn, Purse
from scarbook.games.odyssey.commands.turns import Hold, NextTurn, Spend, TakeRole
from scarbook.games.odyssey.forecast import Forecast
from scarbook.games.odyssey.narration import battle, effects, field, harm, outcomes, road, scars
from scarbook.games.odyssey.odds import Odds
from scarbook.games.odyssey.rulebook import READINGS, RULES
from scarbook.games.odyssey.rules.battle import OdysseyReferee
from scarbook.games.odyssey.rules.warriors import warriors
from scarbook.games.odyssey.sheet import OdysseySheets
from scarbook.games.odyssey.state import Character, OdysseyTable
from scarbook.games.odyssey.vocabulary import VOCABULARY

DEMO = """
add Aria --hp 28 --mp 15 --initiative 9 --evasion 2 --physical-attack 3 --physical-accuracy 4
set Aria --body 3 --element wind --archetype knight --rank "striker 3" --eidolon striker
role Aria striker
add Bo --hp 18 --mp 25 --initiative 4 --magical-attack 3 --magical-accuracy 4 --row back
set Bo --mind 3 --element ice --archetype sage --rank "caster 4" --rank "support 2"
role Bo caster
add Doc --hp 20 --mp 20 --initiative 3 --spirit 8 --resistance 1 --row back
set Doc --archetype priest --rank "healer 4"
role Doc healer
add Juno --hp 32 --mp 15 --initiative 8 --physical-attack 3 --physical-defense 3 --body 2
set Juno --archetype commander --rank "defender 3"
role Juno defender
injure Aria --count 2 --roll 1 --roll 8 --why "the fall from the airship"
purse 120
add Wolf --side foe --count 2
add Dryad --side foe --row back
add Skirmisher --side foe --hidden
battle start
use Aria Strike wolf1 --roll 2
hold Aria
next
use Juno Guard Bo
next
use wolf1 Howl
use wolf1 Bite Juno --roll 4
next
use wolf2 Gore Aria --roll 1
"""


class TableWithEffects(OdysseyTable, kw_only=True):
    """The vocabulary is made of the rules, which themselves need the table."""

    vocabulary = VOCABULARY
    learn = Learn


class Odyssey(Game[OdysseyTable, Character]):
    name = "odyssey"
    title = "Last Odyssey"
    table_type = TableWithEffects
    creature_type = Character
    actions = {
        "Harm": (Damage, Heal, Revive, Kill, Devour, Injure, Mend, Strike, Spell, Sleight, Use),
        "Effects": (GiveStatus, Cure, Charm, Hex, Shell, TakeRole, Bonus, Spend, Restore),
        "Battle": (StartBattle, NextTurn, Hold, ChangeRow, Advance, Flee, Catch, *BATTLE_ACTIONS),
        "Antagonists and eidolons": (NextForm, Interrupt, Summon, Dismiss),
        "Recovery": (Camp, Inn, Doctor, Purse),
        "What may come": (Odds, Forecast, Risk),
        "The table": (Add, Set, Learn, Forget, *TABLE_ACTIONS),
    }
    rules = RULES
    readings = READINGS
    referee = OdysseyReferee()
    narration = Narration(
        SHARED_NARRATION,
        *(it.NARRATION for it in (battle, effects, field, harm, outcomes, road, scars)),
    )
    sheets = OdysseySheets()
    demo = DEMO

    def fight_type(self) -> type:
        from scarbook.games.odyssey.fight import OdysseyFight

        return OdysseyFight

    def creature_names(self, table: OdysseyTable) -> Sequence[str]:
        return list(warriors())

    def book_creatures(self, table: OdysseyTable, name: str) -> Sequence[BookEntry]:
        from scarbook.games.odyssey.narration.warriors import entries  # Only `book` pays for it.

        return list(entries(table, name))

    def roster(self) -> Roster:
        from scarbook.games.odyssey.roster import OdysseyRoster  # Only rosters pay for it.

        return OdysseyRoster(self)


GAME = Odyssey()
