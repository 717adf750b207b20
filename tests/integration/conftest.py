import pytest

from tests.lobby.people import Town


@pytest.fixture
def new_town(new_stack):
    """The services named, with two lobby and two rating replicas."""

    async def make(*names):
        return Town(await new_stack(replicas={"lobby": 2, "rating": 2}).start(*names))

    return make


@pytest.fixture
async def town(new_town):
    """Without the bot service, whose workers are slow to start: a test in which a bot moves starts it."""
    return await new_town("lobby", "engine", "rating")
