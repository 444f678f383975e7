"""A Pokémon as a row of a roster."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from scarbook import limits
from scarbook.common import cells
from scarbook.common.game import AnyGame
from scarbook.common.move_columns import KNOWN_TRAITS, moves_column
from scarbook.common.roster import CURRENT_HP, STATUS_HEADINGS, Column, Roster, stored
from scarbook.engine import timers
from scarbook.engine.clock import DAY, day_of, duration
from scarbook.engine.names import key
from scarbook.engine.statuses import defined_name
from scarbook.engine.timers import rounds_left, start_timer
from scarbook.games.pokemon.arithmetic import DAMAGE_BASES, FATAL_INJURIES
from scarbook.games.pokemon.commands.creatures import bring_back
from scarbook.games.pokemon.commands.flags import STAGED_STAT, TYPE
from scarbook.games.pokemon.commands.statuses import MOST_TICKS
from scarbook.games.pokemon.rules import damage
from scarbook.games.pokemon.rules.aiming import OWN_TYPE_BONUS
from scarbook.games.pokemon.state import TOP_TIER, Affliction, Pokemon, PokemonScene, PokemonTable
from scarbook.games.pokemon.type_chart import MOST_TYPES

_TERMS = {
    "tier": (1, TOP_TIER),
    "ticks": (0, MOST_TICKS),
    "rounds": (1, limits.ROUNDS),
    "persistent": None,
}
_OTHER_NAMES = {
    "speed": ("spd", "spe", "init", "initiative"),
    "attack": ("atk", "att"),
    "defense": ("def", "defence"),
    "special attack": ("spa", "sp atk", "s atk", "sp attack", "special atk"),
    "special defense": ("sp def", "s def", "sp defense", "sp defence", "special defence"),
    "reduction": ("dr", "damage reduction"),
    "level": ("lvl", "lv"),
    "injuries": ("injury", "inj", "wounds", "current injuries", "injury count"),
    "temp hp": ("temporary hp", "temp", "temp hit points"),
    "trainer": ("is trainer",),
    "weight class": ("wc",),
    "daily": ("daily moves", "daily move", "dailies"),
}


class PokemonRoster(Roster):
    lowest_hp = -limits.TALLY

    def __init__(self, game: AnyGame, of_the_edition: Sequence[Column] = ()) -> None:
        points = game.creature_type.edition.points.lower()
        own = [
            stored(f"current {points}", "points", cells.whole()),
            Column("statuses", cells.items(_status), _statuses, _afflict, STATUS_HEADINGS, ""),
            Column("daily spent", cells.items(cells.text()), _spent, _spend, blank=""),
            Column("type", _types, _write_types, _put_types, ("types", "type 1"), ""),
            Column("type 2", _types, lambda *_: "", _add_types, is_exported=False),
            Column("stages", cells.items(self._stage), _write_stages, _put_stages, blank=""),
            stored("all bars", "all_bars", cells.whole(1, limits.BARS)),
            moves_column(game.verbs()["learn"]),
            KNOWN_TRAITS,
            Column("uses spent", cells.items(_uses), _write_uses, _put_uses, blank=""),
            Column("heals in", cells.minutes(1, 2 * DAY), _heals_in, _heal_in),
        ]
        super().__init__(game.verbs()["set"], [*own, *of_the_edition], _OTHER_NAMES)
        self.points, self.edition = points, game.creature_type.edition
        self.has_hp_stat = True
        self.works_out_max_hp = game.creature_type.edition.max_hp_from_level

    def _stage(self, item: str) -> tuple[str, int]:
        stat, _, count = item.rpartition(" ")
        stage = cells.whole(self.edition.lowest_stage, self.edition.highest_stage)(count)
        return STAGED_STAT.read(stat, "It"), stage

    def damage_flags(self, damage_base: int, *, has_own_type: bool) -> list[str]:
        base = min(damage_base, len(DAMAGE_BASES))
        plain = base - OWN_TYPE_BONUS if has_own_type else base
        if self.edition.has_damage_bases and plain > 0:
            return ["--db", str(plain)]
        return ["--dice", DAMAGE_BASES[base - 1]]

    def doubts(self, row: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
        if row.get("injuries", 0) >= FATAL_INJURIES and "dead" not in row:
            yield "injuries", "So many would kill. Say whether they did, in a column `dead`."
        if len({*row.get("type", ()), *row.get("type 2", ())}) > MOST_TYPES:
            yield "type", f"A creature has at most {MOST_TYPES} types."

    def settle(
        self, scene: PokemonScene, now: Pokemon, was: Pokemon | None, given: Collection[str]
    ) -> None:
        if f"current {self.points}" not in given and (not was or was.max_points != now.max_points):
            now.points = now.max_points
        now.points = min(now.points, now.max_points)
        now.suffocation = min(now.suffocation, now.injuries)
        now.forget_other_moves()
        if "all bars" not in given:
            now.settle_bars(was.bars if was else 1)
        now.all_bars = max(now.all_bars, now.bars)
        if now.hp <= 0 or (CURRENT_HP in given and "wakes in" not in given):
            now.wakes_at = None
        if was and was.temp_hp != now.temp_hp:
            now.temp_hp_age = 0
        asked_back = not now.dead if "dead" in given else {CURRENT_HP, "injuries"} & set(given)
        if was and was.dead and asked_back:
            now.dead = True
            bring_back(scene, now)
        if "heals in" not in given and (not was or now.healable > was.healable):
            damage.restart_healing(scene.table, now)


def _types(cell: str) -> list[str]:
    words = [
        it
        for it in re.split(r"[\s,;/&|+]+", cell)
        if not cells.is_blank(it) and key(it) != "typeless"
    ]
    return list(dict.fromkeys(TYPE.read(word, "It") for word in words))


def _write_types(table: PokemonTable, creature: Pokemon) -> str:
    return cells.joined(creature.types)


def _put_types(scene: PokemonScene, creature: Pokemon, types: Sequence[str]) -> None:
    creature.types = list(types)


def _add_types(scene: PokemonScene, creature: Pokemon, types: Sequence[str]) -> None:
    creature.types = list(dict.fromkeys([*creature.types, *types]))[:MOST_TYPES]


def _write_stages(table: PokemonTable, creature: Pokemon) -> str:
    return cells.joined([f"{stat} {stage:+}" for stat, stage in creature.stages.items()])


def _put_stages(scene: PokemonScene, creature: Pokemon, stages: Sequence[tuple[str, int]]) -> None:
    creature.stages = {stat: stage for stat, stage in stages if stage}


def _uses(item: str) -> tuple[str, int]:
    name, _, count = item.rpartition(" ")
    return key(name), cells.whole(0, 100)(count)


def _write_uses(table: PokemonTable, creature: Pokemon) -> str:
    return cells.joined([f"{move.name} {move.used}" for move in creature.moves if move.used])


def _put_uses(scene: PokemonScene, creature: Pokemon, uses: Sequence[tuple[str, int]]) -> None:
    for move in creature.moves:
        move.used = dict(uses).get(key(move.name), 0)
        move.used_on = (move.used_on or day_of(scene.table.now)) if move.used else 0


def _status(item: str) -> tuple[str, dict[str, int]]:
    name, terms = cells.with_terms(item, _TERMS)
    return cells.text()(name), terms


def _statuses(table: PokemonTable, creature: Pokemon) -> str:
    def terms(it: Affliction) -> dict[str, int | None]:
        said: dict[str, int | None] = {"tier": it.tier} if it.tier > 1 else {}
        said |= {} if it.given_ticks is None else {"ticks": it.given_ticks}
        said |= {"rounds": max(1, rounds_left(table, it.timer))} if it.timer else {}
        unusual = it.persistent and not table.definition(it.name).persistent
        return said | ({"persistent": None} if unusual else {})

    return cells.joined([cells.termed(it.name, terms(it)) for it in creature.statuses])


def _afflict(
    scene: PokemonScene, bearer: Pokemon, given: Sequence[tuple[str, dict[str, int]]]
) -> None:
    table = scene.table
    bearer.statuses = [
        Affliction(
            name=name,
            tier=min(terms.get("tier", 1), bearer.edition.top_status_tier),
            own_ticks=terms.get("ticks"),
            persistent="persistent" in terms,
            timer=start_timer(table, terms.get("rounds"))
            or timers.usual_timer(table, bearer, name),
        )
        for name, terms in {defined_name(table, name): terms for name, terms in given}.items()
    ]


def _spent(table: PokemonTable, creature: Pokemon) -> str:
    return cells.joined(list(creature.daily_spent))


def _spend(scene: PokemonScene, creature: Pokemon, moves: Sequence[str]) -> None:
    creature.daily_spent = {
        it: creature.daily_spent.get(it, day_of(scene.table.now)) for it in moves
    }


def _heals_in(table: PokemonTable, creature: Pokemon) -> str:
    return (
        duration(creature.heals_at - table.now) if creature.healable and not creature.dead else ""
    )


def _heal_in(scene: PokemonScene, creature: Pokemon, minutes: int) -> None:
    creature.heals_at = scene.table.now + minutes


def _bandage_left(table: PokemonTable, creature: Pokemon) -> str:
    return duration(creature.bandaged_until - table.now) if creature.bandaged_until else ""


def _bandage(scene: PokemonScene, creature: Pokemon, minutes: int) -> None:
    creature.bandaged_until = scene.table.now + minutes


def _wakes_in(table: PokemonTable, creature: Pokemon) -> str:
    return duration(creature.wakes_at - table.now) if creature.wakes_at else ""


def _wake_in(scene: PokemonScene, creature: Pokemon, minutes: int) -> None:
    creature.wakes_at = scene.table.now + minutes


PTU_COLUMNS = (
    Column("wakes in", cells.minutes(1, DAY), _wakes_in, _wake_in),
    Column("bandage", cells.minutes(1, DAY), _bandage_left, _bandage),
    stored("rounds without air", "airless", cells.whole(0, limits.TALLY)),
    stored("suffocation injuries", "suffocation", cells.whole(0, limits.TALLY)),
)
