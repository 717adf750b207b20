"""Times every public call through gRPC and the gateway: `python -m benchmarks.calls`, from a checkout.

Each service is a real `okey101 serve` process, and calls are made one at a time. A stream is timed up to its first
message. The table is in Markdown, with the slowest call first.
"""

import asyncio
import contextlib
import json
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import asyncpg

from benchmarks.calls import engine_cases, player_cases, studio_cases
from benchmarks.calls.api import METHODS, Gateway, Grpc, build_request
from benchmarks.calls.cases import Calls
from benchmarks.calls.data import ADMISSION_SALON, store_data
from benchmarks.calls.world import STUDIO_KEY, World
from benchmarks.growth import NO_LIMITS, Bench
from okey101_cli.local.postgres import Cluster
from tests.support.processes import Deployment, Processes

REPEATS = 5
LONGEST_SECONDS = 900
NOT_TIMED: dict[str, str] = {}  # by method, why it has no case
SETTINGS = NO_LIMITS | {
    "studio_keys": STUDIO_KEY,
    "max_voided_games": 3000,
    "salons": json.dumps([{"id": "main"}, {"id": ADMISSION_SALON, "admission": True}]),
    "bot_pause_seconds": 0,
    "score_sheet_seconds": 600,
    **dict.fromkeys(["chat_burst", "max_friends", "max_blocks", "friend_requests_per_hour"], 10_000),
}


class Timings:
    def __init__(self) -> None:
        self._seconds: dict[tuple[str, str], dict[type, list[float]]] = defaultdict(lambda: defaultdict(list))
        self._bytes: dict[tuple[str, str], int] = {}

    async def run(self, calls: Calls, route: Grpc | Gateway) -> None:
        """Times the calls of one case. A refusal ends the benchmark, because its time would mean nothing."""
        response = None
        with contextlib.suppress(StopAsyncIteration):
            while call := await calls.asend(response):
                request, began = build_request(call.method, call.fields), time.perf_counter()
                try:
                    response = await route.send(METHODS[call.method], request, call.caller.token)
                except Exception as error:
                    raise RuntimeError(f"{call.method} ({call.size}) failed through {type(route).__name__}") from error
                self._seconds[call.method, call.size][type(route)].append(time.perf_counter() - began)
                self._bytes[call.method, call.size] = response.ByteSize()

    def missing(self) -> set[str]:
        """Returns the public methods that were not timed, and have no stated reason."""
        return METHODS.keys() - {method for method, _ in self._seconds} - NOT_TIMED.keys()

    def print_table(self) -> None:
        medians = {
            key: {route: 1000 * statistics.median(seconds) for route, seconds in by_route.items()}
            for key, by_route in self._seconds.items()
        }
        print("| Call | Input | gRPC (ms) | Gateway (ms) | Response (bytes) |\n| --- | --- | --- | --- | --- |")
        for (method, size), by_route in sorted(medians.items(), key=lambda row: -max(row[1].values())):
            times = " | ".join(f"{by_route[route]:.1f}" if route in by_route else "" for route in (Grpc, Gateway))
            print(f"| `{method}` | {size} | {times} | {self._bytes[method, size]:,} |")


async def main() -> None:
    timings = Timings()
    async with contextlib.AsyncExitStack() as cleanup, asyncio.timeout(LONGEST_SECONDS):
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="okey101-")))
        cluster = cleanup.enter_context(Cluster(folder / "database"))
        processes = await cleanup.enter_async_context(Processes(folder))
        deployment = await Deployment(processes, cluster.url, **SETTINGS).start()
        grpc, gateway = Grpc(deployment), Gateway(await deployment.start_gateway())
        sql = await asyncpg.connect(cluster.url, server_settings={"search_path": "lobby"})
        for connection in (grpc, gateway, sql):
            cleanup.push_async_callback(connection.close)
        world = World(grpc)
        data = await store_data(world, Bench(deployment, sql, cleanup))
        for case in (*engine_cases.CASES, *player_cases.CASES, *studio_cases.CASES):
            for route in REPEATS * ([grpc] if case in studio_cases.CASES else [grpc, gateway]):
                await timings.run(case(world, data), route)
    timings.print_table()
    if missing := timings.missing():
        sys.exit(f"Add a case, or a reason to NOT_TIMED, for: {', '.join(sorted(missing))}")


if __name__ == "__main__":
    asyncio.run(main())
