"""One run of bare moves: the engine under load, then the floor under the same load."""

import asyncio
import contextlib
import gc
import random
import time
from collections.abc import AsyncIterator, Sequence
from functools import partial
from typing import NamedTuple

from rich.progress import Progress

from okey101.rules import SEATS
from okey101_cli.bench.stack import Stack, Usage
from okey101_cli.bench.tables import Begin, FloorTable, Table, Tally
from okey101_cli.bench.transports import GatewayTransport, GrpcTransport, Transport, TransportKind
from okey101_cli.running import CommandError
from okey101_runtime.ids import new_id

_MOVES_IN_A_ROUND = 50
_WARMING_AT_ONCE = 32
_MEMORY_SAMPLES = 10


class Plan(NamedTuple):
    """The options of one run."""

    tables: int
    rate: float
    seconds: float
    rounds: int
    engines: int
    connections: int
    gateway: bool
    max_games: int
    transport: TransportKind = TransportKind.CALLS
    hints: bool = False


class Measurement(NamedTuple):
    """What was measured of one server under load."""

    tally: Tally
    seconds: float
    playing: int  # tables with a game
    idle: dict[str, Usage]  # before any table
    samples: list[dict[str, Usage]]  # evenly, from the start of the load to its end


async def measure_engine(stack: Stack, plan: Plan, progress: Progress) -> Measurement:
    """Starts the services, seats the tables, and measures the engine."""
    in_process = plan.transport is TransportKind.SOCKET and not plan.gateway
    await stack.start_services(plan.engines, plan.max_games, with_gateways=in_process, with_bots=plan.hints)
    transports: list[Transport]
    if plan.gateway or in_process:
        addresses = stack.web_addresses or [await stack.start_gateway()]
        transports = [GatewayTransport(address, plan.transport) for address in addresses]
    else:
        addresses = [stack.engine_addresses[number % plan.engines] for number in range(plan.connections)]
        transports = [GrpcTransport(address, plan.transport) for address in addresses]
    idle = stack.usage()
    async with _tables(Table, stack, plan, transports, partial(stack.begin, plan.rounds)) as tables:
        # Tables are spread over a round, so that boards are as full, and rounds end as often, as in real play.
        await _warm_up(tables, _MOVES_IN_A_ROUND, progress)
        return await _measure(stack, tables, plan, idle, progress, "Engine")


async def measure_floor(stack: Stack, plan: Plan, engine: Measurement, progress: Progress) -> Measurement:
    """Measures a bare gRPC server under the load that the engine carried."""
    moves = len(engine.tally.latencies)
    if not moves:
        raise CommandError("no move was made: raise --rate or --seconds")
    plan = plan._replace(hints=False, tables=engine.playing, rate=plan.rate * engine.playing / plan.tables)
    address = await stack.start_floor(engine.tally.update_bytes // moves)
    idle = stack.usage()

    async def begin(players: Sequence[str]) -> str:
        return new_id("game")

    async with _tables(
        FloorTable, stack, plan, [GrpcTransport(address) for _ in range(plan.connections)], begin
    ) as tables:
        await _warm_up(tables, 2, progress)
        return await _measure(stack, tables, plan, idle, progress, "Floor")


@contextlib.asynccontextmanager
async def _tables(
    kind: type[Table], stack: Stack, plan: Plan, transports: Sequence[Transport], begin: Begin
) -> AsyncIterator[list[Table]]:
    tables = [
        kind(
            [transports[(number * SEATS + seat) % len(transports)] for seat in range(SEATS)],
            begin,
            stack.token,
            plan.hints,
        )
        for number in range(plan.tables)
    ]
    try:
        yield tables
    finally:
        await asyncio.gather(*(table.close() for table in tables))
        await asyncio.gather(*(transport.close() for transport in transports))


async def _warm_up(tables: list[Table], most_moves: int, progress: Progress) -> None:
    bar, turns, rng, tally = progress.add_task("Seating", total=len(tables)), iter(tables), random.Random(0), Tally()

    async def warm() -> None:
        for table in turns:
            await table.move(tally)  # With no game yet, this begins one.
            for _ in range(rng.randrange(most_moves) if table.game_id else 0):
                await table.move(tally)
            progress.advance(bar)

    await asyncio.gather(*(warm() for _ in range(_WARMING_AT_ONCE)))


async def _measure(
    stack: Stack, tables: list[Table], plan: Plan, idle: dict[str, Usage], progress: Progress, title: str
) -> Measurement:
    """Open loop: every move has its time in advance, and one that is late does not put the others off."""
    tally, moves, bar = Tally(), round(plan.rate * plan.seconds), progress.add_task(title, total=_MEMORY_SAMPLES)
    order = random.Random(0).sample(tables, len(tables))
    gc.collect()
    gc.freeze()  # The generator's own pauses would be charged to the server.
    # Each table chooses its first move meanwhile.
    start = time.perf_counter() + 0.2 + len(tables) / 1000
    give_up = start + 2 * plan.seconds + 5

    async def play(place: int, table: Table) -> None:
        for index in range(place, moves, len(tables)):
            if time.perf_counter() < give_up:
                await table.move(tally, start + index / plan.rate)

    playing = asyncio.gather(*(play(place, table) for place, table in enumerate(order)))
    try:
        samples = []
        for sample in range(_MEMORY_SAMPLES):
            await asyncio.sleep(start + plan.seconds * sample / _MEMORY_SAMPLES - time.perf_counter())
            samples.append(stack.usage())
            progress.update(bar, completed=sample)
        await playing
    finally:
        playing.cancel()
        await asyncio.gather(playing, return_exceptions=True)
    seconds = max(plan.seconds, time.perf_counter() - start)
    return Measurement(
        tally, seconds, sum(table.game_id is not None for table in tables), idle, [*samples, stack.usage()]
    )
