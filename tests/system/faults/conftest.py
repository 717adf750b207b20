import pytest


@pytest.fixture
async def engine(new_stack):
    """The engine alone, with its default lease, which these tests are about."""
    return await new_stack(lease_seconds=3).start("engine")
