"""Scarbook keeps the wounds of a tabletop RPG party. Start from `Campaign`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from scarbook.errors import FileTrouble, NotUnderstood, Refused, ScarbookError

if TYPE_CHECKING:
    from scarbook.campaign.service import Campaign
    from scarbook.engine.dice import RollNeeded
    from scarbook.views.reply import Line, Reply

__all__ = [
    "Campaign",
    "FileTrouble",
    "Line",
    "NotUnderstood",
    "Refused",
    "Reply",
    "RollNeeded",
    "ScarbookError",
]
_HOMES = {
    "Campaign": "campaign.service",
    "Line": "views.reply",
    "Reply": "views.reply",
    "RollNeeded": "engine.dice",
}


def __getattr__(name: str) -> Any:
    """These are imported on first use, so that `cli/start.py` can run before they are."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
