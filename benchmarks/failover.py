"""How soon a move is answered after a standby's promotion, from a checkout:

    GRPC_ENABLE_FORK_SUPPORT=0 python -m benchmarks.failover

The services run at their default timeouts, with both hosts in their URL. The standby is promoted as soon as the fault
has happened, which is the worst case for a silent primary: nothing has noticed it yet.
"""

import asyncio
import contextlib
import itertools
import signal
import time
from functools import partial
from urllib.parse import quote

from okey101.client import Client
from okey101_runtime.settings import LogSettings
from okey101_runtime.telemetry.logs import configure_logs
from tests.support.processes import Processes
from tests.support.sdk_games import play_out, seat_together, start_all
from tests.support.stacks import Stack
from tests.system.chaos.network import start_relay
from tests.system.databases.servers import Pair, open_folder, socket_folder

RUNS = 3
FAULTS = ("switch_over", "crash_and_fail_over", "fence_and_fail_over", "fail_over_in_silence")


async def seconds_to_resume(fault: str) -> float:
    async with contextlib.AsyncExitStack() as cleanup:
        folder = cleanup.enter_context(open_folder())
        processes = await cleanup.enter_async_context(Processes(folder))
        await (pair := Pair(folder, cleanup)).start()
        address = f"127.0.0.1:{processes.port()}"
        relay = start_relay(processes, address, f"{socket_folder(pair.primary)}/.s.PGSQL.5432")
        await relay.says("listening")
        url = f"postgresql://okey101@{address},{quote(socket_folder(pair.standby), safe='')}/postgres"
        stack = Stack(url, database_connections=None, lease_seconds=3)
        cleanup.push_async_callback(stack.close)
        cleanup.callback(relay.send, signal.SIGCONT)
        await stack.start()
        others = {name: stack.address(name) for name in ("engine", "rating")}
        clients = [await cleanup.enter_async_context(Client(stack.address("lobby"), **others)) for _ in range(4)]
        for client in clients:
            await client.sign_in_as_guest()
        fail = partial(pair.fail_over_in_silence, relay) if fault == "fail_over_in_silence" else getattr(pair, fault)
        moves, times = itertools.count(), []

        async def before_a_move() -> None:
            if next(moves) == 2:
                await fail()
            times.append(time.monotonic())

        games = await start_all(await seat_together(clients, rounds=2))
        await asyncio.gather(*(play_out(game, before_a_move) for game in games))
        return times[3] - pair.promoted_at


def main() -> None:
    configure_logs(LogSettings(log_level="error"))
    for fault in FAULTS:
        print(f"{fault}:", *(f"{asyncio.run(seconds_to_resume(fault)):.1f} s" for _ in range(RUNS)), flush=True)


if __name__ == "__main__":
    main()
