"""The actions that take HP and give it back, up to True Death."""

from functools import partial
from typing import Annotated, Self

from scarbook import limits
from scarbook.common.commands.damage import (
    By,
    InjuryCount,
    name_source,
    refuse_no_hp,
    revival,
    unless_up,
)
from scarbook.effects.taking_back import make_attack
from scarbook.engine.amounts import Amount, exactly
from scarbook.engine.events import Cause
from scarbook.engine.lookup import unless_dead, unless_out, unless_unhurt
from scarbook.errors import NotUnderstood, Refused, TooLarge
from scarbook.games.odyssey.arithmetic import D10
from scarbook.games.odyssey.events import (
    AnimaGained,
    Devoured,
    NothingToRefill,
)
from scarbook.games.odyssey.rules import anima, antagonists, damage, turns
from scarbook.games.odyssey.rules.hits import plain_damage
from scarbook.games.odyssey.rules.injuries import injure, mend
from scarbook.games.odyssey.rules.permissions import note_paradigm_action
from scarbook.games.odyssey.state import MOST_ANIMA, Character, OdysseyScene, OdysseyTable
from scarbook.language.command import SWITCH, Action, Arg, Flag, Target, Targets
from scarbook.language.kinds import Name, Number, Quantity, Text


class Damage(Action, frozen=True):
    """Deal damage: it downs in battle, and injures outside it."""

    verb = "damage"
    example = "damage Aria 2d6+3 --by Cop"
    for_players = True

    who: Targets
    amount: Annotated[Amount, Arg(Quantity(opposite="heal"))]
    by: By = None
    lethal: Annotated[bool, Flag(SWITCH, "outside battle, reaching 0 HP is True Death")] = False

    def apply(self, scene: OdysseyScene) -> None:
        victims = scene.each(self.who, unless_out)
        source = name_source(scene, "damage", self.by, victims)
        make_attack(scene, plain_damage(source, self.amount, victims, self.lethal))


def _unless_downed(patient: Character) -> str | None:
    reason = unless_out(patient)
    return reason and f"{reason} Only `revive` can be aimed at them."


class Heal(Action, frozen=True):
    """Give HP back to those who are up."""

    verb = "heal"
    example = "heal Aria 10"
    for_players = True

    who: Targets
    amount: Annotated[Amount, Arg(Quantity(opposite="damage"))]

    def apply(self, scene: OdysseyScene) -> None:
        patients = scene.each(self.who, _unless_downed)
        amount = scene.amount(self.amount, "healing")
        for patient in patients:
            if not damage.refill(scene, patient, Cause("damage"), hp=amount(patient)):
                scene.emit(NothingToRefill(patient, "HP"))


class Restore(Action, frozen=True):
    """Give MP or Anima back."""

    verb = "restore"
    caption = "Restore MP or Anima"
    example = "restore Aria --mp 5"

    who: Targets
    mp: Annotated[int | None, Flag(Number(placeholder="K"), "MP regained")] = None
    anima: Annotated[int | None, Flag(Number(placeholder="K"), "Anima gained")] = None

    def apply(self, scene: OdysseyScene) -> None:
        if self.mp is None and self.anima is None:
            raise NotUnderstood(f"`restore` needs --mp or --anima. For example: {self.example}")
        for hero in scene.each(self.who, _unless_downed):
            if self.mp is not None and not damage.refill(scene, hero, Cause("damage"), mp=self.mp):
                scene.emit(NothingToRefill(hero, "MP"))
            if self.anima is not None:
                had, hero.anima = hero.anima, min(MOST_ANIMA, hero.anima + self.anima)
                scene.emit(AnimaGained(hero, had))


class Kill(Action, frozen=True):
    """True Death, for someone downed or outside battle."""

    verb = "kill"
    caption = "True Death"
    example = "kill Aria"

    who: Target

    by: Annotated[str | None, Flag(Name("VILLAIN"), "who pays 3 Anima, or 10 outside battle")] = (
        None
    )

    def apply(self, scene: OdysseyScene) -> None:
        victim = scene.one(self.who, unless_dead)
        in_battle = scene.table.in_battle(victim)
        if victim.up and in_battle:
            raise Refused(f"{victim.name} is up. In battle only the downed can be killed.")
        had = victim.anima
        if villain := scene.one(self.by, unless_out) if self.by else None:
            cost = anima.TO_KILL if in_battle else anima.TO_SACRIFICE
            turns.pay(scene, villain, anima=cost, against=[victim])
            note_paradigm_action(scene.table, villain)
        # No line tells the players who paid for it.
        damage.kill(scene, victim, Cause("true-death", source=villain, is_open=False))
        victim.anima_of_its_killer = max(0, victim.anima - had)


