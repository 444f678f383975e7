"""What must hold for an entry of any game's book."""

from scarbook.common.commands.moves import as_defined
from scarbook.engine.definitions import statuses_in


def steps_of(game, entry):
    """Those of its triggers, and a move's own."""
    if entry.sort != "move":
        return entry.all_steps
    move = as_defined(game.table_type().learn, entry)
    return entry.all_steps + move.does + move.self_steps


def assert_its_names_are_defined(game, names, entry, stand_ins=()):
    assert names.in_definition(entry) == entry
    for status in statuses_in(steps_of(game, entry)):
        assert names.is_defined(status) or status in stand_ins, entry.name
