"""Scarbook keeps the wounds of a tabletop RPG party. Start from `Campaign`."""

from scarbook.campaign.reply import Line, Reply
from scarbook.campaign.service import Campaign
from scarbook.kernel.dice import RollNeeded
from scarbook.kernel.errors import FileTrouble, NotUnderstood, Refused, ScarbookError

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
