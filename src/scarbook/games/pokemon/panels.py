"""The GM's screen between battles: rest, the Center and treatment."""

from scarbook.common.panels import Blank, Control, Panel, Pick, Toggle, Words
from scarbook.engine.clock import duration
from scarbook.games.pokemon.commands.recovery import center_stay
from scarbook.games.pokemon.state import PokemonTable
from scarbook.wording import injuries

_OTHERS_REST = Toggle("The others rest", ("--others-rest",))


def between_battles(table: PokemonTable) -> list[Panel]:
    party = [each for each in table.party() if not each.dead]
    if not party:
        return []
    length: list[Control] = [Blank("For", value="8h")]
    if party[0].edition.extended_rest_needs_downtime:
        length.append(Toggle("Not in Downtime", ("--no-downtime",)))
    shortcuts: dict[str, Words] = {"1h": ("1h",), "4h": ("4h",), "To 07:00": ("--until", "07:00")}
    rest = Panel("Rest", ("rest",), "Rest", length, shortcuts=shortcuts)
    stay = duration(max(center_stay(each) for each in party))
    center = Panel("Pokémon Center", ("center",), "Visit", note=f"The whole party, for {stay}.")
    patients: dict[str, Words] = {
        f"{it.name} ({injuries(it.injuries)})": (it.id,) for it in party if it.healable
    }
    trainers: dict[str, Words] = {
        f"{it.name} ({it.points} {it.edition.points})": ("--by", it.id)
        for it in party
        if it.trainer and it.up
    }
    if not (patients and trainers):
        why = "No trainer is up to give it." if patients else "Nobody is injured."
        return [rest, center, Panel("Treatment", (), "", note=why)]
    controls = [
        Pick("Patient", patients, next(iter(patients.values()))),
        Pick("Trainer", trainers, next(iter(trainers.values()))),
    ]
    return [rest, center, Panel("Treatment", ("treat",), "Treat", [*controls, _OTHERS_REST])]
