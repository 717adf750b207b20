"""What happens around every handler, once: tokens, limits, the mapping of errors, and the report.

It knows no transport, so a call in a session is checked as a gRPC call is.
A handler is `async def Name(self, request, call)`. It may answer with bytes that are already encoded. A stream's
handler returns an async generator of its messages, or sends them itself with `call.send`.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from google.protobuf import message_factory
from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import DecodeError, Message

from okey101.v1 import errors_pb2 as reasons
from okey101.wire.errors import WireError, reason_name
from okey101_runtime.clock import Clock
from okey101_runtime.errors import ApiError
from okey101_runtime.internal.facts_pb2 import Revocation
from okey101_runtime.jobs import Jobs
from okey101_runtime.rpc.calls import PLAYER_HEADER, Call, address_limit_key
from okey101_runtime.rpc.errors import as_api_error
from okey101_runtime.rpc.limits import FloodDelay, OpenStreams, RateLimit
from okey101_runtime.rpc.revocations import Revocations
from okey101_runtime.rpc.sessions import replica_stopping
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
_GRACE_CHECK_SECONDS = 1.0

# Lets a call in, and says who makes it, or raises ApiError. One that needs the database is a coroutine function.
Authenticator = Callable[[Call], Awaitable[None] | None]
Answer = Message | bytes
# Is given what a stream's handler returns, and runs the stream to its end.
StreamWriter = Callable[[Any], Awaitable[None]]
AnyMessage = TypeVar("AnyMessage", bound=Message)


class Route:
    """One method on one port: its handler, and all that is worked out once for it."""

    def __init__(
        self, method: MethodDescriptor, handler: Any, authenticate: Authenticator, cost: int, reporter: CallReporter
    ) -> None:
        self.name = method.name
        self.handler = handler
        self.authenticate = authenticate
        self.cost = cost
        self.is_stream = method.server_streaming
        self.reporter = reporter
        self.request_type: type[Message] = message_factory.GetMessageClass(method.input_type)
        fields = method.input_type.fields_by_name
        self.id_fields = [name for name in ("request_id", "game_id", "table_id", "player_id") if name in fields]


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
        metrics.callback_gauge("streams", "Open streams and sessions, forwarded ones included.", self.streams.__len__)
        self._metrics = metrics
        self._tracer = tracer
        self._settings = settings
        self._clock = clock
        self._jobs = jobs
        self._callers: dict[str, float] = {}
        self._closers: set[str] = set()
        self._service_tokens = listed_secrets(settings.service_token)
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

    def pop_recent_callers(self) -> tuple[dict[str, float], set[str]]:
        """Returns the players who made a call or closed a stream since this was last asked, each with the latest time.

        It also returns those of them whose latest act was to close their last stream.
        """
        callers, closers, self._callers, self._closers = self._callers, self._closers, {}, set()
        return callers, {player_id for player_id in closers if not self.streams.of_player(player_id)}

    def stop_streams(self) -> None:
        """Ends every stream with UNAVAILABLE, and refuses new ones."""
        self._stopping = replica_stopping()
        self.streams.end_all(self._stopping)

    def route(self, method: MethodDescriptor, handler: Any, authenticate: Authenticator, cost: int, port: str) -> Route:
        """Returns what `run` needs to serve one method on one port."""
        return Route(method, handler, authenticate, cost, self.reporter(method, port))

    def reporter(self, method: MethodDescriptor, port: str) -> CallReporter:
        """Returns the reporter of one method's calls on one port."""
        return CallReporter(method, port, self._metrics, self._tracer)

    async def run(
        self, route: Route, call: Call, request: Message | bytes | None, size: int, write: StreamWriter | None = None
    ) -> bytes | None:
        """Serves a call, whose request has `size` bytes. Returns its answer, or None at the end of a stream.

        Raises ApiError. The running task must serve no other call, because its log lines get this one's ids.
        """
        report = CallReport(route.reporter, call.headers.get(TRACE_HEADER))
        try:
            accepted, answer = await self._accept(route, call, request, size, report), None
            self.hooks.before(call, route.name)
            if route.is_stream:
                stream = route.handler(accepted, call)
                await (write(stream) if write else stream)
            else:
                answer = encoded(await route.handler(accepted, call))
                self.hooks.after(call, route.name)
            report.code = "OK"
            return answer
        except asyncio.CancelledError:
            if call.end_error is None:
                raise
            failure = record_failure(report, call.end_error)
        except Exception as error:
            failure = record_failure(report, as_api_error(error))
        finally:
            report.end(timed=not call.is_long_poll)
        await self.flood_delay.apply(failure, size)
        raise failure

    @contextlib.contextmanager
    def holding_open(self, call: Call) -> Iterator[None]:
        """Counts the call as an open stream, which ends with its token, its sign-in or this replica."""
        if self._stopping:
            raise self._stopping
        claims = call.claims
        expiry = claims and self._clock.call_at(
            claims.expires, lambda: self._jobs.spawn(self._end_at_expiry(call, claims.expires))
        )
        self.streams.add(call)
        try:
            yield
        finally:
            self.streams.remove(call)
            if expiry:
                expiry.cancel()
                self._callers[call.player_id] = self._clock.now()
                self._closers.add(call.player_id)

    async def _end_at_expiry(self, call: Call, expired: float) -> None:
        def is_open() -> bool:
            return call in self.streams.of_player(call.player_id)

        try:
            while await self.accepts_expired_token(expired) and is_open():  # noqa: ASYNC110
                await asyncio.sleep(_GRACE_CHECK_SECONDS)
        finally:
            if is_open():
                call.end(token_expired())

    async def admit(self, call: Call, authenticate: Authenticator, cost: int) -> None:
        """Checks who makes the call, and counts it as `cost` requests. Raises ApiError."""
        if lookup := authenticate(call):
            await lookup
        if call.claims:
            now = self._clock.now()
            if call.claims.expires <= now:
                if not await self.accepts_expired_token(call.claims.expires):
                    raise token_expired()
                authenticate(call)  # It may have been revoked during that wait.
            self._callers[call.player_id] = now
            self._closers.discard(call.player_id)
        if cost and call.player_id:
            self.rate_limit.take_or_raise(call.player_id, cost)
        elif cost and not call.internal:
            self.address_limit.take_or_raise(address_limit_key(call.address()), cost)

    def check_size(self, size: int) -> None:
        """Raises REQUEST_TOO_LARGE if a public request may not have that many bytes."""
        if size > (limit := self._settings.max_request_bytes):
            message = f"the request has {size} bytes; the limit is {limit}"
            raise ApiError(reasons.ERROR_REASON_REQUEST_TOO_LARGE, message, limit=limit, have=size)

    async def _accept(
        self, route: Route, call: Call, request: Message | bytes | None, size: int, report: CallReport
    ) -> Message:
        report.bind()
        try:
            await self.admit(call, route.authenticate, route.cost)
        finally:
            report.ids["caller"] = call.player_id  # also of a player who is over the rate limit
        if request is None:
            raise ApiError(reasons.ERROR_REASON_MALFORMED_REQUEST, "the call came without a request")
        if size >= _BYTES_PER_REQUEST and not call.internal:
            self.check_size(size)
            if call.player_id:
                self.rate_limit.add_cost(call.player_id, size // _BYTES_PER_REQUEST)
        if isinstance(request, bytes):
            request = decoded(route.request_type, request)
        for field in route.id_fields:
            if value := getattr(request, field):
                if len(value) > MAX_ID_LENGTH or not value.isprintable():
                    raise WireError(field, f"may have at most {MAX_ID_LENGTH} characters, all printable")
                report.ids[field] = value
        return request


async def _accept_no_expired_token(expired: float) -> bool:
    return False


def record_failure(report: CallReport, failure: ApiError) -> ApiError:
    """Puts a failure in the call's report, and returns it."""
    report.code, report.reason = failure.code.name, reason_name(failure.reason)
    return failure


def encoded(answer: Answer) -> bytes:
    """Returns a handler's answer as bytes."""
    return answer if isinstance(answer, bytes) else answer.SerializeToString()


def decoded(request_type: type[AnyMessage], request: bytes) -> AnyMessage:
    """Returns the message. Raises MALFORMED_REQUEST."""
    try:
        return request_type.FromString(request)
    except DecodeError:
        message = "the request is not a message of this call's type"
        raise ApiError(reasons.ERROR_REASON_MALFORMED_REQUEST, message) from None
