"""The words for blows that every game shares."""

from scarbook.common.events import HitBy
from scarbook.common.narration.narrator import Narration, Narrator
from scarbook.engine.creatures import Creature
from scarbook.engine.events import AmountRolled

NARRATION = Narration()


def looks_hurt(victim: Creature, amount: int | None = None) -> str:
    """What players read when a foe takes damage."""
    looks = {"healthy": ", but still looks healthy", "bloodied": ", and is bloodied"}
    return f"{victim.name} takes {amount or 'damage'}{looks.get(victim.health, '')}."


@NARRATION.of
def _amount_rolled(it: AmountRolled, tell: Narrator) -> None:
    modified = "" if it.total == it.faces else f", for {it.total}"
    tell.secret("dice", f"{it.amount}: the dice show {it.faces}{modified}.")


@NARRATION.of
def _hit_by(it: HitBy, tell: Narrator) -> None:
    tell.announce(it.rule, f"{it.source.name} hits {it.victim.name}.", it.source, it.victim)
