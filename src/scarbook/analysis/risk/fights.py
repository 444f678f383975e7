"""Playing a matchup over and over."""

from collections.abc import Callable
from operator import attrgetter
from random import Random
from typing import Any

from msgspec import msgpack, structs

from scarbook.analysis.chances import drawing
from scarbook.analysis.risk.matchup import Matchup
from scarbook.analysis.risk.tactics import MOST_ROUNDS, Tactics
from scarbook.analysis.risk.tally import Ending, Outcome, Tally
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import Trigger
from scarbook.engine.table import Table
from scarbook.language.command import Action

_TURNS_AN_ACTION = 3
"""Room for held turns. Two who revive each other could go on earning those for ever."""
_ID = attrgetter("id")
Wounds = dict[int, tuple[int, bool]]
"""By id, each party member's injuries, and whether it is dead."""


def _wounds(table: Table[Any]) -> Wounds:
    return {each.id: (each.injury_count, each.dead) for each in table.party()}


def _remembering(judge: Callable[[Trigger], bool]) -> Callable[[Trigger], bool]:
    """A trigger is slow to hash."""
    known: dict[int, tuple[Trigger, bool]] = {}
    return lambda it: (known.get(id(it)) or known.setdefault(id(it), (it, judge(it))))[1]


class Fights:
    """Each fight has its own dice, so that it goes the same way whoever plays it, and whenever."""

    def __init__(self, matchup: Matchup) -> None:
        self.matchup, question, table = matchup, matchup.question, matchup.table
        self._luck = Random()
        self.fight, random = matchup.fight(), self._luck.random
        self.fight.scene.draw = drawing(random)
        self.fight.scene.passes_over = _remembering(self.fight.passes_over)
        self._tactics = Tactics(self.fight, question, random)
        self._frozen = msgpack.encode(structs.replace(table, defined=[], own_rows=b""))
        self._thaw = msgpack.Decoder(type(table)).decode
        self._end: Action = self.fight.verbs["battle end"]()
        self._wounds_before = _wounds(matchup.before)
        self._most_turns = _TURNS_AN_ACTION * MOST_ROUNDS * matchup.actions_a_round()
        self._sides: tuple[list[Creature], list[Creature]] = ([], [])
        """The fighters of the foes, and those of the party."""
        self._lined_up: set[int] = set()
        self._up = self._sides
        self._standing: set[int] = set()
        self._goes_on = False
        self._attacks = 0

    def tally(self, numbers: range) -> Tally:
        tally = Tally()
        for number in numbers:
            self.play(number, tally)
        return tally

    def script(self, number: int) -> list[str]:
        """One fight as the commands that play it."""
        self.fight.script, self.fight.scene.rolls = [], []
        self.play(number, Tally())
        self.fight.scene.rolls = None
        return self.fight.script

    def _set_up(self, number: int) -> tuple[Table[Any], Wounds]:
        fight, matchup = self.fight, self.matchup
        self._luck.seed(matchup.seed << 32 | number)
        table: Table[Any] = self._thaw(self._frozen)
        table.defined, table.own_rows = matchup.table.defined, matchup.table.own_rows
        fight.scene.begin_anew(table)
        wounds = self._wounds_before
        self._tactics.prepared.clear()
        for deed in matchup.lead_in:
            wounds = _wounds(table)
            fight.do_as_typed(*deed)
        return table, _wounds(table) if matchup.lead_in and not matchup.has_start else wounds

    def play(self, number: int, tally: Tally) -> Table[Any]:
        """Gives the table after the end of the battle."""
        (table, wounds), self._attacks = self._set_up(number), 0
        party = [(table.creatures[each], *had) for each, had in wounds.items()]
        outcome, last_round = self._fight_it_out(table)
        tally.down.update(each.id for each, _, _ in party if not each.up)
        self.fight.do(self._end)
        worst, has_death = 0, False
        for member, injuries, was_dead in party:
            tally.injuries[member.id] += max(0, member.injury_count - injuries)
            if member.dead:
                tally.dead[member.id] += 1
                has_death |= not was_dead
            else:
                worst = max(worst, member.injury_count)
        ending = Ending(outcome, last_round, worst)
        tally.attacks += self._attacks
        tally.with_a_death += has_death
        tally.endings[ending] += 1
        tally.first.setdefault(ending, number)
        return table

    def _fight_it_out(self, table: Table[Any]) -> tuple[Outcome, int]:
        fight, battle, scene = self.fight, table.battle, self.fight.scene
        assert battle is not None
        now, last = battle.round, max(1, battle.round) + MOST_ROUNDS - 1
        fight.follow_up()
        self._line_up()
        for _ in range(self._most_turns):
            if not self._goes_on or battle.round > last:
                break
            now = battle.round
            fight.before_turn(self._act)
            if scene.news:
                self._take_stock()
            turn = battle.turn
            if turn and turn in self._standing:
                fight.play_turn(table.creatures[turn], self._act)
                if scene.news:
                    self._take_stock()
            # One that was replaced on its own turn has passed the turn on already.
            if self._goes_on and battle.turn == turn:
                fight.do(fight.next_turn)
                if news := scene.news:
                    self._take_stock()
                    now = self._round_of_defeat(news) or now
        foes_stand, party_stands = map(self._stands, (False, True))
        if now > last or foes_stand == party_stands:
            return "draw", min(now, last)
        return "win" if party_stands else "lose", now

    def _stands(self, side: bool) -> bool:
        return bool(self._up[side]) or any(map(self.fight.can_rise, self._sides[side]))

    def _round_of_defeat(self, news: list[tuple[int, set[int]]]) -> int | None:
        """A side can fall on either side of a round's end, within one `next`."""
        beaten = [self._sides[side] for side in (False, True) if not self._stands(side)]
        for number, up in news:
            if any(up.isdisjoint(each.id for each in side) for side in beaten):
                return number
        return None

    def _line_up(self) -> None:
        fight, scene = self.fight, self.fight.scene
        while fight.send_in():
            pass
        fighters = list(filter(fight.fights, scene.table.fighters()))
        foes = [each for each in fighters if not each.in_party]
        self._sides = foes, [each for each in fighters if each.in_party]
        self._lined_up = set(map(_ID, fighters))
        self._note_who_is_up({each.id for each in fighters if each.up})

    def _take_stock(self) -> None:
        """After somebody has gone down or got up."""
        if self.fight.send_in() or self.fight.can_sides_change():
            self._line_up()
        else:
            self._note_who_is_up(self.fight.scene.news[-1][1])

    def _note_who_is_up(self, up: set[int]) -> None:
        foes, party = self._sides
        self._up = [it for it in foes if it.id in up], [it for it in party if it.id in up]
        self._standing = up & self._lined_up
        self._goes_on = all(self._up) or (self._stands(False) and self._stands(True))
        self.fight.scene.news = []

    def _act(self, fighter: Creature) -> bool:
        fight, side = self.fight, fighter.in_party
        if fight.scene.news:
            self._take_stock()
        if not (self._goes_on and fighter.id in self._standing):
            return False
        if (
            fighter.id in fight.scene.bearers
            and self._up[not side]
            and (ability := self._tactics.free_choice(fighter, self._up[not side]))
        ):
            fight.do(ability)
            return self._act(fighter)
        choice = self._tactics.choose(fighter, self._sides[side], self._up[not side])
        if choice is None:
            return False
        self._attacks += choice.is_attack
        fight.use(fight.attack_with(fighter, choice.move, choice.targets))
        return True
