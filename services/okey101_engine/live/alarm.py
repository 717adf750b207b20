"""A timer that runs one piece of work at the earliest time asked for."""

import math
from collections.abc import Awaitable, Callable

from okey101_runtime.clock import Clock, Timer
from okey101_runtime.jobs import Jobs


class Alarm:
    """Runs `work` in the background, never twice at once. Its log lines carry `ids`."""

    def __init__(self, clock: Clock, jobs: Jobs, work: Callable[[], Awaitable[None]], **ids: str) -> None:
        self._clock = clock
        self._jobs = jobs
        self._work = work
        self._ids = ids
        self._time = math.inf
        self._timer: Timer | None = None
        self._is_working = False

    def run_no_later_than(self, time: float) -> None:
        """Has the work run at `time`. An earlier time that was asked for stands, so most moves need no new timer."""
        if time < self._time:
            self.cancel()
            self._time = time
            if not self._is_working:
                self._timer = self._clock.call_at(time, self._ring)

    def cancel(self) -> None:
        """Forgets the time that was asked for."""
        if self._timer:
            self._timer.cancel()
        self._time, self._timer = math.inf, None

    def _ring(self) -> None:
        self._time, self._timer, self._is_working = math.inf, None, True
        self._jobs.spawn(self._run(), **self._ids)

    async def _run(self) -> None:
        await self._work()
        asked, self._time, self._is_working = self._time, math.inf, False
        self.run_no_later_than(asked)
