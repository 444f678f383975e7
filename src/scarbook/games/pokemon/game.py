"""What both Pokémon games are put together from."""

from collections.abc import Mapping, Sequence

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
    outcomes,
    recovery,
    scars,
    species,
    statuses,
)
from scarbook.games.pokemon.odds import Odds
from scarbook.games.pokemon.rules.battle import PokemonReferee
from scarbook.games.pokemon.sheet import PokemonSheets
from scarbook.games.pokemon.species import species_names
from scarbook.games.pokemon.state import Pokemon, PokemonTable
from scarbook.games.pokemon.wounds import Damage, Heal, Injure, Revive, Temp
from scarbook.language.command import Command

Commands = Sequence[type[Command]]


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
        outcomes.NARRATION,
        *(it.NARRATION for it in (battle, field, harm, moves, recovery, scars, species, statuses)),
    )
    sheets = PokemonSheets()

    def creature_names(self, table: PokemonTable) -> Sequence[str]:
        return species_names(table)

    def book_creatures(self, table: PokemonTable, name: str) -> Sequence[BookEntry]:
        return [species.entry(table, name)]

    def fight_type(self) -> type:
        from scarbook.games.pokemon.fight import PokemonFight

        return PokemonFight

    def roster(self) -> Roster:
        from scarbook.games.pokemon.roster import PokemonRoster  # Only rosters pay for it.

        return PokemonRoster(self)
