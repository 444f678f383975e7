"""Reading each character's wounds from the facts in the log."""

from collections.abc import Sequence

from msgspec import Struct, structs

from scarbook import limits
from scarbook.campaign.context import CommandContext
from scarbook.campaign.history.hindsight import Culprits
from scarbook.campaign.storage.changes import stored
from scarbook.common.narration import facts
from scarbook.common.narration.causes import is_trait_or_item
from scarbook.common.narration.chronicler import BY_HAND, CAME_WITH, CORRECTION
from scarbook.common.narration.facts import Blame, Downing, Fact, Healing, Injury, Standing
from scarbook.engine.creatures import Creature
from scarbook.views.scars import Book, Death, Moment, Scar
from scarbook.views.view import View
from scarbook.wording import with_capital


class _Recorded(Struct, gc=False):
    """Of a story, only this is read, since a long campaign has very many."""

    facts: tuple[Fact, ...] = ()


def books(context: CommandContext, view: View, creatures: Sequence[Creature]) -> list[Book]:
    culprits = Culprits(context.store, view)
    readers = {each.id: _Reader(view, culprits, each) for each in creatures}
    for number, story in context.store.actions():
        for fact in stored(story, _Recorded).facts:
            if reader := readers.get(fact.creature):
                reader.read(fact, number)
    return [reader.book_until_now() for reader in readers.values()]


class _Reader:
    """Players learn of a time in which it was hidden, or a foe, only what it has left."""

    def __init__(self, view: View, culprits: Culprits, creature: Creature) -> None:
        self._view, self._culprits, self._creature = view, culprits, creature
        self._book = Book(creature.name, [], [], [])
        self._unhealed: list[Scar] = []
        self._waiting: list[Fact] = []
        """For the standing that says whether the viewer may know of them."""
        self._secret: list[Fact] = []
        self._downed_by = Blame(), 0
        self._healings = {**BY_HAND, **view.game.sheets.healings}

    def _day(self, time: int) -> int:
        return self._view.game.sheets.day_at(time) or 1

    def read(self, fact: Fact, entry: int) -> None:
        if not isinstance(fact, Standing):
            self._waiting.append(fact)
            return
        if fact.is_secret and self._view.player:
            self._secret += self._waiting
        else:
            day = self._day(fact.time)
            if self._secret:
                self._come_into_sight(day)
            for each in self._waiting:
                self._take(each, entry)
            self._stand(fact, day)
        self._waiting.clear()

    def book_until_now(self) -> Book:
        time = self._view.game.sheets.time_of(self._view.table)
        self._stand(Standing.of(self._creature, time), self._day(time))
        return self._book

    def _stand(self, it: Standing, day: int) -> None:
        moments, deaths = self._book.moments, self._book.deaths
        was_dead = self._book.is_dead
        if it.dead and not was_dead:
            deaths.append(Death(day, "", "", len(moments)))
        elif was_dead and not it.dead:
            deaths[-1].undone_on = day
        if it.hp > 0:
            self._downed_by = Blame(), 0
        moment = Moment(day, it.hp, it.hp_cap, it.injuries)
        if not moments or moments[-1] != moment or it.dead != was_dead:
            moments.append(moment)

    def _take(self, fact: Fact, entry: int) -> None:
        day = self._day(fact.time)
        if isinstance(fact, Injury):
            foe, how = self._told(fact, entry)
            detail = f" ({fact.detail})" if fact.detail and not self._view.player else ""
            self._open(fact, day, foe, _sentence(how + detail))
        elif isinstance(fact, Healing):
            by = with_capital(fact.effect or self._healings.get(fact.rule, ""))
            for scar in self._close(fact):
                scar.healed_from = max(scar.day, self._day(fact.since or fact.time))
                scar.healed_on, scar.healed_by = day, by
                if scar.rule == fact.rule == CORRECTION:  # A slip, which never was a wound.
                    self._book.scars.remove(scar)
        elif isinstance(fact, facts.TakenBack):
            self._take_back(fact)
        elif isinstance(fact, Downing):
            self._downed_by = fact.blame, entry
        elif isinstance(fact, facts.Death):
            foe, how = self._told(fact, entry)
            self._book.deaths.append(Death(day, foe, _sentence(how), len(self._book.moments)))

    def _take_back(self, fact: facts.TakenBack) -> None:
        book = self._book
        for _ in range(min(fact.injuries, len(self._unhealed))):
            newest = self._unhealed.pop()
            book.scars[:] = [scar for scar in book.scars if scar is not newest]
        if fact.was_fatal and book.deaths:
            book.deaths.pop()
        if len(book.moments) > 1:
            book.moments.pop()

    def _told(self, fact: Injury | facts.Death, entry: int) -> tuple[str, str]:
        """The foe, and how it came."""
        blame, entry = self._downed_by if fact.blame.is_of_downing else (fact.blame, entry)
        is_own = blame.source in (0, fact.creature)
        foe = "" if is_own else self._culprits.name_of(blame, entry)
        cause = blame.effect or (blame.move if foe or is_own or not self._view.player else "")
        if self._view.player and blame.is_secret and not is_own:
            cause = "" if is_trait_or_item(self._view.table, blame.effect) else cause
        return foe, ", ".join(filter(None, [fact.how, cause and f"from {cause}"]))

    def _open(self, injury: Injury, day: int, foe: str, how: str) -> None:
        for _ in range(min(injury.count, limits.INJURIES - len(self._unhealed))):
            self._unhealed.append(Scar(day, injury.what, foe, how, injury.rule))
            self._book.scars.append(self._unhealed[-1])

    def _close(self, healing: Healing) -> list[Scar]:
        """Oldest first."""
        alike = [scar for scar in self._unhealed if scar.what == healing.what]
        if healing.of_rule:
            alike.sort(key=lambda scar: scar.rule != healing.of_rule)
        healed = alike[: healing.count]
        closed = set(map(id, healed))
        self._unhealed = [scar for scar in self._unhealed if id(scar) not in closed]
        return healed

    def _come_into_sight(self, day: int) -> None:
        scars, moments = self._book.scars, self._book.moments
        first = len(scars)
        for fact in self._secret:
            if isinstance(fact, Injury):
                self._open(structs.replace(fact, rule=""), day, "", _sentence(CAME_WITH))
            elif isinstance(fact, facts.TakenBack):
                for scar in self._close(Healing(fact.creature, fact.time, "", fact.injuries)):
                    scar.healed_on = day
            elif isinstance(fact, Healing):
                for scar in self._close(fact):
                    scar.healed_from, scar.healed_on = moments[-1].day if moments else day, day
        scars[first:] = [scar for scar in scars[first:] if scar.healed_on is None]
        self._secret.clear()


def _sentence(words: str) -> str:
    return words and f"{with_capital(words.strip())}."
