import contextlib

import pytest

from tests.support.stacks import Stack
from tests.system.databases.servers import open_folder


@pytest.fixture
def folder():
    with open_folder() as it:
        yield it


@pytest.fixture
async def cleanup(folder, processes):
    async with contextlib.AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def stack_on(cleanup):
    """`stack_on(url)` is a stack with the default number of connections and the default lease."""

    def make(url, **settings):
        stack = Stack(url, **{"database_connections": None, "lease_seconds": 3} | settings)
        cleanup.push_async_callback(stack.close)
        return stack

    return make
