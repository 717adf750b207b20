"""Makes a slow start say what it waits for, and stop promptly when it is cancelled."""

import asyncio
import contextlib
import threading
from collections.abc import Coroutine, Iterator
from typing import Any, TypeVar

from okey101_runtime.telemetry.logs import log

Result = TypeVar("Result")
_REPEAT_SECONDS = 30.0
_CLEANUP_SECONDS = 0.5


@contextlib.contextmanager
def waiting_for(what: str, *, after_seconds: float = 5.0) -> Iterator[None]:
    """Logs a warning if the block lasts `after_seconds`, and repeats it every 30 seconds.

    A thread writes the warning, so this works around blocking code as well as around an `await`.
    """
    done = threading.Event()

    def report() -> None:
        seconds = after_seconds
        while not done.wait(seconds):
            log.warning(f"waiting for {what}")
            seconds = _REPEAT_SECONDS

    threading.Thread(target=report, name="wait reporter", daemon=True).start()
    try:
        yield
    finally:
        done.set()


async def interruptible(work: Coroutine[Any, Any, Result]) -> Result:
    """Awaits `work`. If the caller is cancelled, cancels `work` every half second until it has ended.

    One cancellation is not enough when a database has gone silent: the rollback and the close would wait for it too.
    """
    task = asyncio.create_task(work)
    try:
        return await asyncio.shield(task)
    finally:
        while task.cancel():
            await asyncio.wait([task], timeout=_CLEANUP_SECONDS)
