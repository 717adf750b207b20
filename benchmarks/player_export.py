"""What `ExportPlayer` costs, and how long it holds up the event loop: `python -m benchmarks.player_export`.

The lobby and the rating service share this process's loop, as in `okey101 up`. The caller is another process.
"""

import asyncio
import contextlib
import gc
import multiprocessing
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import uvloop

from okey101.client import Studio
from okey101_cli.local.postgres import Cluster
from okey101_runtime.settings import LogSettings
from okey101_runtime.telemetry.logs import configure_logs
from tests.support.long_histories import add_games
from tests.support.raw_api import RawApi
from tests.support.stacks import Stack
from tests.support.studio_api import KEY

GAMES, RUNS = (270, 2700), 7
EVENTS = 100  # Events are kept for one day, so their number does not grow with the history.


def export_size(address: str) -> int:
    async def export() -> int:
        async with Studio(address, key=KEY) as studio:
            return len((await studio.export_player("veteran")).encode())

    return asyncio.run(export())


async def cpu_ms(work: Callable[[], Awaitable[object]]) -> float:
    began = time.process_time()
    await work()
    return 1000 * (time.process_time() - began)


async def longest_stall_ms(work: Callable[[], Awaitable[object]], clock: Callable[[], float]) -> float:
    """Returns the longest gap, by that clock, between the wake-ups of a task that sleeps for 1 ms at a time."""
    running, longest = asyncio.ensure_future(work()), 0.0
    while not running.done():
        began = clock()
        await asyncio.sleep(0.001)
        longest = max(longest, clock() - began)
    await running
    return 1000 * longest


async def measure(games: int) -> str:
    async with contextlib.AsyncExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="okey101-")))
        caller = cleanup.enter_context(ProcessPoolExecutor(1, multiprocessing.get_context("spawn")))
        stack = Stack(cleanup.enter_context(Cluster(folder / "database")).url, studio_keys=KEY)
        cleanup.push_async_callback(stack.close)
        await stack.start("rating", "lobby")
        async with Studio(stack.address("lobby"), key=KEY) as studio:
            veteran = (await studio.sign_in_player("veteran", name="Işıl")).player
        players = [veteran, *await RawApi(stack).guests(3)]
        await add_games(stack.database_url, [player.id for player in players], games, EVENTS)

        def export() -> Awaitable[int]:
            return asyncio.wrap_future(caller.submit(export_size, stack.address("lobby")))

        size = await export()
        gc.freeze()  # The server does so too, once it has started.
        figures = [
            [await cpu_ms(export) for _ in range(RUNS)],
            [await longest_stall_ms(export, time.perf_counter) for _ in range(RUNS)],
            # The loop's own CPU time leaves out the time in which a busy machine ran other processes.
            [await longest_stall_ms(export, time.thread_time) for _ in range(RUNS)],
        ]
    cells = [f"{statistics.median(runs):.0f} ms ({max(runs):.0f})" for runs in figures]
    return f"| {games} | {size / 1e6:.1f} MB | {' | '.join(cells)} |"


async def main() -> None:
    configure_logs(LogSettings(log_level="error"))
    print(f"The median of {RUNS} exports, and the worst in brackets.\n")
    print("| games | document | CPU | longest stall | longest stall, in CPU time |\n" + "| --- " * 5 + "|")
    for games in GAMES:
        print(await measure(games), flush=True)


if __name__ == "__main__":
    uvloop.run(main())
