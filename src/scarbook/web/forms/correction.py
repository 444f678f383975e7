"""The form in which an entry of the log is put right, with its dice as fields."""

from collections.abc import Sequence

from msgspec import Struct, structs

from scarbook.campaign.service import Campaign
from scarbook.common.narration.gists import outcome_of
from scarbook.common.panels import Word
from scarbook.engine.creatures import Creature
from scarbook.engine.dice import Roll
from scarbook.language.command import SWITCH, Field
from scarbook.web.forms.command_form import Form, form_for
from scarbook.web.forms.inputs import Input, Inputs, values_of
from scarbook.wording import with_capital


class Correction(Struct, frozen=True):
    number: int
    outcome: str
    script: str
    rolls: Sequence[Roll]
    form: Form | None
    """There is none for a command that can only be typed."""
    kept: list[str]
    """The words that the form has no field for."""


class _AsThen(Inputs):
    """An amendment reads names at the table as it was, where today's ids may mean nobody."""

    def word_for(self, creature: Creature) -> Word:
        return creature.name

    def of(self, field: Field, values: Sequence[object], earlier: Sequence[str] = ()) -> Input:
        it = super().of(field, values, earlier)
        if field.negation and False in values:
            label = f"Not {field.caption.lower()}"
            return structs.replace(it, flag=field.negation, label=label, chosen=["yes"], help="")
        if it.shape == "one":  # Its list may leave out what was given.
            given = {with_capital(str(word)): word for word in it.chosen}
            if not set(it.chosen) <= set(it.choices.values()):
                return structs.replace(it, choices={**it.choices, **given})
        return it


def correction_of(campaign: Campaign, number: int) -> Correction:
    entry, table = campaign.before(number)
    story = entry.story
    action = campaign.language.parse(story.script).command
    made = _AsThen(campaign.game, campaign.language, table, type(action))
    kept = [
        word
        for field, value in action.given()
        if field.mark.for_scripts
        for each in (value if field.mark.many else [value])
        for word in [field.label, *([] if field.kind is SWITCH else [field.kind.write(each)])]
    ]
    form = (
        None
        if action.is_only_typed
        else form_for(made, (), values_of(action), shows_the_given=True)
    )
    return Correction(number, outcome_of(story.lines), story.script, story.rolls, form, kept)
