"""How a Pokémon or a trainer is described."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain
from typing import Any

from scarbook.common.narration.effects import lasting
from scarbook.common.panels import Panel, Words
from scarbook.common.sheet import (
    Buttons,
    Detail,
    MoveCard,
    Opens,
    Reminder,
    Scale,
    Sheets,
    aims_at,
    why_not_usable,
)
from scarbook.engine.clock import day_of, duration, moment, time_of
from scarbook.engine.creatures import Effect, Status
from scarbook.engine.names import without_number
from scarbook.engine.statuses import status_named
from scarbook.games.pokemon import arithmetic
from scarbook.games.pokemon.arithmetic import STATS
from scarbook.games.pokemon.battle_state import Affliction
from scarbook.games.pokemon.moves import PokemonMove
from scarbook.games.pokemon.narration.field import field_effect_in_words
from scarbook.games.pokemon.narration.harm import marker_name
from scarbook.games.pokemon.narration.moves import about_move, brief_of
from scarbook.games.pokemon.narration.scars import HEALINGS
from scarbook.games.pokemon.narration.statuses import save_in_words, terms
from scarbook.games.pokemon.rules import saves
from scarbook.games.pokemon.rules.actions import why_unusable
from scarbook.games.pokemon.rules.capture import capture_rate, capture_terms
from scarbook.games.pokemon.rules.frequencies import why_spent
from scarbook.games.pokemon.rules.healing import allowance
from scarbook.games.pokemon.rules.morale import FRIGHTENED
from scarbook.games.pokemon.rules.turns import can_cut_in
from scarbook.games.pokemon.species import find_species
from scarbook.games.pokemon.state import Pokemon, PokemonTable
from scarbook.wording import as_name, counted, injuries, listed, plus, those_true, title


class PokemonSheets(Sheets[PokemonTable, Pokemon]):
    healings = HEALINGS
    clock = "now"
    is_its_own_ally = False
    catches_by_hand = True
    """Whether the GM says that one is caught, where no throw is rolled for it."""

    def day_at(self, time: int) -> int:
        return day_of(time)

    def facts(self, table: PokemonTable, creature: Pokemon) -> dict[str, Any]:
        fright = status_named(creature.statuses, FRIGHTENED)
        return {
            "temp_hp": creature.temp_hp,
            "heavily_injured": creature.heavily_injured,
            "frightened_rounds": fright.timer.rounds if fright and fright.timer else 0,
            creature.edition.points.lower(): creature.points,
            "daily_spent": sorted(creature.spent_moves),
            "speed": creature.speed,
            "types": list(table.types_of(creature)),
            "stats": {stat: table.stat(creature, stat) for stat in STATS},
            "stages": creature.stages,
            "level": creature.level,
            "bars": creature.bars,
        }

    def table_facts(self, table: PokemonTable) -> dict[str, Any]:
        return {"day": day_of(table.now), "time": time_of(table.now)}

    def battle_facts(self, table: PokemonTable) -> dict[str, Any]:
        weather = table.battle and table.battle.weather
        return {"weather": weather.name if weather else None}

    def heading(self, table: PokemonTable) -> list[str]:
        heading, battle = [moment(table.now).capitalize()], table.battle
        if battle and (kinds := those_true({"friendly": battle.friendly, "League": battle.league})):
            heading.append(f"{' '.join(kinds)} battle")
        if battle and battle.weather:
            heading.append(f"{battle.weather.name} {lasting(table, battle.weather.timer)}")
        return heading + _field(table, is_secret=False)

    def secrets(self, table: PokemonTable) -> list[str]:
        return _field(table, is_secret=True)

    def tags(self, table: PokemonTable, creature: Pokemon) -> list[str]:
        points = f"{creature.edition.points} {creature.points}/{creature.max_points}"
        tags = those_true(
            {
                f"{creature.bars} of {creature.all_bars} bars": creature.all_bars > 1
                and creature.up,
                f"{creature.turns} turns": creature.turns > 1,
                **{f"{title(stat)} {by:+}": by for stat, by in creature.stages.items()},
                f"+{creature.temp_hp} temp": creature.temp_hp,
                "Heavily Injured": creature.heavily_injured and not creature.dead,
                points: creature.max_points,
                f"wakes in {duration((creature.wakes_at or 0) - table.now)}": creature.wakes_at,
                "bandaged": creature.bandaged_until,
                f"no air for {counted(creature.airless, 'round')}": creature.airless,
            }
        )
        return tags + [f"{move} spent" for move in creature.spent_moves]

    def scale(self, table: PokemonTable, creature: Pokemon) -> Scale:
        lowest, max_hp, robust = (
            arithmetic.death_line(creature.max_hp),
            creature.max_hp,
            creature.robust,
        )
        if creature.all_bars > 1:
            return Scale(lowest, extra=creature.temp_hp)
        count = min(arithmetic.markers_reached(lowest, max_hp, robust), arithmetic.FATAL_INJURIES)
        markers = (arithmetic.marker_halves(index, robust) * max_hp / 2 for index in range(count))
        return Scale(lowest, tuple(markers), creature.temp_hp)

    def outlook(self, table: PokemonTable, creature: Pokemon) -> str:
        if creature.dead or not table.body_of(creature).is_injurable:
            return ""
        if creature.healable and creature.next_healing and not table.battle:
            return f"an injury heals in {duration(creature.next_healing - table.now)}"
        if creature.all_bars > 1:
            return ""
        body, hp = table.body_of(creature), next_marker(creature)[0] + creature.temp_hp
        return (
            f"{min(hp, body.least_massive) if body.massive_injures else hp} HP to the next injury"
        )

    def buttons(self, table: PokemonTable, creature: Pokemon) -> Buttons:
        if creature.dead:
            return {}
        me, is_fighting = creature.id, table.in_battle(creature)
        giver = _trainer_for(table, creature, creature.in_party) or creature
        catcher = _trainer_for(table, creature, True)
        buttons: dict[str, Words | Opens | None] = {
            "Move": Opens("use", {"who": me}) if creature.up else None,
            "Revive": None if creature.up else Opens("revive"),
            "Item": Opens("use", {"who": giver.id, "targets": me}, only_items=True),
            "Stages": Opens("stage"),
            "Catch": Opens("catch", {"by": catcher.id})
            if catcher and not creature.in_party and not creature.trainer
            else None,
            "Temporary HP": Opens("temp"),
            "Injure": Opens("injure"),
            "Heal injuries": Opens("mend") if creature.injuries else None,
            "Breathe": ("breathe", me) if creature.airless else None,
            "Standard Action": ("act", me)
            if is_fighting and creature.up and creature.heavily_injured
            else None,
        }
        return {label: it for label, it in buttons.items() if it}

    def pressing(self, table: PokemonTable, creature: Pokemon) -> Collection[str]:
        is_fighting = table.in_battle(creature)
        needs_care = creature.hp < creature.hp_cap or creature.statuses
        return those_true(
            {
                "Revive": creature.in_party,
                "Throw a ball": is_fighting and not creature.owner,
                "Catch": is_fighting and not creature.owner and self.catches_by_hand,
                "Item": needs_care and (creature.in_party or creature.owner),
                "Heal injuries": not is_fighting,
                "Stages": is_fighting and creature.up,
                "Move": is_fighting and table.whose_turn() is not creature,
                "Breathe": True,
                "Standard Action": True,
            }
        )

    def own_in_the_book(self, table: PokemonTable, creature: Pokemon) -> Sequence[str]:
        species = find_species(table, creature.species or without_number(creature.name))
        if species is None:
            return ()
        return [*(name for _, name in species.moves), *chain(*species.abilities)]

    def turn_buttons(self, table: PokemonTable, creature: Pokemon) -> dict[str, Words]:
        return {"Take a Breather": ("breather", creature.id)}

    def moves(self, table: PokemonTable, creature: Pokemon) -> list[MoveCard]:
        return [
            MoveCard(
                move.name,
                brief_of(table, move),
                about_move(table, move),
                aims_at(table, move),
                why_unusable(table, creature, move) or why_not_usable(table, creature, move),
                move.takes_several,
                move.range and f"Range: {move.range}",
                can_cut_in(table, creature, move),
            )
            for move in creature.moves_to_use()
        ]

    def reminders(
        self, table: PokemonTable, creature: Pokemon, effect: Effect
    ) -> Iterator[Reminder]:
        status, name = effect.status, effect.name
        texts = ["It cannot act."] if table.stops(creature, effect) else []
        buttons: Buttons = {}
        if (
            status
            and not status.has_saved
            and (save := saves.save_against(table, creature, status))
            and not (save.lets_it_act and table.has_done_something(creature))
        ):
            texts.append(save_in_words(save, saves.number_needed(table, creature, status, save)))
            buttons["Roll the save"] = ("save", creature.id, (name,))
        if texts:
            yield Reminder(" ".join(texts), buttons, public=True)
        yield from super().reminders(table, creature, effect)

    def round_reminders(self, table: PokemonTable) -> Iterator[Reminder]:
        if (acting := table.whose_turn()) and table.battle and table.battle.gave_up_action:
            text = f"{acting.name} has spent this turn's Standard Action on an Interrupt."
            yield Reminder(text, public=True)

    def idle_flags(self, table: PokemonTable) -> Collection[str]:
        return ("--evolutions",)

    def is_switched(self, creature: Pokemon) -> bool:
        return not creature.trainer

    def recovery(self, table: PokemonTable) -> list[Panel]:
        from scarbook.games.pokemon import panels

        return panels.between_battles(table)

    def status_tag(self, status: Status) -> str:
        assert isinstance(status, Affliction)
        named = f": {listed(map(as_name, status.named), most=2)}" if status.named else ""
        return status.name + named + (f" T{status.tier}" if status.tier > 1 else "")

    def details(self, table: PokemonTable, creature: Pokemon) -> list[Detail]:
        from scarbook.effects.describing import described_as_given

        lost = creature.max_hp - creature.hp_cap
        cap = f"{creature.max_hp} − {lost} for {injuries(creature.injuries)}" if lost else ""
        details = [Detail("Max HP", str(creature.hp_cap), cap, public=True, flag="--max-hp")]
        details.append(Detail("Injuries", str(creature.injuries), public=True, flag="--injuries"))
        details += _stats(table, creature) + _moves(table, creature)
        if not creature.dead:
            details += _thresholds(table, creature) + _healing(table, creature)
        details += [
            Detail(
                status.name.capitalize(),
                terms(table, creature, status),
                public=True,
                aside=described_as_given(table, status),
            )
            for status in creature.statuses
        ]
        details += [
            Detail(move, "spent" if move in creature.daily_spent else "ready", "Daily", public=True)
            for move in creature.daily
            if not creature.move_called(move)
        ]
        return details + [it for it in _nature(creature) if it.flag not in self.idle_flags(table)]


class PtuSheets(PokemonSheets):
    catches_by_hand = False

    def facts(self, table: PokemonTable, creature: Pokemon) -> dict[str, Any]:
        return super().facts(table, creature) | {"capture_rate": capture_rate(table, creature)}

    def buttons(self, table: PokemonTable, creature: Pokemon) -> Buttons:
        weather: Buttons = {"Weather": Opens("weather")} if table.battle else {}
        buttons, thrower = super().buttons(table, creature), _trainer_for(table, creature, True)
        if thrower and capture_rate(table, creature) is not None:
            buttons = {
                "Throw a ball": Opens("throw", {"who": thrower.id, "target": creature.id})
            } | buttons
        return buttons | weather

    def idle_flags(self, table: PokemonTable) -> Collection[str]:
        of_morale = () if table.options.morale else ("--tier", "--boldness", "--fearless")
        return "--size", *of_morale

    def details(self, table: PokemonTable, creature: Pokemon) -> list[Detail]:
        details = super().details(table, creature)
        if terms := capture_terms(table, creature):
            (_, first), *others = terms
            sums = " ".join(
                [f"{first} for its level", *(f"{plus(n)} for {what}" for what, n in others if n)]
            )
            details.insert(2, Detail("Capture rate", str(capture_rate(table, creature)), sums))
        return details


def _field(table: PokemonTable, *, is_secret: bool) -> list[str]:
    told = []
    for it in table.battle.field if table.battle else ():
        charges = table.definition(it.name).charges
        left = f"({charges - it.count} left)" if charges else lasting(table, it.timer)
        told += [f"{field_effect_in_words(it)} {left}".strip()] * (it.is_secret == is_secret)
    return told


def _trainer_for(table: PokemonTable, creature: Pokemon, in_party: bool) -> Pokemon | None:
    """The likeliest on one side: its own, or else the one whose team has the turn."""
    acting = table.whose_turn()
    likely = [table.owner_of(creature), creature, acting, acting and table.owner_of(acting), *table]
    able = (it for it in likely if it and it.trainer and it.up and not it.boxed)
    return next((it for it in able if it.in_party == in_party), None)


def next_marker(creature: Pokemon) -> tuple[int, str]:
    """The HP that it takes to reach the next marker, and that marker's name."""
    index = arithmetic.markers_reached(creature.hp, creature.max_hp, creature.robust)
    level = arithmetic.marker_halves(index, creature.robust) * creature.max_hp // 2
    return creature.hp - level, marker_name(creature, index)


