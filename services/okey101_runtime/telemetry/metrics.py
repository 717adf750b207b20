"""Prometheus metrics. Each host has a registry of its own, so several can share a process."""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Callable, Collection
from importlib.metadata import version

import prometheus_client
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, Info, ProcessCollector

from okey101.wire.channels import host_port
from okey101_runtime.addresses import with_ipv6
from okey101_runtime.errors import StartupError

PREFIX = "okey101"
SECONDS_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)
_LAG_SAMPLE_SECONDS = 0.1

prometheus_client.disable_created_metrics()  # type: ignore[no-untyped-call]


class Metrics:
    """A registry, with the metrics that every process has.

    Label values come from our own code, never from a request.
    """

    def __init__(self, services: Collection[str]) -> None:
        self._registry = CollectorRegistry()
        self.port: int | None = None  # once it listens
        ProcessCollector(registry=self._registry)
        info = Info(PREFIX, "What this process runs.", registry=self._registry)
        info.info({"services": ",".join(services), "version": version("okey101")})
        self.ready = self.gauge("ready", "1 while the process reaches its database and is not stopping.")
        self.calls = self.counter("calls", "Calls and streams that have ended.", "rpc", "port", "code")
        self.call_seconds = self.histogram("call_seconds", "Time to answer a call that is no stream.", "rpc", "port")
        self.outbox_age = self.gauge(
            "outbox_age_seconds", "Age of the oldest undelivered fact; 0 if there is none.", "source", "destination"
        )
        self._lag = self.histogram("event_loop_lag_seconds", "How late a timer fires, sampled ten times a second.")

    def counter(self, name: str, meaning: str, *labels: str) -> Counter:
        """Registers a counter."""
        return Counter(name, meaning, labels, namespace=PREFIX, registry=self._registry)

    def gauge(self, name: str, meaning: str, *labels: str) -> Gauge:
        """Registers a gauge."""
        return Gauge(name, meaning, labels, namespace=PREFIX, registry=self._registry)

    def histogram(self, name: str, meaning: str, *labels: str) -> Histogram:
        """Registers a histogram of seconds."""
        return Histogram(name, meaning, labels, namespace=PREFIX, registry=self._registry, buckets=SECONDS_BUCKETS)

    def callback_gauge(self, name: str, meaning: str, read: Callable[[], float]) -> None:
        """A gauge that is read at each scrape, on another thread: `read` must not loop in Python over live state."""
        self.gauge(name, meaning).set_function(read)

    @contextlib.asynccontextmanager
    async def serving(self, host: str, port: int) -> AsyncIterator[None]:
        """Serves the metrics from a thread, so that a process whose event loop is overloaded can still report it."""
        try:
            server, _ = prometheus_client.start_http_server(port, with_ipv6(host), self._registry)
        except OSError:
            raise StartupError(f"cannot listen on {host_port(host, port)} for metrics: is the port in use?") from None
        self.port = server.server_port
        self._sample_lag_soon()
        try:
            yield
        finally:
            self._lag_timer.cancel()
            await asyncio.to_thread(server.shutdown)
            server.server_close()

    def _sample_lag_soon(self) -> None:
        due = time.monotonic() + _LAG_SAMPLE_SECONDS
        self._lag_timer = asyncio.get_running_loop().call_later(_LAG_SAMPLE_SECONDS, self._sample_lag, due)

    def _sample_lag(self, due: float) -> None:
        self._lag.observe(max(0.0, time.monotonic() - due))
        self._sample_lag_soon()
