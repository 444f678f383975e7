"""`/api/command` and `/api/table`, for programs and for the pages alike."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Awaitable
from functools import partial
from typing import Annotated, Any, TypeVar

from msgspec import DecodeError, Meta, Struct, json, structs
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from scarbook.campaign.callers import WITHDRAWN, Caller
from scarbook.campaign.invitations import Revoke
from scarbook.campaign.service import Campaign
from scarbook.kernel import limits
from scarbook.kernel.dice import RollNeeded
from scarbook.kernel.errors import (
    Doubt,
    Forbidden,
    NotUnderstood,
    Refused,
    ScarbookError,
    Stale,
)
from scarbook.kernel.panels import Word
from scarbook.web.access import Endpoint, Visit, seat_in
from scarbook.web.host import Pulse
from scarbook.web.picked import with_names
from scarbook.web.render import answer_html

B = TypeVar("B")

_STATUSES = {NotUnderstood: 400, Forbidden: 403, Stale: 409, Doubt: 428, RollNeeded: 428}
REFUSED = 422
_MOST_WITHDRAWN = 1_000
_ANSWER_KEPT = 300
"""Seconds."""
Answer = tuple[dict[str, Any], int]
"""With its HTTP status."""


class Dialogue(Struct, forbid_unknown_fields=True):
    """Sent by the table's own pages, which can put questions to a person."""

    seen: int | None = None
    answers: list[int] = []
    settled: list[str] = []
    preview: bool = False
    withdraw: bool = False
    """Only say whether the request with this id was done, and if not, see that it never is."""


class CommandBody(Struct, forbid_unknown_fields=True):
    command: Annotated[
        str | list[Word],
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


def json_response(content: object, status: int = 200) -> Response:
    return Response(json.encode(content), status, media_type="application/json")


async def read_json(request: Request, shape: type[B], most: int = limits.REQUEST) -> B:
    received, declared = bytearray(), int(request.headers.get("content-length", "0"))
    async for chunk in request.stream():
        received += chunk
        if max(len(received), declared) > most:
            raise HTTPException(413, f"That is too large: the limit is {most:,} bytes.")
    try:
        return json.decode(received, type=shape)
    except (DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise NotUnderstood(f"The request is not the JSON that is expected: {error}") from error


def refusal(error: ScarbookError) -> Answer:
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
        self._answers: dict[tuple[int | str, bytes], asyncio.Future[Answer]] = {}
        """Of commands under way, and for a while of those that the log cannot answer for."""
        self._withdrawn: dict[int, deque[str]] = defaultdict(lambda: deque(maxlen=_MOST_WITHDRAWN))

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
                        return json_response(*await asyncio.shield(answer))
                raise

        return answering

    async def upload(self, visit: Visit) -> Response:
        body = await read_json(visit.request, Upload, limits.FILE * 3 // 2)  # Base 64 adds a third.
        return await self._answer(visit, body, body.files)

    async def _answer(
        self, visit: Visit, body: CommandBody, files: dict[str, bytes] | None
    ) -> Response:
        page, request_id = body.page, None if body.id is None else str(body.id)
        withdrawn = self._withdrawn[visit.link.id]
        if page and page.withdraw and request_id:
            withdrawn.append(request_id)
        seen, settled = (page.seen, page.settled) if page else (None, None)
        caller = Caller(
            visit.link, request_id, body.revision, seen, settled, files, withdrawn=withdrawn
        )
        job = partial(_do, body, caller)
        if request_id is None:
            return json_response(*await visit.host.work(job))
        seat = seat_in(visit.request)
        key = seat or visit.link.id, _essence(body)

        def forget(answer: asyncio.Future[Answer]) -> None:
            failed = answer.cancelled() or answer.exception()
            is_kept = (
                seat and not visit.player and not failed and _is_off_the_record(*answer.result())
            )
            if is_kept:
                answer.get_loop().call_later(_ANSWER_KEPT, self._answers.pop, key)
            else:
                del self._answers[key]

        # One that takes long, such as an amendment, is not begun a second time.
        if key not in self._answers:
            self._answers[key] = asyncio.ensure_future(visit.host.work(job))
            self._answers[key].add_done_callback(forget)
        return json_response(*await asyncio.shield(self._answers[key]))


def _essence(body: CommandBody) -> bytes:
    """The same for a request and for its withdrawal."""
    page = body.page and structs.replace(body.page, withdraw=False)
    return json.encode(structs.replace(body, page=page))


def _is_off_the_record(answer: dict[str, Any], status: int) -> bool:
    """Such as `revoke`, which is done and yet makes no entry."""
    return status == 200 and "entry" not in answer


def _do(body: CommandBody, caller: Caller, campaign: Campaign) -> Answer:
    try:
        if body.page:
            answer = _for_page(body.command, body.page, caller, campaign)
        else:
            answer = campaign.do(_typed(body.command), caller=caller).as_json()
    except ScarbookError as error:
        answer, status = refusal(error)
        return answer | {"revision": campaign.revision}, status
    return answer | {"revision": answer.get("entry") or campaign.revision}, 200


def _typed(command: str | list[Word]) -> str | list[str]:
    if isinstance(command, str):
        return command
    if len(words := [word for word in command if isinstance(word, str)]) < len(command):
        raise NotUnderstood("Each word of a command is a string, a number too.")
    return words


def _for_page(
    command: str | list[Word], page: Dialogue, caller: Caller, campaign: Campaign
) -> dict[str, Any]:
    # Asked first, since the creatures of a command that was done may be renamed or gone by now.
    if caller.request_id and (earlier := campaign.answered(caller)):
        return earlier.as_json()
    if page.withdraw:
        raise Refused(WITHDRAWN)
    typed: str | list[str]
    if isinstance(command, str):
        typed = command
    else:
        known = campaign.snapshot(player=caller.link.role != "gm")[1].table
        typed, meant = with_names(known, command)
        caller = structs.replace(caller, meant=meant)
    reply = campaign.do(typed, preview=page.preview, answers=page.answers, caller=caller)
    if reply.entry or reply.preview:
        return reply.as_json()
    request = campaign.language.parse(typed)
    if request.command == Revoke(link="gm"):
        return reply.as_json() | {"go_to": f"/?token={reply.token}"}
    return reply.as_json() | {"html": answer_html(reply, request.words)}


def table_json(visit: Visit, pulse: Pulse) -> Awaitable[bytes]:
    def encode(campaign: Campaign) -> bytes:
        revision, view = campaign.snapshot(player=player)
        return json.encode({"revision": revision, "table": view.facts()})

    player = visit.player
    return visit.host.shared_work(pulse, ("table", player), encode)


async def table(visit: Visit) -> Response:
    return Response(await table_json(visit, visit.pulse), media_type="application/json")
