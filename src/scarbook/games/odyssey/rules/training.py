"""The abilities and passives that come with ranks, an archetype and traits."""

from scarbook.engine.definitions import short
from scarbook.games.odyssey.events import Trained
from scarbook.games.odyssey.rules.warriors import teach_entries
from scarbook.games.odyssey.state import Character, OdysseyScene, OdysseyTable
from scarbook.games.odyssey.the_book import BOOK

_TIERS = (1, 3, 5, 7, 10)
"""Those at which an archetype gives something."""


def earned(character: Character) -> list[str]:
    """By its ranks and its archetype."""
    names = [name for role, rank in character.ranks.items() for name in BOOK.lists[role][:rank]]
    if character.archetype and not character.is_eidolon:
        by_tier = zip(_TIERS, BOOK.lists[character.archetype], strict=True)
        names += [name for tier, name in by_tier if tier <= character.tier]
    return names


def due_to(table: OdysseyTable, character: Character) -> list[str]:
    names = earned(character)
    traits = [*character.traits, *names]
    return list(
        dict.fromkeys([*names, *(it for each in traits for it in table.definition(each).gives)])
    )


def train(scene: OdysseyScene, character: Character, was: Character | None) -> None:
    """Only what has become due, or no longer is, changes. The GM may have trimmed the rest."""
    table, before = scene.table, due_to(scene.table, was) if was else []
    if was:
        gone = set(earned(was)) - set(earned(character))
        character.traits = [it for it in character.traits if it not in gone]
    now = due_to(table, character)
    lost = [it for it in before if it not in now]
    character.moves = [it for it in character.moves if it.entry not in lost]
    gained = []
    for name in (it for it in now if it not in before):
        if not table.look_up("move", name):
            gained += [name] * (name not in character.traits)
            character.traits = list(dict.fromkeys([*character.traits, name]))
        elif not character.move_called(short(name)):
            gained.append(name)
            teach_entries(table, character, [name])
    if gained or lost:
        scene.bearers.watch(character)
        scene.emit(Trained(character, gained, lost))
