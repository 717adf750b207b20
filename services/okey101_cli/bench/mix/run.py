"""One run of the mix: the players arrive during a warm-up, and then a window is measured."""

import asyncio
import contextlib
import gc
import os
import time
from collections import Counter
from collections.abc import Callable
from typing import Any

import psutil
from rich.progress import Progress

from okey101.rules import SEATS
from okey101_cli.bench.mix.crowd import STOCK_TILES, Crowd, MixPlan, Tally
from okey101_cli.bench.mix.report import Window, figures
from okey101_cli.bench.mix.visitor import Visitor
from okey101_cli.bench.stack import Stack, new_stack
from okey101_cli.bench.web_client import WebClient

_BOT_PLAYER_EVERY = 4  # One player in four plays against three bots.
_BOT_PAUSES_PER_PACE = 3  # At the default pace, bots pause for the engine's default of a second.
# A round has a turn for each stock tile and one more. Three turns in four are a bot's, with two pauses each.
_BOT_PAUSES_PER_ROUND = (STOCK_TILES + 1) * (SEATS - 1) / SEATS * 2
_SETTLING_MOVES = 3
_GRACE_SECONDS = 5
_PROGRESS_STEPS = 20
# All players come from one address and hurry through the warm-up. The limits are still checked, but never reached.
_RAISED_LIMITS = ("new_players_per_hour", "address_request_burst", "request_burst", "chat_burst", "max_games")


async def measure_mix(plan: MixPlan, progress: Progress) -> dict[str, Any]:
    """Starts a server, plays the mix against it, and returns the figures."""
    cores = psutil.Process().cpu_affinity() if plan.one_core else []
    _pin_this_process(cores[-1:])  # PostgreSQL and the services inherit this core.
    bot_pause = plan.pace / _BOT_PAUSES_PER_PACE
    async with new_stack() as stack, contextlib.AsyncExitStack() as cleanup:
        address = await stack.start_together(
            **dict.fromkeys(_RAISED_LIMITS, 10**6),
            bot_pause_seconds=bot_pause,
            line_up_games=0,  # In a small run the same four meet again, and their games must stay rated.
            access_token_seconds=7 * 86_400,
        )
        _pin_this_process(cores[:-1])
        crowd = Crowd(plan, address, WebClient(address))
        cleanup.push_async_callback(crowd.web.close)
        # Players arrive evenly over the length of one hurried game with bots. That spreads those games over their life.
        warm_up = plan.rounds * _BOT_PAUSES_PER_ROUND * bot_pause
        async with asyncio.TaskGroup() as tasks:
            visits = [
                tasks.create_task(
                    Visitor(crowd, against_bots=number % _BOT_PLAYER_EVERY == 0).visit(warm_up * number / plan.players)
                )
                for number in range(plan.players)
            ]
            await _wait(warm_up, "Warming up", progress)
            await _briefly_until(lambda: crowd.online == plan.players)
            crowd.is_warming_up = False
            gc.collect()
            gc.freeze()  # The generator's own pauses would be charged to the server.
            await _wait(_SETTLING_MOVES * plan.pace, "Settling", progress)
            # Hurried games load the server far more than the measured ones, so their errors are counted apart.
            warm_up_errors, crowd.errors = dict(crowd.errors), Counter()
            found = figures(plan, await _measure(stack, crowd, progress)) | {"warm_up_errors": warm_up_errors}
            for visit in visits:
                visit.cancel()
    return found


async def _measure(stack: Stack, crowd: Crowd, progress: Progress) -> Window:
    progresses, online = [game.progress for game in crowd.games.values()], crowd.online
    before, began = stack.usage(), time.perf_counter()
    crowd.tally = tally = Tally()
    await _wait(crowd.plan.seconds, "Measuring", progress)
    crowd.tally, seconds, after = Tally(), time.perf_counter() - began, stack.usage()
    # The slowest moves are still under way, and leaving them out would flatter the p99.
    await _briefly_until(lambda: len(tally.latencies) == tally.counts["player_moves"])
    crowd.errors["a move was not shown to every seat"] += tally.counts["player_moves"] - len(tally.latencies)
    return Window(tally, seconds, min(online, crowd.online), progresses, +crowd.errors, before, after)


async def _briefly_until(holds: Callable[[], bool]) -> None:
    """Waits for a condition, but gives up after a few seconds, so that an overloaded run still ends."""
    give_up = time.perf_counter() + _GRACE_SECONDS
    while not holds() and time.perf_counter() < give_up:  # noqa: ASYNC110
        await asyncio.sleep(0.05)


async def _wait(seconds: float, title: str, progress: Progress) -> None:
    bar = progress.add_task(title, total=_PROGRESS_STEPS)
    for _ in range(_PROGRESS_STEPS):
        await asyncio.sleep(seconds / _PROGRESS_STEPS)
        progress.advance(bar)


def _pin_this_process(cores: list[int]) -> None:
    """Moves every thread to those cores. With no cores, it does nothing."""
    for thread in psutil.Process().threads() if cores else ():
        with contextlib.suppress(ProcessLookupError):
            os.sched_setaffinity(thread.id, cores)
