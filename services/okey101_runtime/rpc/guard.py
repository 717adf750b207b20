"""What happens around every handler, once: tokens, limits, the mapping of errors, and the report.

Handlers are wrapped when they are mounted, not by gRPC interceptors, which would run their chain on every call.
A handler is `async def Name(self, request, call)`, or an async generator for a stream. It may answer with bytes that
are already encoded.
"""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, Any, NoReturn

import grpc
from google.protobuf import message_factory
from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import DecodeError, Message

from okey101.v1 import errors_pb2 as reasons
from okey101.wire.errors import DETAILS_KEY, WireError, pack_details, reason_name
from okey101_runtime.clock import Clock
from okey101_runtime.errors import ApiError, unavailable
from okey101_runtime.internal.facts_pb2 import Revocation
from okey101_runtime.jobs import Jobs
from okey101_runtime.rpc.calls import PLAYER_HEADER, Call, Context, address_limit_key
from okey101_runtime.rpc.errors import as_api_error
from okey101_runtime.rpc.limits import FloodDelay, OpenStreams, RateLimit
from okey101_runtime.rpc.revocations import Revocations
from okey101_runtime.rpc.tokens import AccessTokens, check_secret, token_expired
from okey101_runtime.settings import HostSettings, listed_secrets, named_keys
from okey101_runtime.telemetry.call_reports import CallReport, CallReporter
from okey101_runtime.telemetry.metrics import Metrics
from okey101_runtime.telemetry.tracing import TRACE_HEADER

if TYPE_CHECKING:
    from okey101_runtime.telemetry.otlp import Tracer

MAX_ID_LENGTH = 64
# Reading this much of a request can cost as much as a whole ordinary one, so it counts as one more.
_BYTES_PER_REQUEST = 1024
# An error travels in trailers, which clients drop above 8 KiB.
_MAX_MESSAGE_BYTES = 1000
_MAX_FIGURE_BYTES = 200
_GRACE_CHECK_SECONDS = 1.0

# Lets a call in, and says who makes it, or raises ApiError.
Authenticator = Callable[[Call], None]
_Answer = Message | bytes


class CallHooks:
    """Steps around a handler, which do nothing. Those of a subclass may fail the call by raising ApiError."""

    def before(self, call: Call, method: str) -> None:
        """Runs once a call is let in."""

    def after(self, call: Call, method: str) -> None:
        """Runs once a unary call has succeeded, before its answer is sent."""


