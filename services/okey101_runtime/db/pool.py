"""A service's pool of connections to its own schema."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Iterable
from typing import TYPE_CHECKING, Any, NoReturn

import asyncpg

from okey101_runtime.db.errors import detecting_outages
from okey101_runtime.settings import DatabaseSettings

if TYPE_CHECKING:
    from asyncpg.pool import PoolConnectionProxy

    Connection = asyncpg.Connection[asyncpg.Record] | PoolConnectionProxy[asyncpg.Record]
else:
    Connection = asyncpg.Connection

_LISTENER_CHECK_SECONDS = 2.0
# A session inherits its settings from its role, database or server. A commit must be on disk before it is
# acknowledged, and a frozen process must not keep its locks. Where the inherited setting is stricter, it is kept.
_TIGHTEN_SESSION = """
    SELECT set_config(name, CASE name
        WHEN 'synchronous_commit' THEN coalesce(nullif(setting, 'off'), 'on')
        ELSE least(nullif(setting::integer, 0), 5000)::text
    END, false)
    FROM pg_settings WHERE name IN ('synchronous_commit', 'idle_in_transaction_session_timeout')
"""


async def connect(
    schema: str, settings: DatabaseSettings, command_timeout: float | None = None, **session: str
) -> "asyncpg.Connection[Any]":
    """Returns a connection outside any pool, with those settings for its session. The caller closes it."""
    options = _connection_options(schema, settings, **session)
    connection: asyncpg.Connection[Any] = await asyncpg.connect(**options, command_timeout=command_timeout)
    try:
        await _tighten_session(connection)
    except BaseException:
        connection.terminate()
        raise
    return connection


async def _tighten_session(connection: Connection) -> None:
    await connection.execute(_TIGHTEN_SESSION)


def _connection_options(schema: str, settings: DatabaseSettings, **session: str) -> dict[str, Any]:
    return {
        "dsn": settings.url,
        "timeout": settings.database_timeout_seconds,
        "server_settings": {
            "search_path": schema,
            "jit": "off",  # Our statements are short, and compiling one takes longer than running it.
            "application_name": f"okey101-{schema}",
            # We take locks, and rely on the next statement seeing what their last holder did. No other level shows it.
            "default_transaction_isolation": "read committed",
            **session,
        },
    }


class Database:
    """A pool of connections. A statement made directly on it is autocommitted. An outage raises DatabaseUnavailable."""

    def __init__(self, schema: str, settings: DatabaseSettings) -> None:
        self.schema = schema
        self._settings = settings
        self._timeout = settings.database_timeout_seconds
        self._pool = asyncpg.create_pool(
            **_connection_options(schema, settings),
            command_timeout=self._timeout,
            min_size=1,
            max_size=settings.database_connections,
            init=_tighten_session,
            reset=_skip_reset,
        )

    async def open(self) -> None:
        """Makes the first connection."""
        with detecting_outages(connecting=True):
            await self._pool

    def close(self) -> None:
        """Cuts every connection."""
        self._pool.terminate()

    async def connect_dedicated(self, **server_settings: str) -> "asyncpg.Connection[asyncpg.Record]":
        """Returns a connection outside the pool, for work that must not queue or that listens. The caller closes it."""
        with detecting_outages(connecting=True):
            return await connect(self.schema, self._settings, self._timeout, **server_settings)

    async def listen(
        self, channels: Iterable[str], on_notify: Callable[[str, str], None], on_start: Callable[[], None]
    ) -> NoReturn:
        """Passes on each NOTIFY's channel and payload, until the connection is lost. Raises DatabaseUnavailable."""
        connection = await self.connect_dedicated()
        try:
            with detecting_outages():
                for channel in channels:
                    await connection.add_listener(channel, lambda _, __, name, payload: on_notify(name, str(payload)))
                on_start()
                while True:
                    await asyncio.sleep(_LISTENER_CHECK_SECONDS)
                    await connection.execute("SELECT 1")
        finally:
            connection.terminate()

    @contextlib.asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        """Yields a connection in a transaction, which commits if the block succeeds."""
        async with self._connection() as connection, connection.transaction():
            yield connection

    async def fetch(self, query: str, *arguments: object) -> list[asyncpg.Record]:
        """Returns all rows."""
        async with self._connection() as connection:
            return await connection.fetch(query, *arguments)

    async def fetchrow(self, query: str, *arguments: object) -> asyncpg.Record | None:
        """Returns the first row, or None."""
        rows = await self.fetch(query, *arguments)
        return rows[0] if rows else None

    async def fetchval(self, query: str, *arguments: object) -> Any:
        """Returns the first row's first value, or None."""
        row = await self.fetchrow(query, *arguments)
        return None if row is None else row[0]

    async def execute(self, query: str, *arguments: object) -> None:
        """Runs a statement."""
        await self.fetch(query, *arguments)

    @contextlib.asynccontextmanager
    async def _connection(self) -> AsyncIterator[Connection]:
        with detecting_outages(connecting=True):
            connection = await self._pool.acquire(timeout=self._timeout)
        with detecting_outages():
            try:
                yield connection
            finally:
                await self._pool.release(connection)


# What a query can be run on, inside a transaction or outside one.
Executor = Connection | Database


class DedicatedConnection:
    """One connection of its own, for one task whose statements must not queue behind others. It reconnects."""

    def __init__(self, database: Database, **server_settings: str) -> None:
        self._database = database
        self._server_settings = server_settings
        self._connection: asyncpg.Connection[asyncpg.Record] | None = None

    async def fetch(self, query: str, *arguments: object) -> list[asyncpg.Record]:
        """Returns all rows, connecting first if need be."""
        if self._connection is None or self._connection.is_closed():
            self._connection = await self._database.connect_dedicated(**self._server_settings)
        try:
            with detecting_outages():
                return await self._connection.fetch(query, *arguments)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """Cuts the connection."""
        if self._connection is not None:
            self._connection.terminate()
            self._connection = None


async def _skip_reset(connection: object) -> None:
    """Skips asyncpg's reset on release, to save a round trip. We leave no session state behind."""
