"""The GM's screen between battles: the camp's jobs, the inn and the doctor."""

from scarbook.common.panels import Blank, Control, Panel, Pick, Toggle, Word, Words
from scarbook.games.odyssey.commands.town import DOCTOR_FEE, INN_FEE
from scarbook.games.odyssey.rules.weather import WEATHERS
from scarbook.games.odyssey.state import CampJobs, Character, OdysseyTable, Treatment
from scarbook.wording import counted


def between_battles(table: OdysseyTable) -> list[Panel]:
    party = [each for each in table.party() if each.up]
    if not party:
        return []
    last = table.last_camp or CampJobs()
    poultices = Toggle("Poultices", ("--poultice",), once=True)
    camp = Panel(
        "Camp",
        ("camp",),
        "Make camp",
        [
            Toggle("Cook", ("--cook",), last.cook),
            Toggle("Shelter", ("--shelter",), last.shelter),
            poultices,
            Pick(
                "Weather",
                {it: ("--weather", it) for it in WEATHERS if it != "clear"},
                none="clear",
                once=True,
            ),
            Toggle("Two build shelter", ("--shelters", "2"), once=True),
        ],
        grid={hero.id: _jobs(table, hero, party, last) for hero in party},
    )
    patients: dict[str, Words] = {hero.name: (hero.id,) for hero in party}
    first = next((patients[it.name] for it in party if it.injuries or table.ailments(it)), None)
    inn: list[Control] = [
        Blank("Nights", "--nights", "1", once=True),
        Toggle("Free", ("--free",), once=True),
        poultices,
    ]
    doctor: list[Control] = [
        Pick("Who", patients | {"The party": ("party",)}, first),
        Blank("Days", "--days", "1", once=True),
        Toggle("The others at the inn", ("--others-inn",)),
    ]
    return [
        camp,
        Panel("Inn", ("inn",), "Stay", inn, f"{counted(INN_FEE, 'coin')} a head", quotes="purse"),
        Panel("Doctor", ("doctor",), "Pay", doctor, f"{DOCTOR_FEE} coins a head", quotes="purse"),
    ]


def _jobs(
    table: OdysseyTable, hero: Character, party: list[Character], last: CampJobs
) -> list[Control]:
    cases: dict[str, Words] = {}
    chosen = None
    for patient in () if table.healer_obstacle(hero) else party:
        ailments = ([None] if patient.injuries else []) + [it.name for it in patient.statuses]
        for status in ailments if patient is not hero else ():
            job: Word = (hero.id, patient.id, status) if status else (hero.id, patient.id)
            words = cases[f"{patient.name}: {status or 'injury'}"] = ("--mend", job)
            if Treatment(hero.id, patient.id, status) in last.treatments:
                chosen = words
    return [
        Pick("Treats", cases, chosen, none="Nobody"),
        Toggle("Recovers", ("--recover", hero.id), hero.id in last.recovering),
        Toggle("Unfed", ("--unfed", hero.id), once=True),
    ]
