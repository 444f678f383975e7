"""`/api/command`, for programs and for the pages alike."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any

from msgspec import Meta, Struct, json, structs
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from scarbook import limits
from scarbook.analysis.risk.question import Risk
from scarbook.campaign.access.callers import WITHDRAWN, Caller
from scarbook.campaign.access.invitations import Revoke
from scarbook.campaign.service import Campaign, is_question
from scarbook.common.panels import Word
from scarbook.engine.dice import RollNeeded
from scarbook.errors import Doubt, Forbidden, NotUnderstood, Refused, ScarbookError, Stale
from scarbook.language.captions import kind_of, line_without_syntax, without_syntax
from scarbook.language.command import Command
from scarbook.language.command import Request as Parsed
from scarbook.views.reply import Line, Reply
from scarbook.web.forms.picked import Pieces, with_names
from scarbook.web.screens.answers import answer_html
from scarbook.web.screens.risk import risk_dialog
from scarbook.web.server.access import Endpoint, Visit
from scarbook.web.server.bodies import json_response, read_json
from scarbook.web.server.questions import Stopped, TooMany
from scarbook.web.server.seats import seat_in
from scarbook.wording import listed

_STATUSES = {
    NotUnderstood: 400,
    Forbidden: 403,
    Stale: 409,
    Doubt: 428,
    RollNeeded: 428,
    TooMany: 429,
    Stopped: 503,
}
REFUSED = 422
_MOST_WITHDRAWN = 1_000
# Both in seconds.
_ANSWER_KEPT = 300
_PAGE_HELD_UP = 0.3


class Answer(Struct, frozen=True):
    content: dict[str, Any]
    status: int = 200
    wrote: bool = False
    """Whether it changed something, as `revoke` does, with no entry in the log to show for it."""

    def response(self) -> Response:
        return json_response(self.content, self.status)


class Dialogue(Struct, forbid_unknown_fields=True):
    """Sent by the table's own pages, which can put questions to a person."""

    seen: int | None = None
    answers: list[int] = []
    settled: list[str] = []
    preview: bool = False
    has_dice: bool = False
    withdraw: bool = False
    """Only say whether the request with this id was done, and if not, see that it never is."""


class CommandBody(Struct, forbid_unknown_fields=True):
    command: Annotated[
        str | list[Word | Pieces],
        Meta(description="A command line, or its words. Only with `page` may a word be no string."),
    ]
    id: Annotated[
        Annotated[str, Meta(max_length=200)] | int | None,
        Meta(description="A request with an id that was already done is answered, not done again."),
    ] = None
    revision: Annotated[
        int | None, Meta(description="Refuse with 409 unless the table is at this revision.")
    ] = None
    page: Dialogue | None = None


class Upload(CommandBody):
    files: dict[str, bytes] = {}


def refusal(error: ScarbookError) -> tuple[dict[str, Any], int]:
    answer: dict[str, Any] = {"ok": False, "error": str(error)}
    if isinstance(error, RollNeeded):
        answer["roll"] = {
            "lowest": error.pool.lowest,
            "highest": error.pool.highest,
            "dice": error.pool.dice,
        }
    if isinstance(error, Doubt):
        answer["doubt"] = {"topic": error.topic, "choices": error.choices, "answers": error.answers}
    return answer, _STATUSES.get(type(error), REFUSED)


