import pytest

from tests.support.rating_api import Ratings


@pytest.fixture
def new_ratings(new_stack):
    async def start(**settings):
        return Ratings(await new_stack(replicas={"rating": 2}, **settings).start("rating"))

    return start


@pytest.fixture
async def ratings(new_ratings):
    started = await new_ratings()
    yield started
    await started.check_books()
