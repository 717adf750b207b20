"""The two ways from a player to the engine: gRPC, and the gateway."""

import contextlib
from collections.abc import AsyncGenerator
from typing import Any

import grpc
import pyqwest
from connectrpc.client import ConnectClient
from connectrpc.compat import google_protobuf_binary_codec
from connectrpc.errors import ConnectError

from okey101.v1 import engine_pb2
from okey101.v1.engine_pb2 import PlayRequest, PlayResponse, WatchGameRequest, WatchGameResponse
from okey101.wire.channels import open_channel
from okey101_gateway.proxy import method_info

FAILURES = (grpc.aio.AioRpcError, ConnectError)
_METHODS = engine_pb2.DESCRIPTOR.services_by_name["EngineService"].methods_by_name
_TIMEOUT_SECONDS = 60


class GrpcTransport:
    """One connection. It builds only the two methods that it needs, since there may be thousands."""

    def __init__(self, address: str) -> None:
        self._channel = open_channel(address)
        path = "/okey101.v1.EngineService/"
        self._play = self._channel.unary_unary(path + "Play", PlayRequest.SerializeToString, PlayResponse.FromString)
        self._watch = self._channel.unary_stream(
            path + "WatchGame", WatchGameRequest.SerializeToString, WatchGameResponse.FromString
        )

    async def play(self, request: PlayRequest, bearer: str) -> PlayResponse:
        """Makes a move."""
        return await self._play(request, metadata=(("authorization", bearer),), timeout=_TIMEOUT_SECONDS)

    async def watch(self, request: WatchGameRequest, bearer: str) -> AsyncGenerator[WatchGameResponse, None]:
        """Yields a game's updates."""
        call = self._watch(request, metadata=(("authorization", bearer),))
        try:
            async for response in call:
                yield response
        finally:
            call.cancel()

    async def close(self) -> None:
        """Closes the connection."""
        await self._channel.close()


class GatewayTransport:
    """Connect over HTTP/1.1, so each stream has a connection of its own, as in a browser."""

    def __init__(self, address: str) -> None:
        self._transport = pyqwest.HTTPTransport(enable_otel=False)
        self._client = ConnectClient(
            f"http://{address}",
            codec=google_protobuf_binary_codec(),
            send_compression=None,
            http_client=pyqwest.Client(self._transport),
        )
        self._play, self._watch = method_info(_METHODS["Play"]), method_info(_METHODS["WatchGame"])

    async def play(self, request: PlayRequest, bearer: str) -> PlayResponse:
        """Makes a move."""
        response: PlayResponse = await self._client.execute_unary(
            request=request, method=self._play, headers={"authorization": bearer}, timeout_ms=_TIMEOUT_SECONDS * 1000
        )
        return response

    async def watch(self, request: WatchGameRequest, bearer: str) -> AsyncGenerator[WatchGameResponse, None]:
        """Yields a game's updates."""
        responses: Any = self._client.execute_server_stream(
            request=request, method=self._watch, headers={"authorization": bearer}
        )
        async with contextlib.aclosing(responses):
            async for response in responses:
                yield response

    async def close(self) -> None:
        """Closes the connections."""
        await self._transport.aclose()


Transport = GrpcTransport | GatewayTransport
