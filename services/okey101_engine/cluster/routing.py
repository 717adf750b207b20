"""Serves a call here if this replica owns its game, and forwards it to the owner if not."""

import contextlib
import functools
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from typing import Any, Protocol, TypeVar

from google.protobuf.message import Message

from okey101_engine.cluster.ownership import Ownership
from okey101_engine.cluster.replicas import RemoteReplica
from okey101_engine.live.game import Game
from okey101_engine.storage.game_store import GameStore
from okey101_runtime.errors import ApiError
from okey101_runtime.host import Host
from okey101_runtime.rpc.calls import Call
from okey101_runtime.rpc.peers import DEFAULT_TIMEOUT_SECONDS

# Stands in for the player on a forwarded call that the lobby made, since a player is what marks a call as forwarded.
_NO_PLAYER = "-"
# A forwarded stream ends sooner with its caller's token; this only keeps the promise that every call has a deadline.
_STREAM_SECONDS = 24 * 3600.0
# An ended game is read from the database for each call, which is worth this many more requests, and one a round.
_ENDED_GAME_COST = 8


class _AboutAGame(Protocol):
    game_id: str

    def SerializeToString(self) -> bytes: ...


class RoutingHandlers:
    """The base of handlers that use `at_owner`."""

    service_name: str

    def __init__(self, ownership: Ownership, store: GameStore, host: Host) -> None:
        self._ownership = ownership
        self._store = store
        self._clock = host.clock
        self._rate_limit = host.guard.rate_limit

    async def _find(self, game_id: str, call: Call) -> Game | RemoteReplica:
        for_player = call.player_id not in ("", _NO_PLAYER)
        found = await self._ownership.find(game_id, may_forward=may_forward(call))
        if for_player and isinstance(found, Game) and found.state.is_over:
            self._rate_limit.charge(call.player_id, _ENDED_GAME_COST + found.state.round_number)
        return found

    async def _forward(self, owner: RemoteReplica, method: str, request: _AboutAGame, call: Call) -> bytes:
        """The owner's answer, still encoded."""
        timeout = min(call.time_remaining() or DEFAULT_TIMEOUT_SECONDS, DEFAULT_TIMEOUT_SECONDS)
        with self._forgetting_owner_on_failure(request.game_id):
            send = owner.unary(f"/{self.service_name}/{method}")
            player_id = call.player_id or _NO_PLAYER
            return await owner.peer.call(send, request.SerializeToString(), timeout=timeout, player_id=player_id)

    async def _forward_stream(
        self, owner: RemoteReplica, method: str, request: _AboutAGame, call: Call
    ) -> AsyncGenerator[bytes, None]:
        with self._forgetting_owner_on_failure(request.game_id):
            send = owner.streaming(f"/{self.service_name}/{method}")
            encoded = request.SerializeToString()
            answers = owner.peer.stream(send, encoded, timeout=_STREAM_SECONDS, player_id=call.player_id)
            async with contextlib.aclosing(answers):
                async for answer in answers:
                    yield answer

    @contextlib.contextmanager
    def _forgetting_owner_on_failure(self, game_id: str) -> Iterator[None]:
        """After a failure, the next call looks the owner up again."""
        try:
            yield
        except ApiError as error:
            if not error.is_refusal:
                self._ownership.replicas.forget(game_id)
            raise


Handlers = TypeVar("Handlers", bound=RoutingHandlers)
Request = TypeVar("Request", bound=_AboutAGame)
_Handler = Callable[[Handlers, Request, Call], Awaitable[Any]]


def at_owner(
    handler: Callable[[Handlers, Request, Call, Game], Awaitable[Message | bytes]],
) -> _Handler[Handlers, Request]:
    """Turns a handler that is given its game into one that finds it."""

    @functools.wraps(handler)
    async def route(self: Handlers, request: Request, call: Call) -> Message | bytes:
        found = await self._find(request.game_id, call)
        if isinstance(found, RemoteReplica):
            return await self._forward(found, handler.__name__, request, call)
        return await handler(self, request, call, found)

    return route


def may_forward(call: Call) -> bool:
    """A call is forwarded once at most, so that stale knowledge cannot send it round in circles."""
    return not (call.internal and call.player_id)
