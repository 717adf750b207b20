"""Chooses moves in other processes: a thread would hold the GIL, and with it the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from okey101.rules import Move, View
from okey101_bot.strategy import Level, choose_moves


class Workers:
    def __init__(self, count: int) -> None:
        self._count = count
        self._pool = self._new_pool()

    async def choose(self, view: View, level: Level, seed: int) -> list[Move]:
        """If the call is cancelled, as at its deadline, work that has not begun is dropped."""
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(choose_moves, view, level, seed))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = self._new_pool()
            return await asyncio.wrap_future(self._pool.submit(choose_moves, view, level, seed))

    async def ready(self) -> None:
        """Waits for a worker, so that the first turn does not pay for its start."""
        await asyncio.wrap_future(self._pool.submit(int))

    async def close(self) -> None:
        await asyncio.to_thread(self._pool.shutdown, cancel_futures=True)

    def _new_pool(self) -> ProcessPoolExecutor:
        # A forked child of a gRPC process can hang.
        return ProcessPoolExecutor(self._count, multiprocessing.get_context("spawn"), _follow_parent)


def _follow_parent() -> None:
    """A worker ends with the service, however that ends, and not before."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def end_with_parent() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()
