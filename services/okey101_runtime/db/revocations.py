"""The SQL for revocations. A service that checks access tokens has this table:

revocations (revocation bytea, expires_at timestamptz, written_by xid8)
"""

from datetime import UTC, datetime

from okey101_runtime.db.pool import Connection, Database
from okey101_runtime.internal.facts_pb2 import Revocation

ANY_SINCE = "SELECT FROM revocations WHERE written_by >= $1 ORDER BY written_by"
# Every transaction below the snapshot's xmin has ended, so the next read, which starts there, misses no row.
_READ = """
    SELECT pg_snapshot_xmin(pg_current_snapshot()),
        ARRAY(SELECT revocation FROM revocations WHERE written_by >= $1 AND expires_at > $2)
"""


async def store_revocations(connection: Connection, *revocations: Revocation) -> None:
    """Stores revocations. Storing one twice does no harm."""
    await connection.executemany(
        "INSERT INTO revocations (revocation, expires_at) VALUES ($1, $2)",
        [(it.SerializeToString(), it.expire_time.ToDatetime(UTC)) for it in revocations],
    )


async def revocations_since(database: Database, cursor: int, now: datetime) -> tuple[int, list[Revocation]]:
    """Returns the next cursor, and the revocations stored since `cursor`. Some may be returned again."""
    [(cursor, found)] = await database.fetch(_READ, cursor, now)
    return cursor, [Revocation.FromString(encoded) for encoded in found]


async def latest_revocations(database: Database, limit: int) -> list[Revocation]:
    """Returns the most recently stored revocations."""
    rows = await database.fetch("SELECT revocation FROM revocations ORDER BY written_by DESC LIMIT $1", limit)
    return [Revocation.FromString(encoded) for (encoded,) in rows]


async def prune_revocations(database: Database, now: datetime) -> None:
    """Deletes the revocations whose tokens have all expired."""
    await database.execute("DELETE FROM revocations WHERE expires_at < $1", now)
