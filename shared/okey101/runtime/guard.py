"""What happens around every handler, once: tokens, limits, the mapping of errors, and the report.

Handlers are wrapped when they are mounted, not by gRPC interceptors, which would run their chain on every call.
A handler is `async def Name(self, request, call)`, or an async generator for a stream. It may answer with bytes that
are already encoded.
"""

import asyncio
import contextlib
import math
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from typing import Any, NoReturn

import grpc
from google.protobuf import message_factory
from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import DecodeError, Message

from okey101.runtime.calls import Call, Context
from okey101.runtime.clock import Clock
from okey101.runtime.errors import ApiError, as_api_error, unavailable
from okey101.runtime.limits import Brake, OpenStreams, RateLimit
from okey101.runtime.metrics import Metrics
from okey101.runtime.reports import Report, Reporter
from okey101.runtime.settings import HostSettings, listed_secrets, named_keys
from okey101.runtime.tokens import AccessTokens, check_secret, token_expired
from okey101.runtime.tracing import TRACE_HEADER, Tracer
from okey101.v1 import errors_pb2 as reasons
from okey101.wire.errors import DETAILS_KEY, WireError, pack_details, reason_name

# On an internal call that is made for a player.
PLAYER_HEADER = "okey101-player"
MAX_ID_LENGTH = 64
# Reading this much of a request can cost as much as a whole ordinary one, so it counts as one more.
_BYTES_PER_REQUEST = 1024
# An error travels in trailers, which clients drop above 8 KiB.
_MAX_MESSAGE_BYTES = 1000
_MAX_FIGURE_BYTES = 200

# Lets a call in, and says who makes it, or raises ApiError.
Admission = Callable[[Call], None]
_Answer = Message | bytes


