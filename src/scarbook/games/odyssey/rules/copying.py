"""Using an ability that another has just used, as a Dancer does."""

from msgspec import structs

from scarbook.games.odyssey.ability import Ability, Keyword
from scarbook.games.odyssey.events import Copied
from scarbook.games.odyssey.state import Character, OdysseyScene, Seen

_NOT_COPIED = (Keyword.BASIC, Keyword.PARADIGM, Keyword.CAPSTONE)


def _can_copy(character: Character) -> bool:
    return any(it.does and it.has_step("copy") for it in character.moves)


def note_use(scene: OdysseyScene, user: Character, ability: Ability) -> None:
    """Only those who could copy it keep it in mind, until their next turn ends."""
    if ability.is_copy:
        others = [it for it in user.copies if it.name != ability.name]
        user.copies = others if ability.is_one_of_many else []
    table, seen = scene.table, None
    for watcher in filter(_can_copy, scene.bearers.values()):
        if (
            table.in_battle(watcher)
            and table.whose_turn() is not watcher
            and not ability.has_step("copy")
        ):
            seen = seen or Seen(user.id, _as_copy(ability))
            watcher.seen = [*(it for it in watcher.seen if it != seen), seen]


def _as_copy(ability: Ability) -> Ability:
    keywords = tuple(it for it in ability.keywords if it not in _NOT_COPIED)
    return structs.replace(
        ability,
        ap=0,
        mp=0,
        anima=0,
        limit="",
        keywords=keywords,
        is_copy=True,
        is_one_of_many=False,
    )


def copy(scene: OdysseyScene, copier: Character, whose: str, target: Character) -> None:
    """Of a side's abilities it can use one, and of the target's all."""
    users = {it.id: it for it in scene.table.fighters() if it is not copier}
    fitting = (
        it.ability
        for it in copier.seen
        if it.user in users
        and (
            it.user == target.id
            if whose == "target"
            else (users[it.user].in_party == copier.in_party) == (whose == "allies")
        )
    )
    copier.copies = list(
        {it.name: structs.replace(it, is_one_of_many=whose == "target") for it in fitting}.values()
    )
    scene.emit(Copied(copier))
