"""Spreads numbered pieces of work over processes."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from typing import TypeVar

from rich.console import Console
from rich.progress import track

_Result = TypeVar("_Result")
_AHEAD = 8  # pieces queued for each process


def usable_cores() -> int:
    """Returns how many cores this process may run on."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def map_in_processes(work: Callable[[int], _Result], count: int, processes: int) -> Iterator[_Result]:
    """Yields `work(0)`, `work(1)` and so on in order, with a progress bar on a terminal."""
    results = map(work, range(count)) if min(count, processes) == 1 else _in_pool(work, count, min(count, processes))
    if os.isatty(2):
        return iter(track(results, "Playing", total=count, console=Console(stderr=True), transient=True))
    return results


def _in_pool(work: Callable[[int], _Result], count: int, processes: int) -> Iterator[_Result]:
    # A forked child of a gRPC process can hang.
    pool = ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _exit_with_parent)
    queued: deque[Future[_Result]] = deque()
    try:
        for number in range(count):
            queued.append(pool.submit(work, number))
            if len(queued) >= _AHEAD * processes:
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _exit_with_parent() -> None:
    """Makes this process end when its parent does, however that ends, and ignore Ctrl-C."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def end_with_parent() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()
