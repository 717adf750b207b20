"""The public methods, and the two ways to call them: gRPC and the gateway."""

import contextlib
from typing import Any

from google.protobuf.descriptor import MethodDescriptor
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from okey101.v1 import studio_pb2
from okey101.wire.channels import open_channel
from okey101_cli.bench.transports import GatewayTransport, GrpcTransport, TransportKind
from okey101_cli.bench.web_client import WebClient
from okey101_gateway.proxy import EXPOSED
from okey101_runtime.ids import new_id
from tests.support.processes import Deployment

SERVED_BY = EXPOSED | {studio_pb2.DESCRIPTOR.services_by_name["StudioService"]: "lobby"}
METHODS = {method.name: method for service in SERVED_BY for method in service.methods}
_TIMEOUT_SECONDS = 60


def build_request(name: str, fields: dict[str, Any]) -> Message:
    """Returns a method's request, with the request id and the reason that it may need."""
    # A session is timed up to the first update of its `watch`.
    descriptor = METHODS["WatchGame" if name == "GameSession" else name].input_type
    usual = {"request_id": new_id("request"), "reason": "benchmark"}
    usual = {field: value for field, value in usual.items() if field in descriptor.fields_by_name}
    return GetMessageClass(descriptor)(**usual | fields)


async def _first(stream: Any) -> Any:
    async with contextlib.aclosing(stream):
        return await anext(stream)


class Grpc:
    def __init__(self, deployment: Deployment) -> None:
        self._channels = {name: open_channel(deployment.address(name)) for name in set(SERVED_BY.values())}
        self._sessions = GrpcTransport(deployment.address("engine"), TransportKind.SESSION)

    async def send(self, method: MethodDescriptor, request: Any, token: str) -> Any:
        """Returns the response, or the first message of a stream."""
        if method.client_streaming:
            return await _first(self._sessions.player(token).watch(request))
        channel = self._channels[SERVED_BY[method.containing_service]]
        open_call = channel.unary_stream if method.server_streaming else channel.unary_unary
        call = open_call(f"/{method.containing_service.full_name}/{method.name}")(
            request.SerializeToString(),
            metadata=[("authorization", f"Bearer {token}")] if token else [],
            timeout=_TIMEOUT_SECONDS,
        )
        try:
            return GetMessageClass(method.output_type).FromString(
                await (call.read() if method.server_streaming else call)
            )
        finally:
            call.cancel()

    async def close(self) -> None:
        for connection in (*self._channels.values(), self._sessions):
            await connection.close()


class Gateway:
    def __init__(self, address: str) -> None:
        self._client = WebClient(address)
        self._sessions = GatewayTransport(address, TransportKind.SOCKET)

    async def send(self, method: MethodDescriptor, request: Any, token: str) -> Any:
        """Returns the response, or the first message of a stream."""
        if method.client_streaming:
            return await _first(self._sessions.player(token).watch(request))
        if method.server_streaming:
            return await _first(self._client.stream(request, token))
        return await self._client.call(request, token)

    async def close(self) -> None:
        await self._client.close()
        await self._sessions.close()
