"""`risk` on the GM's screen: its figures are sent again and again as they firm up."""

import asyncio
from collections.abc import AsyncIterator

from msgspec import structs
from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.responses import PlainTextResponse, Response

from scarbook.analysis.risk.question import Aiming, Risk
from scarbook.campaign.service import Campaign
from scarbook.common.commands.battle import fielded
from scarbook.engine.encounters import waiting_in
from scarbook.errors import NotUnderstood, Refused, ScarbookError
from scarbook.language.captions import without_syntax
from scarbook.language.kinds import Quoted
from scarbook.language.parser import Language, write
from scarbook.views.risk import risk_in_brief
from scarbook.web.screens.render import render
from scarbook.web.server.access import Visit

_QUICK_FIGHTS = 300


def risk_dialog(campaign: Campaign, risk: Risk) -> str:
    """It offers the usual what-ifs, each as the whole question that it leads to."""
    table, parse = campaign.table, campaign.language.parse
    waiting = waiting_in(table, risk.encounter) if risk.encounter else []
    at_hand = table.fighters() or fielded(table.party() if waiting else table)
    fighters = list({each.id: each for each in at_hand + waiting}.values())

    def asking(*words: str) -> str:
        return write(structs.replace(risk, if_=(*risk.if_, parse(words)), replay=False))

    changes = {}
    for foe in (each for each in fighters if not each.in_party):
        joins = ["--join"] if table.in_battle(foe) else []
        changes[f"one more like {foe.name}"] = asking("add", "--like", Quoted(foe.name), *joins)
    changes |= {f"no {each.name}": asking("remove", Quoted(each.name)) for each in fighters}
    other: Aiming = "weakest" if risk.aim == "random" else "random"
    aiming = "the foes go for the weakest" if other == "weakest" else "the foes pick at random"
    changes[aiming] = write(structs.replace(risk, aim=other))
    return render(
        "risk.html",
        question=write(risk),
        encounter=waiting[0].encounter if waiting else "",
        changes=changes,
        afresh=write(structs.replace(risk, if_=(), replay=False)) if risk.if_ else "",
    )


async def of_encounter(visit: Visit) -> Response:
    """A few words, from few enough fights to be asked for after every change."""
    name = visit.param("name")

    def verdict(campaign: Campaign) -> str:
        try:
            words = ["risk", "--encounter", Quoted(name), f"--fights={_QUICK_FIGHTS}", "--seed=1"]
            facts = campaign.do(words).risk
        except (NotUnderstood, Refused) as error:
            return without_syntax(str(error), campaign.language)
        assert facts
        return risk_in_brief(facts)

    return PlainTextResponse(await visit.ask(verdict))


async def figures(visit: Visit) -> Response:
    """The fights stop when the page stops listening."""

    def read(campaign: Campaign) -> tuple[Language, Risk]:
        request = campaign.language.parse(visit.param("question"))
        if not isinstance(request.command, Risk):
            raise NotUnderstood("Only `risk` is answered here.")
        return campaign.language, request.command

    def play(campaign: Campaign) -> None:
        for reply in campaign.firming_up(risk):
            assert reply.risk
            with_replay = write(structs.replace(risk, seed=reply.risk["seed"], replay=True))
            html = render("risk_answer.html", campaign, reply=reply, with_replay=with_replay)
            event = ServerSentEvent(html, event="so-far" if reply.advice else "done")
            loop.call_soon_threadsafe(told.put_nowait, event)

    async def events() -> AsyncIterator[ServerSentEvent]:
        playing = asyncio.ensure_future(visit.host.ask(visit.link, play))
        playing.add_done_callback(lambda _: told.put_nowait(None))
        try:
            while event := await told.get():
                yield event
            await playing
        except ScarbookError as error:
            yield ServerSentEvent(without_syntax(str(error), language, Risk), event="refused")
        finally:
            playing.cancel()

    loop = asyncio.get_running_loop()
    told: asyncio.Queue[ServerSentEvent | None] = asyncio.Queue()
    language, risk = await visit.host.work(read)
    return EventSourceResponse(events(), send_timeout=30)
