"""Whom a viewer knows of, whose turn they take it to be, and which lines they may read."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from msgspec import Struct, structs

from scarbook.common.game import AnyGame
from scarbook.common.narration.narrator import LogLine
from scarbook.engine.aliases import reworded, unguarded
from scarbook.engine.battle import Battle, ShownTurn
from scarbook.engine.creatures import Creature
from scarbook.engine.dice import Dice, lowest
from scarbook.engine.order import vacate, who_is_next
from scarbook.engine.scene import AnyScene
from scarbook.engine.table import Table


class Names(Struct, frozen=True):
    """For reading old lines: by id, what the table as it is now cannot tell."""

    then: Mapping[int, str]
    aliases: Mapping[int, str]
    """Of foes who have left the table."""

    def earlier(self, creature: int, name: str, alias: str = "") -> "Names":
        aliases = {**self.aliases, creature: alias} if alias else self.aliases
        return Names({**self.then, creature: name}, aliases)


_AS_TODAY = Names({}, {})


def _as_players_know(foe: Creature) -> Creature:
    return structs.replace(foe, name=foe.known_as, alias="", encounter="", owner=None)


class Sight:
    def __init__(self, game: AnyGame, table: Table[Any], *, player: bool) -> None:
        self.game, self.player, self._real = game, player, table
        known = {
            each.id: each if self._numbers_of(each) else _as_players_know(each)
            for each in table
            if not (player and each.unseen)
        }
        self.table = structs.replace(table, creatures=known)
        """Without those whom the viewer does not know of: names are looked up in this."""
        battle = table.battle
        if battle and battle.turn and battle.turn not in known:
            self.table.battle = self._without_the_gap(battle)
        self._whole = structs.replace(table, battle=self.table.battle)

    def _without_the_gap(self, battle: Battle) -> Battle:
        """During a hidden creature's turn, players see the turn before, or else the one after."""
        shown = battle.shown
        if shown and shown.creature in self.table.creatures and shown.creature in battle.order:
            return battle.showing(shown)
        upcoming = next(self._turns_to_come())
        return battle.showing(ShownTurn(battle.round, upcoming.id)) if upcoming else battle

    def wait_between_turns(self) -> None:
        """For a page that people act on: a turn that is over must not seem to go on."""
        battle = self._real.battle
        if battle and self.table.battle and battle.turn not in self.table.creatures:
            self.table.battle = self._whole.battle = structs.replace(self.table.battle, turn=None)

    def _numbers_of(self, creature: Creature) -> bool:
        return creature.in_party or not self.player

    def fighters(self) -> list[Creature]:
        return [
            self.table.creatures[it.id]
            for it in self._whole.fighters()
            if it.id in self.table.creatures
        ]

    @cached_property
    def _hidden(self) -> set[int]:
        secret = (each for each in self._real if each.hidden or (each.encounter and each.unseen))
        return {*self._real.removed_unseen, *(each.id for each in secret)}

    def lines(self, lines: Iterable[LogLine], names: Names = _AS_TODAY) -> Iterator[LogLine]:
        if not self.player:
            yield from lines
            return
        for line in lines:
            if line.public and self._hidden.isdisjoint(line.about):
                text = line.text if line.public is True else line.public
                gist = line.gist
                if gist and gist.holds_numbers and not line.is_public_whole:
                    gist = None
                if any(self.alias_of(each, names) for each in line.about):
                    text = reworded(text, self._shown_names(line.about, names))
                    gist = None if gist and gist.text else gist  # It may hold a real name.
                yield LogLine(unguarded(text), line.rule, line.about, True, line.routine, gist=gist)

    def alias_of(self, creature: int, names: Names) -> str:
        there = self._real.creatures.get(creature)
        if there is None:
            return names.aliases.get(creature, "")
        return "" if there.in_party else there.alias

    def hides(self, creature: int) -> bool:
        return creature in self._hidden

    def name_then(self, creature: int, names: Names) -> str:
        there = self._real.creatures.get(creature)
        return names.then.get(creature) or (there.name if there else "")

    def _shown_names(self, about: Sequence[int], names: Names) -> dict[str, str]:
        """With their moves as they are, for lines that were saved without guards."""
        there = filter(None, map(self._real.creatures.get, about))
        moves = {move.name: move.name for each in there for move in each.moves}
        written = ((self.name_then(each, names), self.alias_of(each, names)) for each in about)
        return moves | {name: alias or name for name, alias in written if name}

    def up_next(self) -> Creature | None:
        battle = self._real.battle
        if battle is None:
            return None
        turns, acting = self._turns_to_come(), self.table.whose_turn()
        upcoming = next(turns)
        shown_early = acting and acting.id not in (
            battle.turn,
            battle.shown and battle.shown.creature,
        )
        return next(turns) if shown_early else upcoming

    def rehearsal(self) -> AnyScene:
        """On a copy of the real table, with only those in the order whom the viewer knows."""
        scene = self.game.rehearsal(self._real, Dice((), lowest))
        if scene.table.battle:
            vacate(scene, [each for each in scene.table if each.id not in self.table.creatures])
        return scene

    def _turns_to_come(self) -> Iterator[Creature | None]:
        scene = self.rehearsal()
        for each in scene.table:
            # Or the answer could tell that poison is about to fell a foe.
            if each.up and not self._numbers_of(each):
                each.hp = each.max_hp + 1
        while True:
            upcoming = who_is_next(scene)
            yield self.table.creatures[upcoming.id] if upcoming else None
