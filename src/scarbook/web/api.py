"""`/api/command` and `/api/table`, for programs and for the pages alike."""

from collections.abc import Awaitable
from typing import Annotated, Any, TypeVar

from msgspec import DecodeError, Meta, Struct, json
from starlette.responses import Response

from scarbook.campaign.callers import Caller
from scarbook.campaign.reply import Reply
from scarbook.campaign.service import Campaign
from scarbook.kernel import limits
from scarbook.kernel.dice import RollNeeded
from scarbook.kernel.errors import (
    Doubt,
    Forbidden,
    NotUnderstood,
    ScarbookError,
    Stale,
)
from scarbook.web.access import Visit
from scarbook.web.host import Pulse
from scarbook.web.render import answer_html

B = TypeVar("B")

_STATUSES = {NotUnderstood: 400, Forbidden: 403, Stale: 409, Doubt: 428, RollNeeded: 428}
REFUSED = 422


class Dialogue(Struct, forbid_unknown_fields=True):
    """Sent by the table's own pages, which can put questions to a person."""

    seen: int | None = None
    answers: list[int] = []
    settled: list[str] = []
    preview: bool = False


class CommandBody(Struct, forbid_unknown_fields=True):
    command: Annotated[str | list[str], Meta(description="A command line, or its words.")]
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


async def read_json(visit: Visit, shape: type[B], most: int = limits.REQUEST) -> B:
    try:
        return json.decode(await visit.body(most), type=shape)
    except (DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise NotUnderstood(f"The request is not the JSON that is expected: {error}") from error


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


async def command(visit: Visit) -> Response:
    return await _do(visit, await read_json(visit, CommandBody), None)


async def upload(visit: Visit) -> Response:
    body = await read_json(visit, Upload, limits.FILE * 3 // 2)  # Base 64 makes it a third larger.
    return await _do(visit, body, body.files)


async def _do(visit: Visit, body: CommandBody, files: dict[str, bytes] | None) -> Response:
    page, request_id = body.page, None if body.id is None else str(body.id)
    seen, settled = (page.seen, page.settled) if page else (None, None)
    caller = Caller(visit.link, request_id, body.revision, seen, settled, files)

    def do(campaign: Campaign) -> Response:
        try:
            reply: Reply = campaign.do(
                body.command,
                preview=bool(page and page.preview),
                answers=page.answers if page else None,
                caller=caller,
            )
        except ScarbookError as error:
            answer, status = refusal(error)
            return json_response(answer | {"revision": campaign.revision}, status)
        answer = reply.as_json() | {"revision": reply.entry or campaign.revision}
        if page and not reply.entry and not reply.preview:
            answer["html"] = answer_html(reply, campaign.language.parse(body.command).words)
        return json_response(answer)

    return await visit.host.work(do)


def table_json(visit: Visit, pulse: Pulse) -> Awaitable[bytes]:
    def encode(campaign: Campaign) -> bytes:
        revision, view = campaign.snapshot(player=player)
        return json.encode({"revision": revision, "table": view.facts()})

    player = visit.player
    return visit.host.shared_work(pulse, ("table", player), encode)


async def table(visit: Visit) -> Response:
    return Response(await table_json(visit, visit.pulse), media_type="application/json")
