import pytest

from tests.support.raw_api import RawApi


@pytest.fixture
def new_api(new_stack):
    """The services named, with two lobby and two rating replicas."""

    async def make(*names):
        return RawApi(await new_stack(replicas={"lobby": 2, "rating": 2}).start(*names))

    return make


@pytest.fixture
async def api(new_api):
    """Without the bot service, whose workers are slow to start: a test in which a bot moves starts it."""
    return await new_api("lobby", "engine", "rating")
