"""What the user of a move or an ability picks, such as a type, and what a step makes of that."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from scarbook.common.commands.moves import as_defined
from scarbook.effects.steps import Landing
from scarbook.engine.definitions import Definition, short_name
from scarbook.engine.dice import dice
from scarbook.games.pokemon.arithmetic import STATS
from scarbook.games.pokemon.bearing import is_an_ability
from scarbook.games.pokemon.events import Drawn
from scarbook.games.pokemon.moves import PokemonMove
from scarbook.games.pokemon.properties import is_affliction
from scarbook.games.pokemon.rules import deeds
from scarbook.games.pokemon.rules.frequencies import lacks_a_base
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
from scarbook.games.pokemon.the_book import PTU_BOOK
from scarbook.games.pokemon.type_chart import TYPES, effectiveness

PICK, STATUS, MOVE, TYPE = "(pick)", "(status)", "(move)", "(type)"
"""The first is also where a scene's memory holds what was picked."""
STAND_INS = {
    PICK: "what is picked",
    STATUS: "that status",
    MOVE: "that move",
    TYPE: "that move's type",
}
Options = Callable[[PokemonTable, Pokemon, Pokemon], Sequence[str]]
"""Given the user and the target."""


class Pick(Struct, frozen=True):
    about: str
    options: Options
    is_needed: bool = True
    """If not, the first is taken unless the user says."""
    is_random: bool = False
    looks_back: bool = False
    is_secret: bool = False
    """Whether it goes by what players are not told of a foe."""


def move_named(table: PokemonTable, name: str, *knowers: Pokemon | None) -> PokemonMove | None:
    """As the first of these knows it, or else as the book has it."""
    known = next(filter(None, (it.move_to_use(name) for it in knowers if it)), None)
    entry = None if known else table.catalog().called(name, "move")
    found: Any = known or (entry and as_defined(table.learn, entry))
    return found  # type: ignore[no-any-return]


def abilities_of(table: PokemonTable, creature: Pokemon) -> list[str]:
    return [it.name for it in table.effects_on(creature) if is_an_ability(it)]


def _statuses_of(table: PokemonTable, creature: Pokemon) -> list[str]:
    return [it.name for it in creature.statuses if is_affliction(table.definition_of(it))]


def _resisting(table: PokemonTable, user: Pokemon, _: Pokemon) -> list[str]:
    hurts = (it for it in deeds.latest_first(table) if it.target == user.id and it.damage)
    last = next((it.type for it in hurts), "")
    return [it for it in TYPES if effectiveness(last, (it,)).rounded_down(1) < 1]


def _swapped_types(table: PokemonTable, user: Pokemon, target: Pokemon) -> list[str]:
    own = list(table.types_of(user)) or [""]
    swaps = (
        [new if it == old else it for it in own] for new in table.types_of(target) for old in own
    )
    return ["/".join(dict.fromkeys(it)) for it in swaps]


def _usable(table: PokemonTable, moves: Sequence[PokemonMove]) -> list[str]:
    """Without those that only answer, or that stand for yet another move."""
    barred = PTU_BOOK.lists["never at random"]
    return [it.name for it in moves if it.entry not in barred and "trigger" not in it.keywords]


def _team_moves(table: PokemonTable, user: Pokemon, _: Pokemon) -> list[str]:
    team = (it for it in table if user.owner and it.owner == user.owner and it is not user)
    return _usable(table, [move for it in team for move in it.moves])


def _any_move(table: PokemonTable, *_: Pokemon) -> list[str]:
    barred = {*PTU_BOOK.lists["never at random"], *PTU_BOOK.lists["not by metronome"]}
    return [
        short_name(it) for it in table.built_in().of("move") if it not in barred and "[" not in it
    ]


def _used_by(table: PokemonTable, _: Pokemon, target: Pokemon) -> list[str]:
    return [it.move for it in deeds.uses_by(table, target)]


