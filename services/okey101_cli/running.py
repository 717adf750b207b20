"""Runs a command's coroutine: stopped in good order by a signal, and with no traceback for an expected failure."""

import asyncio
import gc
import os
import signal
import traceback
from collections.abc import Coroutine
from typing import Any

import typer
import uvloop

from okey101.client import Okey101Error
from okey101_cli.failures import fail
from okey101_cli.local.postgres_programs import ClusterError
from okey101_cli.sanitize import sanitize
from okey101_runtime.db.errors import DatabaseUnavailable
from okey101_runtime.errors import StartupError
from okey101_runtime.telemetry.logs import standard_error


class CommandError(Exception):
    """The command cannot go on; the message tells its user why."""


_EXPECTED = (CommandError, StartupError, DatabaseUnavailable, ClusterError, Okey101Error)


def run(work: Coroutine[Any, Any, object], *, until_stopped: bool = False) -> None:
    """Runs `work` to its end.

    A signal cancels `work`. That is a success only for a command that runs `until_stopped`.
    """
    _occupy_standard_descriptors()
    try:
        with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
            stopped_by = runner.run(_supervise(work))
    except Exception as raised:
        error = raised
        while isinstance(error, ExceptionGroup):
            error = error.exceptions[0]
        is_expected, message = isinstance(error, _EXPECTED), "\n".join(map(sanitize, str(error).split("\n")))
        if until_stopped:
            # Not written directly: a server whose log nobody reads must still exit, so that it is started again.
            standard_error().write(f"okey101: {message}\n" if is_expected else traceback.format_exc())
            raise typer.Exit(1) from None
        if not is_expected:
            raise
        fail(message)
    if stopped_by and not until_stopped:
        raise typer.Exit(128 + stopped_by)


async def _supervise(work: Coroutine[Any, Any, object]) -> int:
    """The number of the signal that stopped `work`, or 0."""
    # A full garbage collection pauses 1,000 tables for 0.2 s. With Python's defaults, one came within a minute of
    # play. These settings make them 20 times rarer.
    gc.freeze()
    gc.set_threshold(700, 10, 200)
    task, stopped_by = asyncio.create_task(work), 0

    def stop(number: int) -> None:
        nonlocal stopped_by
        if not stopped_by:  # A second signal must not cut the cleaning up short.
            stopped_by = number
            task.cancel()

    hangup = [] if signal.getsignal(signal.SIGHUP) is signal.SIG_IGN else [signal.SIGHUP]  # nohup is obeyed.
    for number in (signal.SIGINT, signal.SIGTERM, *hangup):
        asyncio.get_running_loop().add_signal_handler(number, stop, number)
    try:
        await task
    except asyncio.CancelledError:
        if not stopped_by:
            raise
    return stopped_by


def _occupy_standard_descriptors() -> None:
    """Started with one of them closed, uvloop would be given its number, and abort on closing it."""
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(descriptor)
