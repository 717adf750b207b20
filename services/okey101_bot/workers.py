"""Runs the bots in other processes, because a thread would hold the GIL and so stall the event loop."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

from okey101_bot.worker_process import exit_with_parent, warm_up
from okey101_runtime.errors import unavailable
from okey101_runtime.jobs import Jobs
from okey101_runtime.telemetry.logs import log

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")
_START_SECONDS = 60.0


class _Worker:
    """One process, which is started by its first job."""

    def __init__(self) -> None:
        # A forked child of a gRPC process can hang.
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), exit_with_parent)
        self._started = False

    async def start(self) -> None:
        if not self._started:
            await self.run(_START_SECONDS, warm_up)
            self._started = True

    async def run(self, seconds: float, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        async with asyncio.timeout(seconds):
            return await asyncio.wrap_future(self._pool.submit(work, *arguments))

    def kill(self, *, wait: bool) -> None:
        """A frozen process would never answer a polite request to stop."""
        # The pool has no public way to do this before Python 3.14.
        for process in list((self._pool._processes or {}).values()):
            process.kill()
        self._pool.shutdown(wait=wait, cancel_futures=True)


class Workers:
    """Gives each job a worker to itself, and replaces one that has died or does not answer in time."""

    def __init__(self, count: int, timeout_seconds: float, jobs: Jobs) -> None:
        self._timeout_seconds = timeout_seconds
        self._jobs = jobs
        self._all = {_Worker() for _ in range(count)}
        self._idle: asyncio.Queue[_Worker] = asyncio.Queue()
        for worker in self._all:
            self._idle.put_nowait(worker)

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Runs `work` on the next free worker.

        If the call is cancelled, as at its deadline, work that has not begun is dropped.
        """
        worker = await self._idle.get()
        # Work that has begun is watched to its end, or a frozen worker would never be found out.
        return await asyncio.shield(self._jobs.run_detached(self._run_on(worker, work, *arguments)))

    async def ready(self) -> None:
        """Waits for the workers, so that the first turn does not pay for their start."""
        await asyncio.gather(*(worker.start() for worker in self._all))

    def close(self) -> None:
        """Kills every worker."""
        for worker in self._all:
            # Python's exit handler writes to a pipe of the pool, and fails if the pool's thread is just closing it.
            worker.kill(wait=True)

    async def _run_on(self, worker: _Worker, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        try:
            for _ in range(2):  # The job is tried again only if its worker was found dead.
                try:
                    await worker.start()
                    return await worker.run(self._timeout_seconds, work, *arguments)
                except BrokenProcessPool:
                    worker = self._replace(worker, "it died")
                except TimeoutError:
                    worker = self._replace(worker, "it did not answer in time")
                    break
            raise unavailable("the bot's worker failed, and is being replaced")
        finally:
            self._idle.put_nowait(worker)

    def _replace(self, worker: _Worker, cause: str) -> _Worker:
        log.error("a bot worker is replaced", cause=cause)
        worker.kill(wait=False)
        self._all.remove(worker)
        self._all.add(replacement := _Worker())
        return replacement
