"""`use` in Pokémon Tabletop United: what its moves ask for, and when they can be used."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import structs

from scarbook.common.commands.answering import choice_called
from scarbook.effects import offers
from scarbook.engine import order
from scarbook.engine.definitions import Definition, short_name
from scarbook.engine.lookup import Found, find, select
from scarbook.engine.names import key
from scarbook.engine.statuses import defined_name
from scarbook.errors import Doubt, NotUnderstood, Refused
from scarbook.games.pokemon.commands import actions, owed
from scarbook.games.pokemon.commands.battle import NextTurn
from scarbook.games.pokemon.commands.ptu_only import DAMAGE_BASE
from scarbook.games.pokemon.moves import PokemonMove
from scarbook.games.pokemon.rules import picks, saves, turns
from scarbook.games.pokemon.rules.actions import owe_an_action, why_unusable
from scarbook.games.pokemon.rules.aiming import Adjustments
from scarbook.games.pokemon.rules.frequencies import lacks_a_base
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
from scarbook.language.command import SWITCH, Flag
from scarbook.language.kinds import Text
from scarbook.language.words import quote
from scarbook.wording import as_name, as_sentence, did_you_mean, listed, quoted

_USUAL_BASES = range(1, 13)


class Use(actions.Use, frozen=True):
    __doc__ = actions.Use.__doc__
    player_fields = (*actions.Use.player_fields, "pick", "wait")

    crit: Annotated[
        bool, Flag(SWITCH, "it is a critical hit, and no d20 is rolled", caption="Critical hit")
    ] = False
    db: Annotated[
        int | None, Flag(DAMAGE_BASE, "for a move whose Damage Base varies", caption="Damage Base")
    ] = None
    pick: Annotated[
        str | None, Flag(Text("WORD"), "the type, stat, ability, status or move that it asks for")
    ] = None
    wait: Annotated[
        bool,
        Flag(SWITCH, "declare a move that is for the end of the round", caption="Only declare it"),
    ] = False

    @property
    def adjustments(self) -> Adjustments:
        others = super().adjustments
        told = "critical" if self.crit else others.told
        return structs.replace(others, told=told, damage_base=self.db, pick=self.pick or "")

    def _move(self, table: PokemonTable) -> PokemonMove | None:
        """None for an offer, an ability or an item."""
        move: PokemonMove | None = find(table, self.who).move_to_use(self.move)
        return None if self.is_a_trigger(table) else move

    def _cuts_in(self, table: PokemonTable) -> bool:
        move = None if self.free else self._move(table)
        return move is not None and turns.can_cut_in(table, find(table, self.who), move)

    def _lacks_a_base(self, table: PokemonTable) -> bool:
        move = self._move(table)
        return bool(move and self.targets and not self.db and lacks_a_base(table, move))

    def _how_its_base_is_found(self, table: PokemonTable) -> str:
        move = self._move(table)
        entry = table.look_up("move", move.entry) if move else None
        how = entry and (entry.left_to_the_gm or entry.aside)
        return f" {as_sentence(how)}" if how else ""

    def _picking(self, table: PokemonTable) -> tuple[Definition, list[str]] | None:
        """What is used, if that asks for a pick, with all that could be picked."""
        user = find(table, self.who)
        move, choice = user.move_to_use(self.move), choice_called(table, user, self.move)
        used = table.look_up("move", move.entry) if move else None
        used = choice[0].effect.definition if choice else used
        if used is None or not used.pick:
            return None
        waiting = offers.offers_to(table, user, self.move)
        others = [*select(table, self.targets), *(table.creatures.get(it.target) for it in waiting)]
        targets = list(filter(None, others)) or [user]
        options = (it for each in targets for it in picks.options_of(table, used, user, each))
        return used, list(dict.fromkeys(options))

    def _is_about_a_secret(self, table: PokemonTable) -> bool:
        found = self._picking(table)
        is_on_a_foe = any(not it.in_party for it in select(table, self.targets))
        return bool(found and is_on_a_foe and picks.PICKS[found[0].pick].is_secret)

    def why_not_for_players(self, table: PokemonTable) -> str | None:
        if self._is_about_a_secret(table):
            return f"{as_name(self.move)} goes by what only the GM knows of a foe. Ask the GM."
        if self._lacks_a_base(table):
            return f"{as_name(self.move)} needs a Damage Base, which the GM gives. Ask the GM."
        return super().why_not_for_players(table)

    def needs_the_turn(self, table: PokemonTable) -> bool:
        return super().needs_the_turn(table) and not (self.wait or self._cuts_in(table))

    def doubts(self, table: PokemonTable, *, player: bool = False) -> Iterator[Doubt]:
        user, move = find(table, self.who), self._move(table)
        is_at_once = move and self.targets and not self.wait and table.whose_turn() is user
        if move and is_at_once and turns.has_to_wait(table, user, move):
            now = {} if player else {"Use it now": ""}
            question = f"{move.name} is declared now, and used at the end of the round."
            yield Doubt("wait", question, {"Declare it": "--wait", **now})
        if self.wait:
            return
        yield from super().doubts(table, player=player)
        if self._cuts_in(table) and not self.save:
            yield from owed.about_the_saves(
                user, saves.due_on_cutting_in(table, user), player=player
            )
        if self._lacks_a_base(table) and not player:
            bases = {str(it): f"--db {it}" for it in _USUAL_BASES}
            how = self._how_its_base_is_found(table)
            yield Doubt("base", f"Which Damage Base does {as_name(self.move)} have?{how}", bases)
        if player and self._is_about_a_secret(table):
            return
        if not self.pick and (found := self._picking(table)) and _is_open(*found):
            choices = {as_name(it): f"--pick {quote(it)}" for it in found[1]}
            yield Doubt("pick", f"What is picked for {short_name(found[0].name)}?", choices)

    def _picked(self, table: PokemonTable) -> str:
        if (found := self._picking(table)) is None:
            if self.pick:
                raise NotUnderstood(f"{as_name(self.move)} asks for no --pick.")
            return ""
        (used, options), name = found, short_name(found[0].name)
        pick = picks.PICKS[used.pick]
        if not options and pick.is_needed:
            raise Refused(f"{name} has nothing to pick just now. {pick.about}")
        named = listed(map(as_name, options), "or", most=20)
        if self.pick is None:
            if _is_open(used, options) and pick.is_needed:
                raise Refused(f"{name} needs --pick with {named}.")
            return ""
        names = key(self.pick), key(defined_name(table, self.pick))
        if meant := next((it for it in options if key(it) in names), None):
            return meant
        advice = did_you_mean(self.pick, options, f"It can pick {named or 'nothing'}.")
        raise Refused(f"{name} cannot pick {quoted(self.pick)}. {advice}")

    def apply(self, scene: PokemonScene) -> None:
        table, user, move = scene.table, scene.one(self.who), self._move(scene.table)
        if self.wait or (move and not self.targets and turns.has_to_wait(table, user, move)):
            self._declare(scene, user, move)
            return
        if move and self._lacks_a_base(table):
            how = self._how_its_base_is_found(table)
            raise Refused(f"{move.name} needs its Damage Base. Give it with --db.{how}")
        scene.memory[picks.PICK] = picked = self._picked(table)
        actions.Use.apply(structs.replace(self, pick=picked or None), scene)

    def _declare(self, scene: PokemonScene, user: Pokemon, move: PokemonMove | None) -> None:
        if move is None or not turns.has_to_wait(scene.table, user, move):
            raise Refused("--wait is for a move such as Revenge, while others are still to act.")
        if not self.free and (reason := why_unusable(scene.table, user, move)):
            raise Refused(f"{reason} --free allows it.")
        has_the_turn = scene.table.whose_turn() is user
        offers.lapse(scene.table, of_the_turn_too=has_the_turn)
        turns.act_last(scene, user)
        if has_the_turn:
            order.pass_turn(scene, is_over=False)

    def act(self, scene: PokemonScene) -> None:
        table, battle = scene.table, scene.table.battle
        user = actions.actor_called(scene, self.who, self.free, self.move)
        acting = table.whose_turn()
        if not (battle and acting and self._cuts_in(table)):
            super().act(scene)
            return
        has_had_its_turn = user.id in battle.had_turn
        if table.has_done_something(acting) or not acting.up:
            NextTurn(Found.of(user)).apply(scene)
        else:
            turns.cut_in_before(scene, acting, user)
        scene.settle()
        if user.up and not table.what_stops(user):
            super().act(scene)
        if has_had_its_turn:
            owe_an_action(scene, user)


def _is_open(used: Definition, options: list[str]) -> bool:
    """Whether its user has a choice to make."""
    return len(options) > 1 and not picks.PICKS[used.pick].is_random
