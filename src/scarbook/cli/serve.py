"""Starting the web table from the shell."""

import gc
import os
import sys
import threading
import time
import webbrowser
from collections.abc import Sequence

from scarbook.cli.output import Output
from scarbook.cli.running import noted_as_running, running_table
from scarbook.web.screens.first_page import way_in, way_to_the_first_page
from scarbook.web.serving import PortInUse, Server

_TIME_TO_RETURN = 2.0
"""Seconds in which a tab that is still open from last time finds the table again."""

_TIME_TO_BE_NOTED = 0.5
"""Seconds in which a Scarbook that has just taken a port says that it is running."""

_FOR_A_LONG_RUN = 2_000
"""The collector's threshold. Drawing a page leaves cycles, which a short run can leave lying."""


def serve_or_join(ports: Sequence[int], output: Output, *, browser: bool) -> None:
    """What a double-click does. There is nobody to give --port, so the next is tried."""
    untried, refusal = list(ports), PortInUse()
    while (link := running_table(ports)) is None:
        if not untried:
            raise refusal
        try:
            server = Server(None, untried.pop(0), lan=False)
        except PortInUse as error:
            refusal = error
            time.sleep(_TIME_TO_BE_NOTED)
        else:
            return serve(server, output, browser=browser)
    print(f"Scarbook is already running: {link}", flush=True)
    if browser and _has_screen():
        webbrowser.open(link)
    return None


def serve(server: Server, output: Output, *, browser: bool) -> None:
    server.stop_on_signals()
    with noted_as_running(server.reach.port, server.lobby.key.token):
        _tell_of(server, output)
        if browser and not output.json and _has_screen():
            threading.Thread(target=open_unless_open, args=[server], daemon=True).start()
        gc.set_threshold(_FOR_A_LONG_RUN)
        server.run()


def _tell_of(server: Server, output: Output) -> None:
    lobby, reach = server.lobby, server.reach
    gm, players = lobby.shared_links()
    if lobby.host and lobby.host.backup_warning:
        output.advise(lobby.host.backup_warning)
    if output.json:
        told = {"url": server.url, "gm_token": gm.token, "player_token": players.token}
        output.as_json(told | ({"public_url": reach.public} if reach.public else {}))
        return
    print(f"GM's screen: {server.url}{way_in(lobby)}")
    if lobby.host and reach.public:  # Behind a proxy, the GM's screen does not lead there.
        print(f"First page:  {server.url}{way_to_the_first_page(lobby)}")
    if lobby.host:
        where = "on this network" if reach.lan else "on this computer, until you let phones in"
        if reach.public:
            where = f"once your tunnel or proxy leads to {server.url}"
        print(f"Players:     {players.url(lobby.host.address)}  ({where})")
    print("Keep the GM's link to yourself, and leave this window open while you play.")
    print("To stop, press Quit on the page that lists your campaigns, or Ctrl-C here.", flush=True)


def open_unless_open(server: Server) -> None:
    lobby = server.lobby
    may_be_open = lobby.host and lobby.host.served_here_before
    if lobby.gm_has_come.wait(_TIME_TO_RETURN if may_be_open else 0):
        print("The GM's screen is already open in your browser.", flush=True)
    else:
        webbrowser.open(server.url + way_in(lobby))


def _has_screen() -> bool:
    """Without one, a text browser would take over the terminal."""
    windows = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    return sys.stdout.isatty() and (windows or sys.platform in ("win32", "darwin"))
