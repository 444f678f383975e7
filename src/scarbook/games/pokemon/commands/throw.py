"""Throwing a ball."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from scarbook.common.commands.battle import PassesTurn
from scarbook.common.commands.using import apply_item, take_from_bag
from scarbook.effects import triggers
from scarbook.effects.changes import as_additions
from scarbook.effects.hits import Attack, effects_in, hit_on
from scarbook.engine.creatures import Effect, Held
from scarbook.engine.definitions import Definition
from scarbook.engine.dice import dice
from scarbook.engine.lookup import Found, unless_dead
from scarbook.errors import Doubt, Refused
from scarbook.games.pokemon.commands import owed
from scarbook.games.pokemon.commands.actions import actor_called
from scarbook.games.pokemon.commands.battle import Catch
from scarbook.games.pokemon.events import BallThrown, CaptureRolled
from scarbook.games.pokemon.moves import PokemonMove
from scarbook.games.pokemon.rules.actions import standard_action
from scarbook.games.pokemon.rules.aiming import Adjustments, PokemonHit
from scarbook.games.pokemon.rules.capture import capture_rate
from scarbook.games.pokemon.rules.hits import MOVE
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
from scarbook.language.command import SWITCH, Arg, Field, Flag
from scarbook.language.kinds import Name, Number, Text
from scarbook.wording import as_name, did_you_mean, quoted

_THROW = PokemonMove(name="The ball", ac=6)
_FOR_A_NATURAL_20 = -10


def _balls(table: PokemonTable) -> dict[str, Definition]:
    shelf = table.catalog().statuses
    items = (shelf[name] for name, it in shelf.entries.items() if it.sort == "item")
    return {it.name: it for it in items if "ball" in it.kinds}


class _Ball(Text):
    is_closed = True

    def at_table(self, value: str, table: PokemonTable) -> str:
        for name in (value, f"{value} ball"):
            if (found := table.catalog().called(name, "status")) and "ball" in found.kinds:
                return found.name
        advice = did_you_mean(value.lower(), _balls(table), "`book ball` lists them.")
        raise Refused(f"No ball is called {quoted(value)}. {advice}")

    def offers(self, table: PokemonTable) -> Mapping[str, str]:
        return {name: it.about for name, it in _balls(table).items()}


class Throw(PassesTurn, frozen=True):
    """Throw a ball, with the roll to hit and the roll to capture. It is a Standard Action."""

    verb = "throw"
    caption = "Throw a ball"
    example = 'throw Ash Onix "Great Ball"'
    usual = ("ball",)

    who: Annotated[str, Arg(Name("TRAINER"), caption="Thrown by")]
    target: Annotated[str, Arg(Name("FOE"), caption="At")]
    ball: Annotated[str, Arg(_Ball("BALL"), "a Basic Ball unless given")] = "basic ball"
    bonus: Annotated[
        int,
        Flag(
            Number(-1_000, 1_000),
            "added to the capture roll, which is better low",
            caption="Added to the capture roll",
        ),
    ] = 0
    hit: Annotated[bool, Flag(SWITCH, "it hits, and no d20 is rolled", caption="Sure hit")] = False
    free: Annotated[
        bool, Flag(SWITCH, "it uses up no ball, and no status stops it", caption="For free")
    ] = False
    save: owed.SaveFirst = False

    @classmethod
    def could_name(cls, table: Any, field: Field, creature: Any) -> bool:
        is_wanted = (
            creature.trainer if field.name == "who" else capture_rate(table, creature) is not None
        )
        return bool(is_wanted and creature.up and not creature.boxed)

    def doubts(self, table: PokemonTable, *, player: bool = False) -> Iterator[Doubt]:
        if not (self.save or self.free):
            yield from owed.before_acting(table, self.who, player=player)

    def apply(self, scene: PokemonScene) -> None:
        table, thrower = scene.table, actor_called(scene, self.who, self.free)
        target, ball = scene.one(self.target, unless_dead), table.definition(self.ball)
        catch = Catch(Found.of(target), by=Found.of(thrower))
        if reason := catch.obstacle(thrower, target) or _why_no_rate(target):
            raise Refused(reason)
        if not self.free:
            take_from_bag(scene, thrower, ball)
        if self.save and not owed.may_act_after_saves(scene, thrower):
            return
        held = Held(thrower, Effect(ball), is_in_use=True)
        attack = Attack(
            MOVE, thrower, _THROW, [target], Adjustments(told="hit" if self.hit else None)
        )
        hit = hit_on(attack, target, [held, *effects_in(scene, attack)], {})
        triggers.tell_what_is_left(scene, held)
        hit.aim = MOVE.aim(scene, hit)
        hit.roll = MOVE.roll(scene, [hit])
        scene.emit(BallThrown(hit, ball, MOVE.lands(hit)))
        is_caught = MOVE.lands(hit) and self._captures(scene, hit, thrower)
        standard_action(scene, thrower)
        if is_caught:
            catch.hand_over(scene, thrower, target)
            if ball.does:
                apply_item(scene, thrower, ball, [target])

    def _captures(self, scene: PokemonScene, hit: PokemonHit, thrower: Pokemon) -> bool:
        parts = hit.changes_in(scene).to("capture-roll")
        terms = [
            ("its level", -(thrower.level or 0)),
            *((as_name(name), number) for name, number in as_additions(0, parts)),
            ("the natural 20", _FOR_A_NATURAL_20 if hit.roll == 20 else 0),
            ("your bonus", self.bonus),
        ]
        d100, rate = (
            scene.roll("capture", dice(1, 100), thrower),
            capture_rate(scene.table, hit.target),
        )
        assert rate is not None
        is_caught = d100 == 100 or d100 + sum(number for _, number in terms) <= rate
        scene.emit(CaptureRolled(thrower, hit.target, d100, terms, rate, is_caught))
        return is_caught


def _why_no_rate(target: Pokemon) -> str | None:
    if target.owner is not None or target.side != "foe":
        return f"{target.name} is not a wild foe, so a ball does nothing. `catch` hands it over."
    if target.level is None:
        return f"{target.name} has no level, and so no capture rate. `set` gives it a --level."
    return None
