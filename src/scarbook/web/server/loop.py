"""The server's event loop."""

import asyncio
import selectors
import time
from collections.abc import Collection
from typing import Any

SELECT_LIMIT = 500
"""Python for Windows is built for at most 512 sockets in one `select()`."""
_PAUSE = 0.005


def new_loop() -> asyncio.AbstractEventLoop:
    """The default loop on Windows stops listening after one dropped connection (cpython 93821)."""
    has_only_select = issubclass(selectors.DefaultSelector, selectors.SelectSelector)
    return asyncio.SelectorEventLoop(_SelectInParts() if has_only_select else None)


class _SelectInParts(selectors.SelectSelector):
    def _select(
        self, readers: Collection[int], writers: Collection[int], _: object, timeout: float | None
    ) -> Any:
        select = super()._select  # type: ignore[misc]
        if max(len(readers), len(writers)) <= SELECT_LIMIT:
            return select(readers, writers, [], timeout)
        sockets, readable, writable = list({*readers, *writers}), [], []
        for first in range(0, len(sockets), SELECT_LIMIT):
            part = set(sockets[first : first + SELECT_LIMIT])
            ready = select(part.intersection(readers), part.intersection(writers), [], 0)
            readable += ready[0]
            writable += ready[1]
        if not (readable or writable):  # No part may be waited for, so the loop looks again soon.
            time.sleep(_PAUSE if timeout is None else min(_PAUSE, timeout))
        return readable, writable, []
