"""Questions, such as odds or a search of the log. They can take long, and hold up no command."""

import asyncio
import threading
from collections import defaultdict
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from time import monotonic, thread_time
from typing import Any, Generic, TypeVar

from scarbook import limits
from scarbook.checkpoints import at_checkpoints
from scarbook.errors import ScarbookError

R = TypeVar("R")

# All in seconds.
_LONG = 1.0
_BETWEEN_RESTS = 0.02
_LONGEST_REST = 0.5
_TIME_TO_RETURN = 2.0
"""A page hangs up on a slow answer, and then asks again."""


class Stopped(ScarbookError):
    """No `Refused`, since an answer may note one of those and go on."""


class TooMany(Stopped):
    """The link has as many long questions under way as it may."""


class _Lane:
    """One link's threads. Long questions cannot take them all, so a quick one finds one free."""

    def __init__(self) -> None:
        self.threads = ThreadPoolExecutor(limits.LONG_QUESTIONS + 2)
        self.room = threading.Semaphore(limits.LONG_QUESTIONS)


class _Question(Generic[R]):
    def __init__(self, job: Callable[[], R], lane: _Lane, at_work: set[object]) -> None:
        self.askers = 0
        self.ending: asyncio.TimerHandle | None = None
        self.unwanted = threading.Event()
        self._lane, self._at_work = lane, at_work
        self.answer = asyncio.get_running_loop().run_in_executor(lane.threads, self._work, job)

    def _work(self, job: Callable[[], R]) -> R:
        began = rested_at = monotonic()
        worked, is_long = thread_time(), False

        def pace() -> None:
            nonlocal rested_at, worked, is_long
            if monotonic() - rested_at >= _BETWEEN_RESTS:
                # Python runs one thread at a time. Together, questions take the share of one.
                share = (thread_time() - worked) * (len(self._at_work) - 1)
                self.unwanted.wait(min(share, _LONGEST_REST))
                rested_at, worked = monotonic(), thread_time()
            if self.unwanted.is_set():
                raise Stopped("The table stopped before that was worked out.")
            if not is_long and rested_at - began >= _LONG:
                if not (is_long := self._lane.room.acquire(blocking=False)):
                    raise TooMany(
                        f"This link is waiting for {limits.LONG_QUESTIONS} long answers, "
                        "which is the limit. Ask again when one has come."
                    )
                afterwards.callback(self._lane.room.release)

        with ExitStack() as afterwards, at_checkpoints(pace):
            self._at_work.add(self)
            afterwards.callback(self._at_work.remove, self)
            pace()
            return job()


class Questions:
    def __init__(self) -> None:
        self._lanes: dict[int, _Lane] = defaultdict(_Lane)
        self._open: dict[Hashable, _Question[Any]] = {}
        self._at_work: set[object] = set()

    async def ask(self, link: int, job: Callable[[], R], name: Hashable = None) -> R:
        """The job stops once nobody awaits it. Those who give the same `name` share one job."""
        key = link, name or object()
        if key not in self._open:
            self._open[key] = _Question(job, self._lanes[link], self._at_work)
        question: _Question[R] = self._open[key]
        question.askers += 1
        if question.ending:
            question.ending.cancel()
        try:
            await asyncio.wait([question.answer])
            return question.answer.result()
        finally:
            question.askers -= 1
            if not question.askers:
                grace = _TIME_TO_RETURN if name and not question.answer.done() else 0
                question.ending = asyncio.get_running_loop().call_later(grace, self._end, key)

    def _end(self, key: Hashable) -> None:
        question = self._open.pop(key)
        question.unwanted.set()
        if not question.answer.cancel():
            question.answer.exception()  # Or asyncio would print a refusal that nobody fetched.

    def stop_all(self) -> None:
        for question in self._open.values():
            question.unwanted.set()
