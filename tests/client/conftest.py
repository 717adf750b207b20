import contextlib

import pytest

from okey101.client import Client
from tests.client.playing import fix_deals


@pytest.fixture
async def connect(monkeypatch):
    """`connect(stack)` makes a client that is closed after the test; `engine=` or `lobby=` sends it another way."""
    fix_deals(monkeypatch)
    async with contextlib.AsyncExitStack() as cleanup:

        def make(stack, lobby=None, **options):
            addresses = {"engine": stack.address("engine"), "rating": stack.address("rating")}
            client = Client(lobby or stack.address("lobby"), **addresses | options)
            cleanup.push_async_callback(client.close)
            return client

        yield make


@pytest.fixture
def guest(connect):
    """`await guest(stack)` is such a client, signed in."""

    async def make(stack, name="", **options):
        client = connect(stack, **options)
        await client.sign_in_as_guest(name)
        return client

    return make
