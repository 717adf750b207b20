"""Runs the bots in other processes, because a thread would hold the GIL and so stall the event loop."""

import asyncio
import contextlib
import os
import pickle
import socket
import subprocess
import sys
from collections.abc import Callable
from typing import NamedTuple, TypeVar, TypeVarTuple, cast

from okey101_bot.worker_process import LENGTH, framed, load_models
from okey101_runtime.errors import unavailable
from okey101_runtime.jobs import Jobs
from okey101_runtime.telemetry.logs import log

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")
_START_SECONDS = 60.0
_LOWEST_PRIORITY = 19
_COMMAND = [sys.executable, "-P", "-c", "from okey101_bot.worker_process import serve; serve()"]


class _Process(NamedTuple):
    """A worker's process, and the socket to it."""

    popen: subprocess.Popen[bytes]
    socket: socket.socket


class _Worker:
    """One process. A process pool would cost more than most jobs, because it passes each through two threads."""

    def __init__(self, in_background: bool) -> None:
        self._process = None if in_background else _start_process(in_background=False)
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def start(self) -> None:
        """Waits until the process takes jobs. One in the background is started only now, to save its memory."""
        if self._streams is None:
            self._process = self._process or _start_process(in_background=True)
            self._streams = await asyncio.open_unix_connection(sock=self._process.socket)
            await self.run(_START_SECONDS, load_models)

    async def run(self, seconds: float, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        assert self._streams is not None
        reader, writer = self._streams
        if writer.is_closing():
            raise ConnectionResetError
        writer.write(framed((work, arguments)))
        async with asyncio.timeout(seconds):
            (length,) = LENGTH.unpack(await reader.readexactly(LENGTH.size))
            answer = pickle.loads(await reader.readexactly(length))
        if isinstance(answer, Exception):
            raise answer
        return cast(Result, answer)

    def kill(self) -> None:
        """A frozen process would never answer a polite request to stop."""
        if self._process:
            self._process.popen.kill()
            self._process.popen.wait()
            (self._streams[1] if self._streams else self._process.socket).close()


def _start_process(*, in_background: bool) -> _Process:
    """Returns a new worker process. One in the background gets only the CPU that is left over."""
    ours, theirs = socket.socketpair()
    with theirs:
        # Not the event loop's own way to start a process: that forks, which can crash beside gRPC's threads.
        process = subprocess.Popen(_COMMAND, stdin=theirs.fileno())
    if in_background:
        os.setpriority(os.PRIO_PROCESS, process.pid, _LOWEST_PRIORITY)
        if sys.platform == "linux":
            with contextlib.suppress(OSError):  # Some sandboxes, such as gVisor, have no scheduling classes.
                os.sched_setscheduler(process.pid, os.SCHED_IDLE, os.sched_param(0))
    return _Process(process, ours)


class Workers:
    """Gives each job a worker to itself, and replaces one that has died or does not answer in time."""

    def __init__(self, count: int, timeout_seconds: float, jobs: Jobs, *, in_background: bool = False) -> None:
        self._timeout_seconds = timeout_seconds
        self._jobs = jobs
        self._in_background = in_background
        self._all = {_Worker(in_background) for _ in range(count)}
        self._idle: asyncio.Queue[_Worker] = asyncio.Queue()
        for worker in self._all:
            self._idle.put_nowait(worker)

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Runs `work` on the next free worker.

        If the call is cancelled, as at its deadline, work that has not begun is dropped.
        """
        worker = await self._idle.get()
        # Work that has begun is watched to its end, or a frozen worker would never be found out.
        return await asyncio.shield(self._jobs.run_detached(self._run_on(worker, work, *arguments)))

    async def ready(self) -> None:
        """Waits for the workers, so that the first turn does not pay for their start."""
        await asyncio.gather(*(worker.start() for worker in self._all))

    def close(self) -> None:
        """Kills every worker."""
        for worker in self._all:
            worker.kill()

    async def _run_on(self, worker: _Worker, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        try:
            for _ in range(2):  # The job is tried again only if its worker was found dead.
                try:
                    await worker.start()
                    return await worker.run(self._timeout_seconds, work, *arguments)
                except (asyncio.IncompleteReadError, ConnectionError):
                    worker = self._replace(worker, "it died")
                except TimeoutError:
                    worker = self._replace(worker, "it did not answer in time")
                    break
            raise unavailable("the bot's worker failed, and is being replaced")
        finally:
            self._idle.put_nowait(worker)

    def _replace(self, worker: _Worker, cause: str) -> _Worker:
        log.error("a bot worker is replaced", cause=cause)
        worker.kill()
        self._all.discard(worker)  # If no replacement can be started, the next job finds it dead again.
        self._all.add(replacement := _Worker(self._in_background))
        return replacement
