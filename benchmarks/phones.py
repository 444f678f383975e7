"""Fifty phones on one server: how soon a change shows, and the server's memory (Linux only).

Each phone does what the page does: it listens to /live, and fetches /screen at each change. The
commands come from this process, not through the server. The phones share its two cores.
"""

import asyncio
import re
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from measure import server
from websockets.asyncio.client import connect

from scarbook import Campaign

PHONES, TEAMS, TIMED, COMMANDS = 50, 6, 200, 10_000


async def asking(port, token):
    reader, writer = await asyncio.open_connection("127.0.0.1", port, limit=2**20)

    def ask(path):
        head = f"GET {path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n\r\n"
        writer.write(head.encode())

    return reader, ask


async def phone(port, token, shown, index, news):
    pages, fetch = await asking(port, token)
    bearer = {"Authorization": f"Bearer {token}"}
    live = await connect(f"ws://127.0.0.1:{port}/live", additional_headers=bearer, proxy=None)
    async for version in live:
        if int(version.split()[0]) > shown[index]:
            fetch("/screen")
            length = re.search(rb"content-length: (\d+)", await pages.readuntil(b"\r\n\r\n"))[1]
            page = await pages.readexactly(int(length))
            shown[index] = int(re.search(rb'data-revision="(\d+)"', page)[1])
            news.set()


def megabytes(process):
    return (
        int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) / 1024
    )


async def play(campaign, process, told, tokens):
    shown, news, port = [0] * PHONES, asyncio.Event(), int(told["url"].rpartition(":")[2])
    phones = [
        asyncio.create_task(phone(port, tokens[n % len(tokens)], shown, n, news))
        for n in range(PHONES)
    ]
    lines = ["damage mon1 1d4", "heal mon1 9", "next"]

    async def all_show(revision):
        while min(shown) < revision:
            await asyncio.wait_for(news.wait(), 30)
            news.clear()

    await all_show(campaign.revision)
    delays = []
    for count in range(TIMED):
        await asyncio.sleep(count % 7 / 200)  # Out of step with the server's polling.
        began = time.perf_counter()
        await all_show(campaign.do(lines[count % 3]).entry)
        delays.append(1000 * (time.perf_counter() - began))
    late = quantiles(delays, n=100)[98]
    print(f"on the last of {PHONES} phones: median {median(delays):.0f} ms", end=", ")
    print(f"99% {late:.0f} ms, worst {max(delays):.0f} ms")
    reader, ask = await asking(port, told["gm_token"])
    ask("/")  # The GM's screen too, with its odds.
    await reader.readline()
    for count in range(1, COMMANDS + 1):
        revision = campaign.do(lines[count % 3]).entry
        if count % 5 == 0:
            await all_show(revision)
        if count % 2000 == 0:
            print(f"after {count:,} commands: {megabytes(process):.1f} MB")
    for each in phones:
        each.cancel()


def main():
    with (
        TemporaryDirectory() as folder,
        Campaign.create(path := Path(folder, "x.scarbook"), "pte") as campaign,
    ):
        for n in range(TEAMS):
            campaign.do(f"add Trainer{n} --hp 50 --trainer --speed {n}")
            campaign.do(f"add Mon{n} --hp 900 --owner Trainer{n} --speed {n + 9}")
        campaign.do("battle start")
        invited = [campaign.do(f"invite Trainer{n}").token for n in range(TEAMS)]
        with server(path) as (process, told):
            asyncio.run(play(campaign, process, told, [told["player_token"], *invited]))


if __name__ == "__main__":
    main()
