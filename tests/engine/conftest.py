import asyncpg
import pytest


@pytest.fixture
async def engine(new_stack):
    """The engine alone: its bots fail, and its outbox keeps what it is given."""
    return await new_stack().start("engine")


@pytest.fixture
async def pair(new_stack):
    return await new_stack(replicas={"engine": 2}).start("engine")


@pytest.fixture
async def sql(database_url):
    connection = await asyncpg.connect(database_url, server_settings={"search_path": "engine"})
    yield connection
    await connection.close()