def _thresholds(table: PokemonTable, creature: Pokemon) -> list[Detail]:
    body, details = table.body_of(creature), []
    if body.is_injurable and body.all_bars == 1:
        distance, marker = next_marker(creature)
        details.append(Detail("Next marker", f"in {distance} HP", f"the {marker}", public=True))
    if body.massive_injures:
        details.append(Detail("Massive damage", f"{body.least_massive} or more", public=True))
    details.append(Detail("Tick", str(creature.tick), public=True))
    if body.injuries_kill:
        at = f"{arithmetic.death_line(creature.max_hp)} HP, or " if body.hp_kills else ""
        details.append(Detail("Dies at", at + injuries(arithmetic.FATAL_INJURIES), public=True))
    return details


def _healing(table: PokemonTable, creature: Pokemon) -> list[Detail]:
    pace = f"{creature.rest_gain} HP every {duration(creature.rest_every)}"
    so_far = f"{duration(creature.rested)} unbroken so far" if creature.rested else ""
    details = [Detail("Rest", pace, so_far, public=True)]
    if creature.bandaged_until:
        details.append(Detail("Bandaged until", moment(creature.bandaged_until), public=True))
    if creature.healable:
        left = f"{allowance(table, creature, table.now)} more may heal today"
        details.append(Detail("Heals naturally", moment(creature.heals_at), left, public=True))
    return details


