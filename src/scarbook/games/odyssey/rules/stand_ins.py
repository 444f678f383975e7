"""The words in an ability that stand for its user's element, or for what a die picks."""

from collections.abc import Sequence

from msgspec import structs

from scarbook.effects.steps import Landing
from scarbook.engine.statuses import defined_name
from scarbook.games.odyssey.ability import Ability
from scarbook.games.odyssey.arithmetic import D10
from scarbook.games.odyssey.elements import CHART, COLORLESS
from scarbook.games.odyssey.events import RandomDrawn
from scarbook.games.odyssey.state import Character, OdysseyScene, OdysseyTable
from scarbook.games.odyssey.the_book import BOOK

OWN, CHOSEN, RANDOM, ARCHETYPE = "own", "chosen", "random", "archetype"
NOTHING = "nothing"
"""In place of the status of a sleight that has only steps."""
STAND_INS = {
    "own element": "the user's element",
    "own status": "of the user's element",
    "its element": "the ability's element",
    "its status": "of the ability's element",
    "masked element": "the element that the user counts as",
}


def status_of(element: str) -> str:
    """Colorless has none."""
    return BOOK.lists["status"][BOOK.lists["element"].index(element)] if element in CHART else ""


def meant(table: OdysseyTable, name: str, user: Character, element: str = "") -> str:
    """`element` is the ability's."""
    if not any(word in name for word in STAND_INS):
        return name
    own = table.element_of(user)
    for word, value in {
        "own element": own or COLORLESS,
        "own status": status_of(own),
        "its element": element or COLORLESS,
        "its status": status_of(element),
        "masked element": table.counts_as(user) or COLORLESS,
    }.items():
        name = name.replace(word, value)
    return name


def meant_by_step(table: OdysseyTable, it: Landing[Character], user: Character) -> str:
    occasion = it.origin.occasion
    element = occasion.move.element if occasion.move else occasion.move_type
    return meant(table, it.step.name, user, element)


def status_of_sleight(table: OdysseyTable, user: Character, ability: Ability) -> str:
    if ability.status == NOTHING:
        return ""
    if ability.name == ability.verb:  # The command has settled the name.
        return ability.status
    name = meant(table, ability.status, user, ability.element)
    return name and defined_name(table, name)


def as_made(table: OdysseyTable, user: Character, ability: Ability) -> Ability:
    """A sleight has the element of its status."""
    if ability.element == OWN:
        return structs.replace(ability, element=table.element_of(user))
    if ability.verb == "sleight" and not ability.element:
        status = table.definition(status_of_sleight(table, user, ability))
        return structs.replace(ability, element=status.element)
    return ability


def what_it_lacks(table: OdysseyTable, user: Character, ability: Ability) -> str | None:
    """Without which it would do nothing."""
    if not user.archetype and any(step.name == ARCHETYPE for step in ability.does):
        return (
            f"{ability.name} goes by an archetype. Give {user.name} one with `set` and --archetype."
        )
    is_by_element = ability.element == OWN and ability.status == "its status"
    if is_by_element and not status_of(table.element_of(user)):
        return f"{ability.name} goes by an element. Give {user.name} one with `set` and --element."
    return None


def draw(scene: OdysseyScene, who: Character, kind: str, nine: Sequence[str]) -> str:
    """A 10 is rolled again. Dice that show nothing else, as a trial's may, count as a 9."""
    for _ in range(4):
        if (d10 := scene.roll(kind, D10, who)) < D10.highest:
            break
    result = nine[min(d10, len(nine)) - 1]
    scene.emit(RandomDrawn(who, d10, result))
    return result
