import contextlib

import pytest

from okey101.client import Studio
from tests.studio.offices import KEY, Office


@pytest.fixture
async def new_office(new_stack):
    """Two lobby replicas, the other services named, and a studio."""
    async with contextlib.AsyncExitStack() as cleanup:

        async def make(*others, **settings):
            stack = new_stack(replicas={"lobby": 2}, **{"studio_keys": KEY, "sweep_enabled": False} | settings)
            await stack.start(*others, "lobby")
            studio = await cleanup.enter_async_context(Studio(stack.address("lobby"), key=KEY, actor="Deniz"))
            return Office(stack, studio)

        yield make


@pytest.fixture
async def office(new_office):
    return await new_office("engine", "rating")


@pytest.fixture
async def lobby(new_office):
    """The lobby alone."""
    return await new_office()
