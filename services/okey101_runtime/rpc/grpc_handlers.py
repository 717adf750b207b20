"""Serves routes and sessions over gRPC. They are wrapped once, because interceptors would run on every call."""

import asyncio
import contextlib
import inspect
import time
from collections import deque
from collections.abc import AsyncGenerator, Coroutine, Sequence
from functools import partial
from typing import Any, NoReturn

import grpc

from okey101.wire.errors import DETAILS_KEY, pack_details
from okey101_runtime.errors import ApiError
from okey101_runtime.rpc.calls import Context, GrpcCall, Network
from okey101_runtime.rpc.guard import Answer, Guard, Route, encoded
from okey101_runtime.rpc.sessions import (
    FULL_BYTES,
    MAX_UNSENT_BYTES,
    ServedSession,
    ServedSessionOpener,
    reader_too_slow,
)

# What a read or a write raises once the client has gone.
_CLIENT_GONE = (grpc.aio.BaseError, asyncio.InvalidStateError)
# A closed session counts toward no limit, so its reader has only this long to take what is left.
_CLOSING_SECONDS = 5.0
# A batched stream carries many clients' messages, so its reader may fall further behind, but only while it reads.
_MAX_UNSENT_BATCHED_BYTES = 32 * 1024 * 1024


def route_handler(guard: Guard, route: Route, proxies: Sequence[Network]) -> "grpc.RpcMethodHandler[bytes, Any]":
    """Returns the gRPC handler of a unary call or a server stream."""

    run_stream = _send_through_link if inspect.iscoroutinefunction(route.handler) else _write_yielded

    async def write(call: GrpcCall, stream: Any) -> None:
        try:
            await run_stream(guard, call, stream)
        except _CLIENT_GONE:
            raise asyncio.CancelledError from None

    async def serve(request: bytes, context: Context) -> bytes | None:
        call = GrpcCall(context, proxies)
        try:
            return await guard.run(route, call, request, len(request or b""), partial(write, call))
        except ApiError as error:
            failure = error
        return await _abort(context, failure)

    return (grpc.unary_stream_rpc_method_handler if route.is_stream else grpc.unary_unary_rpc_method_handler)(serve)


async def _write_yielded(guard: Guard, call: GrpcCall, answers: AsyncGenerator[Answer, None]) -> None:
    with guard.holding_open(call):
        async with contextlib.aclosing(answers):
            async for answer in answers:
                await call.write(encoded(answer))


async def _send_through_link(guard: Guard, call: GrpcCall, handler: Coroutine[Any, Any, None]) -> None:
    call.link = link = _GrpcLink(call, batched=False)
    sender = asyncio.create_task(handler)
    sender.add_done_callback(lambda _: link.finish())
    try:
        with guard.holding_open(call):
            await link.write_all()
            await sender
    finally:
        call.link = None
        if not sender.cancel() and not sender.cancelled():
            sender.exception()  # Marks it as seen.


def session_handler(open_session: ServedSessionOpener, batched: bool) -> "grpc.RpcMethodHandler[bytes, Any]":
    """Returns the gRPC handler of a two-way stream, which is one session.

    If it is `batched`, messages that wait together are joined, so that they decode as one with all their fields.
    """

    async def serve(requests: object, context: Context) -> None:
        link = _GrpcLink(GrpcCall(context, ()), batched)
        session = open_session(link, link.call.headers)
        reader = asyncio.create_task(_read(context, session, link if batched else None))
        try:
            await link.call.send_headers()
            await link.write_all()
        except (asyncio.CancelledError, ApiError):
            if link.call.end_error is None:
                raise
        except _CLIENT_GONE:
            return
        finally:
            reader.cancel()
            link.call.task = None  # Closing must not cancel this task again.
            session.close(link.call.end_error)
            link.drop_unsent()
        if link.call.end_error:
            await _abort(context, link.call.end_error)

    return grpc.stream_stream_rpc_method_handler(serve)


async def _read(context: Context, session: ServedSession, pace: "_GrpcLink | None") -> None:
    with contextlib.suppress(*_CLIENT_GONE):
        while isinstance(message := await context.read(), bytes):
            session.receive(message)
            if pace:  # Anyone can open a batched stream, and must not be able to pile answers up in it.
                await pace.wait_for_room()
        session.end_input()


class _GrpcLink:
    """Queues messages for the task that serves their stream, because gRPC takes one write at a time."""

    def __init__(self, call: GrpcCall, batched: bool) -> None:
        self.call = call
        self._batched = batched
        self._unsent: deque[bytes] = deque()
        self._unsent_bytes = 0
        self._written_at = time.monotonic()
        self._closed = False
        self._work: asyncio.Future[None] | None = None
        self._has_room = asyncio.Event()

    @property
    def queued(self) -> int:
        return len(self._unsent)

    def send(self, message: bytes) -> None:
        self._unsent.append(message)
        self._unsent_bytes += len(message)
        if self._unsent_bytes > MAX_UNSENT_BYTES and not self._may_lag():
            self.close(reader_too_slow())
        self._wake()

    async def wait_for_room(self) -> None:
        if self._unsent_bytes > (FULL_BYTES if self._batched else 0):
            self._has_room.clear()
            await self._has_room.wait()

    def close(self, error: ApiError | None) -> None:
        if error and not self._closed:
            self.call.end(error)
        elif self.call.task and not self._closed:
            asyncio.get_running_loop().call_later(_CLOSING_SECONDS, self.call.end, reader_too_slow())
        self.finish()

    def finish(self) -> None:
        """Has `write_all` return once all is sent."""
        self._closed = True
        self._wake()

    async def write_all(self) -> None:
        """Returns once it is closed and all is sent. Raises the error with which the call was ended, if it was."""
        while not self.call.end_error:
            if self._unsent:
                await self.call.write(self._take_next())
            elif self._closed:
                return
            else:
                self._has_room.set()
                self._work = asyncio.get_running_loop().create_future()
                await self._work
        raise self.call.end_error

    def drop_unsent(self) -> None:
        """Frees the queue at once. The link itself may wait long for the garbage collector."""
        self._unsent.clear()

    def _may_lag(self) -> bool:
        is_reading = time.monotonic() < self._written_at + _CLOSING_SECONDS
        return self._batched and is_reading and self._unsent_bytes <= _MAX_UNSENT_BATCHED_BYTES

    def _take_next(self) -> bytes:
        self._written_at = time.monotonic()
        message = self._unsent.popleft()
        while self._batched and self._unsent and len(message) < FULL_BYTES:
            message += self._unsent.popleft()
        self._unsent_bytes -= len(message)
        return message

    def _wake(self) -> None:
        if self._work is not None and not self._work.done():
            self._work.set_result(None)


async def _abort(context: Context, error: ApiError) -> NoReturn:
    message, figures = error.shortened()
    # The stubs ask for a Metadata, but the compiled context takes only a tuple.
    trailers: Any = ((DETAILS_KEY, pack_details(error.reason, message, figures)),)
    await context.abort(error.code, message, trailers)
