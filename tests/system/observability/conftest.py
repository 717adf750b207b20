import os

import pytest

from tests.system.observability.collector import collecting


@pytest.fixture
def collector(monkeypatch):
    """Where the spans go, of this process and of those that it starts."""
    for name in [name for name in os.environ if name.startswith("OTEL_")]:
        monkeypatch.delenv(name)
    with collecting() as collector:
        monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", collector.endpoints["http/protobuf"])
        monkeypatch.setenv("OTEL_BSP_SCHEDULE_DELAY", "50")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield collector
