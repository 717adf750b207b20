import pytest


@pytest.fixture
async def engine(new_stack):
    """The engine alone: its bots fail, and its outbox keeps what it is given."""
    return await new_stack().start("engine")
