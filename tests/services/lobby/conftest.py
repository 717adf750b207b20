import pytest

from tests.support.raw_api import RawApi


@pytest.fixture
def new_api(new_stack):
    """Two lobby replicas, and the other services named."""

    async def make(*others, **settings):
        return RawApi(await new_stack(replicas={"lobby": 2}, **settings).start(*others, "lobby"))

    return make


@pytest.fixture
async def api(new_api):
    return await new_api("engine", "rating")


@pytest.fixture
async def lobby(new_api):
    """The lobby alone."""
    return await new_api()


@pytest.fixture
async def api_without_snapshots(new_stack):
    """The engine's snapshots never arrive: it sends them to the bot service's port, where nothing listens."""
    stack = new_stack(replicas={"lobby": 2})
    await stack.start("engine", lobby_address=stack.address("bot", internal=True))
    return RawApi(await stack.start("rating", "lobby"))
