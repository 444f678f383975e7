"""What the weather does to those who camp in it."""

from collections.abc import Iterable

from msgspec import Struct

from scarbook.effects.steps import Origin, take_step
from scarbook.engine.creatures import in_order_added
from scarbook.engine.definitions import Step
from scarbook.engine.dice import dice
from scarbook.engine.events import Cause
from scarbook.games.odyssey.events import Cloaked, WeatherRolled
from scarbook.games.odyssey.properties import Property
from scarbook.games.odyssey.state import Character, OdysseyScene


class Hazard(Struct, frozen=True):
    step: Step
    unless: Property | None = None
    on_d4: int | None = None
    """It comes only on this face."""


class RoadWeather(Struct, frozen=True):
    hazards: tuple[Hazard, ...] = ()
    shelters_needed: int = 0
    """With fewer, nobody cooks, recovers or treats, and `exposed` comes first."""
    exposed: tuple[Hazard, ...] = ()


_INJURY, _FROSTBITE = Step("injure", count=1), Step("status", name="frostbitten")
_HEAT = Hazard(_INJURY, Property.HEATPROOF, on_d4=1)
_GLARE = Step("remind", name="A battle in this glare would begin with them blinded.")
WEATHERS = {
    "clear": RoadWeather(),
    "bright": RoadWeather(
        (Hazard(Step("status", name="burned"), Property.SUNPROOF), Hazard(_GLARE))
    ),
    "hot": RoadWeather((_HEAT,)),
    "humid": RoadWeather((_HEAT, Hazard(Step("status", name="poisoned"), Property.WATERPROOF))),
    "snowy": RoadWeather((Hazard(_FROSTBITE, Property.COLDPROOF, on_d4=4),)),
    "thunderstorm": RoadWeather(shelters_needed=1, exposed=(Hazard(_INJURY),)),
    "snowstorm": RoadWeather(
        (Hazard(_FROSTBITE, Property.COLDPROOF),), 2, (Hazard(_INJURY), Hazard(_FROSTBITE))
    ),
    "sandstorm": RoadWeather(shelters_needed=2),
}


def suffer(scene: OdysseyScene, name: str, shelters: int, campers: Iterable[Character]) -> None:
    weather = WEATHERS[name]
    hazards = (*(weather.exposed if shelters < weather.shelters_needed else ()), *weather.hazards)
    origin = Origin[Character](
        Cause("weather", f"{name} weather" if "storm" not in name else f"a {name}")
    )
    for camper in in_order_added(campers):
        taken = []
        for hazard in hazards:
            if hazard.step not in taken and _strikes(scene, camper, hazard):
                taken.append(hazard.step)
                take_step(scene, hazard.step, [camper], origin)


def _strikes(scene: OdysseyScene, camper: Character, hazard: Hazard) -> bool:
    if hazard.unless and (cloak := scene.table.effect_with(camper, hazard.unless)):
        scene.emit(Cloaked(camper, cloak.name))
        return False
    if hazard.on_d4 is None:
        return True
    d4 = scene.roll("night in the weather", dice(1, 4), camper)
    scene.emit(WeatherRolled(camper, d4, hazard.on_d4))
    return d4 == hazard.on_d4
