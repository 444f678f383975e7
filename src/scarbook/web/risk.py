"""`risk` on the GM's screen: its figures are sent again and again as they firm up."""

from collections.abc import Iterator

from msgspec import structs
from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.responses import Response

from scarbook.analysis.risk import Risk
from scarbook.campaign.service import Campaign
from scarbook.errors import NotUnderstood, ScarbookError
from scarbook.language.parser import write
from scarbook.views.reply import Reply
from scarbook.web.access import Visit
from scarbook.web.render import render


async def figures(visit: Visit) -> Response:
    """The fights stop when the page stops listening."""

    def begin(campaign: Campaign) -> tuple[Risk, Iterator[Reply]]:
        request = campaign.language.parse(visit.param("question"))
        if not isinstance(request.command, Risk):
            raise NotUnderstood("Only `risk` is answered here.")
        return request.command, campaign.firming_up(request.command)

    def with_replay(reply: Reply) -> str:
        assert reply.risk
        return write(structs.replace(risk, seed=reply.risk["seed"], replay=True))

    def events(replies: Iterator[Reply]) -> Iterator[ServerSentEvent]:
        try:
            for reply in replies:
                html = render("risk_answer.html", reply=reply, with_replay=with_replay(reply))
                yield ServerSentEvent(html, event="so-far" if reply.advice else "done")
        except ScarbookError as error:
            yield ServerSentEvent(str(error), event="refused")

    risk, replies = await visit.host.work(begin)
    return EventSourceResponse(events(replies), send_timeout=30)
