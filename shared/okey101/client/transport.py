"""Calls and streams that carry a token and a deadline, and are retried while the server is away."""

import asyncio
import contextlib
import re
import time
import uuid
from collections.abc import AsyncGenerator, Callable, Iterator
from typing import Any, NamedTuple, Self, TypeVar, cast

import grpc
from google.protobuf.message import Message
from google.protobuf.timestamp_pb2 import Timestamp

from okey101.client.errors import (
    AuthenticationError,
    ClosedError,
    Okey101Error,
    RefusedError,
    TransportError,
    from_rpc_error,
)
from okey101.client.retries import Backoff, is_retryable
from okey101.client.server_clock import ServerClock
from okey101.v1 import accounts_pb2, accounts_pb2_grpc, engine_pb2_grpc, lobby_pb2_grpc, rating_pb2_grpc
from okey101.wire.channels import is_cancelled_by_channel, open_channel
from okey101.wire.keepalive import HEARTBEAT_SECONDS

Request = TypeVar("Request", bound=Message)
Response = TypeVar("Response")

SILENCE_SECONDS = 2 * HEARTBEAT_SECONDS + 1
# How often the age of the access token is checked, and so the least time between two renewals.
RENEWAL_CHECK_SECONDS = 10.0
# The server's default. It is assumed until a stream has told the server's time.
_USUAL_TOKEN_SECONDS = 900.0

SignedIn = (
    accounts_pb2.SignInAsGuestResponse
    | accounts_pb2.RegisterResponse
    | accounts_pb2.SignInResponse
    | accounts_pb2.ResetPasswordResponse
)
TokenResponse = SignedIn | accounts_pb2.RefreshTokenResponse


class Addresses(NamedTuple):
    """Where each service is."""

    lobby: str
    engine: str
    rating: str


class RetryPolicy(NamedTuple):
    """How long calls are tried, in seconds."""

    timeout: float
    """The deadline of each try."""
    retry_for: float
    """How long a call is retried, once a server has answered this client."""
    connect_for: float
    """How long a call is retried while no server has ever answered."""
    retry_game_for: float | None = None
    """If set, it replaces `retry_for` for a game's stream and moves."""


