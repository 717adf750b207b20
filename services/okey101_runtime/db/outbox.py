"""Facts for other services: written with their cause, sent until acknowledged, then deleted.

A service that uses it has this table:

    outbox (id bigint identity, destination text, payload bytea, created_at timestamptz, due_at timestamptz)
"""

import time
from collections.abc import Awaitable, Callable, Collection
from functools import partial

import asyncpg
from google.protobuf.message import DecodeError

from okey101.v1 import errors_pb2 as reasons
from okey101_runtime.db.pool import Connection, Database
from okey101_runtime.errors import ApiError
from okey101_runtime.host import Host
from okey101_runtime.internal import facts_pb2, facts_pb2_grpc
from okey101_runtime.internal.facts_pb2 import EngineFact, LobbyFact, RatingFact
from okey101_runtime.rpc.peers import DEFAULT_TIMEOUT_SECONDS, Peer
from okey101_runtime.telemetry.logs import log

Fact = EngineFact | LobbyFact | RatingFact
_Send = Callable[[Peer, list[bytes]], Awaitable[object]]

_POLL_SECONDS = 0.5
_MEASURE_SECONDS = 5.0
_LARGEST_BATCH = 100
# Batches are sized to take this long at most, so that a slow receiver still finishes each within the call's deadline.
_BATCH_SECONDS = DEFAULT_TIMEOUT_SECONDS / 4
_MAX_BATCH_BYTES = 1_000_000  # under the 1 MiB that a server receives
_REJECTED_RETRY_SECONDS = 30.0
# Claimed facts fall due again by themselves, in case this replica dies with them.
_CLAIM = """
    UPDATE outbox SET due_at = now() + make_interval(secs => $3)
    WHERE id = ANY(ARRAY(
        SELECT id FROM outbox WHERE destination = $1 AND due_at <= now() ORDER BY id LIMIT $2 FOR UPDATE SKIP LOCKED
    ))
    RETURNING id, payload
"""
_AGE = "SELECT coalesce(extract(epoch FROM now() - min(created_at)), 0) FROM outbox WHERE destination = $1"
_POSTPONE = "UPDATE outbox SET due_at = now() + make_interval(secs => $2) WHERE id = ANY($1)"


def destination_of(fact: Fact) -> str:
    return {EngineFact: "engine", LobbyFact: "lobby", RatingFact: "rating"}[type(fact)]


class Outbox:
    def __init__(self, host: Host, database: Database, destinations: Collection[str]) -> None:
        self._database = database
        self._batch_sizes = dict.fromkeys(destinations, _LARGEST_BATCH)
        self._wakers = [
            host.jobs.every(_POLL_SECONDS, f"outbox to {name}", partial(self._flush, host.peer(name)))
            for name in destinations
        ]
        if host.metrics.port is not None:
            self._ages = {name: host.metrics.outbox_age.labels(database.schema, name) for name in destinations}
            host.jobs.every(_MEASURE_SECONDS, "outbox age", self._measure)

    @staticmethod
    async def add(connection: Connection, *facts: Fact) -> None:
        """Call this in the transaction of the facts' cause, and `wake` after it."""
        await connection.executemany(
            "INSERT INTO outbox (destination, payload) VALUES ($1, $2)",
            [(destination_of(fact), fact.SerializeToString()) for fact in facts],
        )

    def wake(self) -> None:
        for wake in self._wakers:
            wake()

    async def _measure(self) -> None:
        for destination, age in self._ages.items():
            age.set(await self._database.fetchval(_AGE, destination))

    async def _flush(self, peer: Peer) -> None:
        sizes = self._batch_sizes
        while rows := await self._database.fetch(_CLAIM, peer.name, sizes[peer.name], DEFAULT_TIMEOUT_SECONDS):
            began = time.monotonic()
            try:
                await self._deliver(peer, sorted(rows, key=lambda row: row["id"]))
            finally:
                seconds = time.monotonic() - began
                if seconds > _BATCH_SECONDS:
                    sizes[peer.name] = max(1, int(len(rows) * _BATCH_SECONDS / seconds))
                elif seconds < _BATCH_SECONDS / 2:
                    sizes[peer.name] = min(_LARGEST_BATCH, 2 * sizes[peer.name])

    async def _deliver(self, peer: Peer, rows: list[asyncpg.Record]) -> None:
        ids = [row["id"] for row in rows]
        try:
            await _send(peer, [row["payload"] for row in rows])
        except ApiError as error:
            if error.reason == reasons.ERROR_REASON_UNAVAILABLE:
                await self._database.execute(_POSTPONE, ids, _POLL_SECONDS)
                raise
            if len(rows) == 1:
                log.error("a fact was rejected, and is kept", peer=peer.name, outbox_id=ids[0], error=error.message)
                await self._database.execute(_POSTPONE, ids, _REJECTED_RETRY_SECONDS)
                return
            for row in rows:  # One bad fact must not hold up the others.
                await self._deliver(peer, [row])
        else:
            await self._database.execute("DELETE FROM outbox WHERE id = ANY($1)", ids)


async def _send(peer: Peer, payloads: list[bytes]) -> None:
    if sum(map(len, payloads)) > _MAX_BATCH_BYTES:
        raise ApiError(reasons.ERROR_REASON_REQUEST_TOO_LARGE, f"it has more than {_MAX_BATCH_BYTES} bytes")
    try:
        await _SENDERS[peer.name](peer, payloads)
    except DecodeError:
        raise ApiError(reasons.ERROR_REASON_MALFORMED_REQUEST, "its payload is corrupt") from None


async def _send_to_engine(peer: Peer, payloads: list[bytes]) -> None:
    request = facts_pb2.DeliverToEngineRequest(facts=map(EngineFact.FromString, payloads))
    await peer.call(facts_pb2_grpc.EngineInboxServiceStub(peer.channel).DeliverToEngine, request)


async def _send_to_lobby(peer: Peer, payloads: list[bytes]) -> None:
    request = facts_pb2.DeliverToLobbyRequest(facts=map(LobbyFact.FromString, payloads))
    await peer.call(facts_pb2_grpc.LobbyInboxServiceStub(peer.channel).DeliverToLobby, request)


async def _send_to_rating(peer: Peer, payloads: list[bytes]) -> None:
    request = facts_pb2.DeliverToRatingRequest(facts=map(RatingFact.FromString, payloads))
    await peer.call(facts_pb2_grpc.RatingInboxServiceStub(peer.channel).DeliverToRating, request)


_SENDERS: dict[str, _Send] = {"engine": _send_to_engine, "lobby": _send_to_lobby, "rating": _send_to_rating}
