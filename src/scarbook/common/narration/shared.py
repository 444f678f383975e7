"""All the shared words, on which a game builds its own."""

from scarbook.common.narration import battle, bookkeeping, effects, harm
from scarbook.common.narration.narrator import Narration

SHARED_NARRATION = Narration(
    battle.NARRATION, bookkeeping.NARRATION, effects.NARRATION, harm.NARRATION
)