class Transport:
    """The channels, the stubs and the tokens that a client's handles share."""

    def __init__(self, addresses: Addresses, credentials: grpc.ChannelCredentials | None, policy: RetryPolicy) -> None:
        for address in addresses:
            check_address(address)
        self._channels = {address: open_channel(address, credentials) for address in dict.fromkeys(addresses)}
        self.policy = policy
        self._refreshing = asyncio.Lock()
        self._renewal: asyncio.Task[None] | None = None
        self._answered = False
        self._closed = False
        self.clock = ServerClock()
        self.access_token = ""
        self.refresh_token = ""
        self.allow_chosen_deals = False
        self.device_name = ""
        self.client_version = ""
        self.player: accounts_pb2.Player | None = None
        self.accounts = accounts_pb2_grpc.AccountServiceStub(self._channels[addresses.lobby])
        self.lobby = lobby_pb2_grpc.LobbyServiceStub(self._channels[addresses.lobby])
        self.engine = engine_pb2_grpc.EngineServiceStub(self._channels[addresses.engine])
        self.rating = rating_pb2_grpc.RatingServiceStub(self._channels[addresses.rating])

    async def close(self) -> None:
        """Closes the channels. Calls then raise ClosedError."""
        self._closed = True
        self._stop_renewal()
        for channel in self._channels.values():
            await channel.close()

    def store_tokens(self, tokens: TokenResponse, refresh_token: str) -> None:
        """Uses these tokens from now on, and renews the access token before it expires."""
        self.clear_tokens()
        self.player, self.access_token, self.refresh_token = tokens.player, tokens.access_token, refresh_token
        self._renewal = asyncio.create_task(self._renew_early(tokens))

    def clear_tokens(self) -> None:
        """Forgets who is signed in."""
        self._stop_renewal()
        self.player, self.access_token, self.refresh_token = None, "", ""

    def signed_in_player(self) -> accounts_pb2.Player:
        """Returns who is signed in. Raises AuthenticationError if nobody is."""
        if self.player is None:
            raise AuthenticationError(grpc.StatusCode.UNAUTHENTICATED, "TOKEN_MISSING", "sign in first")
        return self.player

    async def call(
        self,
        method: "grpc.aio.UnaryUnaryMultiCallable[Request, Response]",
        request: Request,
        *,
        authenticated: bool = True,
        timeout: float | None = None,
        retry_for: float | None = None,
    ) -> Response:
        """Makes a call, with one request id for all its tries. Raises Okey101Error."""
        if getattr(request, "request_id", None) == "":
            request = with_fields(request, request_id=uuid.uuid4().hex)
        if hasattr(request, "device_name"):
            request = with_fields(request, device_name=self.device_name, client_version=self.client_version)
        backoff = Backoff()
        while True:
            token = self._token() if authenticated else ""
            try:
                with self._translating_errors():
                    response = await method(request, timeout=timeout or self.policy.timeout, metadata=_bearer(token))
            except Okey101Error as error:
                await self._recover(error, token, backoff, retry_for)
            else:
                self._answered = True
                return response

    async def stream(
        self,
        method: "grpc.aio.UnaryStreamMultiCallable[Request, Response]",
        resume: Callable[[], Request],
        *,
        clock: ServerClock | None = None,
        retry_for: float | None = None,
    ) -> AsyncGenerator[Response, None]:
        """Yields until the server ends the stream with OK. `resume` makes the request, anew after each break.

        The server times in the stream go to the transport's own clock, and also to `clock`.
        """
        backoff = Backoff()
        while True:
            token = self._token()
            observers = [each.observer() for each in (self.clock, clock) if each]
            try:
                with self._translating_errors():
                    call = method(resume(), metadata=_bearer(token))
                try:
                    while (response := await self._read(call)) is not None:
                        backoff, self._answered = Backoff(), True
                        if (server_time := _server_time(response)) is not None:
                            for observe in observers:
                                observe(server_time)
                        yield response
                    return
                finally:
                    call.cancel()
            except Okey101Error as error:
                await self._recover(error, token, backoff, retry_for)

    async def refresh(self, refresh_token: str) -> accounts_pb2.RefreshTokenResponse:
        """Returns a new access token."""
        request = accounts_pb2.RefreshTokenRequest(refresh_token=refresh_token)
        return await self.call(self.accounts.RefreshToken, request, authenticated=False)

    async def _read(self, call: "grpc.aio.UnaryStreamCall[Request, Response]") -> Response | None:
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                with self._translating_errors():
                    response = await call.read()
        except TimeoutError:
            raise TransportError("the stream has fallen silent") from None
        return None if response is grpc.aio.EOF else cast(Response, response)

    def _token(self) -> str:
        self.signed_in_player()
        return self.access_token

    async def _recover(self, error: Okey101Error, token: str, backoff: Backoff, retry_for: float | None = None) -> None:
        """Refreshes the token or pauses, so that the caller can try again. Raises if the error is final."""
        if isinstance(error, RefusedError):
            self._answered, error.after_retry = True, backoff.has_gone_unanswered
        else:
            backoff.has_gone_unanswered = True
        # A token also turns invalid when the server retires its signing key. A refresh fixes that too.
        outdated = isinstance(error, AuthenticationError) and (
            error.reason == "TOKEN_EXPIRED" or (error.reason == "TOKEN_INVALID" and not backoff.has_refreshed)
        )
        retry_for = self.policy.retry_for if retry_for is None else retry_for
        if token and outdated:
            try:
                await self._refresh_if_current(token)
            except TransportError:
                # The refresh gives up after the usual time. A game's stream or move goes on trying for longer.
                if retry_for <= self.policy.retry_for:
                    raise
            else:
                if not backoff.has_refreshed:
                    backoff.has_refreshed = True
                    return
        elif not is_retryable(error):
            raise error
        if not await backoff.pause(error, retry_for if self._answered else min(retry_for, self.policy.connect_for)):
            if isinstance(error, TransportError):
                raise TransportError(f"no answer from {' or '.join(self._channels)}: {error}") from None
            raise error

    async def _renew_early(self, tokens: TokenResponse) -> None:
        """Renews the token at half its life, so that a game goes on even if the lobby is down when it would expire."""
        received_at = time.monotonic()
        while self.access_token == tokens.access_token:
            # Not one long sleep: the server's time may be learned later, and timers stop while a device sleeps.
            await asyncio.sleep(RENEWAL_CHECK_SECONDS)
            age = time.monotonic() - received_at
            left = self.clock.seconds_until(tokens.expire_time) if self.clock.is_known else _USUAL_TOKEN_SECONDS - age
            try:
                if left <= age + RENEWAL_CHECK_SECONDS:
                    await self._refresh_if_current(tokens.access_token)
            except TransportError:
                continue
            except Okey101Error:
                return  # The call that meets the expired token will raise the error.

    def _stop_renewal(self) -> None:
        if self._renewal is not None and self._renewal is not asyncio.current_task():
            self._renewal.cancel()

    async def _refresh_if_current(self, token: str) -> None:
        async with self._refreshing:
            if self.access_token == token:
                fresh = await self.refresh(self.refresh_token)
                if self.access_token == token:  # The player has not signed out or changed meanwhile.
                    self.store_tokens(fresh, self.refresh_token)

    @contextlib.contextmanager
    def _translating_errors(self) -> Iterator[None]:
        try:
            if not self._closed:
                yield
                return
        except grpc.aio.AioRpcError as error:
            if not self._closed:
                raise from_rpc_error(error) from None
        except asyncio.CancelledError:
            if not (self._closed and is_cancelled_by_channel()):
                raise
        raise ClosedError("the client is closed")


class Connected:
    """The base of `Client` and `Studio`: an async context manager that closes its transport."""

    def __init__(self, transport: Transport) -> None:
        self._transport = transport

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Ends all calls and streams. A player stays signed in, and keeps their seat."""
        await self._transport.close()


def check_address(address: str) -> None:
    """Raises ValueError unless a list with commas is all IPv4:PORT. gRPC would take it for one unknown name."""
    if "," in address and not all(re.fullmatch(r"(\d+\.){3}\d+:\d+", part) for part in address.split(",")):
        raise ValueError(f"write several addresses as IPv4:PORT with commas, or use one name for all: not {address!r}")


def with_fields(request: Request, **fields: object) -> Request:
    """Returns a copy of the request, with those of `fields` that it leaves unset."""
    changed = type(request)(**fields)
    changed.MergeFrom(request)
    return changed


def _server_time(response: Any) -> Timestamp | None:
    """Returns the time in a stream's heartbeat or in a game's update, or None for any other message."""
    view = getattr(getattr(response, "update", None), "view", None)
    stamp: Timestamp = response.heartbeat if view is None or response.HasField("heartbeat") else view.server_time
    return stamp if stamp.seconds else None


def _bearer(token: str) -> tuple[tuple[str, str], ...]:
    return (("authorization", f"Bearer {token}"),) if token else ()
