"""Background work that outlives its failures and stops with its process."""

import asyncio
import contextvars
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any, TypeVar

from okey101.wire.channels import is_cancelled_by_channel
from okey101_runtime.errors import ExpectedError
from okey101_runtime.telemetry.logs import log, log_ids

Result = TypeVar("Result")
_Work = Callable[[], Awaitable[object]]
_TIMER_SLACK_SECONDS = 0.005  # A timer can fire this much too early.


class Jobs:
    """Starts background tasks, logs their failures, and cancels them at the stop."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self._long_running: set[asyncio.Task[Any]] = set()
        self._periodic: list[_RepeatedJob] = []

    def spawn(self, work: Coroutine[Any, Any, Result], **ids: str) -> asyncio.Task[Result]:
        """Runs `work` apart from the current call. Its log lines carry `ids`."""
        context = contextvars.Context()
        if ids:
            context.run(log_ids.set, ids)
        return self._start(work, context)

    def run_detached(self, work: Coroutine[Any, Any, Result]) -> asyncio.Task[Result]:
        """Runs `work` with the current call's ids and trace, but a caller who hangs up does not cancel it."""
        return self._start(work, contextvars.copy_context())

    async def run_to_end(self, work: Coroutine[Any, Any, Result]) -> Result:
        """Returns the result of `work`, which only the stop can cancel. Do not put a timeout around it."""
        task = asyncio.current_task()
        if task in self._tasks and task not in self._long_running:  # No caller can cancel these.
            return await work
        return await asyncio.shield(self.run_detached(work))

    def _start(self, work: Coroutine[Any, Any, Result], context: contextvars.Context) -> asyncio.Task[Result]:
        task = asyncio.get_running_loop().create_task(work, context=context)
        self._tasks.add(task)
        task.add_done_callback(self._forget, context=context)
        return task

    def spawn_long_running(self, work: Coroutine[Any, Any, Result]) -> asyncio.Task[Result]:
        """As `spawn`, for work that `unfinished` is to leave out because its end cannot be waited for."""
        task = self.spawn(work)
        self._long_running.add(task)
        return task

    def every(self, seconds: float, name: str, work: _Work, wake: asyncio.Event | None = None) -> None:
        """Runs `work` now, and then at least every `seconds` of real time. Setting `wake` runs it sooner.

        Runs begin at multiples of `seconds`. Jobs therefore share their wake-ups, which cost more than most jobs do.
        """
        self._periodic.append(job := _RepeatedJob(name, work, wake or asyncio.Event()))
        self.spawn_long_running(job.repeat(partial(next_multiple, seconds)))

    def keep_running(self, seconds: float, name: str, work: _Work, wake: asyncio.Event | None = None) -> None:
        """Runs `work` now, and again `seconds` after each run or when woken. `run_periodic_now` leaves it out."""
        self.spawn_long_running(_RepeatedJob(name, work, wake or asyncio.Event()).repeat(lambda now: now + seconds))

    def unfinished(self) -> set[asyncio.Task[Any]]:
        """Returns the tasks that are under way and will end by themselves."""
        return self._tasks - self._long_running

    async def run_periodic_now(self) -> None:
        """Returns once every periodic job has made a whole run that began after this call."""
        await asyncio.gather(*(job.run_now() for job in self._periodic))

    async def stop(self) -> None:
        """Cancels every task, and waits for them."""
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            # A task that swallowed its cancellation is cancelled again.
            await asyncio.wait(self._tasks, timeout=0.5)

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        self._long_running.discard(task)
        error = None if task.cancelled() else task.exception()
        if error is not None and not isinstance(error, ExpectedError):
            log.error("a task failed unexpectedly", exc_info=error)


def next_multiple(seconds: float, now: float) -> float:
    """Returns the first multiple of `seconds` after `now`."""
    return ((now + _TIMER_SLACK_SECONDS) // seconds + 1) * seconds if seconds else now


class _RepeatedJob:
    """Work that is run again after a pause, whether or not it failed."""

    def __init__(self, name: str, work: _Work, wake: asyncio.Event) -> None:
        self._name = name
        self._work = work
        self._wake = wake
        self._next_run_done = asyncio.Event()

    async def run_now(self) -> None:
        self._wake.set()
        await self._next_run_done.wait()

    async def repeat(self, next_time: Callable[[float], float]) -> None:
        loop, failing = asyncio.get_running_loop(), False
        while True:
            self._wake.clear()
            done, self._next_run_done = self._next_run_done, asyncio.Event()
            try:
                await self._work()
                failing = False
            except ExpectedError as error:
                if not failing:
                    log.warning("a job failed and will be retried", job=self._name, error=str(error))
                failing = True
            except (Exception, asyncio.CancelledError) as error:
                # Awaiting something that was cancelled raises CancelledError too, and must not end the job.
                if isinstance(error, asyncio.CancelledError) and not is_cancelled_by_channel():
                    raise
                log.exception("a job failed unexpectedly", job=self._name)
            done.set()
            timer = loop.call_at(next_time(loop.time()), self._wake.set)
            try:
                await self._wake.wait()
            finally:
                timer.cancel()
