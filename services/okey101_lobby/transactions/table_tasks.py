"""Background work on tables."""

import asyncio
from collections.abc import Awaitable, Callable

from okey101_runtime.jobs import Jobs


class TableTasks:
    """Runs one kind of work for many tables, each in a task of its own, so that a slow one holds up no other."""

    def __init__(self, jobs: Jobs, work: Callable[[str], Awaitable[object]], at_once: int) -> None:
        self._jobs = jobs
        self._work = work
        self._semaphore = asyncio.Semaphore(at_once)
        self._started: set[str] = set()

    def __len__(self) -> int:
        return len(self._started)

    def start(self, table_id: str) -> None:
        """Starts the work for that table, unless it is under way."""
        if table_id not in self._started:
            self._started.add(table_id)
            self._jobs.spawn(self._run(table_id), table_id=table_id)

    async def _run(self, table_id: str) -> None:
        try:
            async with self._semaphore:
                await self._work(table_id)
        finally:
            self._started.discard(table_id)
