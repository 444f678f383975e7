"""What a turn owes before it acts or ends: its saves, and the cost of a Standard Action."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from scarbook.engine.lookup import find
from scarbook.errors import Doubt
from scarbook.games.pokemon.battle_state import Affliction
from scarbook.games.pokemon.rules import saves
from scarbook.games.pokemon.rules.actions import standard_action
from scarbook.games.pokemon.state import Pokemon, PokemonScene, PokemonTable
from scarbook.language.command import SWITCH, Flag
from scarbook.wording import listed

ACTION = "action"
TookAction = Annotated[
    bool,
    Flag(SWITCH, "the turn that ends had a Standard Action, not yet recorded", caption="It acted"),
]
SaveFirst = Annotated[
    bool, Flag(SWITCH, "first roll the saves that are due", caption="Roll its saves first")
]


def about_the_action(table: PokemonTable, leaving: Sequence[Pokemon]) -> Iterator[Doubt]:
    acting = table.whose_turn()
    if acting and acting in leaving and table.may_owe_drain(acting):
        question = f"{acting.name} is Heavily Injured. Did it take a Standard Action?"
        doubt = Doubt(ACTION, question, {f"Yes: −{acting.injuries} HP": "--acted", "No": ""})
        doubt.likely = (
            "--acted" if table.has_done_something(acting) and not table.what_stops(acting) else ""
        )
        yield doubt


def record_the_action(scene: PokemonScene, acted: bool) -> None:
    acting = scene.table.whose_turn()
    if acted and acting and acting.up and not scene.table.has_acted(acting):
        standard_action(scene, acting)


def about_the_saves(bearer: Pokemon, due: Sequence[Affliction], *, player: bool) -> Iterator[Doubt]:
    """Only the GM may go on without them."""
    if due:
        question = f"{bearer.name} has not rolled its save against {listed(it.name for it in due)}."
        waived = {} if player else {"Go on without it": ""}
        yield Doubt("save", question, {"Roll the save": "--save", **waived})


def before_acting(table: PokemonTable, name: str, *, player: bool) -> Iterator[Doubt]:
    actor = find(table, name)
    return about_the_saves(actor, saves.due_before_acting(table, actor), player=player)


def may_act_after_saves(scene: PokemonScene, actor: Pokemon) -> bool:
    due = saves.due_before_acting(scene.table, actor)
    saves.roll_saves(scene, actor, due)
    return not due or (actor.up and not any(status.stops_turn for status in due))
