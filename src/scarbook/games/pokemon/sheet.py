"""How a Pokémon or a trainer is described."""

from collections.abc import Iterator
from typing import Any

from scarbook.common.panels import Panel, Words
from scarbook.common.sheet import Detail, Reminder, Scale, Sheets
from scarbook.engine.clock import day_of, duration, moment, time_of
from scarbook.engine.creatures import Effect, Status
from scarbook.engine.statuses import status_named
from scarbook.games.pokemon import arithmetic, panels
from scarbook.games.pokemon.narration.harm import marker_name
from scarbook.games.pokemon.narration.statuses import save_in_words, terms
from scarbook.games.pokemon.rules import saves
from scarbook.games.pokemon.rules.healing import allowance
from scarbook.games.pokemon.rules.morale import FRIGHTENED
from scarbook.games.pokemon.state import Affliction, Pokemon, PokemonTable
from scarbook.games.pokemon.vocabulary import Property
from scarbook.wording import counted, injuries, those_true


class PokemonSheets(Sheets[PokemonTable, Pokemon]):
    def facts(self, table: PokemonTable, creature: Pokemon) -> dict[str, Any]:
        fright = status_named(creature.statuses, FRIGHTENED)
        return {
            "temp_hp": creature.temp_hp,
            "heavily_injured": creature.heavily_injured,
            "frightened_rounds": fright.timer.rounds if fright and fright.timer else 0,
            creature.edition.points.lower(): creature.points,
            "daily_spent": sorted(creature.daily_spent),
            "speed": table.stat(creature, "speed"),
        }

    def table_facts(self, table: PokemonTable) -> dict[str, Any]:
        return {"day": day_of(table.now), "time": time_of(table.now)}

    def heading(self, table: PokemonTable) -> list[str]:
        heading, battle = [moment(table.now).capitalize()], table.battle
        if battle and (kinds := those_true({"friendly": battle.friendly, "League": battle.league})):
            heading.append(f"{' '.join(kinds)} battle")
        return heading

    def tags(self, table: PokemonTable, creature: Pokemon) -> list[str]:
        points = f"{creature.edition.points} {creature.points}/{creature.max_points}"
        tags = those_true(
            {
                f"+{creature.temp_hp} temp": creature.temp_hp,
                "Heavily Injured": creature.heavily_injured and not creature.dead,
                points: creature.max_points,
                f"wakes in {duration((creature.wakes_at or 0) - table.now)}": creature.wakes_at,
                "bandaged": creature.bandaged_until,
                f"no air for {counted(creature.airless, 'round')}": creature.airless,
            }
        )
        return tags + [f"{move} spent" for move in creature.daily_spent]

    def scale(self, table: PokemonTable, creature: Pokemon) -> Scale:
        lowest, max_hp, robust = (
            arithmetic.death_line(creature.max_hp),
            creature.max_hp,
            creature.robust,
        )
        count = min(arithmetic.markers_reached(lowest, max_hp, robust), arithmetic.FATAL_INJURIES)
        markers = (arithmetic.marker_halves(index, robust) * max_hp / 2 for index in range(count))
        return Scale(lowest, tuple(markers), creature.temp_hp)

    def outlook(self, table: PokemonTable, creature: Pokemon) -> str:
        if creature.dead or not table.body_of(creature).is_injurable:
            return ""
        if creature.healable and creature.next_healing and not table.battle:
            return f"an injury heals in {duration(creature.next_healing - table.now)}"
        body, hp = table.body_of(creature), next_marker(creature)[0] + creature.temp_hp
        return (
            f"{min(hp, body.least_massive) if body.massive_injures else hp} HP to the next injury"
        )

    def buttons(self, table: PokemonTable, creature: Pokemon) -> dict[str, Words]:
        forms = [
            "use" if creature.up else "revive",
            "temp",
            "injure",
            *(["mend"] if creature.injuries else []),
        ]
        buttons: dict[str, Words] = {} if creature.dead else dict.fromkeys(forms, ())
        buttons |= {"breathe": ("breathe", creature.id)} if creature.airless else {}
        fighting = creature.up and table.in_battle(creature)
        return (
            ({verb: (verb, creature.id) for verb in ("act", "breather")} | buttons)
            if fighting
            else buttons
        )

    def reminders(
        self, table: PokemonTable, creature: Pokemon, effect: Effect
    ) -> Iterator[Reminder]:
        status, name = effect.status, effect.name
        cannot_act = Property.CANNOT_ACT in effect.definition.properties or (
            status and status.stops_turn
        )
        texts = ["It cannot act."] if cannot_act else []
        buttons: dict[str, Words] = {}
        if (
            status
            and not status.has_saved
            and (save := saves.save_against(table, creature, status))
        ):
            texts.append(save_in_words(save, saves.number_needed(table, creature, status, save)))
            buttons["Roll the save"] = ("save", creature.id, (name,))
        if texts:
            yield Reminder(" ".join(texts), buttons)
        yield from super().reminders(table, creature, effect)

    def is_switched(self, creature: Pokemon) -> bool:
        return not creature.trainer

    def recovery(self, table: PokemonTable) -> list[Panel]:
        return panels.between_battles(table)

    def status_tag(self, status: Status) -> str:
        assert isinstance(status, Affliction)
        return status.name + (f" T{status.tier}" if status.tier > 1 else "")

    def details(self, table: PokemonTable, creature: Pokemon) -> list[Detail]:
        lost = creature.max_hp - creature.hp_cap
        cap = f"{creature.max_hp} − {lost} for {injuries(creature.injuries)}" if lost else ""
        details = [Detail("Max HP", str(creature.hp_cap), cap, public=True, flag="--max-hp")]
        details.append(Detail("Injuries", str(creature.injuries), public=True, flag="--injuries"))
        if not creature.dead:
            details += _thresholds(table, creature) + _healing(table, creature)
        details += [
            Detail(
                status.name.capitalize(),
                terms(table, creature, status),
                public=True,
                aside=table.definition_of(status).about,
            )
            for status in creature.statuses
        ]
        details += [
            Detail(move, "spent" if move in creature.daily_spent else "ready", "Daily", public=True)
            for move in creature.daily
        ]
        return details + _nature(table, creature)


def next_marker(creature: Pokemon) -> tuple[int, str]:
    """The HP that it takes to reach the next marker, and that marker's name."""
    index = arithmetic.markers_reached(creature.hp, creature.max_hp, creature.robust)
    level = arithmetic.marker_halves(index, creature.robust) * creature.max_hp // 2
    return creature.hp - level, marker_name(creature, index)


def _thresholds(table: PokemonTable, creature: Pokemon) -> list[Detail]:
    body, details = table.body_of(creature), []
    if body.is_injurable:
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


def _nature(table: PokemonTable, creature: Pokemon) -> list[Detail]:
    marks = those_true({"trainer": creature.trainer, "Robust": creature.robust})
    details = [
        Detail("Tier", str(creature.tier), ", ".join(marks), public=True, flag="--tier"),
        Detail("Speed", str(table.stat(creature, "speed")), public=True, flag="--speed"),
        Detail(
            "Size",
            str(creature.size),
            f"weight class {creature.weight_class}",
            public=True,
            flag="--size",
        ),
    ]
    if creature.side != "pc":
        details.append(
            Detail(
                "Boldness",
                str(creature.boldness),
                ("fearless" if creature.fearless else ""),
                flag="--boldness",
            )
        )
    return details
