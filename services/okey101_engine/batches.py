"""Has a busy engine do its work in batches: first the sessions' messages, and then one commit for all their steps.

Code that runs several times in a row is still in the processor's cache, and a commit costs little more for many steps
than for one. `OKEY101_COMMIT_GAP_MS=0 make versus` shows what that saves.
"""

import asyncio
import math
import time
from collections.abc import Callable

# With fewer games, moves seldom arrive together, so waiting for them would only add latency.
_BUSY_GAMES = 50


class Batches:
    """Runs work at once, unless the engine is busy and the last batch began less than the gap ago."""

    def __init__(self, gap_seconds: float) -> None:
        self.count_games: Callable[[], int] = lambda: 0
        self.start_commit: Callable[[], None] = lambda: None  # called after the tasks that a batch has started
        self._gap_seconds = gap_seconds
        self._began_at = -math.inf
        self._waiting: list[Callable[[], None]] = []
        self._is_coming = False  # A batch has been scheduled.
        self._is_under_way = False

    def run_in_next(self, work: Callable[[], None]) -> None:
        """Runs `work` in the next batch, after all that was given before it. It must not raise."""
        self._waiting.append(work)
        self._schedule()

    def request_commit(self) -> None:
        """Has `start_commit` called at the end of the batch that is under way, or else of the next."""
        if not self._is_under_way:
            self._schedule()

    def _schedule(self) -> None:
        if not self._is_coming:
            delay = self._began_at + self._gap_seconds - time.perf_counter()
            if delay > 0 and self.count_games() >= _BUSY_GAMES:
                self._is_coming = True
                asyncio.get_running_loop().call_later(delay, self._begin)
            else:
                self._begin()

    def _begin(self) -> None:
        waiting, self._waiting, self._began_at = self._waiting, [], time.perf_counter()
        self._is_coming, self._is_under_way = False, True
        for work in waiting:
            work()
        asyncio.get_running_loop().call_soon(self._end)

    def _end(self) -> None:
        self._is_under_way = False
        self.start_commit()
