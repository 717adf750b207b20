"""What `okey101 up` spends when idle, and on a game of 11 rounds: `python -m benchmarks.game_costs`, from a checkout.

CPU is that of the services and their workers, with PostgreSQL's beside it. Bots do not pause, and the players make the
`normal` bot's moves at once.
"""

import asyncio
import contextlib
import tempfile
import time
from pathlib import Path

import asyncpg
import psutil

from okey101.bots import choose_moves
from okey101.client import Client, Game
from okey101.rules import SEATS
from okey101_cli.bench.stack import Stack
from okey101_cli.local.stacks import throwaway_database

ROUNDS, GAMES, IDLE_SECONDS, SETTLE_SECONDS = 11, 3, 30, 3
TABLES = "SELECT schemaname, tablename FROM pg_tables WHERE schemaname IN ('engine', 'lobby', 'rating')"


async def play(game: Game) -> int:
    """Returns the number of updates."""
    async for update in game.updates():
        if update.my_turn:
            await game.play(choose_moves(update.view))
        elif update.awaits_dismissal:
            await game.dismiss_score_sheet()
    return update.sequence


async def stored_bytes(url: str) -> dict[str, int]:
    """Returns the size of each service's rows, without their indexes. The engine's moves are given apart."""
    connection, sizes = await asyncpg.connect(url), dict.fromkeys(("engine", "lobby", "rating"), 0)
    for schema, table in await connection.fetch(TABLES):
        sizes[schema] += await connection.fetchval(
            f"SELECT coalesce(sum(pg_column_size(t)), 0) FROM {schema}.{table} t"
        )
    moves = await connection.fetchval("SELECT sum(length(moves)) FROM engine.games") or 0
    await connection.close()
    return sizes | {"engine": sizes["engine"] - moves, "engine, for the moves": moves}


class Meter:
    """Reads the CPU seconds used since it was made."""

    def __init__(self, stack: Stack) -> None:
        self._stack, self._before = stack, stack.usage()

    def read(self, scale: float) -> str:
        used = {name: it.cpu_seconds - self._before[name].cpu_seconds for name, it in self._stack.usage().items()}
        return f"{used['services'] * scale:.2f} (PostgreSQL {used.get('postgres', 0) * scale:.2f})"


async def main(folder: Path) -> None:
    async with throwaway_database(durable=True) as database, contextlib.AsyncExitStack() as cleanup:
        stack = Stack(folder, database.url, cleanup)
        if database.pid:
            stack.processes["postgres"] = psutil.Process(database.pid)
        await stack.start_together(bot_pause_seconds=0, requests_per_second=10_000)

        async def guest() -> Client:
            client = await cleanup.enter_async_context(Client(stack.grpc_address))
            await client.sign_in_as_guest()
            return client

        await asyncio.sleep(SETTLE_SECONDS)
        meter, began = Meter(stack), time.monotonic()
        await asyncio.sleep(IDLE_SECONDS)
        print(f"idle, % of a core: {meter.read(100 / (time.monotonic() - began))}")

        for level in ("normal", "hard"):
            meter, updates = Meter(stack), 0
            for _ in range(GAMES):
                table = await (await guest()).create_table(rounds=ROUNDS)
                for _ in range(SEATS - 1):
                    await table.add_bot(level)
                updates += await play(await table.start())
            print(f"an update against three `{level}` bots, ms: {meter.read(1000 / updates)}")

        players = [[await guest() for _ in range(SEATS)] for _ in range(GAMES)]
        await asyncio.sleep(SETTLE_SECONDS)
        before, logged = await stored_bytes(database.url), (folder / "services.log").stat().st_size
        for four in players:
            await asyncio.gather(*map(play, await asyncio.gather(*(it.quick_play(rounds=ROUNDS) for it in four))))
        await asyncio.sleep(SETTLE_SECONDS)
        for schema, size in (await stored_bytes(database.url)).items():
            print(f"stored for a rated game by the {schema}, KB: {(size - before[schema]) / GAMES / 1000:.1f}")
        print(f"logged for it, KB: {((folder / 'services.log').stat().st_size - logged) / GAMES / 1000:.1f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="okey101-") as scratch:
        asyncio.run(main(Path(scratch)))
