"""A Pokémon as a row of a roster."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from scarbook import limits
from scarbook.common import cells
from scarbook.common.cells import Terms
from scarbook.common.game import AnyGame
from scarbook.common.move_columns import KNOWN_TRAITS, give_known_traits, moves_column
from scarbook.common.roster import CURRENT_HP, HELD_ITEM, Column, Roster, stored
from scarbook.common.status_column import statuses_column
from scarbook.engine.clock import DAY, day_of, duration
from scarbook.engine.names import key
from scarbook.games.pokemon.arithmetic import FATAL_INJURIES
from scarbook.games.pokemon.battle_state import Affliction
from scarbook.games.pokemon.commands.creatures import bring_back
from scarbook.games.pokemon.commands.flags import STAGED_STAT
from scarbook.games.pokemon.commands.statuses import MOST_TICKS
from scarbook.games.pokemon.imported_moves import give_lines, sheet_column
from scarbook.games.pokemon.own_tables import STAT_HEADINGS, tables_of, types_in
from scarbook.games.pokemon.printed_moves import DISPLACES
from scarbook.games.pokemon.rules import damage
from scarbook.games.pokemon.rules.facts import is_about_a_move
from scarbook.games.pokemon.rules.frequencies import SETTING_UP
from scarbook.games.pokemon.rules.healing import healed_on_day, use_allowance
from scarbook.games.pokemon.rules.time_passing import end_of_rest_day, rest_used
from scarbook.games.pokemon.state import TOP_TIER, Pokemon, PokemonScene, PokemonTable
from scarbook.games.pokemon.type_chart import MOST_TYPES
from scarbook.language.keyboard import in_ascii, wide
from scarbook.wording import as_name, counted

_TERMS: cells.KnownTerms = {
    "tier": (1, TOP_TIER),
    "ticks": (0, MOST_TICKS),
    "persistent": None,
    "naming": str,
    "amount": (0, limits.TALLY),
    "count": (0, limits.TALLY),
    "for the battle": None,
}
_COUNT = cells.whole(0, limits.TALLY)
_OTHER_NAMES = {
    **STAT_HEADINGS,
    "speed": (*STAT_HEADINGS["speed"], "init", "initiative"),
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
        learn = game.verbs()["learn"]
        own = [
            stored(f"current {points}", "points", cells.whole()),
            statuses_column(_TERMS, _terms_of, _status_with),
            Column("daily spent", cells.items(_spent_move), _spent, _spend, blank=""),
            Column("type", types_in, _write_types, _put_types, ("types", "type 1"), ""),
            Column("type 2", types_in, lambda *_: "", _add_types, is_exported=False),
            Column("stages", cells.items(self._stage), _write_stages, _put_stages, blank=""),
            stored("all bars", "all_bars", cells.whole(1, limits.BARS)),
            moves_column(learn, DISPLACES, on_the_book=give_lines),
            Column("uses spent", cells.items(_uses), _write_uses, _put_uses, blank=""),
            Column("heals in", cells.minutes(1, 2 * DAY), _heals_in, _heal_in),
            Column("healed today", _COUNT, _healed_today, _put_healed_today),
            Column("minutes rested today", cells.whole(0, DAY), _rested_today, _put_rested_today),
            stored("minutes of unbroken rest", "rested", _COUNT),
            stored("minutes of downtime", "downtime", _COUNT),
        ]
        super().__init__(game.verbs()["set"], [*own, *of_the_edition], _OTHER_NAMES)
        # These add to the traits, and a sheet's Damage Bases may go by them.
        self.columns |= {it.name: it for it in (KNOWN_TRAITS, _HELD_ITEM, sheet_column(learn))}
        self.own_tables = tables_of(game.table_type)
        self.points, self.edition = points, game.creature_type.edition
        self.has_hp_stat = True
        self.works_out_max_hp = game.creature_type.edition.max_hp_from_level

    def _stage(self, item: str) -> tuple[str, int]:
        stat, _, count = item.rpartition(" ")
        stage = cells.whole(self.edition.lowest_stage, self.edition.highest_stage)(count)
        return STAGED_STAT.read(stat, "It"), stage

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
        _spell_named_moves(scene.table, now)
        if "all bars" not in given:
            now.settle_bars(was.bars if was else 1)
        now.all_bars = max(now.all_bars, now.bars)
        if now.hp <= 0 or (CURRENT_HP in given and "wakes in" not in given):
            now.wakes_at = None
        if was and was.temp_hp != now.temp_hp and "minutes of temp hp" not in given:
            now.temp_hp_age = 0
        asked_back = not now.dead if "dead" in given else {CURRENT_HP, "injuries"} & set(given)
        if was and was.dead and asked_back:
            now.dead = True
            bring_back(scene, now)
        if "heals in" not in given and (not was or now.healable > was.healable):
            damage.restart_healing(scene.table, now)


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


def _dated(item: str) -> tuple[str, int]:
    """A Daily move may come back only on a later day than that of its use."""
    found = re.fullmatch(r"(.*) \(([0-9]{1,9}) days? ago\)", item)
    return (found[1], int(found[2])) if found else (item, 0)


def _with_date(table: PokemonTable, item: str, day: int) -> str:
    ago = day_of(table.now) - day
    return f"{item} ({counted(ago, 'day')} ago)" if ago else item


def _uses(item: str) -> tuple[str, int, int]:
    item, ago = _dated(item)
    name, _, count = item.rpartition(" ")
    return key(name), cells.whole(0, 100)(count), ago


def _write_uses(table: PokemonTable, creature: Pokemon) -> str:
    used = (move for move in creature.moves if move.used)
    return cells.joined([_with_date(table, f"{it.name} {it.used}", it.used_on) for it in used])


def _put_uses(scene: PokemonScene, creature: Pokemon, uses: Sequence[tuple[str, int, int]]) -> None:
    given = {name: (count, ago) for name, count, ago in uses}
    for move in creature.moves:
        count, ago = given.get(key(move.name), (0, 0))
        if ago or count != move.used:
            move.used, move.used_on = count, day_of(scene.table.now) - ago if count else 0


def _terms_of(table: PokemonTable, status: Affliction) -> Terms:
    terms: Terms = {"tier": status.tier} if status.tier > 1 else {}
    terms |= {} if status.own_ticks is None else {"ticks": status.own_ticks}
    is_unusual = status.persistent and not table.definition(status.name).persistent
    others = {
        "persistent": is_unusual,
        "naming": "/".join(cells.as_term(it.replace("/", wide("/"))) for it in status.named),
        "amount": status.amount,
        "count": status.count,
        "for the battle": status.for_the_battle,
    }
    return terms | {term: value for term, value in others.items() if value}


def _status_with(bearer: Pokemon, name: str, terms: Terms) -> Affliction:
    named = (in_ascii(it).strip().lower() for it in terms.get("naming", "").split("/"))
    return Affliction(
        name=name,
        tier=min(terms.get("tier", 1), bearer.edition.top_status_tier),
        own_ticks=terms.get("ticks"),
        persistent="persistent" in terms,
        named=tuple(filter(None, named)),
        amount=terms.get("amount", 0),
        count=terms.get("count", 0),
        for_the_battle="for the battle" in terms,
    )


def _spell_named_moves(table: PokemonTable, bearer: Pokemon) -> None:
    """Types and abilities are kept in lower case, and moves as their knowers have them."""
    for status in (it for it in bearer.statuses if it.named):
        if status.name == SETTING_UP or is_about_a_move(table.definition(status.name)):
            known = (bearer.move_to_use(it) for it in status.named)
            pairs = zip(known, status.named, strict=True)
            status.named = tuple(move.name if move else as_name(it) for move, it in pairs)


def _hold(scene: PokemonScene, creature: Pokemon, items: Sequence[str]) -> None:
    """In place of any that it held."""
    had = creature.traits
    creature.traits = [it for it in had if scene.table.definition(it).sort != "item"]
    give_known_traits(scene, creature, items)
    creature.traits.sort(key=lambda it: had.index(it) if it in had else len(had))


_HELD_ITEM = Column(
    HELD_ITEM, cells.items(cells.text()), lambda *_: "", _hold, ("item",), "", is_exported=False
)


def _spent_move(item: str) -> tuple[str, int]:
    name, ago = _dated(item)
    return cells.text()(name), ago


def _spent(table: PokemonTable, creature: Pokemon) -> str:
    return cells.joined([_with_date(table, *each) for each in creature.daily_spent.items()])


def _spend(scene: PokemonScene, creature: Pokemon, moves: Sequence[tuple[str, int]]) -> None:
    today, had = day_of(scene.table.now), creature.daily_spent
    creature.daily_spent = {
        move: today - ago if ago else had.get(move, today) for move, ago in moves
    }


def _healed_today(table: PokemonTable, creature: Pokemon) -> int:
    return healed_on_day(creature, table.now)


def _put_healed_today(scene: PokemonScene, creature: Pokemon, count: int) -> None:
    use_allowance(creature, count - _healed_today(scene.table, creature), scene.table.now)


def _rested_today(table: PokemonTable, creature: Pokemon) -> int:
    return rest_used(creature, table.now)


def _put_rested_today(scene: PokemonScene, creature: Pokemon, minutes: int) -> None:
    creature.rested_that_day, creature.rest_day_ends = minutes, end_of_rest_day(scene.table.now)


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
    stored("rounds without air", "airless", _COUNT),
    stored("suffocation injuries", "suffocation", _COUNT),
    stored("minutes of temp hp", "temp_hp_age", _COUNT),
)
