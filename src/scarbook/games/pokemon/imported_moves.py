"""The moves of a roster or a character sheet: the book's effects, with the file's own figures."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from scarbook import limits
from scarbook.common.commands.enrol import Rows
from scarbook.common.commands.moves import Learn, in_full, read_move
from scarbook.common.move_columns import Meant, give_moves, over_its_own, own_flags
from scarbook.common.move_lines import MoveLine, is_a_reminder, read_line
from scarbook.common.roster import NAME, SHEET_MOVES, Column
from scarbook.effects.hits import Attack, hit_on
from scarbook.effects.keys import at_place
from scarbook.effects.triggers import in_play
from scarbook.engine.dice import Dice, lowest
from scarbook.engine.scene import Scene
from scarbook.errors import NotUnderstood
from scarbook.games.pokemon.arithmetic import DAMAGE_BASES
from scarbook.games.pokemon.import_events import CellsNotRead, MovesImported
from scarbook.games.pokemon.moves import STRUGGLE, PokemonMove
from scarbook.games.pokemon.printed_moves import (
    BASE,
    DISPLACES,
    PrintedMove,
    are_alike,
    move_of,
    read_printed,
    takes_no_damage_base,
)
from scarbook.games.pokemon.ranges import read_range
from scarbook.games.pokemon.rules.aiming import Adjustments, aim_of_move
from scarbook.games.pokemon.rules.hits import MOVE
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
from scarbook.language.kinds import Quoted
from scarbook.wording import quoted


def give_lines(scene: PokemonScene, creature: Pokemon, lines: Sequence[MoveLine]) -> None:
    """Flags alter the book's move of that name, unless the line says whose effects it has."""
    table, moves, told = scene.table, list[Meant](), MovesImported(creature, [], [])
    for line in lines:
        name = line.command.name
        known = own_flags(creature, table.learn, name)
        is_own = "--effects-of" in line.spoken or (known and known.move().flags)
        if line.spoken and not is_own and (named := in_full(table, table.learn, name)):
            moves.append((_copy_or_name(line.over(named)[0], named, told), []))
        else:
            moves.append(over_its_own(creature, line))
    _give(scene, moves, told)


def sheet_column(learn: Any) -> Column:
    def read(cell: str) -> list[PrintedMove]:
        moves = []
        for row in Rows().read(cell, "") if cell else ():
            with at_place(quoted(row.get(NAME, ""))):
                moves.append(move := read_printed(row))
                if wrong := move.unread.get("type"):
                    raise NotUnderstood(wrong)
            move.line(learn, *move.damage(has_damage_bases=False), *_range_of(move, None))
        return moves

    return Column(SHEET_MOVES, read, lambda *_: "", _give_sheet, blank="", is_exported=False)


def _give_sheet(scene: PokemonScene, creature: Pokemon, printed: Sequence[PrintedMove]) -> None:
    told = MovesImported(creature, [], [])
    moves = [_from_sheet(scene, creature, it, told) for it in printed[: limits.MOVES + 1]]
    _give(scene, list(filter(None, moves)), told)
    for it in (each for each in printed if each.unread):
        scene.emit(CellsNotRead(creature, it.name, list(it.unread.values())))


def _give(scene: PokemonScene, moves: Sequence[Meant], told: MovesImported) -> None:
    give_moves(scene, told.creature, moves)
    if told.altered or told.in_words:
        scene.emit(told)


def _copy_or_name(command: Learn, named: Learn, told: MovesImported) -> Learn:
    """With the book's own figures it is known by name, so that a correction reaches it."""
    if are_alike(command, named):
        return read_move(type(named), named.name, "")
    told.altered.append(named.name)
    return structs.replace(command, name=named.name)


