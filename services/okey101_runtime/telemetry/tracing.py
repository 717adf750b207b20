"""The headers that carry a trace. OpenTelemetry itself, in `otlp`, is imported only if tracing is on."""

from contextvars import ContextVar

TRACE_HEADER = "traceparent"
Headers = tuple[tuple[str, str], ...]
# What a call to another service sends, to become a child of the call being served.
trace_headers: ContextVar[Headers] = ContextVar("trace_headers", default=())
