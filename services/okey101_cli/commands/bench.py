"""`okey101 bench`: real games at a fixed rate, beside the least that any gRPC server in Python would spend."""

import contextlib
import json
import math
import tempfile
from pathlib import Path
from typing import Annotated

import psutil
import typer
from rich.console import Console
from rich.progress import Progress

from okey101.rules import SEATS
from okey101.rules.games import MAX_ROUNDS, MIN_ROUNDS
from okey101_cli.bench.report import figures, print_figures
from okey101_cli.bench.runs import Plan, measure_engine, measure_floor
from okey101_cli.bench.stack import Stack
from okey101_cli.bench.transports import TransportKind
from okey101_cli.failures import fail
from okey101_cli.local.stacks import throwaway_database
from okey101_cli.running import run
from okey101_runtime.open_files import raise_open_file_limit

_SECONDS_BETWEEN_MOVES = 3
_SPARE_FILES = 500


def command(
    tables: Annotated[int, typer.Option(min=1, help="Tables, of four streams each.")] = 100,
    rate: Annotated[
        float | None, typer.Option(min=0.1, help="Moves a second in all.", show_default="one a table every 3 s")
    ] = None,
    seconds: Annotated[float, typer.Option(min=0.1, help="How long to measure the engine, and then the floor.")] = 20,
    rounds: Annotated[
        int, typer.Option(min=MIN_ROUNDS, max=MAX_ROUNDS, help="A game's length; a new one follows.")
    ] = 11,
    engines: Annotated[int, typer.Option(min=1, max=16, help="Replicas. Players call them evenly.")] = 1,
    connections: Annotated[int, typer.Option(min=1, help="Connections that the players share, at most.")] = 64,
    transport: Annotated[
        TransportKind | None,
        typer.Option(
            help="`Play` and `WatchGame`, `GameSession` over gRPC, or its WebSocket, served in the engine's process.",
            show_default="session, or with --gateway socket",
        ),
    ] = None,
    gateway: Annotated[bool, typer.Option("--gateway", help="Play through a gateway in a process of its own.")] = False,
    hints: Annotated[
        bool, typer.Option("--hints", help="Ask for hints and racks' scores, as the web table does.")
    ] = False,
    max_games: Annotated[int | None, typer.Option(min=1, help="Each engine's cap.", show_default="none")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as one JSON object.")] = False,
) -> None:
    """Measure the engine under load, on a stack of its own on this machine."""
    rate = rate or tables / _SECONDS_BETWEEN_MOVES
    if not math.isfinite(rate * seconds):
        fail("--rate and --seconds must be finite", status=2)
    transport = transport or (TransportKind.SOCKET if gateway else TransportKind.SESSION)
    if gateway and transport is TransportKind.SESSION:
        fail("the gateway serves a session as a WebSocket: use --transport socket", status=2)
    connections = max(engines, min(connections, tables * SEATS))
    _allow_open_files(
        _SPARE_FILES + (2 * tables * SEATS if gateway or transport is TransportKind.SOCKET else connections)
    )
    plan = Plan(tables, rate, seconds, rounds, engines, connections, gateway, max_games or 2 * tables, transport, hints)
    run(_bench(plan, as_json))


async def _bench(plan: Plan, as_json: bool) -> None:
    errors = Console(stderr=True)
    async with contextlib.AsyncExitStack() as cleanup:
        progress = cleanup.enter_context(Progress(console=errors, transient=True, disable=not errors.is_terminal))
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="okey101-")))
        database = await cleanup.enter_async_context(throwaway_database(durable=True))
        stack = Stack(folder, database.url, cleanup)
        if database.pid:
            stack.processes["postgres"] = psutil.Process(database.pid)
        engine = await measure_engine(stack, plan, progress)
        await stack.stop_all()
        found = figures(plan, engine, await measure_floor(stack, plan, engine, progress))
    if as_json:
        typer.echo(json.dumps(found))
    else:
        print_figures(found)


def _allow_open_files(needed: int) -> None:
    if (limit := raise_open_file_limit()) < needed:
        fail(f"this run needs {needed} open files, and the limit is {limit}")
