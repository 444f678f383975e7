"""The description of the HTTP interface, for those who write bots."""

from importlib.metadata import version
from typing import Any, Literal

from msgspec import Struct, defstruct, json, structs

from scarbook.analysis.forecast.question import RecoveryForecast
from scarbook.engine.creatures import Condition, Side
from scarbook.views.reply import UNSENT, Reply
from scarbook.views.scars import Book
from scarbook.web.api.commands import CommandBody


class CreatureFacts(Struct):
    """Players get only these of a foe, with `health`. Others have `hp` and the game's own keys."""

    name: str
    side: Side
    condition: Condition
    statuses: list[str]
    health: Literal["healthy", "bloodied", "down", "dead"] | None = None
    hp: int | None = None
    max_hp: int | None = None
    hp_cap: int | None = None
    injuries: int | None = None
    boxed: bool | None = None


class BattleFacts(Struct):
    round: int
    turn: str | None
    order: list[str]


class TableFacts(Struct):
    rules: str
    battle: BattleFacts | None
    creatures: list[CreatureFacts]


class Snapshot(Struct):
    revision: int
    table: TableFacts


_CLOSER = {
    "table": TableFacts | None,
    "forecast": list[RecoveryForecast] | None,
    "scars": list[Book] | None,
}
"""What a reply holds as plain data."""

Done = defstruct(
    "Done",
    [
        ("ok", bool),
        ("revision", int),
        *(
            (it.name, _CLOSER.get(it.name, it.type), it.default)
            for it in structs.fields(Reply)
            if it.name not in UNSENT
        ),
    ],
    namespace={"__doc__": "What `scarbook --json` prints, and the revision."},
)


class NotDone(Struct):
    ok: bool
    error: str
    revision: int | None = None


_NOT_DONE = {
    "400": "The request or the command is not understood.",
    "403": "This token does not allow it.",
    "409": "The revision is not current, or the id was used for another command.",
    "413": "The body is too large.",
    "422": "The rules or the table refuse it.",
    "428": "Only with `page`: a roll or a confirmation is needed.",
    "429": "This token has too many long questions under way.",
    "503": "The server stopped before the answer was worked out.",
}


def description() -> dict[str, Any]:
    (body, done, not_done, snapshot), schemas = json.schema_components(
        [CommandBody, Done, NotDone, Snapshot], ref_template="#/components/schemas/{name}"
    )

    def holding(schema: object, text: str, media: str = "application/json") -> dict[str, Any]:
        return {"description": text, "content": {media: {"schema": schema}}}

    no_token = {"401": holding(not_done, "The token is missing or revoked.")}
    refusals = {status: holding(not_done, text) for status, text in _NOT_DONE.items()}
    events = "Each event's data is what /api/table gives: on connecting, and after every change."
    return {
        "openapi": "3.1.0",
        "info": {"title": "Scarbook", "version": version("scarbook")},
        "security": [{"token": []}],
        "components": {
            "schemas": schemas,
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
        "paths": {
            "/api/command": {
                "post": {
                    "summary": "Do one command of the command language",
                    "requestBody": holding(body, "The command.") | {"required": True},
                    "responses": {"200": holding(done, "It was done."), **no_token, **refusals},
                }
            },
            "/api/table": {
                "get": {
                    "summary": "The table, as this token may see it",
                    "responses": {"200": holding(snapshot, "The table."), **no_token},
                }
            },
            "/api/events": {
                "get": {
                    "summary": "The table as server-sent events",
                    "responses": {
                        "200": holding({"type": "string"}, events, "text/event-stream"),
                        "429": holding(not_done, "Too many streams are open."),
                        **no_token,
                    },
                }
            },
        },
    }
