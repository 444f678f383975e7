"""A table served on loopback, for the scripts that drive a browser."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scarbook import Campaign
from scarbook.web.serving import Server


@contextmanager
def served(path: Path) -> Iterator[tuple[Campaign, str]]:
    """The campaign, and the GM's link to it."""
    with Campaign.open(path) as campaign:
        server = Server(path, 0, lan=False)
        thread = threading.Thread(target=server.run)
        thread.start()
        try:
            yield campaign, server.lobby.shared_links()[0].url(server.url)
        finally:
            server.stop()
            thread.join()
