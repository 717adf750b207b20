"""What the runtime knows of traces. OpenTelemetry itself is imported only if they are turned on."""

from collections.abc import Collection, Mapping
from contextvars import ContextVar
from typing import Protocol

from okey101_runtime.settings import HostSettings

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


def open_tracer(settings: HostSettings, services: Collection[str]) -> Tracer | None:
    if not settings.tracing:
        return None
    from okey101_runtime.telemetry.otlp import OtlpTracer

    return OtlpTracer(services)
