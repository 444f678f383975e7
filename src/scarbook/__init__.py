"""Scarbook keeps the wounds of a tabletop RPG party. Start from `Campaign`."""

from scarbook.campaign.service import Campaign
from scarbook.engine.dice import RollNeeded
from scarbook.errors import FileTrouble, NotUnderstood, Refused, ScarbookError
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
