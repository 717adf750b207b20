"""What the runtime needs of a tracer. It does not import OpenTelemetry, which `otlp` does if tracing is on."""

from collections.abc import Mapping
from contextvars import ContextVar
from typing import Protocol

TRACE_HEADER = "traceparent"
Headers = tuple[tuple[str, str], ...]
# What a call to another service sends, to become a child of the call being served.
trace_headers: ContextVar[Headers] = ContextVar("trace_headers", default=())


class Span(Protocol):
    """One call in a trace. `headers` make another call its child."""

    trace_id: str
    headers: Headers

    def end(self, code: str, reason: str | None, ids: Mapping[str, str]) -> None:
        """Ends it, with the call's outcome."""


class Tracer(Protocol):
    """Makes spans, and exports them."""

    def begin(self, rpc: str, port: str, traceparent: str | None) -> Span:
        """Starts a call's span, as a child of `traceparent` if there is one."""

    async def close(self) -> None:
        """Sends the last spans."""
