"""Who stands where on a screen: the order, with each bench under its trainer."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from scarbook.engine.creatures import Creature
from scarbook.views.board import Row
from scarbook.views.view import View


class Seat(Struct, frozen=True):
    row: Row
    bench: list[Row]


class Lineup(Struct, frozen=True):
    heading: list[str]
    round: int | None
    acting: Row | None
    next: Row | None
    order: list[Seat]
    party: list[Seat]
    """Those who are neither in the order nor on a bench; likewise `foes`."""
    foes: list[Seat]
    boxed: dict[int, str]

    @property
    def idle_party(self) -> list[Row]:
        """Everybody of the party who is not in the order, benches unfolded."""
        rows = [row for seat in self.order for row in seat.bench]
        rows += [row for seat in self.party + self.foes for row in (seat.row, *seat.bench)]
        return [row for row in rows if row.side != "foe"]


def lineup(view: View) -> Lineup:
    table, fighters = view.table, view.fighters()
    fighting = {each.id for each in fighters}
    idle = [each for each in table if not each.boxed and each.id not in fighting]
    benches: dict[int, list[Creature]] = defaultdict(list)
    for each in idle:
        owner = table.owner_of(each)
        if owner and not owner.boxed and (owner.id in fighting or not table.owner_of(owner)):
            benches[owner.id].append(each)
    benched = {each.id for bench in benches.values() for each in bench}

    def seats(creatures: Iterable[Creature]) -> list[Seat]:
        return [Seat(view.row(it), list(map(view.row, benches.get(it.id, [])))) for it in creatures]

    acting, upcoming = table.whose_turn(), view.up_next()
    return Lineup(
        view.setting(),
        table.battle.round if table.battle else None,
        view.row(acting) if acting else None,
        view.row(upcoming) if upcoming else None,
        order=seats(fighters),
        party=seats(it for it in idle if it.in_party and it.id not in benched),
        foes=seats(it for it in idle if not it.in_party and it.id not in benched),
        boxed={}
        if view.player
        else {each.id: each.name for each in table if each.boxed and not each.encounter},
    )
