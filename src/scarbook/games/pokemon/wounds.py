"""The actions that take HP and give it back."""

from typing import Annotated

from scarbook.common.commands.damage import By, InjuryCount, RevivalHp, name_source, unless_up
from scarbook.engine.amounts import Amount, Multiplier
from scarbook.engine.events import Cause
from scarbook.engine.lookup import unless_dead
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.commands.flags import KIND, TIMES, Defense, NoMorale, PokemonQuantity
from scarbook.games.pokemon.events import DamageWorkedOut, MayOweDrain, TempHpGranted, WokeAtOnce
from scarbook.games.pokemon.rules import damage
from scarbook.games.pokemon.rules.healing import regain
from scarbook.games.pokemon.rules.morale import then_morale
from scarbook.games.pokemon.state import Hit, PokemonScene
from scarbook.language.command import Action, Arg, Flag, Targets


class Damage(Action, frozen=True):
    """Deal damage, with every injury, drain and morale check that follows."""

    verb = "damage"
    example = "damage Onix 2d6+8 --by Pika"
    for_players = True

    who: Targets
    amount: Annotated[Amount, Arg(PokemonQuantity(opposite="heal"))]
    by: By = None
    kind: Annotated[arithmetic.DamageKind, Flag(KIND, "attack unless given; see `rules kinds`")] = (
        "attack"
    )
    defense: Defense = None
    times: Annotated[Multiplier | None, Flag(TIMES, "the type multiplier, rounded down")] = None
    no_morale: NoMorale = False

    def apply(self, scene: PokemonScene) -> None:
        victims = scene.each(self.who, unless_dead)
        source = name_source(scene, "kinds", self.by, victims)
        amount = scene.amount(self.amount, "damage")
        for victim in victims:
            times = self.times.text if self.times else None
            victim.last_hit = Hit(str(self.amount), self.kind, self.defense, times)
            final = arithmetic.final_damage(dealt := amount(victim), self.defense, self.times)
            if self.defense is not None or self.times is not None:
                scene.emit(DamageWorkedOut(victim, dealt, self.defense, self.times, final))
            with then_morale(scene, victim, self.no_morale, source):
                damage.blow(scene, victim, final, self.kind, Cause("kinds"))
        if source and self.kind in arithmetic.SETS_OFF_DRAIN and scene.table.may_owe_drain(source):
            scene.emit(MayOweDrain(source))


class Heal(Action, frozen=True):
    """Give HP back, counting up from below zero, as far as injuries allow."""

    verb = "heal"
    example = "heal Pika 20"
    for_players = True

    who: Targets
    amount: Annotated[Amount, Arg(PokemonQuantity(opposite="damage"))]

    def apply(self, scene: PokemonScene) -> None:
        patients = scene.each(self.who, unless_dead)
        amount = scene.amount(self.amount, "healing")
        for patient in patients:
            hp = amount(patient)
            was_down = not patient.up
            regain(scene, patient, hp, Cause("cap"))
            if was_down and patient.up and patient.edition.waking_reminder:
                scene.emit(WokeAtOnce(patient))


class Revive(Action, frozen=True):
    """Bring those who are down back up."""

    verb = "revive"
    example = "revive Pika --hp 20"

    who: Targets
    hp: RevivalHp = None

    def apply(self, scene: PokemonScene) -> None:
        for patient in scene.each(self.who, unless_dead, unless_up):
            regain(scene, patient, (self.hp or 1) - patient.hp, Cause("faint"))


class Temp(Action, frozen=True):
    """Grant temporary HP. Grants do not add up: the higher one stays."""

    verb = "temp"
    example = "temp Pika 1t"

    who: Targets
    amount: Annotated[Amount, Arg(PokemonQuantity())]

    def apply(self, scene: PokemonScene) -> None:
        bearers = scene.each(self.who, unless_dead)
        amount = scene.amount(self.amount, "temporary HP")
        for bearer in bearers:
            old, granted = bearer.temp_hp, amount(bearer)
            if granted >= old:
                bearer.temp_hp, bearer.temp_hp_age = granted, 0
            scene.emit(TempHpGranted(bearer, old, granted))


class Injure(Action, frozen=True):
    """Give injuries outright."""

    verb = "injure"
    example = "injure Onix --count 2"

    who: Targets
    count: InjuryCount = 1
    by: By = None
    no_morale: NoMorale = False

    def apply(self, scene: PokemonScene) -> None:
        victims = scene.each(self.who, unless_dead)
        source = name_source(scene, "kinds", self.by, victims)
        for victim in victims:
            with then_morale(scene, victim, self.no_morale, source):
                damage.injure(scene, victim, self.count, "cap")
