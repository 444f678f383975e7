"""Starting the web table from the shell."""

import os
import sys
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import json

from scarbook.campaign.format import ENDING
from scarbook.campaign.service import Campaign
from scarbook.cli.output import Output
from scarbook.web.server import Server


def serve(path: Path | None, output: Output, port: int, *, lan: bool, browser: bool) -> None:
    server = Server(path, port, lan=lan)
    gm, players = server.host.shared_links()
    if output.json:
        told = {"url": server.url, "gm_token": gm.token, "player_token": players.token}
        print(json.encode(told).decode(), flush=True)
    else:
        reach = "on this network" if lan else "on this computer; --lan lets phones in"
        print(f"GM's screen: {gm.url(server.url)}")
        print(f"Players:     {players.url(server.host.address)}  ({reach})")
        print("Keep the GM's link to yourself. Ctrl-C stops the table.", flush=True)
        if browser and _has_screen():
            webbrowser.open(gm.url(server.url))
    server.run()


def _has_screen() -> bool:
    """Without one, a text browser would take over the terminal."""
    windows = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    return sys.stdout.isatty() and (windows or sys.platform in ("win32", "darwin"))


@contextmanager
def demo_campaign(rules: str) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        path = Path(folder, f"demo{ENDING}")
        with Campaign.create(path, rules) as campaign:
            for line in campaign.game.demo.strip().splitlines():
                campaign.do(line)
        yield path
