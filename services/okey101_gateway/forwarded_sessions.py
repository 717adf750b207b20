"""Carries a session to an engine in another process, on one gRPC stream. Its messages are not decoded."""

import asyncio
import contextlib
from collections.abc import Mapping
from typing import Any

import grpc

from okey101.v1 import errors_pb2 as reasons
from okey101.wire.channels import is_cancelled_by_channel
from okey101.wire.errors import reason_named, unpack_details
from okey101_gateway.sockets import SESSION_PATH
from okey101_runtime.errors import ApiError, unavailable
from okey101_runtime.jobs import Jobs
from okey101_runtime.rpc.sessions import Link

_MAX_UNSENT_REQUESTS = 64


class ForwardedSession:
    """A session whose other end is an engine's."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._requests: asyncio.Queue[bytes] = asyncio.Queue()
        self._task: asyncio.Task[None] | None = None

    @classmethod
    def open(cls, channel: grpc.aio.Channel, jobs: Jobs, link: Link, headers: Mapping[str, Any]) -> "ForwardedSession":
        """Returns a session that is being connected."""
        session = cls(link)
        session._task = jobs.spawn_long_running(session._run(channel))
        return session

    def receive(self, message: bytes) -> None:
        """Passes a request on."""
        self._requests.put_nowait(message)
        if self._requests.qsize() > _MAX_UNSENT_REQUESTS:
            problem = f"a session may have {_MAX_UNSENT_REQUESTS} calls under way"
            self.close(
                ApiError(reasons.ERROR_REASON_RATE_LIMITED, problem, limit=_MAX_UNSENT_REQUESTS, retry_after_ms=1000)
            )

    def close(self, error: ApiError | None = None) -> None:
        """Ends the stream and the link."""
        task, self._task = self._task, None
        if task:
            task.cancel()
            self._link.close(error)

    async def _run(self, channel: grpc.aio.Channel) -> None:
        error = unavailable("the engine service cannot be reached")
        try:
            await self._pass_messages(channel.stream_stream(SESSION_PATH)())
        except grpc.aio.AioRpcError as failure:
            name, figures = unpack_details(failure)
            with contextlib.suppress(ValueError):  # It is not our error, or is a newer engine's.
                error = ApiError(reason_named(name), failure.details() or "", **figures)
        except (grpc.aio.UsageError, asyncio.CancelledError):
            if not is_cancelled_by_channel():
                raise
        self.close(error)

    async def _pass_messages(self, call: Any) -> None:
        writer = asyncio.create_task(self._write_requests(call))
        try:
            while (message := await call.read()) is not grpc.aio.EOF:
                self._link.send(message)
                await self._link.wait_for_room()
        finally:
            writer.cancel()
            call.cancel()

    async def _write_requests(self, call: Any) -> None:
        with contextlib.suppress(grpc.aio.BaseError, asyncio.InvalidStateError):  # The reader learns why.
            while True:
                await call.write(await self._requests.get())
