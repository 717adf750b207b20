"""The pytest fixtures. Tests that use `okey` are async, and run by pytest-asyncio."""

from collections.abc import AsyncIterator, Iterator

import pytest
import pytest_asyncio

from okey101.testing.sandbox import Sandbox
from okey101.testing.servers import Server, running_server


@pytest.fixture(scope="session")
def okey101_server() -> Iterator[Server]:
    """One server in test mode for the whole run. Override it to change settings, or to use one that already runs."""
    with running_server() as server:
        yield server


@pytest_asyncio.fixture
async def okey(okey101_server: Server) -> AsyncIterator[Sandbox]:
    """A sandbox on that server. Its players leave their tables after the test."""
    async with Sandbox(okey101_server) as sandbox:
        yield sandbox