class Guard:
    def __init__(self, settings: HostSettings, clock: Clock, metrics: Metrics, tracer: Tracer | None) -> None:
        self.tokens = AccessTokens(named_keys(settings.token_keys), clock)
        self.rate_limit = RateLimit(settings.requests_per_second, settings.request_burst, clock)
        self.brake = Brake()
        self.streams = OpenStreams(settings.max_streams_per_player)
        metrics.watch("streams", "Open gRPC streams, forwarded ones included.", self.streams.__len__)
        self._metrics = metrics
        self._tracer = tracer
        self._settings = settings
        self._clock = clock
        self._service_tokens = listed_secrets(settings.service_token)
        self._proxies: Sequence[Any] = settings.trusted_proxies
        self._stopping: ApiError | None = None

    def admit_player(self, call: Call) -> None:
        call.player_id, call.expires = self.tokens.verify(call.bearer_token())
        self.rate_limit.spend(call.player_id)

    def admit_service(self, call: Call) -> None:
        check_secret(call.bearer_token(), self._service_tokens)
        call.internal = True
        call.player_id = call.headers.get(PLAYER_HEADER, "")

    def admit_anyone(self, call: Call) -> None:
        """For the calls that sign in."""

    def stop_streams(self) -> None:
        self._stopping = unavailable("this replica is stopping: resume at another")
        self.streams.end_all(self._stopping)

    def wrap(
        self, method: MethodDescriptor, handler: Any, admit: Admission, port: str
    ) -> "grpc.RpcMethodHandler[bytes, Any]":
        route = _Route(method, admit, Reporter(method, port, self._metrics, self._tracer))
        if method.server_streaming:
            return grpc.unary_stream_rpc_method_handler(self._streaming(route, handler))
        return grpc.unary_unary_rpc_method_handler(self._unary(route, handler))

    def _unary(
        self, route: "_Route", handler: Callable[[Any, Call], Awaitable[_Answer]]
    ) -> Callable[[bytes, Context], Awaitable[bytes]]:
        async def serve(encoded: bytes, context: Context) -> bytes:
            call = Call(context, self._proxies)
            report = Report(route.reporter, call.headers.get(TRACE_HEADER))
            try:
                answer = _encoded(await handler(self._accept(route, call, encoded, report), call))
            except Exception as error:
                failure = _noted(report, as_api_error(error))
            else:
                report.code = "OK"
                return answer
            finally:
                report.end()
            await self.brake.apply(failure, len(encoded or b""))
            return await _abort(context, failure)

        return serve

    def _streaming(
        self, route: "_Route", handler: Callable[[Any, Call], AsyncGenerator[_Answer, None]]
    ) -> Callable[[bytes, Context], Awaitable[None]]:
        async def serve(encoded: bytes, context: Context) -> None:
            call, failure = Call(context, self._proxies), None
            report = Report(route.reporter, call.headers.get(TRACE_HEADER))
            try:
                await self._pump(call, handler(self._accept(route, call, encoded, report), call), context)
                report.code = "OK"
            except asyncio.CancelledError:
                if call.ending is None:
                    raise
                failure = _noted(report, call.ending)
            except (grpc.aio.BaseError, asyncio.InvalidStateError):
                pass  # A write failed: the reader has gone.
            except Exception as error:
                failure = _noted(report, as_api_error(error))
            finally:
                report.end()
            if failure:
                await self.brake.apply(failure, len(encoded or b""))
                await _abort(context, failure)

        return serve

    async def _pump(self, call: Call, answers: AsyncGenerator[_Answer, None], context: Context) -> None:
        if self._stopping:
            raise self._stopping
        expiry = (
            self._clock.call_at(call.expires, lambda: call.end(token_expired())) if call.expires < math.inf else None
        )
        self.streams.add(call)
        try:
            async with contextlib.aclosing(answers):
                begun = False
                async for answer in answers:
                    if not begun:
                        await call.send_headers()
                        begun = True
                    if call.ending:  # Ended meanwhile, or the handler swallowed its cancellation.
                        raise call.ending
                    await context.write(_encoded(answer))
        finally:
            self.streams.remove(call)
            if expiry:
                expiry.cancel()

    def _accept(self, route: "_Route", call: Call, encoded: bytes | None, report: Report) -> Message:
        report.adopt_task()
        try:
            route.admit(call)
        finally:
            report.ids["caller"] = call.player_id  # also of a player who is over the rate limit
        if encoded is None:
            raise ApiError(reasons.ERROR_REASON_MALFORMED_REQUEST, "the call came without a request")
        limit = self._settings.max_request_bytes
        if len(encoded) > limit and not call.internal:
            message = f"the request has {len(encoded)} bytes; the limit is {limit}"
            raise ApiError(reasons.ERROR_REASON_REQUEST_TOO_LARGE, message, limit=limit, have=len(encoded))
        if len(encoded) >= _BYTES_PER_REQUEST and call.player_id and not call.internal:
            self.rate_limit.charge(call.player_id, len(encoded) // _BYTES_PER_REQUEST)
        try:
            request = route.request_type.FromString(encoded)
        except DecodeError:
            message = "the request is not a message of this call's type"
            raise ApiError(reasons.ERROR_REASON_MALFORMED_REQUEST, message) from None
        for field in route.id_fields:
            value = getattr(request, field)
            if len(value) > MAX_ID_LENGTH or not value.isprintable():
                raise WireError(field, f"may have at most {MAX_ID_LENGTH} characters, all printable")
            if value:
                report.ids[field] = value
        return request


class _Route:
    def __init__(self, method: MethodDescriptor, admit: Admission, reporter: Reporter) -> None:
        self.admit = admit
        self.reporter = reporter
        self.request_type: type[Message] = message_factory.GetMessageClass(method.input_type)
        fields = method.input_type.fields_by_name
        self.id_fields = [name for name in ("request_id", "game_id", "table_id", "player_id") if name in fields]


def _noted(report: Report, failure: ApiError) -> ApiError:
    report.code, report.reason = failure.code.name, reason_name(failure.reason)
    return failure


def _encoded(answer: _Answer) -> bytes:
    return answer if isinstance(answer, bytes) else answer.SerializeToString()


async def _abort(context: Context, error: ApiError) -> NoReturn:
    message = _shortened(error.message, _MAX_MESSAGE_BYTES)
    figures = {name: _shortened(value, _MAX_FIGURE_BYTES) for name, value in error.metadata.items()}
    # The stubs ask for a Metadata, but the compiled context takes only a tuple.
    trailers: Any = ((DETAILS_KEY, pack_details(error.reason, message, figures)),)
    await context.abort(error.code, message, trailers)


def _shortened(text: str, limit: int) -> str:
    return text.encode(errors="replace")[:limit].decode(errors="ignore")
