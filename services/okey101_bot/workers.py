"""Thinks in other processes: a thread would hold the GIL, and with it the event loop."""

import asyncio
import importlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


class Workers:
    def __init__(self, count: int) -> None:
        self._count = count
        self._pool = self._new_pool()

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """If the call is cancelled, as at its deadline, work that has not begun is dropped."""
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = self._new_pool()
            return await asyncio.wrap_future(self._pool.submit(work, *arguments))

    async def ready(self) -> None:
        """Waits for a worker, so that the first turn does not pay for its start."""
        await asyncio.wrap_future(self._pool.submit(_warm_up))

    async def close(self) -> None:
        await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)

    def _new_pool(self) -> ProcessPoolExecutor:
        # A forked child of a gRPC process can hang.
        return ProcessPoolExecutor(self._count, multiprocessing.get_context("spawn"), follow_parent)


def _warm_up() -> None:
    importlib.import_module("okey101_bot.strategy")


def follow_parent() -> None:
    """A worker ends with the service, however that ends, and not before."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def end_with_parent() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()
