"""Run by test_logs.py, as a process of its own because logs are configured once: DATABASE_URL."""

import asyncio
import contextlib
import json
import sys

import grpc

from okey101_engine.model import turns
from okey101_runtime.settings import LogSettings, load_section
from okey101_runtime.telemetry.logs import configure_logs, log
from tests.support.raw_games import begin
from tests.support.stacks import Stack

REQUEST_ID = 'çift "}, {\\ 🀄'


def telling(function):
    def told(*arguments):
        log.warning(function.__name__)
        return function(*arguments)

    return told


async def main(database_url):
    turns.play, turns.time_out = telling(turns.play), telling(turns.time_out)
    stack = await Stack(database_url).start("engine")
    game = await begin(stack)
    player, move = await game.next_move()
    await game.play(player, move, request_id=REQUEST_ID)
    with contextlib.suppress(grpc.aio.AioRpcError):
        await game.play(player, move, request_id="again")
    await game.pass_deadline()
    await stack.close()
    imported = [name for name in sys.modules if name.startswith("opentelemetry")]
    print(json.dumps({"game_id": game.id, "player": player, "imported": imported}))


if __name__ == "__main__":
    configure_logs(load_section(LogSettings, {}))
    asyncio.run(main(sys.argv[1]))
