"""Serves a call here if this replica owns its game, and forwards it to the owner if not."""

import contextlib
import functools
import time
from collections.abc import Awaitable, Callable, Iterator
from typing import Any, Protocol, TypeAlias, TypeVar

import grpc
from google.protobuf.descriptor import ServiceDescriptor
from google.protobuf.message import Message

from okey101_engine.cluster.ownership import Ownership
from okey101_engine.cluster.replicas import FORWARDED_HEADER, RemoteReplica, Replicas
from okey101_engine.live.game import Game
from okey101_runtime.errors import ApiError
from okey101_runtime.rpc.calls import Call
from okey101_runtime.rpc.limits import RateLimit
from okey101_runtime.rpc.peers import DEFAULT_TIMEOUT_SECONDS

# A forwarded stream ends sooner, with its caller's token. This is set only so that every call has a deadline.
_STREAM_SECONDS = 24 * 3600.0
# The extra rate-limit cost of loading an ended game, which each call does. Each of its rounds costs one more.
_ENDED_GAME_COST = 8
_RawCall: TypeAlias = "grpc.aio.UnaryUnaryMultiCallable[bytes, bytes]"


class GameRequest(Protocol):
    """Any request that names a game."""

    game_id: str

    def SerializeToString(self) -> bytes:
        """Encodes it."""


class Router:
    """Finds the games of one gRPC service's calls, and forwards the calls for other replicas' games."""

    def __init__(
        self, service: ServiceDescriptor, ownership: Ownership, replicas: Replicas, rate_limit: RateLimit
    ) -> None:
        self._service_name = service.full_name
        self._ownership = ownership
        self._replicas = replicas
        self._rate_limit = rate_limit

    async def find(self, game_id: str, call: Call) -> Game | RemoteReplica:
        """Returns the game if this replica can serve the call, and else the game's owner."""
        found = await self._ownership.find(game_id, may_forward=may_forward(call))
        if call.player_id and isinstance(found, Game) and found.state.is_over:
            self._rate_limit.add_cost(call.player_id, _ENDED_GAME_COST + found.state.round_number)
        return found

    async def forward(self, owner: RemoteReplica, method: str, request: GameRequest, call: Call) -> bytes:
        """Returns the owner's answer, still encoded."""
        timeout = min(call.time_remaining() or DEFAULT_TIMEOUT_SECONDS, DEFAULT_TIMEOUT_SECONDS)
        with self._forwarding(owner, request.game_id):
            send: _RawCall = owner.channel().unary_unary(f"/{self._service_name}/{method}")
            return await owner.peer.call(send, request.SerializeToString(), timeout=timeout, player_id=call.player_id)

    async def forward_stream(self, owner: RemoteReplica, method: str, request: GameRequest, call: Call) -> None:
        """Sends the owner's messages on, still encoded."""
        with self._forwarding(owner, request.game_id):
            send: Any = owner.channel().unary_stream(f"/{self._service_name}/{method}")
            encoded = request.SerializeToString()
            answers = owner.peer.stream(send, encoded, timeout=_STREAM_SECONDS, player_id=call.player_id)
            async with contextlib.aclosing(answers):
                async for answer in answers:
                    owner.heard_at = time.monotonic()
                    await call.wait_for_room()
                    call.send(answer)

    @contextlib.contextmanager
    def _forwarding(self, owner: RemoteReplica, game_id: str) -> Iterator[None]:
        owner.forwards += 1
        try:
            yield
        except ApiError as error:
            if not error.is_refusal:
                owner.has_failed = True
                self._replicas.forget(game_id)
            raise
        finally:
            owner.forwards -= 1


class _HasRouter(Protocol):
    """Handlers that `at_owner` can decorate."""

    router: Router


Handlers = TypeVar("Handlers", bound=_HasRouter)
Request = TypeVar("Request", bound=GameRequest)


def at_owner(
    handler: Callable[[Handlers, Request, Call, Game], Awaitable[Message | bytes]],
) -> Callable[[Handlers, Request, Call], Awaitable[Message | bytes]]:
    """Decorates a handler so that it runs on the game's owner, and is given the game."""

    @functools.wraps(handler)
    async def route(self: Handlers, request: Request, call: Call) -> Message | bytes:
        found = await self.router.find(request.game_id, call)
        if isinstance(found, RemoteReplica):
            return await self.router.forward(found, handler.__name__, request, call)
        found.check_not_hidden(call.player_id)
        return await handler(self, request, call, found)

    return route


def may_forward(call: Call) -> bool:
    """Whether the call has yet to be forwarded. It is forwarded once at most, or it could go round in circles."""
    return not (call.internal and FORWARDED_HEADER in call.headers)
