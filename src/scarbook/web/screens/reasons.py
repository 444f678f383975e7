"""Why a move cannot be used, in the few words that its button on a phone has room for."""

import re

from scarbook.common.sheet import MoveCard

_SHORTER = {
    r" has \d+ (AP|MP|Anima), and that takes (\d+)": r"needs \2 \1",
    r" has spent | has no use of | as often as one battle allows": "used up",
    r" on two turns running": "every other turn",
    r" is offered when ": "when offered",
    r" is for a (\w+), ": r"for a \1",
    r" eidolon can use ": "for the eidolon",
    r"'s ([^']+) forbids ": r"\1",
    r"^NAME is ([\w ]+)[.,]": r"\1",
}


def in_few_words(card: MoveCard, user: str) -> str:
    """A tap on the button shows the whole sentence."""
    sentence = card.barred.replace(f"{user} ", "NAME ", card.barred.startswith(user))
    for pattern, shorter in _SHORTER.items():
        if found := re.search(pattern, sentence):
            return found.expand(shorter)
    return "not now"
