"""A game session: a player's calls and a game's updates on one connection, whatever carries it.

Each call runs the same handler, behind the same guard, as the gRPC call of its name.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Any

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.engine_pb2 import GameSessionRequest, GameSessionResponse
from okey101_engine.api.handlers import ENGINE_SERVICE
from okey101_engine.batches import Batches
from okey101_runtime.errors import ApiError
from okey101_runtime.jobs import Jobs
from okey101_runtime.rpc.calls import Call
from okey101_runtime.rpc.guard import Guard, Route, decoded, record_failure
from okey101_runtime.rpc.sessions import (
    MAX_WAITING_CALLS,
    Link,
    error_response,
    start_first_message_deadline,
    too_many_calls,
)
from okey101_runtime.rpc.tokens import token_invalid
from okey101_runtime.telemetry.call_reports import CallReport
from okey101_runtime.telemetry.tracing import TRACE_HEADER

SESSION_METHOD = ENGINE_SERVICE.methods_by_name["GameSession"]
# Offers to have the session opened again, with these messages, at the engine with this id. Returns if it is to stay.
Redirect = Callable[[str, Sequence[bytes]], Awaitable[None]]


class Sessions:
    """Opens sessions, and holds what they share."""

    def __init__(self, routes: Mapping[str, Route], guard: Guard, jobs: Jobs, batches: Batches) -> None:
        self.batches = batches
        self.guard = guard
        self.jobs = jobs
        self.reporter = guard.reporter(SESSION_METHOD, "public")
        by_type = {route.request_type.DESCRIPTOR: route for route in routes.values()}
        kinds = GameSessionRequest.DESCRIPTOR.oneofs_by_name["kind"].fields
        self.routes = {kind.name: by_type[kind.message_type] for kind in kinds if kind.message_type}

    def open(self, link: Link, headers: Mapping[str, Any], redirect: Redirect | None = None) -> "Session":
        """Returns a new session, which waits for a token unless the headers have one."""
        session = Session(self, link, headers.get(TRACE_HEADER), redirect)
        session.start(headers.get("authorization"))
        return session


class Session:
    """Takes encoded requests, and sends encoded responses through its link."""

    def __init__(self, shared: Sessions, link: Link, traceparent: str | None, redirect: Redirect | None) -> None:
        self._shared = shared
        self._link = link
        self._redirect = redirect
        self._report = CallReport(shared.reporter, traceparent)
        self._deadline: asyncio.TimerHandle | None = None
        self._signed_in: _SignedIn | None = None
        self._watch: Call | None = None
        self._last: asyncio.Task[None] | None = None  # what the next request must wait for
        self._calls = 0  # that have yet to end
        self._input_ended = self._closed = False

    def start(self, authorization: str | None) -> None:
        """Signs in with that header, or else starts the deadline for the first message."""
        if authorization is None:
            self._deadline = start_first_message_deadline(self)
        else:
            self._last = self._shared.jobs.spawn(self._sign_in(authorization, 0))

    def receive(self, message: bytes) -> None:
        """Takes a request. One that is too large or malformed, or is one too many, ends the session."""
        if self._closed:
            return
        try:
            self._shared.guard.check_size(len(message))
            if self._calls >= MAX_WAITING_CALLS:
                raise too_many_calls()
        except ApiError as error:
            self.close(error)
            return
        self._calls += 1
        self._shared.batches.run_in_next(partial(self._start_call, message))

    def end_input(self) -> None:
        """Closes the session once its calls have ended."""
        self._input_ended = True
        self._close_if_done()

    def close(self, error: ApiError | None = None) -> None:
        """Ends the session. Calls that are under way run on, but are not answered."""
        if self._closed:
            return
        self._closed = True
        if self._deadline:
            self._deadline.cancel()
        self._stop_watching()
        if self._signed_in:
            self._signed_in.release()
        self._link.close(error)
        if error:
            record_failure(self._report, error)
        self._report.end()

    def _start_call(self, message: bytes) -> None:
        try:
            request = decoded(GameSessionRequest, message)
        except ApiError as error:
            self.close(error)
        else:
            self._last = self._shared.jobs.spawn(self._handle(request, len(message), self._last))

    async def _handle(self, request: GameSessionRequest, size: int, previous: "asyncio.Task[None] | None") -> None:
        if previous and not previous.done():
            await asyncio.wait([previous])
        kind, jobs = request.WhichOneof("kind") or "", self._shared.jobs
        if kind == "access_token":
            await self._sign_in(f"Bearer {request.access_token}", request.call_id)
        elif self._signed_in is None:
            self.close(ApiError(reasons.ERROR_REASON_TOKEN_MISSING, "send access_token first"))
        elif not self._closed:
            call = Call(self._signed_in.headers)
            if kind == "watch":
                self._stop_watching()
                self._watch, call.link = call, self._link
                if self._redirect:
                    call.before_forwarding = partial(self._offer_redirect, self._redirect, request)
                call.task = jobs.spawn_long_running(self._serve(kind, call, request, size))
                call.task.add_done_callback(self._count_call_ended)
                return
            if kind == "get_hints":  # A long search must not hold up the calls behind it.
                jobs.spawn(self._serve(kind, call, request, size)).add_done_callback(self._count_call_ended)
                return
            await self._serve(kind, call, request, size)
        self._count_call_ended()

    async def _serve(self, kind: str, call: Call, request: GameSessionRequest, size: int) -> None:
        guard, route = self._shared.guard, self._shared.routes.get(kind)
        try:
            if route is None:
                await guard.admit(call, guard.authenticate_player, 1)
                raise ApiError(
                    reasons.ERROR_REASON_MALFORMED_REQUEST, "the request is of no kind that this server knows"
                )
            answer = await guard.run(route, call, getattr(request, kind), size)
            if kind != "watch" or call is self._watch:
                self._answer(kind, request.call_id, answer or b"")
        except ApiError as error:
            if route is None:
                await guard.flood_delay.apply(error, size)
            if not self._closed and (kind != "watch" or call is self._watch):
                self._link.send(error_response(error, kind or "unknown", request.call_id))

    async def _offer_redirect(self, redirect: Redirect, watch: GameSessionRequest, engine_id: str) -> None:
        if self._signed_in and self._calls == 1:  # Another call's answer would be lost.
            sign_in = GameSessionRequest(access_token=self._signed_in.bearer_token())
            await redirect(engine_id, [sign_in.SerializeToString(), watch.SerializeToString()])

    def _stop_watching(self) -> None:
        watch, self._watch = self._watch, None
        if watch:
            watch.link = None
            if watch.task:
                watch.task.cancel()

    async def _sign_in(self, authorization: str, call_id: int) -> None:
        guard, earlier, signed_in = self._shared.guard, self._signed_in, _SignedIn(authorization, self)
        try:
            await guard.admit(signed_in, guard.authenticate_player, 1)
            if earlier and earlier.player_id != signed_in.player_id:
                raise token_invalid()
            if self._closed:
                return
            if earlier:
                earlier.release()
            signed_in.hold_open(guard)
            self._signed_in = signed_in
            self._report.ids["caller"] = signed_in.player_id
            if not earlier:
                guard.hooks.before(signed_in, SESSION_METHOD.name)
        except ApiError as error:
            await guard.flood_delay.apply(error, len(authorization))
            self.close(error)
            return
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
        self._answer("access_token", call_id, b"")

    def _answer(self, kind: str, call_id: int, answer: bytes) -> None:
        if call_id and not self._closed:
            response = GameSessionResponse(call_id=call_id)
            getattr(response, kind).MergeFromString(answer)
            self._link.send(response.SerializeToString())

    def _count_call_ended(self, _: object = None) -> None:
        self._calls -= 1
        self._close_if_done()

    def _close_if_done(self) -> None:
        if self._input_ended and not self._calls and not self._closed:
            self._report.code = "OK"
            self.close()


class _SignedIn(Call):
    """The session under one token, as the guard sees it: an open stream. Ending that ends the session."""

    __slots__ = ("_held", "_session")

    def __init__(self, authorization: str, session: Session) -> None:
        super().__init__({"authorization": authorization})
        self._session = session
        self._held: contextlib.AbstractContextManager[None] | None = None

    def hold_open(self, guard: Guard) -> None:
        held = guard.holding_open(self)
        held.__enter__()
        self._held = held

    def release(self) -> None:
        held, self._held = self._held, None
        if held:
            held.__exit__(None, None, None)

    def end(self, error: ApiError) -> None:
        self._session.close(error)
