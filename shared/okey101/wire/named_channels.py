"""A channel to a host name that keeps looking the name up while it has no connection.

After a failed lookup gRPC waits for up to two minutes before the next, and no option shortens that. So while a channel
is failing, new ones are tried beside it, and the first that connects takes its place.
"""

import asyncio
import math
import time
from collections.abc import Callable
from typing import Any, Self

import grpc

_TRY_SECONDS = 2.0
_FAILING = grpc.ChannelConnectivity.TRANSIENT_FAILURE
# A channel that is replaced may still carry streams, on connections that take no new calls.
_RETIRING_SECONDS = 3600.0


class NamedChannel:
    """Stands in for a `grpc.aio.Channel`. It does its work as calls are made, so it needs no task while all is well."""

    def __init__(self, open_one: Callable[[], grpc.aio.Channel]) -> None:
        self._open_one = open_one
        self._channel = open_one()
        self._spare: grpc.aio.Channel | None = None
        self._tried_at = -math.inf
        self._retiring: dict[asyncio.Future[None], grpc.aio.Channel] = {}
        self._is_closed = False

    def __getattr__(self, name: str) -> Any:
        if name not in ("unary_unary", "unary_stream", "stream_unary", "stream_stream"):
            return getattr(self._channel, name)

        def method(*description: object, **options: object) -> Callable[..., Any]:
            return lambda *request, **call: getattr(self._current(), name)(*description, **options)(*request, **call)

        return method

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def close(self, grace: float | None = None) -> None:
        """Closes it, after giving running calls that long to finish."""
        self._is_closed = True
        for closing in self._retiring:
            closing.cancel()
        channels = filter(None, (self._channel, self._spare, *self._retiring.values()))
        await asyncio.gather(*(channel.close(grace) for channel in channels))

    def _current(self) -> grpc.aio.Channel:
        if self._is_closed:
            return self._channel
        is_failing, spare = self._channel.get_state() == _FAILING, self._spare
        if spare and is_failing and spare.get_state() == grpc.ChannelConnectivity.READY:
            self._retire(self._channel)
            self._channel, self._spare = spare, None
        elif spare and (not is_failing or (spare.get_state() == _FAILING and self._is_time_to_try())):
            self._retire(spare)
            self._spare = None
        if self._spare is None and self._channel.get_state() == _FAILING:
            self._spare, self._tried_at = self._open_one(), time.monotonic()
            self._spare.get_state(try_to_connect=True)
        return self._channel

    def _is_time_to_try(self) -> bool:
        return time.monotonic() - self._tried_at >= _TRY_SECONDS

    def _retire(self, channel: grpc.aio.Channel) -> None:
        closing = asyncio.ensure_future(channel.close(_RETIRING_SECONDS))
        self._retiring[closing] = channel
        closing.add_done_callback(self._retiring.pop)
