"""Reading each character's wounds back out of the log."""

from collections import defaultdict, deque
from collections.abc import Sequence

from msgspec import Struct

from scarbook.campaign.context import CommandContext
from scarbook.campaign.history.hindsight import Reading, readable
from scarbook.campaign.storage.changes import backwards, patched
from scarbook.common.narration.narrator import LogLine
from scarbook.common.sheet import Wound
from scarbook.engine.creatures import Creature
from scarbook.language.captions import kind_of
from scarbook.views.scars import Book, Moment, Scar
from scarbook.views.view import View


class _Page(Struct, frozen=True):
    """What one entry did to one creature."""

    reading: Reading
    was: Creature | None
    now: Creature


def books(context: CommandContext, view: View, creatures: Sequence[Creature]) -> list[Book]:
    pages, table = defaultdict(list), context.game.table_type()
    table.creatures = {each.id: each for each in creatures}
    paths = [f'["creatures","{each.id}"' for each in creatures]
    for reading in readable(context.store, view, 0, holding=paths):
        if not table.creatures:
            break
        ids = {("creatures", str(each)) for each in table.creatures}
        changes = reading.entry.changes() if reading.entry.stands else []
        if own := [change for change in changes if change.path[:2] in ids]:
            earlier = patched(table, backwards(own))
            for now in table:
                was = earlier.creatures.get(now.id)
                if was is not now and _shows(view, now) and _differ(view, was, now):
                    pages[now.id].append(_Page(reading, was, now))
            table = earlier
    return [_book(context, view, each, pages[each.id][::-1]) for each in creatures]


def _shows(view: View, creature: Creature) -> bool:
    """Players learn nothing of a time when it was hidden, or a foe."""
    return not view.player or (creature.in_party and not creature.unseen)


def _differ(view: View, was: Creature | None, now: Creature) -> bool:
    if was is None or not _shows(view, was):
        return True
    wounds = view.game.sheets.wounds
    return _moment(0, was) != _moment(0, now) or wounds(was) != wounds(now)


def _moment(day: int | None, creature: Creature) -> Moment:
    return Moment(day or 1, creature.hp, creature.hp_cap, creature.injury_count)


def _book(context: CommandContext, view: View, creature: Creature, pages: list[_Page]) -> Book:
    sheets, moments, scars = view.game.sheets, [], []
    unhealed: deque[Scar] = deque()
    had: list[Wound] = []
    downed_by = ""
    for page in pages:
        reading, has = page.reading, sheets.wounds(page.now)
        was = page.was if page.was and _shows(view, page.was) else None
        moments.append(_moment(reading.last_day, page.now))
        # Injuries heal oldest first, so those that are left are the last of those it had.
        healed = next(n for n in range(len(had) + 1) if had[n:] == has[: len(had) - n])
        for _ in range(healed):
            scar = unhealed.popleft()
            scar.healed_from, scar.healed_on = reading.day or 1, reading.last_day or 1
            scar.healed_by = _deed(context, reading)
        blow = _blow(view, reading, creature)
        foe = view.name_of(blow.about[0], reading.names) if blow else ""
        if was and was.up and not page.now.up:
            downed_by = foe
        elif was and not was.up and page.now.up:
            foe = foe or downed_by
        new = has[len(had) - healed :]
        reasons = _reasons(view, reading, creature, blow, len(new))
        for wound, reason in zip(new, reasons, strict=True):
            how = (_as_kept(view, wound, foe) or reason) if was else "It came with this injury."
            scars.append(Scar(wound.day or reading.day or 1, wound.what, foe if was else "", how))
            unhealed.append(scars[-1])
        had = has
    now = _moment(sheets.day_at(getattr(view.table, sheets.clock, 0)), creature)
    return Book(creature.name, moments if moments[-1:] == [now] else [*moments, now], scars)


def _blow(view: View, reading: Reading, victim: Creature) -> LogLine | None:
    """A line about a blow names who dealt it, and then who took it."""
    blows = (it for it in reading.lines if it.rule in view.game.sheets.rules_of_blows)
    return next((it for it in blows if it.about[1:] == (victim.id,) != it.about[:1]), None)


def _as_kept(view: View, wound: Wound, foe: str) -> str:
    is_news = wound.detail and not view.player and not (foe and wound.detail.startswith("by "))
    detail = f" ({wound.detail})" if is_news else ""
    return wound.how and f"{wound.how.capitalize()}{detail}."


def _reasons(
    view: View, reading: Reading, victim: Creature, blow: LogLine | None, count: int
) -> list[str]:
    """For each new injury: the blow without its sums, and its own line if it has one."""
    own = [line for line in reading.lines if line.about == (victim.id,)]
    each = [line.text for line in own if line.rule in view.game.sheets.rules_of_injuries]
    lead = own[0].text if own and own[0].text not in each else ""
    if blow:
        lead = blow.public if isinstance(blow.public, str) else blow.text
    return [f"{lead} {it}".strip() for it in (each if len(each) == count else [""] * count)]


def _deed(context: CommandContext, reading: Reading) -> str:
    kind = kind_of(context.language, reading.entry.story.script)
    return kind.captioned() if kind else ""
