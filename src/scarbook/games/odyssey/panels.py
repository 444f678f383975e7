"""The GM's screen between battles: the camp's jobs, the inn and the doctor."""

from scarbook.games.odyssey.days import job_word
from scarbook.games.odyssey.state import CampJobs, Character, OdysseyTable
from scarbook.games.odyssey.town import DOCTOR_FEE, INN_FEE
from scarbook.kernel.panels import Blank, Control, Panel, Pick, Toggle, Words
from scarbook.kernel.wording import counted


def between_battles(table: OdysseyTable) -> list[Panel]:
    party = [each for each in table.party() if each.up]
    if not party:
        return []
    last = table.last_camp or CampJobs()
    camp = Panel(
        "Camp",
        ("camp",),
        "Make camp",
        [
            Toggle("Cook", ("--cook",), last.cook),
            Toggle("Shelter", ("--shelter",), last.shelter),
            Toggle("Poultices", ("--poultice",), last.poultice),
        ],
        grid={hero.name: _jobs(table, hero, party, last) for hero in party},
    )
    who = Pick("Who", {"The party": ()} | {hero.name: (hero.name,) for hero in party})
    inn: list[Control] = [Blank("Nights", "--nights", "1"), Toggle("Free", ("--free",))]
    doctor: list[Control] = [who, Blank("Days", "--days", "1")]
    return [
        camp,
        Panel("Inn", ("inn",), "Stay", inn, f"{counted(INN_FEE, 'coin')} a head"),
        Panel("Doctor", ("doctor",), "Pay", doctor, f"{DOCTOR_FEE} coins a head"),
    ]


def _jobs(
    table: OdysseyTable, hero: Character, party: list[Character], last: CampJobs
) -> list[Control]:
    cases: dict[str, Words] = {"Nobody": ()}
    chosen: Words = ()
    for patient in () if table.healer_obstacle(hero) else party:
        ailments = [None] * bool(patient.injuries) + [it.name for it in patient.statuses]
        for status in ailments if patient is not hero else ():
            words = ("--mend", job_word(hero, patient, status))
            cases[f"{patient.name}: {status or 'injury'}"] = words
            job = (hero.id, patient.id, status)
            if any(job == (it.healer, it.patient, it.status) for it in last.treatments):
                chosen = words
    return [
        Pick("Treats", cases, chosen),
        Toggle("Recovers", ("--recover", hero.name), hero.id in last.recovering),
        Toggle("Unfed", ("--unfed", hero.name), hero.id in last.unfed),
    ]
