"""What both Pokémon games are put together from."""

from collections.abc import Callable, Mapping, Sequence

from scarbook.analysis.risk.question import Risk
from scarbook.common.commands.battle import BATTLE_ACTIONS
from scarbook.common.commands.bookkeeping import TABLE_ACTIONS
from scarbook.common.commands.moves import Forget
from scarbook.common.game import BookEntry, Game
from scarbook.common.narration.narrator import Narration
from scarbook.common.narration.shared import SHARED_NARRATION
from scarbook.common.roster import Roster
from scarbook.games.pokemon.commands.actions import Breather
from scarbook.games.pokemon.commands.battle import (
    Act,
    Catch,
    EndBattle,
    LeaveBattle,
    StartBattle,
    SwitchIn,
)
from scarbook.games.pokemon.commands.moves import Stage
from scarbook.games.pokemon.commands.own_tables import ForgetRows, TakeRows
from scarbook.games.pokemon.commands.recovery import Center, Mend, Rest, Treat, Wait
from scarbook.games.pokemon.commands.statuses import Cure, RollSave
from scarbook.games.pokemon.forecast import Forecast
from scarbook.games.pokemon.narration import (
    battle,
    field,
    harm,
    imports,
    moves,
    recovery,
    scars,
    species,
    statuses,
)
from scarbook.games.pokemon.odds import Odds
from scarbook.games.pokemon.rules.battle import PokemonReferee
from scarbook.games.pokemon.sheet import PokemonSheets
from scarbook.games.pokemon.state import Pokemon, PokemonTable
from scarbook.games.pokemon.wounds import Damage, Heal, Injure, Revive, Temp
from scarbook.language.command import Command

Commands = Sequence[type[Command]]

DEMO = """
add Mara --hp 48 --trainer --speed 6 --defense 6 --special-defense 5 {points}
add Pika --hp 40 --owner Mara --type electric --speed 12 --defense 6 --special-attack 12
learn Pika Thunder --dice 3d10+10 --type electric --special --ac 7 --frequency daily
learn Pika "Quick Attack" --dice 1d8+6 --type normal --ac 2
add Squirt --hp 46 --owner Mara --type water --speed 8 --defense 11 --special-attack 9
learn Squirt "Water Gun" --dice 2d6+8 --type water --special --ac 2
add Sprout --hp 36 --owner Mara --type grass --speed 4 --special-attack 8
learn Sprout Absorb --dice 1d8+6 --type grass --special --ac 2 --drain 1/2
add Theo --hp 52 --trainer --speed 5 {points}
add Machop --hp 62 --owner Theo --type fighting --speed 10 --attack 14 --injuries 5
learn Machop Headbutt --dice 2d6+10 --type normal --ac 2
add Eevee --hp 44 --owner Theo --type normal --speed 11 --attack 8
add Onix --hp 60 --side foe --type rock --speed 7 --attack 9 --defense 16 --special-defense 7
set Onix --level 14 {onix}
learn Onix "Rock Throw" --dice 2d6+10 --type rock --ac 4
add Zubat --hp 22 --side foe --type poison --type flying --speed 9 --attack 5 --defense 4 --count 2
learn zubat1 zubat2 "Poison Fang" --dice 1d8+6 --ac 2 --on 17 --does "status poisoned"
add Haunter --hp 45 --side foe --type ghost --speed 13 --special-attack 11 --hidden
learn Haunter Hex --dice 2d6+8 --type ghost --special --ac 2
note Onix "guards a nest; leaves if the party backs off"
battle start
next
use Pika Thunder Onix --roll 14 --roll 16 {morale}
next
use Machop Headbutt zubat2 --roll 11 --roll 6
next
use zubat1 "Poison Fang" Pika --roll 18 --roll 4
next
status Mara dazed --rounds 2
temp Machop 6
next
next
next
use Haunter Hex Mara --roll 9 --roll 4
next
"""


def commands(
    harm: Commands, battle: Commands, recovery: Commands, cast: Commands
) -> Mapping[str, Commands]:
    """The shared commands, with an edition's own among them."""
    own = {kind.verb for kind in battle}
    latest = {kind.verb: kind for kind in (*BATTLE_ACTIONS, LeaveBattle, SwitchIn, EndBattle)}
    shared = (kind for verb, kind in latest.items() if verb not in own)
    return {
        "Harm": (Damage, Heal, Revive, Temp, Injure, Mend, *harm, Cure, RollSave),
        "Battle": (StartBattle, *battle, Act, Stage, Breather, Catch, *shared),
        "Recovery": (Rest, Wait, Treat, Center, *recovery),
        "What may come": (Odds, Forecast, Risk),
        "The table": (*cast, Forget, *TABLE_ACTIONS),
        "Your own moves and species": (ForgetRows, TakeRows),
    }


class PokemonGame(Game[PokemonTable, Pokemon]):
    referee = PokemonReferee()
    narration = Narration(
        SHARED_NARRATION,
        imports.NARRATION,
        *(it.NARRATION for it in (battle, field, harm, moves, recovery, scars, species, statuses)),
    )
    sheets = PokemonSheets()

    def book_creatures(
        self, table: PokemonTable, is_wanted: Callable[[str], bool]
    ) -> Sequence[BookEntry]:
        return list(species.entries(table, is_wanted))

    def fight_type(self) -> type:
        from scarbook.games.pokemon.fight import PokemonFight

        return PokemonFight

    def roster(self) -> Roster:
        from scarbook.games.pokemon.roster import PokemonRoster  # Only rosters pay for it.

        return PokemonRoster(self)
