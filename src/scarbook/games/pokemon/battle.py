"""A Pokémon battle: the order by Speed, Standard Actions, and what leaving does."""

from collections import defaultdict
from typing import Annotated

from scarbook.games.pokemon import afflictions, arithmetic, harm
from scarbook.games.pokemon.morale import FRIGHTENED, NoMorale, then_morale
from scarbook.games.pokemon.state import Pokemon, PokemonBattle, PokemonScene, PokemonTable
from scarbook.kernel import order
from scarbook.kernel.actions import battle as shared
from scarbook.kernel.clock import day_of
from scarbook.kernel.command import SWITCH, Action, Arg, Flag, Target
from scarbook.kernel.dice import dice
from scarbook.kernel.errors import Doubt, Refused
from scarbook.kernel.kinds import Text
from scarbook.kernel.lookup import unless_out
from scarbook.kernel.names import key, typed
from scarbook.kernel.referee import Referee
from scarbook.kernel.statuses import end_statuses
from scarbook.kernel.table import Status
from scarbook.kernel.wording import listed


def unless_no_trainer(creature: Pokemon) -> str | None:
    advice = f"If that is wrong: `set {typed(creature.name)} --trainer`."
    return None if creature.trainer else f"{creature.name} is not a trainer. {advice}"


def _ongoing(scene: PokemonScene) -> PokemonBattle:
    battle = order.ongoing(scene)
    assert isinstance(battle, PokemonBattle)
    return battle


class PokemonReferee(Referee[PokemonTable, Pokemon]):
    def rank(self, table: PokemonTable, creature: Pokemon) -> order.Rank:
        league = table.battle is not None and table.battle.league
        return int(league and creature.trainer), creature.speed

    def joined(self, scene: PokemonScene, creature: Pokemon) -> None:
        creature.break_rest()
        creature.last_hit = None

    def leaving(self, scene: PokemonScene, creature: Pokemon) -> None:
        if creature.dead:
            return
        name, line = creature.name, arithmetic.death_line(creature.max_hp)
        end_statuses(scene, "status", creature, lambda status: not status.persistent)
        if creature.temp_hp:
            creature.temp_hp = 0
            scene.say("temp-hp", f"{name}'s temporary HP ends.", creature)
        if scene.table.in_friendly_battle(creature) and creature.hp <= line:
            text = f"A friendly battle leaves {name} above the line: {creature.hp} → {line + 1}."
            creature.hp = line + 1
            scene.say("death", text, creature)

    def turn_begins(self, scene: PokemonScene, creature: Pokemon) -> None:
        battle = _ongoing(scene)
        battle.took_standard_action = [
            it for it in battle.took_standard_action if it != creature.id
        ]
        super().turn_begins(scene, creature)

    def round_ends(self, scene: PokemonScene) -> None:
        battle = _ongoing(scene)
        battle.took_standard_action = []
        for creature in scene.table.fighters():
            place, rank = battle.place_of(creature), self.rank(scene.table, creature)
            if rank != place.earned:
                place.creature = None
                order.seat(battle, creature, rank)
                text = f"{creature.name} takes a new place, at Speed {creature.speed}."
                scene.say("order", text, creature)

    def catch_obstacle(self, trainer: Pokemon, caught: Pokemon) -> str | None:
        if caught.trainer:
            return f"{caught.name} is a trainer. To change sides, use `set --side`."
        if not caught.up and not caught.edition.catches_the_fainted:
            words = f"set {typed(caught.name)} --owner {typed(trainer.name)} --side {trainer.side}"
            return f"{caught.name} is down, and cannot be caught. If you allow it: `{words}`."
        return unless_no_trainer(trainer)

    def timer_rule(self, status: Status) -> str:
        return "frightened" if status.name == FRIGHTENED else "timed"