class Guard:
    """Wraps handlers with authentication, rate limits, the mapping of errors and the call's report."""

    def __init__(
        self, settings: HostSettings, clock: Clock, jobs: Jobs, metrics: Metrics, tracer: "Tracer | None"
    ) -> None:
        self.tokens = AccessTokens(named_keys(settings.token_keys))
        self.revocations = Revocations(clock)
        # Says whether a token that expired at the given time is still accepted. A service may replace it.
        self.accepts_expired_token: Callable[[float], Awaitable[bool]] = _accept_no_expired_token
        self.rate_limit = RateLimit(settings.requests_per_second, settings.request_burst, clock)
        self.address_limit = RateLimit(settings.address_requests_per_second, settings.address_request_burst, clock)
        self.flood_delay = FloodDelay()
        self.hooks = CallHooks()
        self.streams = OpenStreams(settings.max_streams_per_player)
        metrics.callback_gauge("streams", "Open gRPC streams, forwarded ones included.", self.streams.__len__)
        self._metrics = metrics
        self._tracer = tracer
        self._settings = settings
        self._clock = clock
        self._jobs = jobs
        self._callers: dict[str, float] = {}
        self._service_tokens = listed_secrets(settings.service_token)
        self._proxies: Sequence[Any] = settings.trusted_proxies
        self._stopping: ApiError | None = None

    def authenticate_player(self, call: Call) -> None:
        """Requires a player's access token that is not revoked."""
        call.claims = claims = self.tokens.read(call.bearer_token())
        call.player_id = claims.player_id
        if refusal := self.revocations.refusal(claims):
            raise refusal

    def authenticate_service(self, call: Call) -> None:
        """Requires the service token. The call may name a player for whom it is made."""
        check_secret(call.bearer_token(), self._service_tokens)
        call.internal = True
        call.player_id = call.headers.get(PLAYER_HEADER, "")

    def allow_anyone(self, call: Call) -> None:
        """Requires nothing, for the calls that sign in."""

    def revoke(self, revocation: Revocation) -> None:
        """Refuses the tokens that it covers from now on, and ends their streams."""
        self.revocations.add(revocation)
        for call in self.streams.of_player(revocation.player_id):
            if call.claims and (refusal := self.revocations.refusal(call.claims)):
                call.end(refusal)

    def pop_recent_callers(self) -> dict[str, float]:
        """The players who made a call or closed a stream since this was last asked, each with the latest time."""
        callers, self._callers = self._callers, {}
        return callers

    def stop_streams(self) -> None:
        """Ends every stream with UNAVAILABLE, and refuses new ones."""
        self._stopping = unavailable("this replica is stopping: resume at another")
        self.streams.end_all(self._stopping)

    def wrap(
        self, method: MethodDescriptor, handler: Any, authenticate: Authenticator, cost: int, port: str
    ) -> "grpc.RpcMethodHandler[bytes, Any]":
        """Returns the gRPC handler of one method."""
        route = _Route(method, authenticate, cost, CallReporter(method, port, self._metrics, self._tracer))

        async def serve(encoded: bytes, context: Context) -> bytes | None:
            return await self._serve(route, handler, encoded, context)

        return (grpc.unary_stream_rpc_method_handler if route.is_stream else grpc.unary_unary_rpc_method_handler)(serve)

    async def _serve(self, route: "_Route", handler: Any, encoded: bytes, context: Context) -> bytes | None:
        call = Call(context, self._proxies)
        report = CallReport(route.reporter, call.headers.get(TRACE_HEADER))
        try:
            request, answer = await self._accept(route, call, encoded, report), None
            self.hooks.before(call, route.name)
            if route.is_stream:
                await self._write_stream(call, handler(request, call), context)
            else:
                answer = _encoded(await handler(request, call))
                self.hooks.after(call, route.name)
            report.code = "OK"
            return answer
        except asyncio.CancelledError:
            if call.end_error is None:
                raise
            failure = _record_failure(report, call.end_error)
        except Exception as error:
            if route.is_stream and isinstance(error, grpc.aio.BaseError | asyncio.InvalidStateError):
                return None  # A write failed, because the reader has gone.
            failure = _record_failure(report, as_api_error(error))
        finally:
            report.end()
        await self.flood_delay.apply(failure, len(encoded or b""))
        return await _abort(context, failure)

    async def _write_stream(self, call: Call, answers: AsyncGenerator[_Answer, None], context: Context) -> None:
        if self._stopping:
            raise self._stopping
        claims = call.claims
        expiry = claims and self._clock.call_at(
            claims.expires, lambda: self._jobs.spawn(self._end_at_expiry(call, claims.expires))
        )
        self.streams.add(call)
        try:
            async with contextlib.aclosing(answers):
                begun = False
                async for answer in answers:
                    if not begun:
                        await call.send_headers()
                        begun = True
                    if call.end_error:  # Ended meanwhile, or the handler swallowed its cancellation.
                        raise call.end_error
                    await context.write(_encoded(answer))
        finally:
            self.streams.remove(call)
            if expiry:
                expiry.cancel()
                self._callers[call.player_id] = self._clock.now()

    async def _end_at_expiry(self, call: Call, expired: float) -> None:
        try:
            while await self.accepts_expired_token(expired) and call in self.streams.of_player(call.player_id):  # noqa: ASYNC110
                await asyncio.sleep(_GRACE_CHECK_SECONDS)
        finally:
            if call in self.streams.of_player(call.player_id):
                call.end(token_expired())

    async def _authenticate(self, route: "_Route", call: Call) -> None:
        route.authenticate(call)
        if call.claims:
            now = self._clock.now()
            if call.claims.expires <= now:
                if not await self.accepts_expired_token(call.claims.expires):
                    raise token_expired()
                route.authenticate(call)  # It may have been revoked during that wait.
            self._callers[call.player_id] = now
        if route.cost and call.player_id:
            self.rate_limit.take_or_raise(call.player_id, route.cost)
        elif route.cost and not call.internal:
            self.address_limit.take_or_raise(address_limit_key(call.address()), route.cost)

    async def _accept(self, route: "_Route", call: Call, encoded: bytes | None, report: CallReport) -> Message:
        report.bind_trace()
        try:
            await self._authenticate(route, call)
        finally:
            report.add_ids(caller=call.player_id)  # also of a player who is over the rate limit
        if encoded is None:
            raise ApiError(reasons.ERROR_REASON_MALFORMED_REQUEST, "the call came without a request")
        limit = self._settings.max_request_bytes
        if len(encoded) > limit and not call.internal:
            message = f"the request has {len(encoded)} bytes; the limit is {limit}"
            raise ApiError(reasons.ERROR_REASON_REQUEST_TOO_LARGE, message, limit=limit, have=len(encoded))
        if len(encoded) >= _BYTES_PER_REQUEST and call.player_id and not call.internal:
            self.rate_limit.add_cost(call.player_id, len(encoded) // _BYTES_PER_REQUEST)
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
                report.add_ids(**{field: value})
        return request


class _Route:
    """What is worked out once for a method."""

    def __init__(
        self, method: MethodDescriptor, authenticate: Authenticator, cost: int, reporter: CallReporter
    ) -> None:
        self.name = method.name
        self.authenticate = authenticate
        self.cost = cost
        self.is_stream = method.server_streaming
        self.reporter = reporter
        self.request_type: type[Message] = message_factory.GetMessageClass(method.input_type)
        fields = method.input_type.fields_by_name
        self.id_fields = [name for name in ("request_id", "game_id", "table_id", "player_id") if name in fields]


async def _accept_no_expired_token(expired: float) -> bool:
    return False


def _record_failure(report: CallReport, failure: ApiError) -> ApiError:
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
