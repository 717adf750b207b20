"""Sets the clock forward, and waits for what falls due."""

import asyncio
import math

from okey101.wire.errors import WireError
from okey101_lobby.stores.play import table_store
from okey101_runtime.db.pool import Database
from okey101_runtime.jobs import Jobs
from okey101_testing.clock import AdjustableClock

_MAX_SECONDS = 100_000_000
_MAX_SECONDS_AHEAD = 100 * _MAX_SECONDS  # about 300 years, so that every date stays far from the year 9999
# Any game or table that nobody attends has ended by then. Stopping at each hourly sweep of a year would take minutes.
_STEPPED_SECONDS = 2 * 3600.0
# The longest chain of jobs: the engine's outbox, the rating's outbox, the lobby's feed, and a watched table.
_JOB_CHAIN = 4
_PAST_DEADLINE_SECONDS = 0.001  # A deadline is stored rounded to a microsecond.


class ClockAdvancer:
    """Advances the clock of all services in this process, for one caller at a time."""

    def __init__(self, clock: AdjustableClock, jobs: Jobs, own_database: Database, lobby_database: Database) -> None:
        self._clock = clock
        self._jobs = jobs
        self._own_database = own_database
        self._lobby_database = lobby_database
        self._lock = asyncio.Lock()

    async def restore(self) -> None:
        """Sets the clock as far ahead as it was before a restart."""
        self._clock.set_forward(await self._own_database.fetchval("SELECT seconds_ahead FROM clock"))

    async def advance(self, seconds: float, *, jump: bool) -> float:
        """Returns the time, once all that fell due has happened. Unless `jump`, it stops at each deadline."""
        if not 0 <= seconds <= _MAX_SECONDS:
            raise WireError("seconds", f"must be 0 to {_MAX_SECONDS}, not {seconds:g}")
        async with self._lock:
            clock = self._clock
            goal = clock.seconds_ahead + seconds
            if goal > _MAX_SECONDS_AHEAD:
                raise WireError("seconds", f"would put the clock over {_MAX_SECONDS_AHEAD} s ahead: use a new database")
            await self._own_database.execute("UPDATE clock SET seconds_ahead = $1", goal)
            last_stop = min(goal, clock.seconds_ahead + (0.0 if jump else _STEPPED_SECONDS))
            await self._catch_up()  # A bot that is thinking would otherwise be timed out.
            while (step := await self._seconds_to_next_deadline()) < last_stop - clock.seconds_ahead:
                clock.set_forward(step)
                await self._catch_up()
            clock.set_forward(goal - clock.seconds_ahead)
            for _ in range(_JOB_CHAIN):
                await self._catch_up()
            return clock.now()

    async def _seconds_to_next_deadline(self) -> float:
        # The lobby polls for its tables' deadlines, so they have no timers.
        of_table = await table_store.next_deadline(self._lobby_database, self._clock.datetime())
        deadline = min(self._clock.next_timer(), of_table.timestamp() if of_table else math.inf)
        return max(0.0, deadline - self._clock.now()) + _PAST_DEADLINE_SECONDS

    async def _catch_up(self) -> None:
        await self._finish_tasks()
        await self._jobs.run_periodic_now()
        await self._finish_tasks()

    async def _finish_tasks(self) -> None:
        """Waits until no task runs and no timer is due. Each can lead to the other."""
        while (tasks := self._jobs.unfinished()) or self._clock.next_timer() <= self._clock.now():
            await (asyncio.wait(tasks) if tasks else asyncio.sleep(0))
