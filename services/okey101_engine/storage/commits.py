"""Commits many games' steps in one statement. It is autocommitted, so a frozen process holds no locks."""

import asyncio
import hashlib
import time
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import asyncpg
from google.protobuf.message import Message

from okey101_engine.batches import Batches
from okey101_engine.metrics import EngineMetrics
from okey101_engine.model.facts import facts_of
from okey101_engine.model.steps import Step
from okey101_engine.storage.game_store import Claim
from okey101_runtime.clock import Clock
from okey101_runtime.db.errors import DatabaseUnavailable
from okey101_runtime.db.outbox import Outbox, destination_of
from okey101_runtime.db.pool import Database
from okey101_runtime.telemetry.logs import log

# For a batch of plain steps. It writes nothing once the lease is gone, and its lock keeps the lease from being deleted
# meanwhile. A late write from this same replica is stopped by the log's primary key, because whoever loads a game
# first adds an entry. It leaves the games' rows alone, which more than halves PostgreSQL's work.
APPEND = """
    INSERT INTO entries (game_id, sequence, round_number, request_key, entry, request_digest, checksum)
    SELECT * FROM unnest($2::text[], $3::bigint[], $4::integer[], $5::bigint[], $6::bytea[], $7::integer[], $8::bytea[])
    WHERE EXISTS (SELECT FROM replicas WHERE id = $1 FOR KEY SHARE) RETURNING game_id
"""
# For a batch that also has a result, a fact or the end of a game. It skips the games whose fence has been raised.
COMMIT = """
    WITH locked AS MATERIALIZED (
        SELECT id FROM games
        WHERE id = ANY($2) AND fence = ($1::bigint[])[array_position($2::text[], id)]
        ORDER BY id FOR NO KEY UPDATE
    ), logged AS (
        INSERT INTO entries (game_id, sequence, round_number, request_key, entry, request_digest, checksum)
        SELECT *
        FROM unnest($2::text[], $3::bigint[], $4::integer[], $5::bigint[], $6::bytea[], $7::integer[], $8::bytea[])
            AS new (game_id)
        WHERE game_id IN (SELECT id FROM locked)
    ), scored AS (
        INSERT INTO results (game_id, round_number, sequence, result, checksum)
        SELECT *, substr(sha256(result), 1, 4)
        FROM unnest($9::text[], $10::integer[], $11::bigint[], $12::bytea[])
            AS new (game_id, round_number, sequence, result)
        WHERE game_id IN (SELECT id FROM locked)
    ), queued AS (
        INSERT INTO outbox (destination, payload)
        SELECT destination, payload
        FROM unnest($13::text[], $14::text[], $15::bytea[]) AS new (game_id, destination, payload)
        WHERE game_id IN (SELECT id FROM locked)
    ), advanced AS (
        UPDATE games SET
            last_sequence = ($3::bigint[])[array_position($2::text[], id)],
            stage = CASE WHEN id = ANY($16::text[]) THEN 'ended' ELSE stage END,
            staged_at = CASE WHEN id = ANY($16::text[]) THEN $17 ELSE staged_at END,
            owner = CASE WHEN id = ANY($16::text[]) THEN NULL ELSE owner END
        WHERE id = ANY(ARRAY(SELECT id FROM locked))
    )
    SELECT id FROM locked
"""


class _Write(NamedTuple):
    """A step that waits for its commit."""

    claim: Claim
    step: Step
    row: tuple[object, ...]  # for `entries`
    facts: list[Message]
    written: asyncio.Future[bool]


