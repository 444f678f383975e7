"""Learning and using abilities, using items, and taking a role."""

from functools import partial
from typing import Annotated, Any

from scarbook.common.commands import moves as shared
from scarbook.common.commands.statuses import STATUS, explain
from scarbook.common.commands.using import (
    Using,
    apply_item,
    item_called,
    noting_the_untouched,
    take_from_bag,
)
from scarbook.common.events import ItemUsed
from scarbook.effects.arguments import lasting_status
from scarbook.effects.taking_back import make_attack
from scarbook.engine.amounts import ONCE, Multiplier
from scarbook.engine.definitions import Definition
from scarbook.engine.lookup import unless_boxed, unless_dead, unless_out
from scarbook.errors import NotUnderstood, Refused
from scarbook.games.odyssey.commands.attacks import ELEMENT, TIMES
from scarbook.games.odyssey.events import RoleTaken
from scarbook.games.odyssey.narration.effects import about_ability
from scarbook.games.odyssey.properties import Property
from scarbook.games.odyssey.rules import costs
from scarbook.games.odyssey.rules.hits import attack_with
from scarbook.games.odyssey.state import (
    Ability,
    Character,
    OdysseyScene,
    OdysseyTable,
)
from scarbook.games.odyssey.statistics import ROLES
from scarbook.games.odyssey.vocabulary import VOCABULARY
from scarbook.language.command import SWITCH, Action, Arg, Flag, Target
from scarbook.language.kinds import Choice, Number
from scarbook.wording import listed, those_true

ITEM_AP = 1


class Learn(shared.Learn, frozen=True):
    """Learn an ability, with its costs. Learning it again replaces it."""

    example = "learn Bo Fireball --spell --element fire --mp 4"
    caption = "Learn an ability"
    vocabulary = VOCABULARY
    usual = ("strike", "spell", "sleight", "element", "ap", "mp", "does")

    strike: Annotated[bool, Flag(SWITCH, "it is a strike")] = False
    spell: Annotated[bool, Flag(SWITCH, "it is a spell")] = False
    sleight: Annotated[
        str | None, Flag(STATUS, "it is a sleight that gives this status", caption="Sleight")
    ] = None
    element: Annotated[str | None, Flag(ELEMENT, "of a strike or a spell")] = None
    times: Annotated[Multiplier, Flag(TIMES, "multiplies its damage", caption="Multiplier")] = ONCE
    ap: Annotated[int, Flag(Number(0, 100, "K"), "1 unless given")] = 1
    mp: Annotated[int, Flag(Number(placeholder="K"), "0 unless given")] = 0

    def move(self) -> Ability:
        verbs = those_true({"strike": self.strike, "spell": self.spell, "sleight": self.sleight})
        if len(verbs) > 1:
            raise NotUnderstood("Give only one of --strike, --spell and --sleight.")
        idle = those_true(
            {"--element": self.element, "--times": self.times != ONCE, "--drain": self.drain}
        )
        if idle and not (self.strike or self.spell):
            raise NotUnderstood(f"{listed(idle)} would do nothing without --strike or --spell.")
        fields: dict[str, Any] = self.shared_fields()
        fields |= {"verb": "".join(verbs), "element": self.element or ""}
        step = lasting_status(self.sleight or "")
        status = step.name if step else self.sleight or ""
        return Ability(
            **fields, status=status, lasting=step, times=self.times, ap=self.ap, mp=self.mp
        )

    def apply(self, scene: OdysseyScene) -> None:
        super().apply(scene)
        if self.sleight:
            explain(scene, self.move().status, "statuses")


class Use(Using, frozen=True):
    """Use an ability or an item. It pays the costs, rolls, and applies everything."""

    example = "use Bo Fireball Drone"

    @classmethod
    def about(cls, table: OdysseyTable, move: Ability) -> str:
        return about_ability(table, move)

    def aimed_at(self, scene: OdysseyScene, user: Character) -> list[Character]:
        if ability := user.move_to_use(self.move):
            obstacle = partial(costs.unless_untouchable, scene.table, ability)
            return self.targets_of(scene, user, ability, obstacle)
        item = item_called(scene.table, self.move)
        revives = item and item.has_step("revive")
        return scene.each(self.targets, unless_dead if revives else unless_out) or [user]

    def act(self, scene: OdysseyScene) -> None:
        user = scene.one(self.who, unless_out, unless_boxed)
        if ability := user.move_to_use(self.move):
            self._use_ability(scene, user, ability)
        elif item := item_called(scene.table, self.move):
            self._use_item(scene, user, item)
        else:
            raise self.unknown(scene.table, user)

    def _use_ability(self, scene: OdysseyScene, user: Character, ability: Ability) -> None:
        table = scene.table
        if not self.free and (reason := costs.why_unusable(table, user, ability)):
            raise Refused(f"{reason} --free allows it.")
        targets = self.aimed_at(scene, user)
        if not targets:
            sort = (
                f"is a {ability.verb}"
                if ability.verb
                else "is for an enemy"
                if ability.aim == "enemy"
                else "finds nobody to take"
            )
            raise Refused(f"{ability.name} {sort}, so name its target after it.")
        attack = attack_with(user, ability, targets)
        self.refuse_if_forbidden(scene, attack)
        costs.pay_for_ability(scene, user, ability, targets, free=self.free)
        is_plain = ability.does and not ability.verb and not ability.has_step("remind")
        with noting_the_untouched(scene, targets if is_plain else (), "move"):
            make_attack(scene, attack)

    def _use_item(self, scene: OdysseyScene, user: Character, item: Definition) -> None:
        if not self.free and (effect := scene.table.effect_with(user, Property.NO_ITEMS)):
            raise Refused(
                f"{user.name} is {effect.name}, and cannot use an item. --free allows it."
            )
        targets = self.aimed_at(scene, user)
        scene.emit(ItemUsed(user, item, targets))
        costs.engage(
            scene, user, ITEM_AP if scene.table.in_battle(user) and not self.free else 0, 0
        )
        if not self.free:
            take_from_bag(scene, user, item)
        apply_item(scene, user, item, targets)


class TakeRole(Action, frozen=True):
    """Take a role, which adds Body, Mind and Spirit to three statistics in place of the last."""

    verb = "role"
    caption = "Change role"
    example = "role Aria striker"

    who: Target
    role: Annotated[str, Arg(Choice(*ROLES, "none", placeholder="ROLE"))]

    def apply(self, scene: OdysseyScene) -> None:
        character = scene.one(self.who, unless_dead)
        before = scene.table.totals(character)
        character.role = self.role if self.role in ROLES else ""
        scene.emit(RoleTaken(character, before))
