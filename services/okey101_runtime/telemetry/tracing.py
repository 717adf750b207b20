"""What the runtime needs of a tracer. It does not import OpenTelemetry, which `otlp` does if tracing is on."""

from collections.abc import Mapping
from contextvars import ContextVar
from typing import Protocol

TRACE_HEADER = "traceparent"
Headers = tuple[tuple[str, str], ...]
# What a call to another service sends, to become a child of the call being served.
trace_headers: ContextVar[Headers] = ContextVar("trace_headers", default=())


class Span(Protocol):
    trace_id: str
    headers: Headers

    def end(self, code: str, reason: str | None, ids: Mapping[str, str]) -> None: ...


class Tracer(Protocol):
    def begin(self, rpc: str, port: str, traceparent: str | None) -> Span: ...

    async def close(self) -> None: ...
