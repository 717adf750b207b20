"""Facts for other services: written with their cause, sent until acknowledged, then deleted.

A service that uses it has this table, with an index on (destination, id) if it has several destinations:

    outbox (id bigint identity, destination text, payload bytea, created_at timestamptz, due_at timestamptz)
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial

import asyncpg
from google.protobuf.message import Message

from okey101.v1 import errors_pb2 as reasons
from okey101_runtime.db.polls import Poller
from okey101_runtime.db.pool import Database, Executor
from okey101_runtime.errors import ApiError, unavailable
from okey101_runtime.jobs import Jobs
from okey101_runtime.telemetry.logs import log
from okey101_runtime.telemetry.metrics import Metrics

# Delivers a batch of encoded facts to one service, within _CLAIM_SECONDS. Raises ApiError.
Sender = Callable[[Sequence[bytes]], Awaitable[object]]

_CLAIM_SECONDS = 5.0
_RETRY_SECONDS = 1.0
_MEASURE_SECONDS = 5.0
_FLUSH_SECONDS = 1.5
_FLUSH_POLL_SECONDS = 0.1
_LARGEST_BATCH = 100
# Batches are sized to take this long at most, so that a slow receiver still finishes each within the call's deadline.
_BATCH_SECONDS = _CLAIM_SECONDS / 4
_REJECTED_RETRY_SECONDS = 30.0
# Claimed facts fall due again by themselves, in case this replica dies with them. A time far ahead means that the clock
# was stepped back. Given `destination = $1`, the planner may walk the primary key, and so through all that waits for
# other destinations.
_DUE = """
    SELECT id FROM outbox
    WHERE destination = ANY(ARRAY[$1]) AND (due_at <= now() OR due_at > now() + interval '1 minute')
    ORDER BY destination, id
"""
_CLAIM = f"""
    UPDATE outbox SET due_at = now() + make_interval(secs => $3)
    WHERE id = ANY(ARRAY({_DUE} LIMIT $2 FOR UPDATE SKIP LOCKED)) RETURNING id, payload
"""
_AGE = """
    SELECT coalesce(extract(epoch FROM now() - min(created_at)), 0)
    FROM (SELECT created_at FROM outbox WHERE destination = ANY(ARRAY[$1]) ORDER BY destination, id LIMIT 1) AS oldest
"""
_LAST_ID = "SELECT max(id) FROM outbox WHERE destination = $1"
_ANY_UP_TO = "SELECT true FROM outbox WHERE destination = $1 AND id <= $2 LIMIT 1"
_POSTPONE = "UPDATE outbox SET due_at = now() + make_interval(secs => $2) WHERE id = ANY($1)"


def destination_of(fact: Message) -> str:
    """Returns the name of the service that a fact is for. Its type is that name with `Fact` after it."""
    return fact.DESCRIPTOR.name.removesuffix("Fact").lower()


class Outbox:
    """Delivers a service's stored facts, at least once each. Every replica delivers."""

    def __init__(self, database: Database, senders: Mapping[str, Sender]) -> None:
        self._database = database
        self._senders = senders
        self._batch_sizes = dict.fromkeys(senders, _LARGEST_BATCH)
        self._wakes = {name: asyncio.Event() for name in senders}

    def start(self, poller: Poller, jobs: Jobs, metrics: Metrics) -> None:
        """Starts delivering."""
        for name, wake in self._wakes.items():
            deliver = partial(self._deliver_due, name)
            poller.run_when(_DUE, f"outbox to {name}", deliver, argument=partial(str, name), wake=wake)
        if metrics.port is not None:
            jobs.every(_MEASURE_SECONDS, "outbox age", partial(self._measure, metrics))

    @staticmethod
    async def add(executor: Executor, *facts: Message) -> None:
        """Call this in the transaction of the facts' cause, and `wake` after it."""
        await executor.execute(
            "INSERT INTO outbox (destination, payload) SELECT * FROM unnest($1::text[], $2::bytea[])",
            [destination_of(fact) for fact in facts],
            [fact.SerializeToString() for fact in facts],
        )

    def wake(self) -> None:
        """Delivers now, without waiting for the next poll."""
        for wake in self._wakes.values():
            wake.set()

    async def flush(self, destination: str) -> None:
        """Returns once every fact that is now stored for that service has been delivered. Raises UNAVAILABLE."""
        last_id = await self._database.fetchval(_LAST_ID, destination)
        self._wakes[destination].set()
        give_up_at = time.monotonic() + _FLUSH_SECONDS
        # Polls, because another replica may be delivering some of the facts.
        while await self._database.fetchval(_ANY_UP_TO, destination, last_id):
            if time.monotonic() > give_up_at:
                raise unavailable(f"facts for the {destination} service are still waiting to be delivered")
            await asyncio.sleep(_FLUSH_POLL_SECONDS)

    async def _measure(self, metrics: Metrics) -> None:
        for name in self._senders:
            metrics.outbox_age.labels(self._database.schema, name).set(await self._database.fetchval(_AGE, name))

    async def _deliver_due(self, destination: str) -> None:
        sizes = self._batch_sizes
        while rows := await self._database.fetch(_CLAIM, destination, sizes[destination], _CLAIM_SECONDS):
            began = time.monotonic()
            try:
                await self._deliver(destination, sorted(rows, key=lambda row: row["id"]))
            finally:
                seconds = time.monotonic() - began
                if seconds > _BATCH_SECONDS:
                    sizes[destination] = max(1, int(len(rows) * _BATCH_SECONDS / seconds))
                elif seconds < _BATCH_SECONDS / 2:
                    sizes[destination] = min(_LARGEST_BATCH, 2 * sizes[destination])

    async def _deliver(self, destination: str, rows: list[asyncpg.Record]) -> None:
        ids = [row["id"] for row in rows]
        try:
            await self._senders[destination]([row["payload"] for row in rows])
        except ApiError as error:
            if error.reason == reasons.ERROR_REASON_UNAVAILABLE:
                await self._database.execute(_POSTPONE, ids, _RETRY_SECONDS)
                raise
            if len(rows) == 1:
                log.error("a fact was rejected, and is kept", peer=destination, outbox_id=ids[0], error=error.message)
                await self._database.execute(_POSTPONE, ids, _REJECTED_RETRY_SECONDS)
                return
            for row in rows:  # One bad fact must not hold up the others.
                await self._deliver(destination, [row])
        else:
            await self._database.execute("DELETE FROM outbox WHERE id = ANY($1)", ids)
