"""What is shown of those in sight. Every view for players is made here, from an allow-list."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct, structs

from scarbook.common.narration.effects import lasting
from scarbook.common.panels import Words
from scarbook.common.sheet import (
    Buttons,
    Detail,
    MoveCard,
    Reminder,
    cards_of_choices,
    left_to_the_gm,
)
from scarbook.effects.offers import held_for, open_offers
from scarbook.effects.sides import targets_for
from scarbook.engine.creatures import Creature, Status
from scarbook.engine.definitions import short, short_name
from scarbook.engine.lookup import named
from scarbook.engine.table import Table
from scarbook.views.board import Board, Row, Section, Vitals
from scarbook.views.sight import Sight
from scarbook.wording import counted, injuries, those_true


class OpenOffer(Struct, frozen=True):
    who: Creature
    name: str
    about: str
    targets: Sequence[Creature] = ()
    """If it is taken by naming one of these."""
    provided: str = ""
    is_for_named: bool = False
    """Whether it is taken by naming any number."""
    price: str = ""

    @property
    def caption(self) -> str:
        return short_name(self.name)

    @property
    def text(self) -> str:
        return f"{self.who.name} may use {self.caption}"


class View(Sight):
    def facts(self, creatures: Iterable[Creature] | None = None, team: str = "") -> dict[str, Any]:
        """The `table` of `show`. `team` is the leader of the team whose link asks."""
        sheets, table, battle = self.game.sheets, self._whole, None
        if table.battle:
            acting = self.table.whose_turn()
            battle = {
                "round": table.battle.round,
                "turn": acting and acting.name,
                "order": [
                    self.table.creatures[it].name
                    for it in table.battle.order
                    if it in self.table.creatures
                ],
                "offers": [
                    {"who": it.who.name, "name": short(it.name)} for it in self.offers(team)
                ],
                **sheets.battle_facts(self.table),
            }
        return {
            "rules": self.game.name,
            **sheets.table_facts(table),
            "battle": battle,
            "creatures": [
                self.facts_of(it) for it in (self.table if creatures is None else creatures)
            ],
        }

    def facts_of(self, creature: Creature) -> dict[str, Any]:
        facts: dict[str, Any] = {
            "name": creature.name,
            "side": creature.side,
            "condition": creature.condition,
            "statuses": sorted(status.name for status in creature.statuses),
            **self.game.sheets.public_facts(self._whole, creature),
        }
        if not self._numbers_of(creature):
            return facts | {"health": creature.health}
        owner = self.table.owner_of(creature)
        facts |= {
            "hp": creature.hp,
            "max_hp": creature.max_hp,
            "hp_cap": creature.hp_cap,
            "injuries": creature.injury_count,
            "boxed": creature.boxed,
            "tier": creature.tier,
            "owner": owner and owner.name,
            "counters": creature.counters,
            "traits": sorted(creature.traits),
            "moves": sorted(move.name for move in creature.moves),
            **self.game.sheets.facts(self._whole, creature),
        }
        if self.player:
            return facts
        return facts | {
            "hidden": creature.hidden,
            "notes": creature.notes,
            "alias": creature.alias or None,
            "encounter": creature.encounter or None,
        }

    def setting(self) -> list[str]:
        """The clock, the weather and the like."""
        sheets = self.game.sheets
        return sheets.heading(self._whole) + ([] if self.player else sheets.secrets(self._whole))

    def heading(self) -> list[str]:
        battle, heading = self.table.battle, self.setting()
        acting = self.table.whose_turn()
        turn = [f"{acting.name}'s turn"] if acting else []
        return [*heading, f"Round {battle.round}", *turn] if battle else heading

    def effects(self, before: Table[Any]) -> dict[str, str]:
        """By name, what became of each whose wounds are not as they were: "21/54, +1 injury"."""
        effects = {}
        for now in filter(self._numbers_of, self.table):
            was = before.creatures.get(now.id)
            if was and was != now:
                more = now.injury_count - was.injury_count
                news = {
                    f"+{injuries(more)}": more > 0,
                    now.condition: now.condition != was.condition,
                }
                effects[now.name] = ", ".join([f"{now.hp}/{now.hp_cap}", *those_true(news)])
        return effects

    def board(self, team: str = "") -> Board:
        fighters = self.fighters()
        fighting = {each.id for each in fighters}
        others = [each for each in self.table if not each.boxed and each.id not in fighting]
        groups = {
            "In the order": fighters,
            "Party, not in the battle" if self.table.battle else "Party": [
                each for each in others if each.in_party
            ],
            "Foes, not in the battle" if self.table.battle else "Foes": [
                each for each in others if not each.in_party
            ],
        }
        sections = [
            Section(title, [self.row(each, teams=True) for each in it])
            for title, it in groups.items()
            if it
        ]
        boxed = sum(each.boxed and self._numbers_of(each) for each in self.table)
        return Board([*self.heading(), *(it.text for it in self.offers(team))], sections, boxed)

    def close_up(self, creatures: Sequence[Creature], *, sheets: bool) -> Board:
        return Board(self.heading(), [Section("", [self.row(each, sheets) for each in creatures])])

    def row(self, creature: Creature, sheet: bool = False, *, teams: bool = False) -> Row:
        row = Row(
            creature.id,
            creature.name,
            creature.side,
            creature.condition,
            creature.health,
            has_turn=self.table.whose_turn() is creature,
            statuses=[status.name for status in creature.statuses],
            tags=self.game.sheets.public_tags(self._whole, creature),
        )
        if not self._numbers_of(creature):
            return row
        tags = row.tags + self.game.sheets.tags(self._whole, creature)
        tags += [f"{label} {count}" for label, count in creature.counters.items()]
        tags += those_true(
            {
                "hidden": creature.hidden,
                "unseen until its battle": creature.unannounced and not creature.in_party,
                f"seen as {creature.alias}": creature.known_as != creature.name,
                "boxed": creature.boxed and not creature.encounter,
            }
        )
        if (owner := self.table.owner_of(creature)) and teams:
            tags.insert(0, f"{owner.name}'s")
        if creature.notes and not self.player and not sheet:
            tags.append(counted(len(creature.notes), "note"))
        return structs.replace(
            row,
            statuses=[self._status_tag(status) for status in creature.statuses],
            vitals=Vitals(
                creature.hp,
                creature.hp_cap,
                creature.max_hp,
                creature.injury_count,
                self.game.sheets.scale(self._whole, creature),
            ),
            tags=tags,
            traits=list(creature.traits),
            about={} if self.player else self._about(creature),
            outlook=self.game.sheets.outlook(self._whole, creature),
            details=self._details(creature) if sheet else [],
        )

    def _status_tag(self, status: Status) -> str:
        tag = self.game.sheets.status_tag(status)
        if status.count and self._real.definition_of(status).stacks:
            tag += f" ×{status.count + 1}"
        length = lasting(self._real, status.timer, publicly=self.player)
        if status.timer and status.timer.turn_of is None:
            length = length.removeprefix("for ")
        return f"{tag} ({length})" if length else tag

    def _about(self, creature: Creature) -> dict[str, str]:
        from scarbook.effects.describing import described_as_given

        about = {}
        for it in self._real.effects_on(creature):
            if it.status:
                about[self._status_tag(it.status)] = described_as_given(self._real, it.status)
            else:
                about[it.name] = it.definition.about
        return about

    def reminders(self) -> list[tuple[str, Reminder]]:
        """What the turn that is on asks for, each with the effect that it is about."""
        acting = self.table.whose_turn()
        if acting is None or not self._numbers_of(acting):
            return []
        table = self._whole
        reminders = [("", it) for it in self.game.sheets.round_reminders(table)]
        for effect in table.effects_on(acting) if acting.up else ():
            cure: Buttons = {}
            if effect.status and not self.player:
                cure["Cure"] = ("cure", acting.id, (effect.name,))
            for it in self.game.sheets.reminders(table, acting, effect):
                reminders.append((effect.name, structs.replace(it, buttons=it.buttons | cure)))
        return [(name, it) for name, it in reminders if it.public or not self.player]

    def offers(self, team: str = "") -> list[OpenOffer]:
        """Players get their own side's, or one team's, unless the hidden brought them."""
        creatures, found = self.table.creatures, {}
        leader = named(self.table, team) if team else None
        for offer in open_offers(self._real):
            who, held = creatures.get(offer.who), held_for(self._real, offer)
            is_theirs = who and (not team or (leader and who in self.table.team(leader)))
            if who and held and is_theirs and offer.about in creatures and self._numbers_of(who):
                about = "" if self.player else held.effect.definition.about
                ids = [it.id for it in targets_for(self._real, offer)]
                targets = [creatures[it] for it in ids if it in creatures]
                price = self.game.sheets.price_of(self._real, held, offer)
                terms = offer.trigger.provided, offer.trigger.to == "named"
                found[who.id, offer.name] = OpenOffer(
                    who, offer.name, about, targets, *terms, price
                )
        return list(found.values())

    def turn_buttons(self) -> dict[str, Words]:
        acting = self.table.whose_turn()
        return self.game.sheets.turn_buttons(self.table, acting) if acting and acting.up else {}

    def players_buttons(self, creature: Creature) -> dict[str, Words]:
        return self.game.sheets.players_buttons(self.table, creature) if creature.up else {}

    def moves(self, creature: Creature) -> list[MoveCard]:
        """Players are not told what one does, since that may hold the GM's reminders."""
        if not (creature.up and self._numbers_of(creature)):
            return []
        cards = [self._aimed(creature, it) for it in self.game.sheets.moves(self._whole, creature)]
        cards += cards_of_choices(self._whole, creature)
        return [structs.replace(it, about="", left_to_gm="") if self.player else it for it in cards]

    def _aimed(self, user: Creature, card: MoveCard) -> MoveCard:
        if (move := user.move_to_use(card.name)) is None:
            return card
        meant = self.game.sheets.meant_for(self._whole, user, move)
        likely = meant and [it.id for it in meant if it.id in self.table.creatures]
        left = left_to_the_gm(self._whole, user, move)
        usual = self.game.sheets.usual_target(user, move, likely or ())
        return structs.replace(card, meant_for=likely, usual_target=usual, left_to_gm=left)

    def _details(self, creature: Creature) -> list[Detail]:
        details = self.game.sheets.details(self._whole, creature)
        details += [
            Detail(it.capitalize(), "trait", public=True, aside=self._real.definition(it).about)
            for it in creature.traits
        ]
        if owner := self.table.owner_of(creature):
            details.append(Detail("Owner", owner.name, public=True))
        details += [Detail("Note", note) for note in creature.notes]
        if self.player:
            return [Detail(it.label, it.value, it.parts) for it in details if it.public]
        return details