class Commands:
    """A page sends a command again until it hears what became of it."""

    def __init__(self) -> None:
        self._answers: dict[tuple[str, bytes], asyncio.Future[Answer]] = {}
        """Of commands under way, and for a while of those that the log cannot answer for."""
        self._withdrawn: dict[str, deque[str]] = defaultdict(lambda: deque(maxlen=_MOST_WITHDRAWN))

    async def command(self, visit: Visit) -> Response:
        return await self._answer(visit, await read_json(visit.request, CommandBody), None)

    def or_as_before(self, endpoint: Endpoint) -> Endpoint:
        """A page that has replaced its own link can still learn the new one, with that request."""

        async def answering(request: Request) -> Response:
            try:
                return await endpoint(request)
            except HTTPException as refused:
                if refused.status_code == 401 and seat_in(request):
                    body = await read_json(request, CommandBody)
                    if answer := self._answers.get((seat_in(request), _essence(body))):
                        return (await asyncio.shield(answer)).response()
                raise

        return answering

    async def upload(self, visit: Visit) -> Response:
        body = await read_json(visit.request, Upload, limits.FILE * 3 // 2)  # Base 64 adds a third.
        return await self._answer(visit, body, body.files)

    async def _answer(
        self, visit: Visit, body: CommandBody, files: dict[str, bytes] | None
    ) -> Response:
        page, request_id = body.page, None if body.id is None else str(body.id)
        withdrawn = self._withdrawn[visit.link.token]
        if page and page.withdraw and request_id:
            withdrawn.append(request_id)
        seen, settled = (page.seen, page.settled) if page else (None, None)
        caller = Caller(
            visit.link,
            request_id,
            body.revision,
            seen,
            settled,
            files,
            withdrawn=withdrawn,
            has_dice=bool(page and page.has_dice),
        )
        job = partial(_do, body, caller)
        if await visit.host.work(partial(_only_asks, body, caller)):
            return (await visit.unless_gone(_asked(visit, body, job))).response()
        return await self._once(visit, body, job)

    async def _once(
        self, visit: Visit, body: CommandBody, job: Callable[[Campaign], Answer]
    ) -> Response:
        if body.id is None:
            return (await visit.host.command(job)).response()
        seat = seat_in(visit.request)
        key = seat or visit.link.token, _essence(body)

        def forget(answer: asyncio.Future[Answer]) -> None:
            failed = answer.cancelled() or answer.exception()
            if seat and not failed and answer.result().wrote:
                answer.get_loop().call_later(_ANSWER_KEPT, self._answers.pop, key)
            else:
                del self._answers[key]

        # One that takes long, such as an amendment, is not begun a second time.
        if key not in self._answers:
            self._answers[key] = asyncio.ensure_future(visit.host.command(job))
            self._answers[key].add_done_callback(forget)
        return (await asyncio.shield(self._answers[key])).response()


def _essence(body: CommandBody) -> bytes:
    """The same for a request and for its withdrawal."""
    page = body.page and structs.replace(body.page, withdraw=False)
    return json.encode(structs.replace(body, page=page))


def _only_asks(body: CommandBody, caller: Caller, campaign: Campaign) -> bool:
    if body.page and body.page.withdraw:
        return False
    try:
        return is_question(_parsed(body, caller, campaign)[0])
    except ScarbookError:
        return False  # It may have been done already, under names that have changed since.


async def _asked(visit: Visit, body: CommandBody, job: Callable[[Campaign], Answer]) -> Answer:
    """A page sends one thing at a time, so it is told to go on with its commands and ask again."""
    if body.id is None:
        return await visit.host.ask(visit.link, job)
    try:
        async with asyncio.timeout(_PAGE_HELD_UP if body.page else None):
            return await visit.host.ask(visit.link, job, _essence(body))
    except TimeoutError:
        return Answer({"ok": False, "error": "It is still being worked out.", "later": True}, 202)


def _do(body: CommandBody, caller: Caller, campaign: Campaign) -> Answer:
    clicked = _clicked(campaign, body)
    try:
        if body.page:
            reply, more = _for_page(body, body.page, caller, campaign)
        else:
            reply, more = campaign.do(_parsed(body, caller, campaign)[0], caller=caller), {}
    except ScarbookError as error:
        content, status = refusal(error)
        if clicked:
            content["error"] = without_syntax(str(error), campaign.language, clicked)
        return Answer(content | {"revision": campaign.revision}, status)
    if clicked:
        reply = _for_a_click(campaign, clicked, reply, caller)
    if body.page and reply.entry:
        more["outcome"] = reply.outcome
    revision = reply.entry or campaign.revision
    return Answer(reply.as_json() | more | {"revision": revision}, wrote=reply.wrote)


def _clicked(campaign: Campaign, body: CommandBody) -> type[Command] | None:
    """Whoever typed is answered in terms of commands, and whoever clicked in those of forms."""
    if body.page is None or isinstance(body.command, str):
        return None
    return kind_of(
        campaign.language, " ".join(it for it in body.command[:2] if isinstance(it, str))
    )


def _for_a_click(campaign: Campaign, kind: type[Command], reply: Reply, caller: Caller) -> Reply:
    lines = [
        Line(line_without_syntax(it.text, it.rule, campaign.language, kind), it.rule)
        for it in reply.lines
    ]
    outcome = (
        line_without_syntax(reply.outcome, reply.lines[0].rule, campaign.language, kind)
        if reply.outcome
        else ""
    )
    if reply.rolls and caller.link.role == "team":
        rolled = listed(f"{roll.result} on {roll.dice}" for roll in reply.rolls)
        lines.insert(0, Line(f"You rolled {rolled}.", "dice"))
        outcome = f"{lines[0].text} {outcome}"
    return structs.replace(reply, lines=lines, outcome=outcome)


def _parsed(body: CommandBody, caller: Caller, campaign: Campaign) -> tuple[Parsed, Caller]:
    typed: str | list[str]
    if isinstance(body.command, str):
        typed = body.command
    elif body.page:
        known = campaign.snapshot(player=caller.link.role != "gm")[1].table
        typed, meant = with_names(known, body.command)
        caller = structs.replace(caller, meant=meant)
    else:
        typed = [word for word in body.command if isinstance(word, str)]
        if len(typed) < len(body.command):
            raise NotUnderstood("Each word of a command is a string, a number too.")
    request = campaign.language.parse(typed)
    is_preview = request.preview or bool(body.page and body.page.preview)
    return structs.replace(request, preview=is_preview), caller


def _for_page(
    body: CommandBody, page: Dialogue, caller: Caller, campaign: Campaign
) -> tuple[Reply, dict[str, str]]:
    """The reply, and what only a page is sent with it."""
    # Asked first, since the creatures of a command that was done may be renamed or gone by now.
    if caller.request_id and (earlier := campaign.answered(caller)):
        return earlier, {}
    if page.withdraw:
        raise Refused(WITHDRAWN)
    request, caller = _parsed(body, caller, campaign)
    if isinstance(request.command, Risk) and caller.link.role == "gm":
        return Reply([]), {"html": risk_dialog(campaign, request.command)}
    reply = campaign.do(request, answers=page.answers, caller=caller)
    if reply.entry or reply.preview:
        return reply, {}
    if request.command == Revoke(link="gm"):
        return reply, {"go_to": f"/?token={reply.token}"}
    return reply, {
        "html": answer_html(campaign, request.command, reply, player=caller.link.role != "gm")
    }
