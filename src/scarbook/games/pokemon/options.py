"""The house rules of both Pokémon games."""

from typing import Annotated

from scarbook import limits
from scarbook.common.house_rules import HouseRule
from scarbook.engine.table import Options
from scarbook.language.kinds import Number, OnOff

Morale = Annotated[
    bool, HouseRule(OnOff(), "Off: nobody checks morale.", rule="morale", caption="Morale checks")
]


class PokemonOptions(Options, kw_only=True):
    massive_percent: Annotated[
        int,
        HouseRule(
            Number(1, 100),
            "A hit of this share of max HP or more gives an injury.",
            rule="massive",
            caption="Massive damage, in percent",
        ),
    ] = 50
    death: Annotated[bool, HouseRule(OnOff(), "Off: nobody dies.", rule="death")] = True
    morale: Morale = True
    injuries_per_day: Annotated[
        int,
        HouseRule(
            Number(1, limits.INJURIES),
            "No creature heals more injuries than this in a day.",
            rule="daily-limit",
            caption="Injuries healed in a day",
        ),
    ] = 3
    center_ignores_limit: Annotated[
        bool,
        HouseRule(
            OnOff(),
            "On: a visit heals all injuries, and they do not count towards the daily limit.",
            rule="center",
            caption="A Center heals every injury",
        ),
    ] = False

    @property
    def extended_rest_fills_hp(self) -> bool:
        return False

    @property
    def has_set_damage(self) -> bool:
        return False
