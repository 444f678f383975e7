"""Pokémon Tabletop Evolution, put together."""

from scarbook.games.pokemon.afflictions import Cure, GiveStatus
from scarbook.games.pokemon.battle import Act, NextTurn, PokemonReferee, StartBattle, Use
from scarbook.games.pokemon.cast import Add, Set
from scarbook.games.pokemon.recovery import Center, Mend, Rest, Spend, Treat, Wait
from scarbook.games.pokemon.rules import RULES
from scarbook.games.pokemon.sheet import PokemonSheets
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
from scarbook.games.pokemon.wounds import Damage, Fall, Heal, Injure, Revive, Temp
from scarbook.kernel.actions.battle import BATTLE_ACTIONS
from scarbook.kernel.actions.bookkeeping import TABLE_ACTIONS
from scarbook.kernel.game import Game
from scarbook.kernel.wording import counted


class Pte(Game[PokemonTable, Pokemon]):
    name = "pte"
    title = "Pokémon Tabletop Evolution"
    table_type = PokemonTable
    actions = {
        "Harm": (Damage, Heal, Revive, Temp, Injure, Mend, Fall, GiveStatus, Cure),
        "Battle": (StartBattle, NextTurn, Act, Use, Spend, *BATTLE_ACTIONS),
        "Recovery": (Rest, Wait, Treat, Center),
        "The table": (Add, Set, *TABLE_ACTIONS),
    }
    rules = RULES
    referee = PokemonReferee()
    sheets = PokemonSheets()

    def ticks(self, scene: PokemonScene, creature: Pokemon, count: int) -> int:
        amount = count * creature.tick
        text = f"{counted(count, 'Tick')} of {creature.name}'s {creature.max_hp} max HP: {amount}."
        scene.say("tick", text, creature)
        return amount


GAME = Pte()
