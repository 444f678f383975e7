"""Starting the web table from the shell."""

import gc
import os
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from scarbook.campaign.service import Campaign
from scarbook.campaign.storage.format import ENDING
from scarbook.cli.output import Output
from scarbook.web.serving import Server

_TIME_TO_RETURN = 2.0
"""Seconds in which a tab that is still open from last time finds the table again."""

_FOR_A_LONG_RUN = 2_000
"""The collector's threshold. Drawing a page leaves cycles, which a short run can leave lying."""


def serve(
    path: Path | None, output: Output, port: int, *, lan: bool, url: str | None, browser: bool
) -> None:
    server = Server(path, port, lan=lan, url=url)
    server.stop_on_signals()
    host = server.host
    gm, players = host.shared_links()
    if output.json:
        told = {"url": server.url, "gm_token": gm.token, "player_token": players.token}
        output.as_json(told | ({"public_url": host.reach.public} if url else {}))
    else:
        reach = "on this network" if lan else "on this computer; --lan lets phones in"
        if url:
            reach = f"once your tunnel or proxy leads to {server.url}"
        print(f"GM's screen: {gm.url(server.url)}")
        print(f"Players:     {players.url(host.address)}  ({reach})")
        print("Keep the GM's link to yourself. Ctrl-C stops the table.", flush=True)
        if browser and _has_screen():
            threading.Thread(target=open_unless_open, args=[server], daemon=True).start()
    gc.set_threshold(_FOR_A_LONG_RUN)
    server.run()


def open_unless_open(server: Server) -> None:
    host = server.host
    if host.gm_has_come.wait(_TIME_TO_RETURN if host.served_here_before else 0):
        print("The GM's screen is already open in your browser.", flush=True)
    else:
        webbrowser.open(host.shared_links()[0].url(server.url))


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
