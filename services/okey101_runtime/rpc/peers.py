"""Calls to other services: each with a deadline and, if one is given, the service token."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Iterator, Sequence
from typing import TypeVar

import grpc

from okey101.v1 import errors_pb2 as reasons
from okey101.wire.channels import is_cancelled_by_channel, open_channel
from okey101_runtime.errors import ApiError, unavailable
from okey101_runtime.internal.facts_pb2 import EncodedFacts
from okey101_runtime.rpc.calls import PLAYER_HEADER
from okey101_runtime.rpc.errors import from_peer
from okey101_runtime.telemetry.tracing import Headers, trace_headers

Request = TypeVar("Request")
Response = TypeVar("Response")
DEFAULT_TIMEOUT_SECONDS = 5.0
_MAX_BATCH_BYTES = 1_000_000  # under the 1 MiB that a server receives


class Peer:
    """A connection to another service. Build stubs on `channel`, and call their methods through `call` or `stream`."""

    def __init__(self, name: str, address: str, token: str | None, headers: Headers = ()) -> None:
        self.name = name
        self.channel = open_channel(address)
        self._headers = (("authorization", f"Bearer {token}"), *headers) if token else headers

    async def call(
        self,
        method: "grpc.aio.UnaryUnaryMultiCallable[Request, Response]",
        request: Request,
        *,
        timeout: float = DEFAULT_TIMEOUT_SECONDS,
        player_id: str = "",
    ) -> Response:
        """Makes a call, and returns its answer. Raises ApiError."""
        with self._translating_errors():
            return await method(request, timeout=timeout, metadata=self._metadata(player_id))

    async def stream(
        self,
        method: "grpc.aio.UnaryStreamMultiCallable[Request, Response]",
        request: Request,
        *,
        timeout: float,
        player_id: str = "",
    ) -> AsyncGenerator[Response, None]:
        """Yields a stream's messages. Raises ApiError."""
        with self._translating_errors():
            call = method(request, timeout=timeout, metadata=self._metadata(player_id))
            try:
                async for response in call:
                    yield response
            finally:
                call.cancel()

    async def deliver(self, facts: Sequence[bytes]) -> None:
        """Sends encoded facts to the service's inbox. Every inbox is named after its service, and has one field."""
        request = EncodedFacts(facts=facts).SerializeToString()
        if len(request) > _MAX_BATCH_BYTES:
            raise ApiError(reasons.ERROR_REASON_REQUEST_TOO_LARGE, f"it has more than {_MAX_BATCH_BYTES} bytes")
        path = f"/okey101.internal.v1.{self.name.title()}InboxService/DeliverTo{self.name.title()}"
        await self.call(self.channel.unary_unary(path), request)

    async def close(self) -> None:
        """Closes the connection, which ends its calls."""
        await self.channel.close()

    def _metadata(self, player_id: str) -> tuple[tuple[str, str], ...]:
        headers = self._headers + trace_headers.get()
        return (*headers, (PLAYER_HEADER, player_id)) if player_id else headers

    @contextlib.contextmanager
    def _translating_errors(self) -> Iterator[None]:
        try:
            yield
        except grpc.aio.AioRpcError as error:
            raise from_peer(error, self.name) from None
        except (grpc.aio.UsageError, asyncio.CancelledError):
            if not is_cancelled_by_channel():
                raise
            raise unavailable(f"the {self.name} service went away") from None
