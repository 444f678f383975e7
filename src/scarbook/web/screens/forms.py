"""The forms that the GM's screen fetches."""

from msgspec import DecodeError, json
from starlette.responses import HTMLResponse, Response

from scarbook.campaign.history.amend import EntryNumber
from scarbook.campaign.service import Campaign
from scarbook.common.commands.creatures import CreatureFlags
from scarbook.common.commands.moves import replacing, stands_for_a_move, teach
from scarbook.common.panels import Word
from scarbook.engine.creatures import Creature
from scarbook.engine.definitions import Move
from scarbook.engine.names import key
from scarbook.errors import NotUnderstood, Refused
from scarbook.language.command import fields_of
from scarbook.web.forms import controls
from scarbook.web.forms.command_form import form_for
from scarbook.web.forms.correction import correction_of
from scarbook.web.forms.creature_form import (
    FROM,
    edit_form,
    move_row,
    new_creature_form,
    picked_form,
)
from scarbook.web.forms.inputs import Inputs, Values, values_of
from scarbook.web.forms.pick_form import can_pick, pick_form
from scarbook.web.forms.picked import Pieces, with_names
from scarbook.web.forms.reopening import names_to_reopen, reopened
from scarbook.web.screens.render import render
from scarbook.web.server.access import Visit
from scarbook.wording import quoted


def _inputs(campaign: Campaign, verb: str) -> Inputs:
    kind, _ = campaign.language.pick(verb.split())
    return Inputs(campaign.game, campaign.language, campaign.table, kind)


async def form(visit: Visit) -> Response:
    def html(campaign: Campaign) -> str:
        made = _inputs(campaign, visit.param("verb"))
        selected, begun = visit.picked(made.table, "selected"), _begun(visit, made)
        match made.kind.verb:
            case "option":
                return render("options.html", options=controls.house_rules(made.game, made.table))
            case "book":
                return render("book.html")
            case "add":
                return _add(visit, made, begun)
            case "set" if not selected:
                raise Refused("Select whom to edit first.")
            case "set":
                return render("creature.html", form=edit_form(made, selected[0]))
        return _command(visit, campaign, made, selected, begun)

    # To reopen a definition reads the whole log.
    return HTMLResponse(await (visit.ask if visit.param("name") else visit.host.work)(html))


def _add(visit: Visit, made: Inputs, begun: Values) -> str:
    """`words` are those of the short form, if the GM has gone on from that."""
    if not visit.param("words"):
        if can_pick(made, begun):
            return render("pick.html", form=pick_form(made, begun))
        return render("creature.html", form=new_creature_form(made, begun))
    try:
        words = json.decode(visit.param("words"), type=list[Word | Pieces])
    except DecodeError:
        raise NotUnderstood("Those are not the words of a form.") from None
    picked = made.language.parse(["add", *with_names(made.table, words[1:])[0]]).command
    if not isinstance(picked, CreatureFlags):
        raise NotUnderstood("Those are not the words of a form.")
    if FROM in (values := values_of(picked)):
        return render("creature.html", form=picked_form(made, picked))
    return render("creature.html", form=new_creature_form(made, {**begun, **values}))


def _command(
    visit: Visit, campaign: Campaign, made: Inputs, selected: list[Creature], begun: Values
) -> str:
    names = names_to_reopen(made, selected)
    name = next((it for it in names if key(it) == key(visit.param("name"))), None)
    if name is None:
        form = form_for(made, selected, begun, only_items=bool(visit.param("only_items")))
        return render("form.html", form=form, names=names, selected=selected)
    command = reopened(campaign, made, selected, name)
    made = _inputs(campaign, command.verb)
    # Under another name it would be a second one, so whose it is and its name stay as they are.
    fixed: Values = {"who": [each.id for each in selected], "name": [[name]]}
    words = [word for field, it in fixed.items() if made.field(field) for word in it]
    form = form_for(made, selected, values_of(command), shows_the_given=True, without=[*fixed])
    return render("reopened.html", form=form, name=name, words=words, settled=replacing(name))


def _begun(visit: Visit, made: Inputs) -> Values:
    """What was already typed or picked on the screen."""
    begun: dict[str, list[Word]] = {}
    for index, field in enumerate(fields_of(made.kind)):
        name = "first" if index == 0 and visit.param("first") else field.name
        if field.kind.names_creatures:
            begun[field.name] = [each.id for each in visit.picked(made.table, name)]
        elif (word := visit.param(name)) and not field.mark.many:
            begun[field.name] = [word]
    return {name: words for name, words in begun.items() if words}


async def move(visit: Visit) -> Response:
    """One of the book's moves, as a row of a creature's form."""

    def html(campaign: Campaign) -> str:
        made, learner = _inputs(campaign, "add"), campaign.game.creature_type()
        table, name = made.table, visit.param("name")
        if not stands_for_a_move(table, name):
            raise Refused(f"The book has no move {quoted(name)}.")
        learnt = teach(table, table.learn, learner, Move(name=name))
        return render("move.html", row=move_row(made, learnt), noun=made.game.sheets.move_noun)

    return HTMLResponse(await visit.host.work(html))


async def correction(visit: Visit) -> Response:
    def html(campaign: Campaign) -> str:
        number = EntryNumber.parse(visit.param("entry"), "The entry")
        return render("correction.html", campaign, it=correction_of(campaign, number))

    return HTMLResponse(await visit.ask(html))
