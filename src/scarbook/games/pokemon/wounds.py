"""The actions that take HP and give it back."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

from scarbook.common.commands.damage import (
    By,
    InjuryCount,
    name_source,
    refuse_no_hp,
    revival,
    unless_up,
)
from scarbook.common.commands.moves import Keywords
from scarbook.effects.hits import Attack
from scarbook.effects.status_words import state_of
from scarbook.effects.taking_back import make_attack
from scarbook.engine.amounts import Amount, Multiplier, exactly
from scarbook.engine.events import Cause
from scarbook.engine.lookup import find, unless_dead
from scarbook.errors import Doubt, NotUnderstood
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.amounts import PokemonQuantity
from scarbook.games.pokemon.commands import owed
from scarbook.games.pokemon.commands.flags import KIND, TIMES, TYPE, Defense, NoMorale
from scarbook.games.pokemon.events import MayOweDrain
from scarbook.games.pokemon.moves import PokemonMove
from scarbook.games.pokemon.rules import damage, healing
from scarbook.games.pokemon.rules.aiming import Typed
from scarbook.games.pokemon.rules.healing import regain
from scarbook.games.pokemon.rules.hits import TYPED_DAMAGE
from scarbook.games.pokemon.rules.morale import then_morale
from scarbook.games.pokemon.rules.saves import due_before_acting
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
from scarbook.language.command import SWITCH, Action, Arg, Flag, Targets


class Damage(Action, frozen=True):
    """Deal damage, with every injury, drain and morale check that follows."""

    verb = "damage"
    example = "damage Onix 2d6+8 --by Pika"
    for_players = True
    usual = ("by", "physical", "special", "type", "kind", "defense", "times")

    who: Targets
    amount: Annotated[Amount | int | str, Arg(PokemonQuantity(opposite="heal"))]
    """A program may give a number or text, which `Campaign.do` reads before anything else."""
    by: By = None
    kind: Annotated[
        arithmetic.DamageKind, Flag(KIND, "an attack unless given", caption="Kind of damage")
    ] = "attack"
    defense: Defense = None
    times: Annotated[
        Multiplier | None, Flag(TIMES, "the type multiplier, rounded down", caption="Multiplier")
    ] = None
    no_morale: NoMorale = False
    physical: Annotated[bool, Flag(SWITCH, "take off each target's Defense and reduction")] = False
    special: Annotated[bool, Flag(SWITCH, "take off its Special Defense and reduction")] = False
    type: Annotated[str | None, Flag(TYPE, "apply each target's types")] = None
    save: owed.SaveFirst = False
    keyword: Keywords = ()

    def why_not_for_players(self, table: PokemonTable) -> str | None:
        if self.save:
            return "Only the GM may give --save here."
        dealer = find(table, self.by) if self.by else None
        if dealer and due_before_acting(table, dealer):
            return f"{dealer.name} has a save to roll before it acts."
        return None

    def doubts(self, table: PokemonTable, *, player: bool = False) -> Iterator[Doubt]:
        if self.by and self.kind in arithmetic.SETS_OFF_DRAIN and not (self.save or player):
            yield from owed.before_acting(table, self.by, player=False)
            if (dealer := find(table, self.by)) is table.whose_turn() and (
                status := table.what_stops(dealer)
            ):
                question = f"{dealer.name} {state_of(table, status)}, and cannot act."
                yield Doubt("stopped", question, {"Deal it anyway": ""})

    def as_meant(self, table: PokemonTable) -> Self:
        if self.physical and self.special:
            raise NotUnderstood("Damage is --physical or --special, not both.")
        if self.keyword and not self.by:
            raise NotUnderstood("--keyword is for an attacker's move. Name them with --by.")
        if self.save and not self.by:
            raise NotUnderstood("--save is for the saves of whoever deals it. Name them with --by.")
        return self

    def attack(self, source: Pokemon | None, victims: Sequence[Pokemon]) -> Attack[Pokemon]:
        assert isinstance(self.amount, Amount)
        move = PokemonMove(
            name="",
            dice=self.amount,
            type=self.type or "",
            special=self.special,
            keywords=tuple(self.keyword),
        )
        typed = Typed(self.kind, self.defense, self.times, self.physical or self.special)
        return Attack(TYPED_DAMAGE, source, move, victims, typed)

    def apply(self, scene: PokemonScene) -> None:
        victims = scene.each(self.who, unless_dead)
        if self.save and self.by and not owed.may_act_after_saves(scene, scene.one(self.by)):
            return
        source = name_source(scene, "kinds", self.by, victims)
        make_attack(scene, self.attack(source, victims))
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
            regain(scene, patient, amount(patient), Cause("cap"))
            healing.wake(scene, patient)


class Revive(Action, frozen=True):
    """Bring those who are down back up."""

    verb = "revive"
    example = "revive Pika --hp 20"

    who: Targets
    hp: Annotated[Amount | None, revival(PokemonQuantity())] = None

    def as_meant(self, table: PokemonTable) -> Self:
        refuse_no_hp(self.hp)
        return self

    def apply(self, scene: PokemonScene) -> None:
        patients = scene.each(self.who, unless_dead, unless_up)
        hp = scene.amount(self.hp or exactly(1), "revival")
        for patient in patients:
            healing.revive(scene, patient, hp(patient))


class Temp(Action, frozen=True):
    """Grant temporary HP. Grants do not add up: the higher one stays."""

    verb = "temp"
    caption = "Temporary HP"
    example = "temp Pika 1t"

    who: Targets
    amount: Annotated[Amount, Arg(PokemonQuantity())]

    def apply(self, scene: PokemonScene) -> None:
        bearers = scene.each(self.who, unless_dead)
        amount = scene.amount(self.amount, "temporary HP")
        for bearer in bearers:
            healing.grant_temp_hp(scene, bearer, amount(bearer))


class Injure(Action, frozen=True):
    """Give injuries outright."""

    verb = "injure"
    caption = "Give injuries"
    example = "injure Onix --count 2"

    who: Targets
    count: InjuryCount = 1
    by: By = None
    no_morale: NoMorale = False

    def apply(self, scene: PokemonScene) -> None:
        victims = scene.each(self.who, unless_dead)
        source = name_source(scene, "kinds", self.by, victims)
        for victim in victims:
            with then_morale(scene, victim, source):
                damage.injure(scene, victim, self.count, Cause("cap", source=source))
