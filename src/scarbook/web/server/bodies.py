"""JSON in requests and in responses."""

from typing import TypeVar

from msgspec import DecodeError, json
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from scarbook import limits
from scarbook.errors import NotUnderstood

B = TypeVar("B")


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
