"""Background work that outlives its failures and stops with its process."""

import asyncio
import contextlib
import contextvars
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

from structlog.contextvars import bind_contextvars

from okey101.wire.channels import is_cancelled_by_channel
from okey101_runtime.errors import ExpectedError
from okey101_runtime.telemetry.logs import log

Result = TypeVar("Result")


class Jobs:
    """Starts background tasks, logs their failures, and cancels them at the stop."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, Result], **ids: str) -> asyncio.Task[Result]:
        """Runs `work` apart from the current call. Its log lines carry `ids`."""
        context = contextvars.Context()
        context.run(bind_contextvars, **ids)
        return self._start(work, context)

    def run_detached(self, work: Coroutine[Any, Any, Result]) -> asyncio.Task[Result]:
        """Runs `work` with the current call's ids and trace, but a caller who hangs up does not cancel it."""
        return self._start(work, contextvars.copy_context())

    def _start(self, work: Coroutine[Any, Any, Result], context: contextvars.Context) -> asyncio.Task[Result]:
        task = asyncio.get_running_loop().create_task(work, context=context)
        self._tasks.add(task)
        task.add_done_callback(self._forget, context=context)
        return task

    def every(
        self, seconds: float, name: str, work: Callable[[], Awaitable[object]], wake: asyncio.Event | None = None
    ) -> None:
        """Runs `work` now, and `seconds` of real time after each run. Setting `wake` runs it sooner."""
        woken = wake or asyncio.Event()

        async def repeat() -> None:
            failing = False
            while True:
                woken.clear()
                try:
                    await work()
                    failing = False
                except ExpectedError as error:
                    if not failing:
                        log.warning("a job failed and will be retried", job=name, error=str(error))
                    failing = True
                except (Exception, asyncio.CancelledError) as error:
                    # Awaiting something that was cancelled raises CancelledError too, and must not end the job.
                    if isinstance(error, asyncio.CancelledError) and not is_cancelled_by_channel():
                        raise
                    log.exception("a job failed unexpectedly", job=name)
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(seconds):
                        await woken.wait()

        self.spawn(repeat())

    async def stop(self) -> None:
        """Cancels every task, and waits for them."""
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            # A task that swallowed its cancellation is cancelled again.
            await asyncio.wait(self._tasks, timeout=0.5)

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error is not None and not isinstance(error, ExpectedError):
            log.error("a task failed unexpectedly", exc_info=error)
