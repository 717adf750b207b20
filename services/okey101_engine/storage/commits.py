"""Commits many games' steps in one statement. It is autocommitted, so a frozen process holds no locks."""

import asyncio
import math
import time
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import NamedTuple

from google.protobuf.message import Message

from okey101_engine.metrics import EngineMetrics
from okey101_engine.model.facts import facts_of
from okey101_engine.model.steps import Step
from okey101_runtime.clock import Clock
from okey101_runtime.db.errors import DatabaseUnavailable
from okey101_runtime.db.outbox import Outbox, destination_of
from okey101_runtime.db.pool import Database
from okey101_runtime.telemetry.logs import log

COMMIT = """
    WITH locked AS MATERIALIZED (
        SELECT id FROM games
        WHERE id = ANY($1) AND fence = ($2::bigint[])[array_position($1::text[], id)]
        ORDER BY id FOR NO KEY UPDATE
    ), logged AS (
        INSERT INTO entries (game_id, sequence, round_number, request_key, entry, request_digest, checksum)
        SELECT *, substr(sha256(entry), 1, 4)
        FROM unnest($1::text[], $3::bigint[], $4::integer[], $5::bigint[], $6::bytea[], $7::integer[])
            AS new (game_id, sequence, round_number, request_key, entry)
        WHERE game_id IN (SELECT id FROM locked)
    ), scored AS (
        INSERT INTO results (game_id, round_number, sequence, result, checksum)
        SELECT *, substr(sha256(result), 1, 4)
        FROM unnest($8::text[], $9::integer[], $10::bigint[], $11::bytea[])
            AS new (game_id, round_number, sequence, result)
        WHERE game_id IN (SELECT id FROM locked)
    ), queued AS (
        INSERT INTO outbox (destination, payload)
        SELECT destination, payload
        FROM unnest($12::text[], $13::text[], $14::bytea[]) AS new (game_id, destination, payload)
        WHERE game_id IN (SELECT id FROM locked)
    ), advanced AS (
        UPDATE games SET
            last_sequence = ($3::bigint[])[array_position($1::text[], id)],
            stage = CASE WHEN id = ANY($15::text[]) THEN 'ended' ELSE stage END,
            staged_at = CASE WHEN id = ANY($15::text[]) THEN $16 ELSE staged_at END,
            owner = CASE WHEN id = ANY($15::text[]) THEN NULL ELSE owner END
        WHERE id = ANY(ARRAY(SELECT id FROM locked))
    )
    SELECT id FROM locked
"""
# A write that comes this late in the gap ends it, because being woken by the timer would cost as much as a move.
_EARLY_SHARE = 0.7


class _Write(NamedTuple):
    """A step that waits for its commit."""

    fence: int
    step: Step
    entry: bytes
    facts: list[Message]
    written: asyncio.Future[bool]


class Committer:
    """Commits steps in batches.

    One statement is in flight at a time, and the steps that arrive meanwhile share the next.
    """

    def __init__(
        self, database: Database, gap_seconds: float, clock: Clock, metrics: EngineMetrics, on_facts: Callable[[], None]
    ) -> None:
        # Planning the statement anew for each batch would cost PostgreSQL more than running it.
        self._connection = database.dedicated(plan_cache_mode="force_generic_plan", enable_seqscan="off")
        self._database = database
        self._gap_seconds = gap_seconds
        self._clock = clock
        self._metrics = metrics
        self._on_facts = on_facts
        self._waiting: dict[str, _Write] = {}
        self._batch: dict[str, _Write] = {}  # the last that was sent
        self._sent_at = -math.inf
        self._is_due = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None

    def commit(self, fence: int, step: Step, entry: bytes) -> asyncio.Future[bool]:
        """Queues a step.

        The result is True once it is durable, and False if it was fenced off or its outcome is unknown.
        """
        write = _Write(fence, step, entry, facts_of(step), asyncio.get_running_loop().create_future())
        # Only a copy of the game that was dropped and loaded again can still have a write waiting.
        if stale := self._waiting.get(step.after.setup.game_id):
            _set_result(stale, False)
        self._waiting[step.after.setup.game_id] = write
        self._schedule()
        return write.written

    async def add_fact(self, fact: Message) -> None:
        """Stores a fact that goes with no step."""
        await Outbox.add(self._database, fact)
        self._on_facts()

    def _schedule(self) -> None:
        waited = time.perf_counter() - self._sent_at
        # When the same games wrote last time, no other write is likely to join.
        if waited >= _EARLY_SHARE * self._gap_seconds or self._waiting.keys() == self._batch.keys():
            self._is_due.set()
        elif self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(self._gap_seconds - waited, self._is_due.set)

    async def run(self) -> None:
        """Commits batches until it fails. It may then be run again."""
        batch: dict[str, _Write] = {}
        try:
            while await self._is_due.wait():
                if self._timer:
                    self._timer.cancel()
                self._is_due.clear()
                self._batch = batch = self._waiting
                self._waiting, self._timer, self._sent_at = {}, None, time.perf_counter()
                written = await self._write(batch)
                self._metrics.commit_seconds.observe(time.perf_counter() - self._sent_at)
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
            return {row[0] for row in await self._connection.fetch(COMMIT, *_arguments(batch, self._clock.datetime()))}
        except DatabaseUnavailable as error:
            log.warning("a commit failed", games=len(batch), error=str(error))
        except Exception:
            log.exception("a commit failed", games=len(batch))
        return set()


def _set_result(write: _Write, written: bool) -> None:
    if not write.written.done():
        write.written.set_result(written)


def _arguments(batch: dict[str, _Write], now: datetime) -> list[object]:
    entries, results, facts, ended = [], [], [], []
    for game_id, (fence, step, entry, its_facts, _) in batch.items():
        state = step.after
        entries.append(
            (
                game_id,
                fence,
                state.sequence,
                state.round_number,
                step.request_key.stored_hash(),
                entry,
                step.request_key.digest,
            )
        )
        if result := step.result:
            results.append((game_id, state.round_number, state.sequence, result.encoded))
        facts += [(game_id, destination_of(fact), fact.SerializeToString()) for fact in its_facts]
        if state.is_over:
            ended.append(game_id)
    return [*_columns(entries, 7), *_columns(results, 4), *_columns(facts, 3), ended, now]


def _columns(rows: Iterable[tuple[object, ...]], width: int) -> list[tuple[object, ...]]:
    return list(zip(*rows, strict=True)) or [()] * width