class Devour(Action, frozen=True):
    """A Monster tries to bring True Death to a hero who is downed."""

    verb = "devour"
    example = "devour Ogre Aria"

    monster: Annotated[str, Arg(Name("MONSTER"), caption="Monster")]
    hero: Annotated[str, Arg(Name("HERO"), caption="Hero")]

    def apply(self, scene: OdysseyScene) -> None:
        monster, hero = scene.one(self.monster, unless_out), scene.one(self.hero, unless_dead)
        if hero.up:
            raise Refused(f"{hero.name} is up, and only the downed can be devoured.")
        first, second = scene.roll("devouring", D10, monster), scene.roll("escape", D10, hero)
        note_paradigm_action(scene.table, monster)
        dies = second <= first - hero.anima
        scene.emit(Devoured(monster, hero, first, second, dies))
        if dies:
            damage.kill(scene, hero, Cause("devour", source=monster))


class Revive(Action, frozen=True):
    """Bring back the downed, or the truly dead if they spend Anima."""

    verb = "revive"
    example = "revive Aria --hp 10"

    who: Targets
    hp: Annotated[Amount | None, revival(Quantity())] = None
    anima: Annotated[
        bool,
        Flag(
            SWITCH,
            "3 Anima to escape True Death, or a downed Monster's 5",
            caption="By their own Anima",
        ),
    ] = False

    def as_meant(self, table: OdysseyTable) -> Self:
        refuse_no_hp(self.hp)
        if self.anima and self.hp not in (None, exactly(1)):
            raise Refused("Anima brings a hero back at 1 HP. Leave out --hp, and `heal` after.")
        return self

    def apply(self, scene: OdysseyScene) -> None:
        heroes = scene.each(self.who, unless_up, partial(self._obstacle, scene.table))
        hp = scene.amount(amount := self.hp or exactly(1), "revival")
        for hero in heroes:
            if self.anima and not hero.dead:
                if self.hp:
                    raise Refused("A Monster revives with all its HP, so leave out --hp.")
                antagonists.revive(scene, hero)
                continue
            if self.anima:
                turns.pay(scene, hero, anima=anima.TO_RETURN)
                hero.dead = False
            damage.revive(scene, hero, amount, hp(hero))

    def _obstacle(self, table: OdysseyTable, hero: Character) -> str | None:
        name = hero.name
        if not self.anima:
            return (
                f"{name} is truly dead. Only `revive --anima` undoes that." if hero.dead else None
            )
        if not hero.dead:
            return antagonists.why_no_revival(table, hero)
        if hero.died_on != table.day:
            return f"{name} died on day {hero.died_on}. It is too late for Anima."
        if (own := hero.anima - hero.anima_of_its_killer) < anima.TO_RETURN:
            but = " that did not come of their death" if hero.anima_of_its_killer else ""
            return f"{name} has {own} Anima{but}, and that takes {anima.TO_RETURN}."
        return None


class Injure(Action, frozen=True):
    """Give injuries outright, each rolled on the d12 table."""

    verb = "injure"
    caption = "Give injuries"
    example = 'injure Aria --why "fell off the bridge"'

    who: Targets
    count: InjuryCount = 1
    why: Annotated[
        str,
        Flag(Text("TEXT", limits.NOTE), "how it came, for the GM's sheet", caption="How it came"),
    ] = ""

    def apply(self, scene: OdysseyScene) -> None:
        victims = scene.each(self.who, unless_out)
        if len(victims) * self.count > limits.INJURY_ROLLS:
            raise TooLarge(f"One command rolls at most {limits.INJURY_ROLLS:,} injuries.")
        for victim in victims:
            for _ in range(self.count):
                injure(scene, victim, "injured outright", self.why, Cause("injury"))


class Mend(Action, frozen=True):
    """Heal injuries outright, oldest first."""

    verb = "mend"
    caption = "Heal injuries"
    example = "mend Aria"

    who: Targets
    count: InjuryCount = 1

    def apply(self, scene: OdysseyScene) -> None:
        for patient in scene.each(self.who, unless_out, unless_unhurt):
            mend(scene, patient, self.count, Cause("oldest-first"))
