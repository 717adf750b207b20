"""A failover cuts every connection, at any point of a statement."""

import contextlib
import itertools
import types

import pytest

from okey101_runtime.db.errors import DatabaseUnavailable
from okey101_runtime.db.pool import Database
from okey101_runtime.settings import DatabaseSettings

# The driver prepares this, looks up the array's type, and runs it. It waits for the server at each step.
QUERY = "SELECT cardinality($1::bigint[])", [4, 5]


@pytest.fixture
async def open_database(database_url):
    with contextlib.ExitStack() as cleanup:

        async def make():
            await (database := Database("public", DatabaseSettings(database_url=database_url))).open()
            cleanup.callback(database.close)
            return database

        yield make


@types.coroutine
def cut_after_wait(number, coroutine, cut):
    """Runs the coroutine, and calls `cut` after its Nth wait. Returns False if the coroutine ended earlier."""
    waits = 0
    for waits, future in enumerate(coroutine.__await__(), 1):
        with contextlib.suppress(Exception):  # The coroutine reads the error from the future.
            yield future
        if waits == number:
            cut()
    return waits >= number


async def in_pool(database):
    assert await database.fetchval(*QUERY) == 2


async def in_transaction(database):
    async with database.transaction() as connection:
        assert await connection.fetchval(*QUERY) == 2


async def on_dedicated_connection(database):
    assert await database.dedicated().fetch(*QUERY) == [(2,)]


@pytest.mark.parametrize("run", [in_pool, in_transaction, on_dedicated_connection])
async def test_a_statement_whose_connection_is_cut_between_two_steps_is_an_outage(open_database, run):
    outages = 0
    for number in itertools.count(1):
        database = await open_database()
        try:
            if not await cut_after_wait(number, run(database), database.close):
                break
        except DatabaseUnavailable:
            outages += 1
        database.close()
    assert outages >= 2


async def test_a_mistake_of_our_own_in_a_transaction_is_not_an_outage(open_database):
    with pytest.raises(AttributeError):
        async with (await open_database()).transaction() as connection:
            (await connection.fetchrow("SELECT WHERE false")).keys()
