"""Pokémon Tabletop Evolution, put together."""

from scarbook.games.pokemon.afflictions import Cure, GiveStatus
from scarbook.games.pokemon.battle import Act, NextTurn, PokemonReferee, StartBattle, Use
from scarbook.games.pokemon.cast import Add, Set
from scarbook.games.pokemon.forecast import Forecast
from scarbook.games.pokemon.odds import Odds, another_such_hit
from scarbook.games.pokemon.recovery import Center, Mend, Rest, Spend, Treat, Wait
from scarbook.games.pokemon.rules import RULES
from scarbook.games.pokemon.sheet import PokemonSheets
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
from scarbook.games.pokemon.wounds import Damage, Fall, Heal, Injure, Revive, Temp
from scarbook.kernel.actions.battle import BATTLE_ACTIONS
from scarbook.kernel.actions.bookkeeping import TABLE_ACTIONS
from scarbook.kernel.game import Game
from scarbook.kernel.wording import counted

DEMO = """
add Mara --hp 48 --trainer --speed 6 --pp 3
add Pika --hp 40 --owner Mara --speed 12 --daily Thunder
add Squirt --hp 46 --owner Mara --speed 8
add Sprout --hp 36 --owner Mara --speed 4
add Theo --hp 52 --trainer --speed 5 --pp 3
add Machop --hp 62 --owner Theo --speed 10 --injuries 5
add Eevee --hp 44 --owner Theo --speed 11
add Onix --hp 60 --side foe --speed 7 --tier 2 --boldness 1 --size 6
add Zubat --hp 22 --side foe --speed 9 --count 2
add Haunter --hp 45 --side foe --speed 13 --hidden
note Onix "guards a nest; leaves if the party backs off"
battle start
next
use Pika Thunder
damage Onix 3d10+10 --by Pika --roll 21 --roll 5
next
damage zubat2 26 --by Machop
act Machop
next
damage Pika 2d6+3 --by zubat1 --roll 6
status Pika poisoned
next
damage Mara 4d10+2 --by Onix --roll 16
status Mara dazed --rounds 2
next
temp Machop 6
next
next
next
"""


class Pte(Game[PokemonTable, Pokemon]):
    name = "pte"
    title = "Pokémon Tabletop Evolution"
    table_type = PokemonTable
    actions = {
        "Harm": (Damage, Heal, Revive, Temp, Injure, Mend, Fall, GiveStatus, Cure),
        "Battle": (StartBattle, NextTurn, Act, Use, Spend, *BATTLE_ACTIONS),
        "Recovery": (Rest, Wait, Treat, Center),
        "What may come": (Odds, Forecast),
        "The table": (Add, Set, *TABLE_ACTIONS),
    }
    rules = RULES
    referee = PokemonReferee()
    sheets = PokemonSheets()
    demo = DEMO

    def another_such_hit(self, table: PokemonTable, creature: Pokemon) -> Odds | None:
        return another_such_hit(creature)

    def ticks(self, scene: PokemonScene, creature: Pokemon, count: int) -> int:
        amount = count * creature.tick
        text = f"{counted(count, 'Tick')} of {creature.name}'s {creature.max_hp} max HP: {amount}."
        scene.say("tick", text, creature)
        return amount


GAME = Pte()
