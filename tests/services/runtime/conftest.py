import pytest

from tests.support.stacks import Stack
from tests.support.stub_service import StubService


@pytest.fixture
async def new_stub_service():
    """Starts a service that has no database."""
    stacks = []

    async def start(**settings):
        stacks.append(Stack(None, **settings))
        return await StubService().start(stacks[-1])

    yield start
    for stack in stacks:
        await stack.close()


@pytest.fixture
async def service(new_stub_service):
    return await new_stub_service()


@pytest.fixture
def database_url(empty_database_url):
    """These tests bring schemas of their own."""
    return empty_database_url
