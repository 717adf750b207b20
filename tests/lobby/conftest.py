import pytest

from tests.lobby.people import Town


@pytest.fixture
def new_town(new_stack):
    """Two lobby replicas, and the other services named."""

    async def make(*others, **settings):
        return Town(await new_stack(replicas={"lobby": 2}, **settings).start(*others, "lobby"))

    return make


@pytest.fixture
async def town(new_town):
    return await new_town("engine", "rating")


@pytest.fixture
async def lobby(new_town):
    """The lobby alone."""
    return await new_town()


@pytest.fixture
async def deaf_town(new_stack):
    """The engine's snapshots never arrive: it sends them to the bot service's port, where nothing listens."""
    stack = new_stack(replicas={"lobby": 2})
    await stack.start("engine", lobby_address=stack.address("bot", internal=True))
    return Town(await stack.start("rating", "lobby"))