PICKS = {
    "type": Pick("Its user picks a type.", lambda *_: sorted(TYPES, key="normal".__ne__)),
    "type, or else normal": Pick(
        "Its user may pick a type.", lambda *_: sorted(TYPES, key="normal".__ne__), is_needed=False
    ),
    "own move type": Pick(
        "Its user picks the type of one of its moves.",
        lambda _, user, __: [it.type for it in user.moves if it.type],
    ),
    "resisting type": Pick(
        "Its user picks a type that resists the last attack that hurt it.",
        _resisting,
        looks_back=True,
    ),
    "swapped types": Pick(
        "Its user picks its types, with one of the target's in place of one of its own.",
        _swapped_types,
        is_secret=True,
    ),
    "stat": Pick("Its user picks a stat.", lambda *_: STATS),
    "own ability": Pick(
        "Its user picks one of its own abilities.", lambda table, user, _: abilities_of(table, user)
    ),
    "target ability": Pick(
        "Its user picks one of the target's abilities.",
        lambda table, _, target: abilities_of(table, target),
        is_secret=True,
    ),
    "random target ability": Pick(
        "One of the target's abilities is picked at random.",
        lambda table, _, target: abilities_of(table, target),
        is_random=True,
        is_secret=True,
    ),
    "own status": Pick(
        "Its user picks one of its statuses that the target lacks.",
        lambda table, user, target: [it for it in _statuses_of(table, user) if not target.has(it)],
    ),
    "status to cure": Pick(
        "Its user may pick which status; otherwise it is the oldest.",
        lambda table, _, target: _statuses_of(table, target),
        is_needed=False,
    ),
    "major status to cure": Pick(
        "Its user may pick which major status; otherwise it is the oldest.",
        lambda table, _, target: [
            it for it in _statuses_of(table, target) if "major" in table.definition(it).kinds
        ],
        is_needed=False,
    ),
    "last move": Pick(
        "The target's last move is picked.",
        lambda table, user, target: _used_by(table, user, target)[:1],
        looks_back=True,
    ),
    "used move": Pick(
        "Its user picks a move that the target has used in this battle.", _used_by, looks_back=True
    ),
    "random move": Pick("A move of the book is picked at random.", _any_move, is_random=True),
    "random own move": Pick(
        "Another of its user's moves is picked at random.",
        lambda table, user, _: _usable(table, user.moves),
        is_random=True,
    ),
    "random team move": Pick(
        "A move of another on its team is picked at random.", _team_moves, is_random=True
    ),
    "move of the place": Pick(
        "You pick the move that suits the place.",
        lambda *_: [short_name(it) for it in PTU_BOOK.lists["moves of places"]],
    ),
}


def options_of(table: PokemonTable, it: Definition, user: Pokemon, target: Pokemon) -> list[str]:
    return list(dict.fromkeys(PICKS[it.pick].options(table, user, target)))


def what_it_asks(table: PokemonTable, move: PokemonMove) -> str:
    """What only people can say of a use of it."""
    if lacks_a_base(table, move):
        return f"the Damage Base of {move.name}"
    entry = table.look_up("move", move.entry)
    is_asked = entry and entry.pick and PICKS[entry.pick].is_needed
    return f"what is picked for {move.name}" if is_asked else ""


def _picked(scene: PokemonScene, it: Landing[Pokemon]) -> str:
    """Where nobody can be asked, as in `risk`, it is the first that could be."""
    table, held, occasion = scene.table, it.origin.held, it.origin.occasion
    if scene.memory.get(PICK):
        return str(scene.memory[PICK])
    definition = held and held.effect.definition
    if not definition and occasion.move:
        definition = table.look_up("move", occasion.move.entry)
    user = held.bearer if held else it.origin.user
    if not (definition and definition.pick and user):
        return ""
    if not (options := options_of(table, definition, user, occasion.target or it.target)):
        return ""
    picked = options[0]
    if PICKS[definition.pick].is_random and len(options) > 1:
        picked = options[scene.roll(definition.name, dice(1, len(options)), user) - 1]
        scene.emit(Drawn(user, definition.name, picked))
    scene.memory[PICK] = picked
    return picked


def meant(scene: PokemonScene, it: Landing[Pokemon], word: str) -> str:
    """What a word of a step stands for. It is empty if there is no such thing."""
    occasion = it.origin.occasion
    if word not in STAND_INS:
        return word
    if word == PICK:
        return _picked(scene, it)
    if word == MOVE:
        return str(occasion.move.name if occasion.move else occasion.move_name)
    if word == TYPE:
        return str(occasion.move.type if occasion.move else occasion.move_type)
    return occasion.status
