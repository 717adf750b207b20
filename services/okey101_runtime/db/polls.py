"""Finds out in one statement which of a service's background jobs have work, so that idle jobs cost nothing."""

import asyncio
from collections.abc import Awaitable, Callable

from okey101_runtime.clock import Clock
from okey101_runtime.db.pool import Database
from okey101_runtime.jobs import Jobs

_POLL_SECONDS = 0.5
_UNASKED_SECONDS = 60.0


class Poller:
    """Runs each of its jobs whenever that job's query finds a row."""

    def __init__(self, database: Database, jobs: Jobs, clock: Clock) -> None:
        self._database = database
        self._jobs = jobs
        self._clock = clock
        self._tests: list[str] = []
        self._arguments: list[Callable[[], object]] = []
        self._wakes: list[asyncio.Event] = []

    def run_when(
        self,
        query: str,
        name: str,
        work: Callable[[], Awaitable[object]],
        *,
        argument: Callable[[], object] | None = None,
        wake: asyncio.Event | None = None,
    ) -> None:
        """Runs `work` now, whenever `query` finds a row or `wake` is set, and at least once a minute.

        In the query, `$1` is the clock's time, or what `argument` returns. Order the query by the index that it
        needs. Otherwise PostgreSQL expects to find a row early, and reads the whole table.
        """
        if "$1" in query:
            self._arguments.append(argument or self._clock.datetime)
        numbered = query.replace("$1", f"${len(self._arguments)}")
        self._tests.append(f"(SELECT true FROM ({numbered} LIMIT 1) AS found)")
        self._wakes.append(wake := wake or asyncio.Event())
        self._jobs.every(_UNASKED_SECONDS, name, work, wake)
        if len(self._wakes) == 1:
            self._jobs.every(_POLL_SECONDS, f"poll of the {self._database.schema} database", self._poll)

    def statement(self) -> tuple[str, list[object]]:
        """Returns the statement of a poll, and its arguments."""
        return f"SELECT {', '.join(self._tests)}", [get() for get in self._arguments]

    async def _poll(self) -> None:
        query, arguments = self.statement()
        [found] = await self._database.fetch(query, *arguments)
        for wake, has_work in zip(self._wakes, found, strict=False):
            if has_work:
                wake.set()
