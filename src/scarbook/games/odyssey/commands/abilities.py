"""Learning and using abilities, using items, and taking a role."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any, Literal

from msgspec import structs

from scarbook.common.commands import moves as shared
from scarbook.common.commands.statuses import STATUS, explain
from scarbook.common.commands.using import (
    Using,
    apply_item,
    item_called,
    noting_the_untouched,
    take_from_bag,
    tells_its_own,
)
from scarbook.common.events import ItemUsed
from scarbook.effects.arguments import lasting_status
from scarbook.effects.sides import all_targets_of
from scarbook.effects.steps import do_good
from scarbook.effects.taking_back import make_attack
from scarbook.engine.amounts import ONCE, Multiplier
from scarbook.engine.definitions import Definition
from scarbook.engine.lookup import find, select, unless_boxed, unless_dead, unless_out
from scarbook.engine.statuses import defined_name
from scarbook.errors import Doubt, NotUnderstood, Refused
from scarbook.games.odyssey.ability import USE_OF_AN_ITEM, Ability, Keyword
from scarbook.games.odyssey.commands.attacks import ELEMENT, TIMES
from scarbook.games.odyssey.elements import CHART, COLORLESS, ELEMENTS
from scarbook.games.odyssey.narration.effects import about_ability
from scarbook.games.odyssey.properties import Property
from scarbook.games.odyssey.rules import (
    anima,
    confusion,
    costs,
    eidolons,
    permissions,
    prices,
    rows,
    turns,
)
from scarbook.games.odyssey.rules.hits import Terms, attack_with
from scarbook.games.odyssey.rules.stand_ins import CHOSEN, NOTHING, OWN, STAND_INS
from scarbook.games.odyssey.state import MOST_ANIMA, Character, OdysseyScene, OdysseyTable
from scarbook.games.odyssey.vocabulary import VOCABULARY
from scarbook.language.command import SWITCH, Flag
from scarbook.language.kinds import Choice, Number
from scarbook.wording import as_name, listed, those_true

_ELEMENT_OF_ABILITY = Choice(
    *ELEMENTS,
    OWN,
    CHOSEN,
    placeholder="ELEMENT",
    captions={OWN: "Its user's own", CHOSEN: "Chosen at each use"},
)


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
    element: Annotated[str | None, Flag(_ELEMENT_OF_ABILITY, "of a strike or a spell")] = None
    times: Annotated[Multiplier, Flag(TIMES, "multiplies its damage", caption="Multiplier")] = ONCE
    ap: Annotated[int | None, Flag(Number(0, 100, "K"), "1 unless given")] = None
    mp: Annotated[int | None, Flag(Number(placeholder="K"), "0 unless given")] = None
    anima: Annotated[int, Flag(Number(0, MOST_ANIMA, "K"), "0 unless given")] = 0
    limit: Annotated[
        Literal["round", "battle"] | None,
        Flag(Choice("round", "battle"), "it can be used once in each", caption="Once in each"),
    ] = None

    def move(self) -> Ability:
        verbs = those_true({"strike": self.strike, "spell": self.spell, "sleight": self.sleight})
        if len(verbs) > 1:
            raise NotUnderstood("Give only one of --strike, --spell and --sleight.")
        asks_for_it = re.search("its (element|status)", " ".join([*self.does, self.sleight or ""]))
        idle = those_true(
            {
                "--element": self.element and not asks_for_it,
                "--times": self.times != ONCE,
                "--drain": self.drain,
            }
        )
        if idle and not (self.strike or self.spell):
            raise NotUnderstood(f"{listed(idle)} would do nothing without --strike or --spell.")
        fields: dict[str, Any] = self.shared_fields()
        fields |= {"verb": "".join(verbs), "element": self.element or ""}
        step = lasting_status(self.sleight or "")
        status = step.name if step else self.sleight or ""
        return Ability(
            **fields,
            status=status,
            lasting=step,
            times=self.times,
            ap=1 if self.ap is None else self.ap,
            mp=self.mp or 0,
            anima=self.anima,
            limit=self.limit or "",
        )

    def apply(self, scene: OdysseyScene) -> None:
        super().apply(scene)
        if self.sleight and not any(it in self.sleight for it in (*STAND_INS, NOTHING)):
            explain(scene, defined_name(scene.table, self.move().status), "statuses")


class Use(Using, frozen=True):
    """Use an ability or an item. It pays the costs, rolls, and applies everything."""

    example = "use Bo Fireball Drone"
    player_fields = (*Using.player_fields, "element", "fate", "nonlethal")
    element: Annotated[str | None, Flag(ELEMENT, "for an ability whose user chooses it")] = None
    fate: Annotated[
        str | None,
        Flag(
            Choice("1", "10"), "spend 1 Anima, and the hit die shows this", caption="Fate (1 Anima)"
        ),
    ] = None
    nonlethal: Annotated[
        bool,
        Flag(SWITCH, "the die counts as 1 for damage, and it only knocks out", caption="Knock out"),
    ] = False

    @classmethod
    def about(cls, table: OdysseyTable, move: Ability) -> str:
        return about_ability(table, move)

    def doubts(self, table: OdysseyTable, *, player: bool = False) -> Iterator[Doubt]:
        yield from super().doubts(table, player=player)
        ability = find(table, self.who).move_to_use(self.move)
        if (
            item_called(table, self.move)
            and not ability
            and len(meant := select(table, self.targets)) > 1
        ):
            question = f"Is this one item for all of {listed(it.name for it in meant)}?"
            yield Doubt("one item", question, {"Use it on all": ""})
        if ability and ability.element == CHOSEN and not self.element:
            choices = {it.capitalize(): f"--element {it}" for it in CHART}
            yield Doubt("element", f"Which element is {ability.name} to have?", choices)

    def why_not_for_players(self, table: OdysseyTable) -> str | None:
        user = find(table, self.who)
        if user.astray and not self.is_a_trigger(table):
            return f"{user.name} has lost the coin, so the GM picks the target of {user.astray}."
        is_apart = not table.in_battle(user)
        if is_apart and any(map(table.in_battle, select(table, self.targets))):
            return f"{user.name} is not in the battle."
        return super().why_not_for_players(table)

    def aimed_at(self, scene: OdysseyScene, user: Character) -> list[Character]:
        table, item = scene.table, item_called(scene.table, self.move)
        ability = user.move_to_use(self.move)

        def unless_too_far(target: Character) -> str | None:
            reason = rows.out_of_reach(table, user, ability or USE_OF_AN_ITEM, target)
            is_waived = self.free and (self.targets or not table.is_away(target))
            return None if is_waived else reason and f"{reason} --free allows it."

        def obstacle(target: Character) -> str | None:
            return (
                permissions.unless_untouchable(table, ability, target)
                or (None if target is user else eidolons.unless_immaterial(table, target))
                or unless_too_far(target)
            )

        if not ability:
            revives = item and item.has_step("revive")
            is_there = partial(eidolons.unless_immaterial, table)
            obstacles = unless_dead if revives else unless_out, is_there, unless_too_far
            is_harmful = item and item not in table.defined and not do_good(table, item.does)
            if is_harmful and not self.targets:
                raise Refused(f"Name whom {as_name(self.move)} is used on.")
            return scene.each(self.targets, *obstacles) or [user]
        targets = self.targets_of(scene, user, ability, obstacle)
        if ability.takes_all and not targets:
            reasons = filter(None, map(obstacle, all_targets_of(table, user, ability)))
            raise Refused(
                next(reasons, f"{ability.name} finds nobody to take, so name its target after it.")
            )
        return targets

    def act(self, scene: OdysseyScene) -> None:
        user = scene.one(self.who, unless_out)
        ability = user.move_to_use(self.move)
        is_at_rest = user.is_eidolon and ability and ability.anima and not scene.table.battle
        if not is_at_rest and (reason := unless_boxed(user)):
            raise Refused(reason)
        if ability:
            self._use_ability(scene, user, self._with_element(scene.table, user, ability))
        elif item := item_called(scene.table, self.move):
            self._use_item(scene, user, item)
        else:
            raise self.unknown(scene.table, user)

    def _with_element(self, table: OdysseyTable, user: Character, ability: Ability) -> Ability:
        is_basic = Keyword.BASIC in ability.keywords
        may_choose = is_basic and table.effect_with(user, Property.CHOOSES_ELEMENT)
        if ability.element == CHOSEN and self.element in (None, COLORLESS):
            raise Refused(f"{ability.name} needs --element, with one of the nine.")
        if self.element and not (may_choose or ability.element == CHOSEN):
            raise Refused(f"{user.name} does not choose the element of {ability.name}.")
        return structs.replace(ability, element=self.element) if self.element else ability

    def _use_ability(self, scene: OdysseyScene, user: Character, ability: Ability) -> None:
        table, costs_nothing = scene.table, self.costs_nothing(scene)
        if not self.free and (reason := permissions.why_unusable(table, user, ability)):
            raise Refused(f"{reason} --free allows it.")
        idle = {"--fate": self.fate and not ability.verb}
        idle["--nonlethal"] = self.nonlethal and not ability.sort_of_damage
        if those_true(idle):
            raise NotUnderstood(f"{listed(those_true(idle))} would do nothing for {ability.name}.")
        if not (targets := self.aimed_at(scene, user)):
            sort = f"is a {ability.verb}" if ability.verb else "is for an enemy"
            raise Refused(f"{ability.name} {sort}, so name its target after it.")
        terms = Terms(fate=int(self.fate or 0), knocks_out=self.nonlethal)
        attack = attack_with(table, user, ability, targets, terms)
        self.refuse_if_forbidden(scene, attack)
        if not costs_nothing and (reason := prices.why_too_dear(table, user, ability)):
            raise Refused(reason)
        for_fate = anima.TO_BEND_FATE if self.fate and not self.free else 0
        if for_fate and (reason := turns.unless_short(table, user, 0, 0, for_fate)):
            raise Refused(reason)
        if not self.free and confusion.goes_astray(scene, user, ability, targets):
            return
        costs.pay_for_ability(scene, user, ability, targets, free=costs_nothing)
        if for_fate:
            turns.pay(scene, user, anima=for_fate, against=targets)
        is_plain = (
            ability.does
            and not ability.verb
            and not tells_its_own(table, ability.does + ability.self_steps)
        )
        with noting_the_untouched(scene, targets if is_plain else (), "move"):
            make_attack(scene, attack)

    def _use_item(self, scene: OdysseyScene, user: Character, item: Definition) -> None:
        table = scene.table
        given = {"--element": self.element, "--fate": self.fate, "--nonlethal": self.nonlethal}
        if idle := those_true(given):
            raise NotUnderstood(f"{listed(idle)} would do nothing for an item.")
        if not self.free and (reason := permissions.why_no_item(table, user)):
            raise Refused(f"{reason} --free allows it.")
        targets = self.aimed_at(scene, user)
        self.refuse_if_forbidden(scene, attack_with(table, user, USE_OF_AN_ITEM, targets))
        scene.emit(ItemUsed(user, item, targets))
        costs.pay_for(scene, user, USE_OF_AN_ITEM, free=self.free)
        if not self.free:
            take_from_bag(scene, user, item)
        costs.has_acted(scene, user, USE_OF_AN_ITEM)
        apply_item(scene, user, item, targets)
