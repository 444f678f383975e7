"""What both Pokémon games are put together from."""

from collections.abc import Mapping, Sequence

from scarbook.common.commands.battle import BATTLE_ACTIONS
from scarbook.common.commands.bookkeeping import TABLE_ACTIONS
from scarbook.common.game import Game
from scarbook.common.narration.narrator import Narration
from scarbook.common.narration.shared import SHARED_NARRATION
from scarbook.common.roster import Roster
from scarbook.games.pokemon.commands.actions import Breather, Use
from scarbook.games.pokemon.commands.battle import Act, Catch, StartBattle
from scarbook.games.pokemon.commands.recovery import Center, Mend, Rest, Treat, Wait
from scarbook.games.pokemon.commands.statuses import Cure, RollSave
from scarbook.games.pokemon.forecast import Forecast
from scarbook.games.pokemon.narration import battle, harm, recovery, statuses
from scarbook.games.pokemon.odds import Odds
from scarbook.games.pokemon.rules.battle import PokemonReferee
from scarbook.games.pokemon.sheet import PokemonSheets
from scarbook.games.pokemon.state import Pokemon, PokemonTable
from scarbook.games.pokemon.wounds import Damage, Heal, Injure, Revive, Temp
from scarbook.language.command import Command

Commands = Sequence[type[Command]]

DEMO = """
add Mara --hp 48 --trainer --speed 6 {points}
add Pika --hp 40 --owner Mara --speed 12 --daily Thunder
add Squirt --hp 46 --owner Mara --speed 8
add Sprout --hp 36 --owner Mara --speed 4
add Theo --hp 52 --trainer --speed 5 {points}
add Machop --hp 62 --owner Theo --speed 10 --injuries 5
add Eevee --hp 44 --owner Theo --speed 11
add Onix --hp 60 --side foe --speed 7 --tier 2 --boldness 1 --size 6
add Zubat --hp 22 --side foe --speed 9 --count 2
add Haunter --hp 45 --side foe --speed 13 --hidden
note Onix "guards a nest; leaves if the party backs off"
battle start
next
use Pika Thunder
damage Onix 3d10+10 --by Pika --roll 21 {morale}
next
damage zubat2 26 --by Machop
act Machop
next
damage Pika 2d6+3 --by zubat1 --roll 6
status Pika poisoned
next
status Mara dazed --rounds 2
temp Machop 6
next
next
next
damage Mara 6d10+2 --by Haunter --roll 16
next
"""


def commands(
    harm: Commands, battle: Commands, recovery: Commands, cast: Commands
) -> Mapping[str, Commands]:
    """The shared commands, with an edition's own among them."""
    own = {kind.verb for kind in battle}
    shared = (kind for kind in BATTLE_ACTIONS if kind.verb not in own)
    return {
        "Harm": (Damage, Heal, Revive, Temp, Injure, Mend, *harm, Cure, RollSave),
        "Battle": (StartBattle, *battle, Act, Use, Breather, Catch, *shared),
        "Recovery": (Rest, Wait, Treat, Center, *recovery),
        "What may come": (Odds, Forecast),
        "The table": (*cast, *TABLE_ACTIONS),
    }


class PokemonGame(Game[PokemonTable, Pokemon]):
    referee = PokemonReferee()
    narration = Narration(
        SHARED_NARRATION, *(it.NARRATION for it in (battle, harm, recovery, statuses))
    )
    sheets = PokemonSheets()

    def roster(self) -> Roster:
        from scarbook.games.pokemon.roster import PokemonRoster  # Only rosters pay for it.

        return PokemonRoster(self)
