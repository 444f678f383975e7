"""How a character is described."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from scarbook.common.panels import Panel, Words
from scarbook.common.sheet import (
    Buttons,
    Detail,
    MoveCard,
    Opens,
    Reminder,
    Scale,
    Sheets,
    Wound,
    aims_at,
    why_not_usable,
)
from scarbook.effects.offers import is_only_offered, move_of
from scarbook.engine.battle import Offer
from scarbook.engine.creatures import Effect, Held, Status
from scarbook.games.odyssey import choices, panels
from scarbook.games.odyssey.ability import BASIC_ATTACK, Ability, Keyword
from scarbook.games.odyssey.elements import COLORLESS
from scarbook.games.odyssey.narration.effects import about_ability, costs_of
from scarbook.games.odyssey.narration.scars import HEALINGS
from scarbook.games.odyssey.rules import permissions, prices
from scarbook.games.odyssey.rules.costs import mp_of_answer
from scarbook.games.odyssey.rules.stand_ins import CHOSEN, OWN
from scarbook.games.odyssey.rules.warriors import warriors
from scarbook.games.odyssey.state import Ailment, Character, OdysseyTable
from scarbook.games.odyssey.statistics import INJURY_TABLE, STATS
from scarbook.wording import as_caption, counted, plus, those_true, title


class OdysseySheets(Sheets[OdysseyTable, Character]):
    move_noun = "ability"
    clock = "day"
    healings = HEALINGS

    def day_at(self, time: int) -> int:
        return time

    def facts(self, table: OdysseyTable, creature: Character) -> dict[str, Any]:
        return {
            "mp": creature.mp,
            "mp_cap": creature.mp_cap,
            "ap": creature.ap,
            "shell": creature.shell,
            "anima": creature.anima,
            "element": creature.element or None,
            "innate": creature.innate,
            "role": creature.role or None,
            "form": creature.form if creature.antagonist else None,
            "injury_list": [injury.stat for injury in creature.injuries],
            "stats": table.totals(creature),
        }

    def public_facts(self, table: OdysseyTable, creature: Character) -> dict[str, Any]:
        return {"row": table.row_of(creature) if table.in_battle(creature) else creature.row}

    def flag_values(self, creature: Character) -> dict[str, Sequence[Any]]:
        return {"rank": list(creature.ranks.items())}

    def public_tags(self, table: OdysseyTable, creature: Character) -> list[str]:
        """The front row is named only while somebody stands behind it."""
        battle, row = table.battle, self.public_facts(table, creature)["row"]
        is_fighting = table.in_battle(creature)
        seen = (it for it in table.fighters() if not it.unseen)
        has_rows = is_fighting and any(table.row_of(it) == "back" for it in seen)
        return those_true(
            {
                f"{row} row": row == "back" or has_rows,
                "fleeing": battle and creature.id in battle.fleeing,
                "away": table.is_away(creature),
            }
        )

    def table_facts(self, table: OdysseyTable) -> dict[str, Any]:
        return {"day": table.day, "purse": table.purse}

    def battle_facts(self, table: OdysseyTable) -> dict[str, Any]:
        return {"held": bool(table.battle and table.battle.on_held_turn and table.whose_turn())}

    def heading(self, table: OdysseyTable) -> list[str]:
        purse = [] if table.purse is None else [counted(table.purse, "coin")]
        return [f"Day {table.day}", *purse]

    def tags(self, table: OdysseyTable, creature: Character) -> list[str]:
        battle, tags = table.battle, []
        if battle and battle.turn == creature.id:
            tags.append(f"{creature.ap} AP" + (", held turn" if battle.on_held_turn else ""))
        elif table.acts_out_of_turn(creature):
            tags.append(f"{creature.ap} AP to use now")
        if battle and creature.id in battle.interrupting:
            tags.append("interrupts")
        if battle and creature.id in battle.holding + battle.closing:
            tags.append("held turn next" if creature.id in battle.calling else "holds 1 AP")
        if creature.antagonist:
            tags.append(f"Form {creature.form}")
        if creature.antagonist or (creature.is_hero and battle and _is_anima_in_play(table)):
            tags.append(f"Anima {creature.anima}")
        if creature.next_role:
            tags.append(f"{creature.next_role} next round")
        element = "" if creature.element == creature.shell_element else creature.element
        is_marked = element and creature.innate and creature.side == "pc"
        tags += filter(None, [creature.role, f"{element} (innate)" if is_marked else element])
        if creature.mp_cap:
            tags.append(f"MP {creature.mp}/{creature.mp_cap}")
        if creature.shell:
            tags.append(f"{creature.shell_element} Shell {creature.shell}".strip())
        tags += [f"{title(stat)} {glamor:+}" for stat, glamor in creature.glamors.items()]
        if hurt := [title(injury.stat) for injury in creature.injuries]:
            tags.append("injured: " + ", ".join(hurt[:6] + (["…"] if len(hurt) > 6 else [])))
        return tags

    def scale(self, table: OdysseyTable, creature: Character) -> Scale:
        return Scale(extra=creature.shell)

    def outlook(self, table: OdysseyTable, creature: Character) -> str:
        if (
            creature.condition == "down"
            and table.in_battle(creature)
            and table.gets_up_injured(creature)
        ):
            harm = "death or an injury" if creature.dies_if_left_downed_on else "an injury"
            return f"{harm} unless revived"
        return ""

    def buttons(self, table: OdysseyTable, creature: Character) -> Buttons:
        me = creature.id
        if not creature.up:
            end: Buttons = {} if creature.dead else {"True Death": Opens("kill")}
            return choices.ways_back(table, creature) | {"Revive": Opens("revive")} | end
        acting = table.whose_turn()
        giver = acting if acting and acting.in_party == creature.in_party else creature
        buttons: Buttons = {
            "Ability": Opens("use", {"who": me}),
            "Item": Opens("use", {"who": giver.id, "targets": me}, only_items=True),
        }
        if creature.ap:
            buttons["−1 AP"] = ("spend", me, "--ap", "1")
        if creature.antagonist and creature.anima and table.in_battle(creature):
            buttons["Interrupt"] = ("interrupt", me)
        if creature.is_hero:
            buttons["Role"] = Opens("role")
        elif not creature.in_party:
            buttons["Catch"] = Opens("catch")
        verbs = (
            {it.capitalize(): it for it in ("strike", "spell", "sleight", "charm", "hex", "shell")}
            if table.in_battle(creature)
            else {
                "Restore": "restore",
                "Injure": "injure",
                "Heal injuries": "mend",
                "Bonus": "bonus",
            }
        )
        return buttons | {label: Opens(it) for label, it in (verbs | {"Spend": "spend"}).items()}

    def pressing(self, table: OdysseyTable, creature: Character) -> Collection[str]:
        if not creature.up:
            return [*choices.ways_back(table, creature), *["Revive"] * creature.in_party]
        is_fighting = table.in_battle(creature)
        is_hurt = creature.hp < creature.hp_cap or creature.mp < creature.mp_cap
        return those_true(
            {
                "Ability": creature.in_party or is_fighting,
                "Item": creature.in_party and (is_hurt or creature.statuses),
                "−1 AP": True,
                "Interrupt": True,
                "Role": not (is_fighting and creature.role),
                "Restore": is_hurt,
                "Heal injuries": creature.injuries,
            }
        )

    def own_in_the_book(self, table: OdysseyTable, creature: Character) -> Sequence[str]:
        rows = warriors().get(creature.entry, ()) if creature.entry else ()
        return [name for it in rows for name in (*it.abilities, *it.passives)]

    def price_of(self, table: OdysseyTable, held: Held[Character], offer: Offer) -> str:
        mp = mp_of_answer(table, held.bearer, move_of(held, offer.trigger), offer.cost)
        return f"{mp} MP" if mp else ""

    def turn_buttons(self, table: OdysseyTable, creature: Character) -> dict[str, Words]:
        return choices.of_the_turn(table, creature)

    def players_buttons(self, table: OdysseyTable, creature: Character) -> dict[str, Words]:
        return choices.of_a_player(table, creature)

    def moves(self, table: OdysseyTable, creature: Character) -> list[MoveCard]:
        return [
            MoveCard(
                as_caption(it.name) if it is BASIC_ATTACK else it.name,
                " · ".join(
                    filter(
                        None,
                        [
                            _element(table, creature, it),
                            _cost(table, it),
                            _left(table, creature, it),
                        ],
                    )
                ),
                about_ability(table, it),
                aims_at(table, it),
                permissions.why_unusable(table, creature, it)
                or why_not_usable(table, creature, it)
                or prices.why_too_dear(table, creature, it)
                or "",
            )
            for it in sorted(
                creature.moves_to_use(), key=lambda it: Keyword.BASIC not in it.keywords
            )
            if not permissions.role_needed(table, creature, it) or not creature.role
        ]

    def wounds(self, creature: Character) -> list[Wound]:
        return [Wound(title(it.stat), it.day, it.cause, it.detail) for it in creature.injuries]

    def reminders(
        self, table: OdysseyTable, creature: Character, effect: Effect
    ) -> Iterator[Reminder]:
        if table.battle and not table.battle.on_held_turn:
            yield from super().reminders(table, creature, effect)

    def round_reminders(self, table: OdysseyTable) -> Iterator[Reminder]:
        return choices.of_the_round(table)

    def recovery(self, table: OdysseyTable) -> list[Panel]:
        return panels.between_battles(table)

    def status_tag(self, status: Status) -> str:
        assert isinstance(status, Ailment)
        return status.name + (" (sleeping)" if status.sleeping else "")

    def details(self, table: OdysseyTable, creature: Character) -> list[Detail]:
        details = [
            Detail(
                title(stat),
                str(table.total(creature, stat)),
                _sums(table, creature, stat),
                public=True,
                flag="--mp" if stat == "max-mp" else f"--{stat}",
                buttons=_glamors(table, creature, stat),
            )
            for stat in INJURY_TABLE
        ]
        details[2:2] = [
            Detail(
                it.name,
                _cost(table, it),
                public=True,
                aside=about_ability(table, it, with_cost=False),
                is_a_move=True,
            )
            for it in creature.moves
        ]
        details[:0] = _shell_and_element(creature)
        ap = f"{creature.ap_per_turn} AP a turn"
        details.append(Detail("Tier", str(creature.tier), ap, public=True, flag="--tier"))
        details.append(Detail("Row", creature.row, public=True, flag="--row"))
        if creature.archetype:
            details.append(Detail("Archetype", creature.archetype, public=True, flag="--archetype"))
        if ranks := ", ".join(f"{it.capitalize()} {rank}" for it, rank in creature.ranks.items()):
            details.append(Detail("Ranks", ranks, public=True))
        details.append(Detail("Anima", str(creature.anima), public=True, flag="--anima"))
        if creature.healer_rank or creature.spirit:
            spirit = f"Spirit {creature.spirit}"
            details.append(
                Detail(
                    "Healer rank",
                    str(creature.healer_rank),
                    spirit,
                    public=True,
                    flag="--healer-rank",
                )
            )
        details += [
            Detail(
                it.name.capitalize(),
                "lingering" if it.definition.persistent else "in this battle",
                public=True,
                aside=it.definition.about,
            )
            for it in table.effects_on(creature)
            if it.status
        ]
        for number, injury in enumerate(creature.injuries, 1):
            how = f"day {injury.day}, {injury.cause}"
            label, stat = f"Injury {number}", title(injury.stat)
            details.append(Detail(label, stat, how, public=True, aside=injury.detail))
        return details


def _shell_and_element(creature: Character) -> list[Detail]:
    """Heroes mostly have neither."""
    shell = Detail("Shell", str(creature.shell), creature.shell_element, True, flag="--shell")
    element = Detail("Element", creature.element or COLORLESS, public=True)
    if not creature.is_hero:
        return [shell, element]
    return [shell] * bool(creature.shell) + [element] * bool(creature.element)


def _cost(table: OdysseyTable, ability: Ability) -> str:
    is_free_action = not is_only_offered(table, ability)
    return ", ".join(costs_of(table, ability)) or ("0 AP" if is_free_action else "")


def _element(table: OdysseyTable, user: Character, ability: Ability) -> str:
    element = table.element_of(user) if ability.element == OWN else ability.element
    return "" if element == CHOSEN else title(element)


def _glamors(table: OdysseyTable, character: Character, stat: str) -> dict[str, Words]:
    if stat not in STATS or not (character.up and table.in_battle(character)):
        return {}
    return {
        f"{verb.title()} {title(stat)}": (verb, character.id, stat) for verb in ("hex", "charm")
    }


def _sums(table: OdysseyTable, character: Character, stat: str) -> str:
    (_, base), *others = table.parts(character, stat)
    terms = " ".join(f"{plus(value)} {label}" for label, value in others)
    return terms and f"{base} base {terms}"


def _is_anima_in_play(table: OdysseyTable) -> bool:
    known = (it for it in table.fighters() if not (it.unseen or it.alias))
    return any(it.antagonist or it.is_eidolon for it in known)


def _left(table: OdysseyTable, user: Character, ability: Ability) -> str:
    return f"{permissions.uses_left(table, user, ability)} left" if ability.limit else ""
