"""All the shared words, on which a game builds its own."""

from scarbook.common.narration import battle, bookkeeping, effects, harm, outcomes, triggers
from scarbook.common.narration.narrator import Narration

SHARED_NARRATION = Narration(
    *(it.NARRATION for it in (battle, bookkeeping, effects, harm, outcomes, triggers))
)