def _stats(table: PokemonTable, creature: Pokemon) -> list[Detail]:
    """One that has been given no stats shows only its Speed."""
    types = table.types_of(creature)
    details = [Detail("Type", listed(map(title, types)), public=True)] if types else []
    if creature.level:
        details.append(Detail("Level", str(creature.level), public=True, flag="--level"))
    has_stats = any(
        (creature.attack, creature.defense, creature.special_attack, creature.special_defense)
    )
    for stat in STATS if has_stats else ["speed"]:
        stage = table.stage(creature, stat)
        parts = f"at stage {stage:+}" if stage else ""
        buttons: dict[str, Words] = {
            f"{title(stat)} {way} a stage": ("stage", creature.id, stat, by)
            for way, by in (("down", "-1"), ("up", "+1"))
            if table.in_battle(creature) and creature.up
        }
        value = str(table.stat(creature, stat))
        details.append(
            Detail(title(stat), value, parts, public=True, flag=f"--{stat}", buttons=buttons)
        )
    if creature.reduction:
        details.append(
            Detail("Reduction", str(creature.reduction), public=True, flag="--reduction")
        )
    if creature.all_bars > 1:
        details.append(
            Detail(
                "Bars", str(creature.bars), f"of {creature.all_bars}", public=True, flag="--bars"
            )
        )
    return details


def _moves(table: PokemonTable, creature: Pokemon) -> list[Detail]:
    def state(move: PokemonMove) -> str:
        if move.is_spent or move.name in creature.daily_spent:
            return "spent"
        return "not now" if why_spent(table, creature, move) else "ready"

    return [
        Detail(it.name, state(it), public=True, aside=about_move(table, it), is_a_move=True)
        for it in creature.moves
    ]


def _nature(creature: Pokemon) -> list[Detail]:
    marks = those_true({"trainer": creature.trainer, "Robust": creature.robust})
    details = [
        Detail("Tier", str(creature.tier), ", ".join(marks), public=True, flag="--tier"),
        Detail("Size", str(creature.size), public=True, flag="--size"),
        Detail("Weight class", str(creature.weight_class), public=True, flag="--weight-class"),
    ]
    if creature.side != "pc":
        fearless = "fearless" if creature.fearless else ""
        details.append(Detail("Boldness", str(creature.boldness), fearless, flag="--boldness"))
    return details