class Committer:
    """Commits steps in batches.

    One statement is in flight at a time, and the steps that arrive meanwhile share the next.
    """

    def __init__(
        self, database: Database, batches: Batches, clock: Clock, metrics: EngineMetrics, on_facts: Callable[[], None]
    ) -> None:
        # Planning the statement anew for each batch would cost PostgreSQL more than running it.
        self._connection = database.dedicated(plan_cache_mode="force_generic_plan", enable_seqscan="off")
        self._database = database
        self._batches = batches
        self._clock = clock
        self._metrics = metrics
        self._on_facts = on_facts
        self._waiting: dict[str, _Write] = {}
        self._is_due = asyncio.Event()
        batches.start_commit = self._start_commit

    def commit(self, claim: Claim, step: Step, entry: bytes, request_hash: int | None) -> asyncio.Future[bool]:
        """Queues a step.

        The result is True once it is durable, and False if it was fenced off or its outcome is unknown.
        """
        state, digest, checksum = step.after, step.request_key.digest, hashlib.sha256(entry).digest()[:4]
        row = (
            (game_id := state.setup.game_id),
            state.sequence,
            state.round_number,
            request_hash,
            entry,
            digest,
            checksum,
        )
        write = _Write(claim, step, row, facts_of(step), asyncio.get_running_loop().create_future())
        # Only a copy of the game that was dropped and loaded again can still have a write waiting.
        if stale := self._waiting.get(game_id):
            _set_result(stale, False)
        self._waiting[game_id] = write
        self._batches.request_commit()
        return write.written

    async def add_fact(self, fact: Message) -> None:
        """Stores a fact that goes with no step."""
        await Outbox.add(self._database, fact)
        self._on_facts()

    def _start_commit(self) -> None:
        if self._waiting:
            self._is_due.set()

    async def run(self) -> None:
        """Commits batches until it fails. It may then be run again."""
        batch: dict[str, _Write] = {}
        try:
            while await self._is_due.wait():
                self._is_due.clear()
                batch, self._waiting, sent_at = self._waiting, {}, time.perf_counter()
                written = await self._write(batch)
                self._metrics.commit_seconds.observe(time.perf_counter() - sent_at)
                for game_id, write in batch.items():
                    if game_id in written:
                        self._metrics.count_step(write.step)
                    else:
                        self._metrics.commit_failures.inc()
                    _set_result(write, game_id in written)
                if any(write.facts for write in batch.values()):
                    self._on_facts()
        finally:
            for write in batch.values():
                _set_result(write, False)
            self._connection.close()

    async def _write(self, batch: dict[str, _Write]) -> set[str]:
        try:
            return {row[0] for row in await self._connection.fetch(*_statement(batch, self._clock))}
        except asyncpg.UniqueViolationError:
            if len(batch) > 1:  # One game's copy is out of date, and the other games must not pay for that.
                return set[str]().union(*[await self._write({game_id: write}) for game_id, write in batch.items()])
            log.warning("a commit failed", games=1, error="the game's log has moved on")
        except DatabaseUnavailable as error:
            log.warning("a commit failed", games=len(batch), error=str(error))
        except Exception:
            log.exception("a commit failed", games=len(batch))
        return set()


def _set_result(write: _Write, written: bool) -> None:
    if not write.written.done():
        write.written.set_result(written)


def _statement(batch: dict[str, _Write], clock: Clock) -> tuple[Any, ...]:
    """Returns the statement that commits a batch, and its arguments."""
    writes = batch.values()
    entries, lease_ids = _columns([write.row for write in writes], 7), {write.claim.replica_id for write in writes}
    # A step with a result, or one that ends a game, always has a fact too.
    if len(lease_ids) == 1 and not any(write.facts for write in writes):
        return APPEND, *lease_ids, *entries
    results, facts, ended = [], [], []
    for game_id, write in batch.items():
        step = write.step
        if result := step.result:
            results.append((game_id, step.after.round_number, step.after.sequence, result.encoded))
        facts += [(game_id, destination_of(fact), fact.SerializeToString()) for fact in write.facts]
        if step.after.is_over:
            ended.append(game_id)
    fences = [write.claim.fence for write in writes]
    return COMMIT, fences, *entries, *_columns(results, 4), *_columns(facts, 3), ended, clock.datetime()


def _columns(rows: Iterable[tuple[object, ...]], width: int) -> list[tuple[object, ...]]:
    return list(zip(*rows, strict=True)) or [()] * width
