"""`okey101 bench`: whole games as players cause them, or bare moves beside the least that a gRPC server spends."""

import json
import math
import os
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from okey101.rules import SEATS
from okey101.rules.games import MAX_ROUNDS, MIN_ROUNDS
from okey101_cli.bench.mix.crowd import MixPlan
from okey101_cli.bench.mix.report import summary
from okey101_cli.bench.mix.run import measure_mix
from okey101_cli.bench.report import figures, print_figures
from okey101_cli.bench.runs import Plan, measure_engine, measure_floor
from okey101_cli.bench.stack import new_stack
from okey101_cli.bench.transports import TransportKind
from okey101_cli.failures import fail
from okey101_cli.running import run
from okey101_runtime.open_files import raise_open_file_limit

_SECONDS_BETWEEN_MOVES = 3
_SPARE_FILES = 500
# A player has three streams open, and the gateway gives only half of its open files to connections.
_FILES_PER_PLAYER = 6
_MIX, _BARE = "Whole games (the default)", "Bare moves (any of these options selects them)"


def command(
    players: Annotated[
        int | None, typer.Option(min=1, help="Players online.", show_default="200", rich_help_panel=_MIX)
    ] = None,
    pace: Annotated[
        float | None,
        typer.Option(min=0.01, max=6, help="Mean seconds before a move.", show_default="3", rich_help_panel=_MIX),
    ] = None,
    one_core: Annotated[
        bool,
        typer.Option(
            "--one-core",
            help="Pin the services and the private PostgreSQL to one core, and the players to the others. Linux only.",
            rich_help_panel=_MIX,
        ),
    ] = False,
    tables: Annotated[
        int | None, typer.Option(min=1, help="Tables, of four streams each.", show_default="100", rich_help_panel=_BARE)
    ] = None,
    rate: Annotated[
        float | None,
        typer.Option(
            min=0.1, help="Moves a second in all.", show_default="one a table every 3 s", rich_help_panel=_BARE
        ),
    ] = None,
    engines: Annotated[
        int | None,
        typer.Option(
            min=1, max=16, help="Replicas. Players call them evenly.", show_default="1", rich_help_panel=_BARE
        ),
    ] = None,
    connections: Annotated[
        int | None,
        typer.Option(
            min=1, help="Connections that the players share, at most.", show_default="64", rich_help_panel=_BARE
        ),
    ] = None,
    transport: Annotated[
        TransportKind | None,
        typer.Option(
            help="`Play` and `WatchGame`, `GameSession` over gRPC, or its WebSocket, served in the engine's process.",
            show_default="session, or with --gateway socket",
            rich_help_panel=_BARE,
        ),
    ] = None,
    gateway: Annotated[
        bool, typer.Option("--gateway", help="Play through a gateway in a process of its own.", rich_help_panel=_BARE)
    ] = False,
    hints: Annotated[
        bool, typer.Option("--hints", help="Call `GetHints` and `ScoreRack` after moves.", rich_help_panel=_BARE)
    ] = False,
    max_games: Annotated[
        int | None, typer.Option(min=1, help="Each engine's cap.", show_default="none", rich_help_panel=_BARE)
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(min=0.1, help="How long to measure.", show_default="60, or 20 for bare moves")
    ] = None,
    rounds: Annotated[
        int | None,
        typer.Option(
            min=MIN_ROUNDS,
            max=MAX_ROUNDS,
            help="A game's length; a new one follows.",
            show_default="2, or 11 for bare moves",
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as one JSON object.")] = False,
) -> None:
    """Measure the server under load, on a stack of its own on this machine."""
    if not all(math.isfinite(number or 0) for number in (rate, seconds, pace)):
        fail("--rate, --seconds and --pace must be finite", status=2)
    if not any((tables, rate, engines, connections, transport, gateway, hints, max_games)):
        mix = MixPlan(players or 200, seconds or 60, rounds or 2, pace or _SECONDS_BETWEEN_MOVES, one_core)
        if one_core and not (hasattr(os, "sched_getaffinity") and len(os.sched_getaffinity(0)) > 1):
            fail("--one-core needs Linux, and a second core for the players", status=2)
        _allow_open_files(_SPARE_FILES + _FILES_PER_PLAYER * mix.players)
        run(_bench_mix(mix, as_json))
        return
    if players or pace or one_core:
        fail("--players, --pace and --one-core cannot be combined with the options of bare moves", status=2)
    tables, engines = tables or 100, engines or 1
    transport = transport or (TransportKind.SOCKET if gateway else TransportKind.SESSION)
    if gateway and transport is TransportKind.SESSION:
        fail("the gateway serves a session as a WebSocket: use --transport socket", status=2)
    connections = max(engines, min(connections or 64, tables * SEATS))
    _allow_open_files(
        _SPARE_FILES + (2 * tables * SEATS if gateway or transport is TransportKind.SOCKET else connections)
    )
    rate, max_games = rate or tables / _SECONDS_BETWEEN_MOVES, max_games or 2 * tables
    plan = Plan(tables, rate, seconds or 20, rounds or 11, engines, connections, gateway, max_games, transport, hints)
    run(_bench_bare_moves(plan, as_json))


async def _bench_mix(plan: MixPlan, as_json: bool) -> None:
    with _progress() as progress:
        found = await measure_mix(plan, progress)
    typer.echo(json.dumps(found) if as_json else summary(found))


async def _bench_bare_moves(plan: Plan, as_json: bool) -> None:
    with _progress() as progress:
        async with new_stack() as stack:
            engine = await measure_engine(stack, plan, progress)
            await stack.stop_all()
            found = figures(plan, engine, await measure_floor(stack, plan, engine, progress))
    if as_json:
        typer.echo(json.dumps(found))
    else:
        print_figures(found)


def _progress() -> Progress:
    errors = Console(stderr=True)
    return Progress(console=errors, transient=True, disable=not errors.is_terminal)


def _allow_open_files(needed: int) -> None:
    if (limit := raise_open_file_limit()) < needed:
        fail(f"this run needs {needed} open files, and the limit is {limit}")
