"""Effects that forbid a move, or force one by forbidding all others."""

from collections.abc import Sequence
from typing import Any

from scarbook.effects.figures import Viewpoint
from scarbook.effects.hits import Attack, hit_on
from scarbook.effects.occasions import reaches
from scarbook.effects.sifting import effects_of_move
from scarbook.engine.creatures import C, Creature, Held
from scarbook.engine.definitions import Ban, Move
from scarbook.engine.table import Table
from scarbook.wording import Reason, as_name


def what_forbids(
    table: Table[Any], attack: Attack[C], effects: Sequence[Held[C]]
) -> tuple[Viewpoint, Ban] | None:
    """With no targets, only a ban that holds whoever they are."""
    for held in effects:
        for ban in () if held.is_idle else held.effect.definition.bans:
            if _asks_of_target(ban) and not attack.targets:
                continue
            for target in attack.targets or [held.bearer]:
                view = Viewpoint(table, held, hit_on(attack, target, effects, {}))
                if reaches(ban.reach, held, attack.user, view.occasion) and _binds(view, ban):
                    return view, ban
    return None


def spares(table: Table[Any], user: Creature, move: Move, target: Creature) -> bool:
    """Whether its own bans, or the move's, keep this one out of the many that the move takes."""
    effects = effects_of_move(table, user, move)
    if target.bears_effects and target is not user:
        effects += [Held(target, it) for it in table.effects_on(target) if it.definition.bans]
    if not effects:
        return False
    attack = Attack(table.vocabulary.hits["move"], user, move, [target])
    found = what_forbids(table, attack, effects)
    return found is not None and _asks_of_target(found[1])


def _binds(view: Viewpoint, ban: Ban) -> bool:
    """One that ties a creature to its source lets go once the source is down or gone."""
    source = view.who("source")
    is_tied = any("source" in (it.subject, *it.words) for it in ban.conditions)
    if is_tied and not (source and source.up and view.table.are_together(source, view.held.bearer)):
        return False
    return view.holds(ban.conditions)


def _asks_of_target(ban: Ban) -> bool:
    amounts = (amount for it in ban.conditions for amount in (it.left, it.right) if amount)
    named = [it.subject for it in ban.conditions] + [t.whose for it in amounts for t in it.terms]
    return ban.reach == "attacker" or "target" in named


def forbidden(found: tuple[Viewpoint, Ban], move: Move) -> str:
    from scarbook.effects.describing import ban_in_words

    view, ban = found
    held, vocabulary = view.held, view.table.vocabulary
    if held.is_in_use:
        return ban_in_words(ban, vocabulary, move.name)
    why = ban_in_words(ban, vocabulary) if ban.conditions else ""
    name = as_name(held.effect.name)
    return Reason(name, f"{held.bearer.name}'s {name} forbids {move.name}. {why}".strip())
