"""What the book of scars keeps of injuries, healing and death."""

from scarbook.common.narration.chronicler import Chronicler
from scarbook.common.narration.facts import Blame, Death, Downing, Healing, Injury
from scarbook.common.narration.narrator import Narration
from scarbook.engine.events import Cause
from scarbook.games.odyssey.events import Died, Downed, Injured, InjuryHealed
from scarbook.wording import title

NARRATION = Narration()
HEALINGS = {
    "oldest-first": "Healed outright",
    "mend": "Treatment",
    "inn": "Inn",
    "doctor": "Doctor",
}
_DEATHS = {"battle-end": "left downed in battle", "devour": "devoured"}


def _blame(cause: Cause) -> Blame:
    return Blame(is_of_downing=True) if cause.rule == "battle-end" else Blame.of(cause)


@NARRATION.facts_of
def _injured(it: Injured, book: Chronicler) -> None:
    victim, rule, kept = it.victim, it.cause.rule, it.victim.injuries[-1]
    why = kept.detail if rule == "injury" else ""  # The GM's own words.
    time, blame = book.time_for(victim), _blame(it.cause)
    book.record(Injury(victim.id, time, rule, kept.cause, blame, title(it.stat), detail=why))


@NARRATION.facts_of
def _injury_healed(it: InjuryHealed, book: Chronicler) -> None:
    time, cause = book.time_for(it.patient), it.cause
    book.record(Healing(it.patient.id, time, cause.rule, 1, title(it.stat), cause.effect))


@NARRATION.facts_of
def _downed(it: Downed, book: Chronicler) -> None:
    book.record(Downing(it.victim.id, book.time_for(it.victim), Blame.of(it.cause)))


@NARRATION.facts_of
def _died(it: Died, book: Chronicler) -> None:
    rule, time = it.cause.rule, book.time_for(it.victim)
    book.record(Death(it.victim.id, time, rule, _DEATHS.get(rule, "True Death"), _blame(it.cause)))
