"""Giving statuses, curing them and saving against them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from scarbook.common.commands import statuses as shared
from scarbook.common.commands.damage import Rounds
from scarbook.effects.status_words import state_of
from scarbook.engine.events import NothingToCure
from scarbook.engine.lookup import find, unless_dead, unless_out
from scarbook.engine.statuses import cure, status_named
from scarbook.errors import Refused
from scarbook.games.pokemon.battle_state import Affliction
from scarbook.games.pokemon.commands.flags import NoMorale
from scarbook.games.pokemon.rules import saves
from scarbook.games.pokemon.rules.statuses import afflict, cure_afflictions
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
from scarbook.language.command import SWITCH, Action, Arg, Field, Flag, Target
from scarbook.language.kinds import Number

MOST_TICKS = 100


class GiveStatus(shared.GiveStatus, frozen=True):
    example = "status Onix poisoned"

    persistent: Annotated[bool, Flag(SWITCH, "it outlasts the battle")] = False
    ticks: Annotated[
        int | None,
        Flag(
            Number(0, MOST_TICKS, "K"),
            "lost at the end of each turn, in place of its usual loss",
            caption="Ticks lost each turn",
        ),
    ] = None
    rounds: Rounds = None

    def named(self, table: PokemonTable, bearer: Pokemon) -> tuple[str, ...]:
        """What the status is about."""
        return ()

    @property
    def strength(self) -> int:
        """Its Tier."""
        return 1

    def apply(self, scene: PokemonScene) -> None:
        source = self.source(scene)
        for bearer in scene.each(self.who, unless_dead):
            given = Affliction(
                name=self.status,
                timer=self.timer(scene),
                source=source.id if source else None,
                tier=self.strength,
                persistent=self.persistent,
                own_ticks=self.ticks,
                named=self.named(scene.table, bearer),
            )
            afflict(scene, bearer, given)
        if self.ticks is None:
            shared.explain(scene, self.status, "status")


class Cure(shared.Cure, frozen=True):
    example = "cure Onix poisoned"

    def apply(self, scene: PokemonScene) -> None:
        for bearer in scene.each(self.who, unless_dead):
            if self.status == "all":
                cure(scene, "status", bearer, "all")
            elif not cure_afflictions(scene, "status", bearer, self.status):
                scene.emit(NothingToCure(bearer, self.status, "status"))


class RollSave(Action, frozen=True):
    """Roll the save that a status allows."""

    verb = "save"
    caption = "Roll a save"
    example = "save Pika paralyzed"
    player_fields = ("who", "status")

    who: Target
    status: Annotated[str, Arg(shared.STATUS, caption="Against")]
    no_morale: NoMorale = False

    @classmethod
    def suggest(
        cls, game: Any, table: PokemonTable, field: Field, earlier: Sequence[str]
    ) -> Mapping[str, str]:
        borne = (it for each in table for it in each.statuses) if field.name == "status" else ()
        statuses = map(table.definition_of, borne)
        return {it.name: it.about for it in statuses if it.save}

    def needs_the_turn(self, table: PokemonTable) -> bool:
        return False

    def why_not_for_players(self, table: PokemonTable) -> str | None:
        bearer = find(table, self.who)
        status = status_named(bearer.statuses, self.status)
        if status and status.has_saved and table.in_battle(bearer):
            return f"{bearer.name} has had this turn's save against {status.name}."
        return None

    def apply(self, scene: PokemonScene) -> None:
        bearer = scene.one(self.who, unless_out)
        if (status := status_named(bearer.statuses, self.status)) is None:
            raise Refused(f"{bearer.name} {state_of(scene.table, self.status, 'not')}.")
        if (save := scene.table.definition_of(status).save) is None:
            raise Refused(f"There is no save against {status.name}. `cure` ends it.")
        if not saves.save_against(scene.table, bearer, status):
            is_kept = bearer.has(save.unless)
            why = f"while it {state_of(scene.table, save.unless)}" if is_kept else "just now"
            raise Refused(f"{bearer.name} has no save against {status.name} {why}.")
        saves.roll_save(scene, bearer, status, save)
