"""A service's stored revocations, which each of its replicas loads before it is ready, and then follows.

A service that uses it has this table:

    revocations (revocation bytea, expires_at timestamptz, written_by xid8)
"""

import contextlib
from datetime import UTC

from okey101_runtime.db.pool import Connection, Database
from okey101_runtime.errors import ApiError
from okey101_runtime.host import Host
from okey101_runtime.internal.facts_pb2 import ListLatestRevocationsRequest, ListLatestRevocationsResponse, Revocation
from okey101_runtime.internal.facts_pb2_grpc import RevocationServiceStub
from okey101_runtime.rpc.calls import Call

_POLL_SECONDS = 0.5
_PRUNE_SECONDS = 600.0
_ASK_SECONDS = 2.0
_LATEST = 20_000  # They fit the 4 MiB that a caller receives.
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
        if "lobby" not in host.names:
            await store._ask_lobby()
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

    async def ListLatestRevocations(
        self, request: ListLatestRevocationsRequest, call: Call
    ) -> ListLatestRevocationsResponse:
        rows = await self._database.fetch(
            "SELECT revocation FROM revocations ORDER BY written_by DESC LIMIT $1", _LATEST
        )
        return ListLatestRevocationsResponse(revocations=[Revocation.FromString(encoded) for (encoded,) in rows])

    async def _ask_lobby(self) -> None:
        """A lobby that does not answer must not keep this service down. Its outbox tells the same later."""
        lobby = self._host.peer("lobby")
        with contextlib.suppress(ApiError):
            method = RevocationServiceStub(lobby.channel).ListLatestRevocations
            latest = await lobby.call(method, ListLatestRevocationsRequest(), timeout=_ASK_SECONDS)
            for revocation in latest.revocations:
                self._host.guard.revoke(revocation)

    async def _prune(self) -> None:
        self._host.guard.revocations.forget_expired()
        await self._database.execute("DELETE FROM revocations WHERE expires_at < $1", self._host.clock.datetime())
