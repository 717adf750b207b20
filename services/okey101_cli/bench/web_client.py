"""Calls through the gateway, as a browser makes them."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Iterator
from typing import Any

import pyqwest
from connectrpc.client import ConnectClient
from connectrpc.compat import google_protobuf_binary_codec
from connectrpc.errors import ConnectError
from google.protobuf.message import Message

from okey101_gateway.proxy import EXPOSED, method_info

_METHODS = {method.input_type: method_info(method) for service in EXPOSED for method in service.methods}
_TIMEOUT_SECONDS = 60


class WebClient:
    """Connect over HTTP/1.1, where each stream has a connection of its own. A request's type selects the method."""

    def __init__(self, address: str) -> None:
        self._transport = pyqwest.HTTPTransport(enable_otel=False)
        self._client = ConnectClient(
            f"http://{address}",
            codec=google_protobuf_binary_codec(),
            send_compression=None,
            http_client=pyqwest.Client(self._transport),
        )

    async def call(self, request: Message, token: str = "") -> Any:
        """Returns the response of a unary call. Raises ConnectError or TimeoutError."""
        # The library's own timeout uses `wait_for`, which in Python 3.11 can lose a cancellation and hang the run.
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            with _keeping_cancellation():
                return await self._client.execute_unary(**_arguments(request, token))

    async def stream(self, request: Message, token: str) -> AsyncGenerator[Any, None]:
        """Yields the messages of a stream. Raises ConnectError."""
        responses: Any = self._client.execute_server_stream(**_arguments(request, token))
        with _keeping_cancellation():
            async with contextlib.aclosing(responses):
                async for response in responses:
                    yield response

    async def close(self) -> None:
        """Closes the connections."""
        await self._transport.aclose()


@contextlib.contextmanager
def _keeping_cancellation() -> Iterator[None]:
    """The Connect library turns a task's cancellation into a ConnectError, which would count as a failed call."""
    try:
        yield
    except ConnectError as error:
        if isinstance(error.__cause__, asyncio.CancelledError):
            raise error.__cause__ from None
        raise


def _arguments(request: Message, token: str) -> dict[str, Any]:
    headers = {"authorization": f"Bearer {token}"} if token else {}
    return {"request": request, "method": _METHODS[request.DESCRIPTOR], "headers": headers}  # type: ignore[index]
