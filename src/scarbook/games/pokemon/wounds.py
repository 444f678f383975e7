"""The actions that take HP and give it back."""

from typing import Annotated

from scarbook.common.commands.damage import By, InjuryCount, RevivalHp, name_source, unless_up
from scarbook.engine.amounts import Amount
from scarbook.engine.lookup import unless_dead
from scarbook.engine.names import typed
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.commands.flags import KIND, TIMES, Defense, NoMorale, PokemonQuantity
from scarbook.games.pokemon.rules import damage
from scarbook.games.pokemon.rules.healing import regain
from scarbook.games.pokemon.rules.morale import then_morale
from scarbook.games.pokemon.state import Hit, Pokemon, PokemonScene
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
    times: Annotated[float | str | None, Flag(TIMES, "the type multiplier, rounded down")] = None
    no_morale: NoMorale = False

    def apply(self, scene: PokemonScene) -> None:
        victims = scene.each(self.who, unless_dead)
        source = name_source(scene, "kinds", self.by, victims)
        amount = scene.amount(self.amount, "damage")
        how = {"attack": "", "direct": " directly"}.get(self.kind, f" as a {self.kind}")
        times = None if self.times is None else str(self.times)
        for victim in victims:
            victim.last_hit = Hit(str(self.amount), self.kind, self.defense, times)
            final = _final(scene, victim, amount(victim), victim.last_hit)
            with then_morale(scene, victim, self.no_morale, source):
                damage.blow(scene, victim, final, self.kind, "kinds", how)
        if source and self.kind in arithmetic.SETS_OFF_DRAIN and scene.table.may_owe_drain(source):
            advice = f"if that was a Standard Action, `act {typed(source.name)}`"
            scene.secret("drain", f"{source.name} is Heavily Injured: {advice}.", source)


def _final(scene: PokemonScene, victim: Pokemon, amount: int, hit: Hit) -> int:
    final: int = arithmetic.final_damage(amount, hit.defense, hit.times)
    sums = str(amount)
    if hit.defense is not None:
        sums += f" − {hit.defense} defense" + ", at least 1" * (amount <= hit.defense)
    if hit.times is not None:
        sums = f"{sums if hit.defense is None else f'({sums})'} × {hit.times}"
    if sums != str(amount):
        scene.secret("kinds", f"{sums} comes to {final}.", victim)
    return final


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
            regain(scene, patient, hp, "cap", f"heals {min(hp, patient.hp_cap - patient.hp)}")
            if was_down and patient.up and patient.edition.waking_reminder:
                scene.say("faint", patient.edition.waking_reminder, patient)


class Revive(Action, frozen=True):
    """Bring those who are down back up."""

    verb = "revive"
    example = "revive Pika --hp 20"

    who: Targets
    hp: RevivalHp = None

    def apply(self, scene: PokemonScene) -> None:
        for patient in scene.each(self.who, unless_dead, unless_up):
            regain(scene, patient, (self.hp or 1) - patient.hp, "faint", "is revived")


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
            note = f" Grants do not add: the higher of {old} and {granted} stays." * (old > 0)
            scene.say("temp-hp", f"{bearer.name} has {bearer.temp_hp} temporary HP.{note}", bearer)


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
                damage.injure(scene, victim, self.count, "cap", f"{victim.name} is injured")