def _from_sheet(
    scene: PokemonScene, creature: Pokemon, it: PrintedMove, told: MovesImported
) -> Meant | None:
    """None for the Struggle that everybody has."""
    table, learn = scene.table, scene.table.learn
    named, basic = in_full(table, learn, it.name), _as_everybody_has(table, it.name)
    own = own_flags(creature, learn, it.name)
    if own and is_a_reminder(own.does) and (named or it.effect):  # As sheets once came in.
        own = structs.replace(own, does=(), on=None)
    base = _beneath(own if own and own.move().flags else None, named or basic)
    flags = _range_of(it, named and base)
    is_played = base and (base.does or base.self_ or base.effects_of)
    if not (is_played or (named and named.left_to_gm)):
        flags += it.words(table)
        told.in_words.extend([it.name] * ("--left-to-gm" in flags))

    def laid(*more: str) -> Meant:
        line = it.line(learn, *flags, *more)
        return line.over(base) if base else (line.command, [])

    if takes_no_damage_base(named) and (it.base or it.dice):
        it.unread[BASE] = "It has a Damage Base, where the book has it cost fixed HP."
        command, kept = laid()
    else:
        command, kept = laid(*_damage(scene, creature, it, move_of(laid()[0])))
    # Only what the GM gave it is worth a word.
    kept = [each for each in kept if own and _differs(each.name, command, named or basic)]
    if basic and not named and are_alike(command, basic):
        return None
    return _copy_or_name(command, named, told) if named else command, kept


def _differs(field: str, command: Learn, named: Learn | None) -> bool:
    return named is None or getattr(command, field) != getattr(named, field)


def _as_everybody_has(table: PokemonTable, name: str) -> Learn | None:
    if name != STRUGGLE.name or not table.edition.has_damage_bases:
        return None
    figures = f"--db {STRUGGLE.damage_base} --ac {STRUGGLE.ac} --type {STRUGGLE.type}"
    return read_move(table.learn, name, f'{figures} --range "Melee, 1 Target"')


def _beneath(own: Learn | None, named: Learn | None) -> Learn | None:
    """What the sheet's figures are laid over. Effects that the GM gave a move stay as they are."""
    if not (own and named) or own.does or own.self_ or own.effects_of:
        return own or named
    return read_line(type(own), DISPLACES, f"{own.name} {own.move().flags}").over(named)[0]


def _range_of(it: PrintedMove, base: Learn | None) -> list[str]:
    """Sheets cut a range short, so the book's stays, with whatever more the sheet's has."""
    if not (it.range and base and move_of(base).range):
        return ["--range", Quoted(it.range[:200])] if it.range else []
    move, read = move_of(base), read_range(it.range, base.vocabulary.built_in().of("keyword"))
    more = [each for each in read.keywords if each not in move.keywords]
    flags = [word for each in (*base.keyword, *more) for word in ("--keyword", each)]
    has_recoil = read.recoil not in (None, move.recoil) and move.is_damaging
    return [*(flags if more else ()), *(["--recoil", str(read.recoil)] if has_recoil else ())]


def _damage(scene: PokemonScene, user: Pokemon, it: PrintedMove, move: PokemonMove) -> list[str]:
    """A sheet's Damage Base holds the 2 for the type, and the Fancy sheet's dice what abilities
    add as well. The rules add both, so they are taken off.
    """
    shown = DAMAGE_BASES.index(it.dice) + 1 if it.dice in DAMAGE_BASES else it.base
    if not (shown and scene.table.edition.has_damage_bases):
        return it.damage(has_damage_bases=False)
    bonus = it.type_bonus(user.types, move)
    if move.damage_base != shown - bonus:
        tried = [move.damage_base, *(range(shown - bonus, 0, -1) if it.dice else ())]
        fitting = (each for each in tried if each and _as_rolled(scene, user, move, each) == shown)
        bonus = shown - next(fitting, shown - bonus)
    return structs.replace(it, base=shown).damage(True, bonus)


def _as_rolled(scene: PokemonScene, user: Pokemon, move: PokemonMove, base: int) -> int:
    """The Damage Base with all that its user's types and traits add, at an empty table."""
    model = type(user)(id=1, max_hp=1, hp=1, types=user.types, traits=user.traits)
    target = type(user)(id=2, max_hp=1, hp=1)
    table = type(scene.table)(creatures={1: model, 2: target}, defined=scene.table.defined)
    trial: PokemonScene = Scene(scene.referee, table, Dice((), lowest))
    move = structs.replace(move, damage_base=base, dice=None, entry=move.entry.lower())
    attack = Attack(MOVE, model, move, [target], Adjustments())
    aim = aim_of_move(trial, hit_on(attack, target, in_play(trial, [model, target]), {}))
    return aim.damage_base + aim.type_bonus
