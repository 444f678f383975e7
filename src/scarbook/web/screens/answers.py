"""The answer to a command that only reads, as a dialog."""

from msgspec import convert

from scarbook.analysis.odds.question import Odds
from scarbook.campaign.service import Campaign
from scarbook.language.captions import in_words
from scarbook.language.command import Command
from scarbook.views import scars
from scarbook.views.reply import Reply
from scarbook.web.forms.command_form import form_for
from scarbook.web.forms.inputs import Inputs, values_of
from scarbook.web.screens.render import render
from scarbook.web.screens.scar_chart import scar_chart


def answer_html(campaign: Campaign, question: Command, reply: Reply, *, player: bool) -> str:
    if reply.scars is not None:
        books = convert(reply.scars, list[scars.Book])
        return render(
            "scars.html",
            campaign,
            books=[(book, scars.summary(book), scar_chart(book)) for book in books],
            passages=scars.passages,
        )
    form = None
    if isinstance(question, Odds) and not question.if_ and not player:
        made = Inputs(campaign.game, campaign.language, campaign.table, type(question))
        form = form_for(made, (), values_of(question))
    return render(
        "answer.html",
        campaign,
        reply=reply,
        question=question,
        form=form,
        asked=in_words(question) if isinstance(question, Odds) else question.captioned(),
        revision=campaign.revision,
    )
