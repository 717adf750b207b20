"""A service's stored revocations, which each of its replicas loads before it is ready, and then follows.

A service that uses it has this table:

    revocations (revocation bytea, expires_at timestamptz, written_by xid8)
"""

from datetime import UTC

from okey101.internal.v1.facts_pb2 import Revocation
from okey101.runtime.database import Connection, Database
from okey101.runtime.host import Host

_POLL_SECONDS = 0.5
_PRUNE_SECONDS = 600.0
# Every transaction below the snapshot's xmin has ended, so the next read, which starts there, misses no row.
_READ = """
    SELECT pg_snapshot_xmin(pg_current_snapshot()),
        ARRAY(SELECT revocation FROM revocations WHERE written_by >= $1 AND expires_at > $2)
"""


class RevocationStore:
    def __init__(self, host: Host, database: Database) -> None:
        self._host = host
        self._database = database
        self._cursor = 0

    @classmethod
    async def open(cls, host: Host, database: Database) -> "RevocationStore":
        store = cls(host, database)
        await store.load()
        host.jobs.every(_POLL_SECONDS, "revocations", store.load)
        host.jobs.every(_PRUNE_SECONDS, "pruning of revocations", store._prune)
        return store

    @staticmethod
    async def add(connection: Connection, *revocations: Revocation) -> None:
        """Adding one twice does no harm."""
        await connection.executemany(
            "INSERT INTO revocations (revocation, expires_at) VALUES ($1, $2)",
            [(it.SerializeToString(), it.expire_time.ToDatetime(UTC)) for it in revocations],
        )

    async def load(self) -> None:
        """Puts the new revocations into force on this replica."""
        [(self._cursor, found)] = await self._database.fetch(_READ, self._cursor, self._host.clock.datetime())
        for encoded in found:
            self._host.guard.revoke(Revocation.FromString(encoded))

    async def _prune(self) -> None:
        self._host.guard.revocations.forget_expired()
        await self._database.execute("DELETE FROM revocations WHERE expires_at < $1", self._host.clock.datetime())
