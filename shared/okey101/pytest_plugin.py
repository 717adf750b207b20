"""The fixtures of `okey101.testing`. pytest loads this wherever the SDK is installed, so its imports are late."""

from collections.abc import AsyncIterator, Iterator
from typing import TYPE_CHECKING

import pytest

try:
    from pytest_asyncio import fixture as async_fixture
except ImportError:  # A project that does not use these fixtures need not have it.
    from pytest import fixture as async_fixture  # type: ignore[no-redef]

if TYPE_CHECKING:
    from okey101.testing import Sandbox, Server


@pytest.fixture(scope="session")
def okey101_server() -> Iterator["Server"]:
    """One server in test mode for the whole run. Override it to change settings, or to use one that already runs."""
    from okey101.testing import running_server

    with running_server() as server:
        yield server


@async_fixture
async def okey(okey101_server: "Server") -> AsyncIterator["Sandbox"]:
    """A sandbox on that server. Its players leave their tables after the test."""
    from okey101.testing import Sandbox

    async with Sandbox(okey101_server) as sandbox:
        yield sandbox
