"""The ways from a player to the engine: single calls or a session, over gRPC or through the gateway."""

import asyncio
import itertools
from collections.abc import AsyncGenerator, Awaitable, Callable
from enum import StrEnum
from typing import Any, Protocol

import grpc
from connectrpc.errors import ConnectError
from google.protobuf.message import Message
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from okey101.v1.engine_pb2 import GameSessionRequest, GameSessionResponse, WatchGameRequest, WatchGameResponse
from okey101.wire.channels import open_channel
from okey101_cli.bench.web_client import WebClient
from okey101_gateway.sockets import SESSION_PATH

_TIMEOUT_SECONDS = 60


class TransportKind(StrEnum):
    """How players reach the engine."""

    CALLS = "calls"
    SESSION = "session"
    SOCKET = "socket"


class Refused(Exception):
    """A session's call failed."""


FAILURES = (grpc.aio.AioRpcError, ConnectError, WebSocketException, OSError, Refused)  # OSError includes timeouts.
Responses = AsyncGenerator[WatchGameResponse | GameSessionResponse, None]


class Player(Protocol):
    """One player's way to one game."""

    def watch(self, request: WatchGameRequest) -> Responses:
        """Yields the game's updates. No call can be made before the first."""

    async def call(self, kind: str, request: Message) -> None:
        """Makes a call, such as `play`. A move in a session is only sent, because its update is its answer."""


class Transport(Protocol):
    """A connection that players may share."""

    def player(self, token: str) -> Player:
        """Returns the way of the player with that access token."""

    async def close(self) -> None:
        """Closes it."""


class GrpcTransport:
    """One gRPC connection, for single calls or for sessions."""

    def __init__(self, address: str, kind: TransportKind = TransportKind.CALLS) -> None:
        self._channel = open_channel(address)
        self._kind = kind

    def player(self, token: str) -> Player:
        """Returns the way of the player with that access token."""
        return (_GrpcCalls if self._kind is TransportKind.CALLS else _GrpcSession)(self._channel, token)

    async def close(self) -> None:
        """Closes the connection."""
        await self._channel.close()


class GatewayTransport:
    """HTTP/1.1, where each stream or WebSocket has a connection of its own, as in a browser."""

    def __init__(self, address: str, kind: TransportKind) -> None:
        self._address = address
        self._kind = kind
        self._client = WebClient(address)

    def player(self, token: str) -> Player:
        """Returns the way of the player with that access token."""
        return (
            _ConnectCalls(self._client, token) if self._kind is TransportKind.CALLS else _Socket(self._address, token)
        )

    async def close(self) -> None:
        """Closes the connections."""
        await self._client.close()


class _GrpcCalls:
    def __init__(self, channel: grpc.aio.Channel, token: str) -> None:
        self._channel = channel
        self._metadata = (("authorization", f"Bearer {token}"),)

    async def watch(self, request: WatchGameRequest) -> Responses:
        method: Any = self._channel.unary_stream("/okey101.v1.EngineService/WatchGame")
        call = method(request.SerializeToString(), metadata=self._metadata)
        try:
            async for response in call:
                yield WatchGameResponse.FromString(response)
        finally:
            call.cancel()

    async def call(self, kind: str, request: Message) -> None:
        method: Any = self._channel.unary_unary(f"/okey101.v1.EngineService/{_method_name(request)}")
        await method(request.SerializeToString(), metadata=self._metadata, timeout=_TIMEOUT_SECONDS)


class _ConnectCalls:
    def __init__(self, client: WebClient, token: str) -> None:
        self._client = client
        self._token = token

    def watch(self, request: WatchGameRequest) -> Responses:
        return self._client.stream(request, self._token)

    async def call(self, kind: str, request: Message) -> None:
        await self._client.call(request, self._token)


class _Session:
    """What a session is over either transport."""

    def __init__(self, token: str) -> None:
        self._token = token
        self._call_ids = itertools.count(1)
        self._answers: dict[int, asyncio.Future[GameSessionResponse]] = {}
        self._writing = asyncio.Lock()

    async def call(self, kind: str, request: Message) -> None:
        call_id = 0 if kind == "play" else next(self._call_ids)
        if call_id:
            self._answers[call_id] = answer = asyncio.get_running_loop().create_future()
        await self._send(call_id=call_id, **{kind: request})
        if call_id and (response := await asyncio.wait_for(answer, _TIMEOUT_SECONDS)).HasField("error"):
            raise Refused(response.error.reason)

    async def _responses(
        self, request: WatchGameRequest, write: Callable[[bytes], Awaitable[None]], read: Callable[[], Awaitable[Any]]
    ) -> Responses:
        self._write = write
        await self._send(access_token=self._token)
        await self._send(watch=request)
        while isinstance(data := await read(), bytes):
            response = GameSessionResponse.FromString(data)
            if not response.call_id:
                yield response
            elif not (answer := self._answers.pop(response.call_id)).done():
                answer.set_result(response)

    async def _send(self, **fields: Any) -> None:
        async with self._writing:
            await self._write(GameSessionRequest(**fields).SerializeToString())


class _GrpcSession(_Session):
    def __init__(self, channel: grpc.aio.Channel, token: str) -> None:
        super().__init__(token)
        self._channel = channel

    async def watch(self, request: WatchGameRequest) -> Responses:
        call: Any = self._channel.stream_stream(SESSION_PATH)()
        try:
            async for response in self._responses(request, call.write, call.read):
                yield response
        finally:
            call.cancel()


class _Socket(_Session):
    def __init__(self, address: str, token: str) -> None:
        super().__init__(token)
        self._url = f"ws://{address}{SESSION_PATH}"

    async def watch(self, request: WatchGameRequest) -> Responses:
        async with connect(self._url, compression=None, ping_interval=None, proxy=None) as socket:
            async for response in self._responses(request, socket.send, socket.recv):
                yield response


def _method_name(request: Message) -> str:
    return request.DESCRIPTOR.name.removesuffix("Request")