class StartBattle(shared.StartBattle, frozen=True):
    """Begin a battle. With no names: all who are up, and the first of each trainer's team."""

    friendly: Annotated[bool, Flag(SWITCH, "nobody dies of lost HP")] = False
    league: Annotated[bool, Flag(SWITCH, "trainers go before Pokémon")] = False

    def apply(self, scene: PokemonScene) -> None:
        fighters = self.muster(scene, PokemonBattle(friendly=self.friendly, league=self.league))
        ranks = {each.id: scene.game.referee.rank(scene.table, each) for each in fighters}
        kinds = defaultdict(set)
        for each in fighters:
            kinds[ranks[each.id]].add(each.batch)
        tied = [each for each in fighters if len(kinds[ranks[each.id]]) > 1]
        d20 = {each.id: scene.roll("tie on Speed", dice(1, 20), each) for each in tied}
        if tied:
            rolls = listed((f"{each.name} {d20[each.id]}" for each in tied), most=len(tied))
            scene.secret("order", f"Ties on Speed, by d20: {rolls}.", *tied)
        if self.friendly:
            scene.announce("death", "This battle is friendly: only injuries can kill.")
        fighters.sort(key=lambda each: -d20.get(each.id, 0))
        order.open_battle(scene, [(each, ranks[each.id]) for each in fighters])


class NextTurn(shared.NextTurn, frozen=True):
    """End this turn, with its burn and poison, and begin the next. A name cuts in."""

    acted: Annotated[bool, Flag(SWITCH, "it took a Standard Action, not yet recorded")] = False
    no_morale: NoMorale = False

    def doubt(self, table: PokemonTable) -> Doubt | None:
        acting = table.whose_turn()
        if self.acted or acting is None or not table.may_owe_drain(acting):
            return None
        question = f"{acting.name} is Heavily Injured. Did it take a Standard Action?"
        return Doubt("action", question, {f"Yes: −{acting.injuries} HP": "--acted", "No": ""})

    def spared(self, scene: PokemonScene, creature: Pokemon) -> tuple[str, ...]:
        """The statuses that do not bite after this turn."""
        return ()

    def turn_ends(self, scene: PokemonScene, creature: Pokemon) -> None:
        with then_morale(scene, creature, self.no_morale):
            if self.acted and scene.table.may_owe_drain(creature):
                standard_action(scene, creature, no_morale=True)
            afflictions.bite(scene, creature, self.spared(scene, creature))


def standard_action(scene: PokemonScene, actor: Pokemon, no_morale: bool) -> None:
    battle = _ongoing(scene)
    battle.note_action(actor)
    if battle.turn == actor.id:
        battle.took_standard_action.append(actor.id)
    if actor.heavily_injured:
        with then_morale(scene, actor, no_morale):
            harm.drain(scene, actor)


class Act(Action, frozen=True):
    """Take a Standard Action, which costs the Heavily Injured HP."""

    verb = "act"
    example = "act Pika"

    who: Target
    no_morale: NoMorale = False

    def apply(self, scene: PokemonScene) -> None:
        actor = scene.one(self.who, unless_out, scene.unless_outside)
        scene.announce("drain", f"{actor.name} takes a Standard Action.", actor)
        standard_action(scene, actor, self.no_morale)


class Use(Action, frozen=True):
    """Use a move. A Daily one is spent; in battle it is a Standard Action."""

    verb = "use"
    example = "use Pika Thunder"

    who: Target
    move: Annotated[str, Arg(Text("MOVE"))]
    no_morale: NoMorale = False

    def apply(self, scene: PokemonScene) -> None:
        user = scene.one(self.who, unless_out)
        daily = next((move for move in user.daily if key(move) == key(self.move)), None)
        if daily in user.daily_spent:
            raise Refused(
                f"{user.name} has spent {daily}. An Extended Rest or a Center restores it."
            )
        used = f"{user.name} uses {daily or self.move}."
        if daily:
            user.daily_spent[daily] = day_of(scene.table.now)
            scene.say("daily", f"{used} It is a Daily move, and now spent.", user, vaguely=used)
        else:
            note = f" It is not one of its Daily moves ({listed(user.daily)})." * bool(user.daily)
            scene.say("daily", used + note, user, vaguely=used)
        if scene.table.in_battle(user):
            standard_action(scene, user, self.no_morale)
