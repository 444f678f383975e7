"""The first page, which does without a terminal what a campaign's own screen cannot."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from scarbook import games
from scarbook.campaign.commands.restore import restore
from scarbook.campaign.commands.upkeep import Backup
from scarbook.campaign.storage import backups
from scarbook.campaign.storage.folders import name_of, own_folder
from scarbook.errors import FileTrouble, Refused, ScarbookError
from scarbook.web.screens.campaign_list import campaigns_known_to, id_of_the_open, listed
from scarbook.web.screens.render import render
from scarbook.web.server.access import FIRST_PAGE
from scarbook.web.server.bodies import json_response, read_json
from scarbook.web.server.host import id_of
from scarbook.web.server.lobby import Lobby
from scarbook.wording import printable


class NewCampaign(Struct):
    rules: str
    name: str = ""


class Chosen(Struct):
    campaign: str
    backup: str = ""


class Phones(Struct):
    on: bool


async def page(lobby: Lobby, _: Request) -> Response:
    def html() -> str:
        awaited = lobby.awaited()
        return render(
            "first_page.html",
            role="campaigns",
            games=games.titles(),
            campaigns=listed(lobby),
            folder=printable(str(own_folder())),
            awaited=awaited and printable(str(awaited)),
            demo=id_of_the_open(lobby) if lobby.host and lobby.host.is_demo else "",
            is_any_open=lobby.host is not None,
            reach=lobby.reach,
            daily_kept=backups.DAILY_KEPT,
        )

    return HTMLResponse(await asyncio.to_thread(html))


def way_in(lobby: Lobby) -> str:
    """The path to the GM's screen, or else to the first page."""
    with suppress(ScarbookError):
        if lobby.host and not lobby.host.is_damaged:
            return lobby.shared_links()[0].url("")
    return way_to_the_first_page(lobby)


def way_to_the_first_page(lobby: Lobby) -> str:
    return f"{FIRST_PAGE}?token={lobby.key.token}"


async def send_in(lobby: Lobby, _: Request) -> Response:
    return json_response({"ok": True, "go_to": await asyncio.to_thread(way_in, lobby)})


def _said(text: str) -> Response:
    return json_response({"ok": True, "outcome": text})


def _among(paths: Mapping[str, Path], chosen: str) -> Path:
    if chosen not in paths:
        raise Refused("That file is no longer there.")
    return paths[chosen]


async def open_campaign(lobby: Lobby, request: Request) -> Response:
    chosen = await read_json(request, Chosen)
    if id_of_the_open(lobby) != chosen.campaign or (lobby.host and lobby.host.is_damaged):
        await asyncio.to_thread(lobby.open, _among(campaigns_known_to(lobby), chosen.campaign))
    return await send_in(lobby, request)


async def new_campaign(lobby: Lobby, request: Request) -> Response:
    wanted = await read_json(request, NewCampaign)
    await asyncio.to_thread(lobby.start, wanted.name, wanted.rules)
    return await send_in(lobby, request)


async def open_demo(lobby: Lobby, request: Request) -> Response:
    await asyncio.to_thread(lobby.open_demo, (await read_json(request, NewCampaign)).rules)
    return await send_in(lobby, request)


async def back_up(lobby: Lobby, request: Request) -> Response:
    campaign = _among(campaigns_known_to(lobby), (await read_json(request, Chosen)).campaign)
    await asyncio.to_thread(backups.back_up_now, campaign)
    return _said(f"{name_of(campaign)} is backed up.")


async def restore_backup(lobby: Lobby, request: Request) -> Response:
    chosen = await read_json(request, Chosen)
    campaign = _among(campaigns_known_to(lobby), chosen.campaign)
    backup = _among({id_of(it): it for it in backups.backups_of(campaign)}, chosen.backup)
    reply = await asyncio.to_thread(restore, campaign, Backup(str(backup), restore=True))
    if id_of_the_open(lobby) == chosen.campaign:
        await asyncio.to_thread(lobby.open, campaign)  # A lost file took its address with it.
    then = reply.advice or "To change your mind, restore the backup “Before a restore”."
    return _said(f"{name_of(campaign)} is restored. {then}")


async def switch_phones(lobby: Lobby, request: Request) -> Response:
    is_on = (await read_json(request, Phones)).on
    await lobby.listener.listen(lan=is_on)
    told = "Phones can come in." if is_on else "Phones are shut out."
    try:
        if lobby.host:
            await asyncio.to_thread(lobby.host.settle_in)
    except FileTrouble as error:
        raise Refused(f"{told} But the links still bear the old address: {error}") from error
    return _said(told)


async def quit_scarbook(lobby: Lobby, _: Request) -> Response:
    lobby.listener.stop()
    return _said("Scarbook has stopped. You can close this tab.")
