"""Carries out what a table has committed to ask of the engine, and applies the answers.

An intent is part of a table's committed state: no commitment yet, Starts that are fixed and revealed, a seat that is
being left or claimed, a game that the studio ended, or a change in who may watch. The engine's calls are idempotent, so
any replica may carry an intent out, and two may at once. No transaction is open during a call.
"""

import contextlib
from collections.abc import Awaitable
from datetime import timedelta

from okey101.v1 import errors_pb2 as reasons
from okey101_lobby.events import engine_answers, game_journal
from okey101_lobby.events.engine_client import EngineClient
from okey101_lobby.model import snapshots
from okey101_lobby.model.tables import Status, Table, table_not_found
from okey101_lobby.stores.play import table_store
from okey101_lobby.stores.social import disconnection_store
from okey101_lobby.transactions.table_tasks import TableTasks
from okey101_lobby.transactions.tables import Transaction, Transactions
from okey101_runtime.errors import ApiError
from okey101_runtime.internal.facts_pb2 import GameNews, GameSnapshot
from okey101_runtime.jobs import Jobs
from okey101_runtime.telemetry.logs import log

_INTENTS_AT_ONCE = 64
# Enough for every seat's intent, the audience, the game's end and the next commitment.
_MAX_STEPS = 10


class IntentRunner:
    """Keeps tables in step with the engine."""

    def __init__(self, transactions: Transactions, engine: EngineClient, jobs: Jobs, leaver_ban: timedelta) -> None:
        self._transactions = transactions
        self._database = transactions.database
        self._engine = engine
        self._in_background = TableTasks(jobs, self.advance, _INTENTS_AT_ONCE)
        self._leaver_ban = leaver_ban

    async def advance(self, table_id: str) -> Table:
        """Carries out the table's intents as far as the engine answers, and returns the table as it then is."""
        table = await self._load(table_id)
        for _ in range(_MAX_STEPS):
            if not table.awaits_engine:
                break
            try:
                await self._carry_out_next(table)
            except ApiError as error:
                if error.is_refusal:
                    log.warning("the engine refused an intent, which is kept", table_id=table.id, error=error.message)
                break
            table = await self._load(table_id)
        return table

    async def advance_if_kept(self, table_id: str) -> None:
        """Does `advance` after a commit, and ignores errors: a late repeat of a request can find its table deleted."""
        with contextlib.suppress(ApiError):
            await self.advance(table_id)

    def advance_soon(self, table_id: str) -> None:
        """Does `advance` in the background."""
        self._in_background.start(table_id)

    async def sync_with_engine(self, table_id: str) -> None:
        """Does `advance`, and asks the engine for what its outbox has yet to deliver, such as the end of the game."""
        table = await self.advance(table_id)
        if table.status is Status.PLAYING:
            with contextlib.suppress(ApiError):  # Without the engine, the table is judged as the lobby knows it.
                await self._apply_answer(table, self._engine.snapshot(table))
                await self.advance(table_id)

    async def apply_snapshot(self, snapshot: GameSnapshot) -> Table | None:
        """Brings the game's table up to date, and returns it."""
        async with self._transactions.begin() as transaction:
            [table] = await transaction.lock(snapshot.table_id)
            if table:
                await engine_answers.apply_snapshot(
                    transaction.connection, table, snapshot, self._leaver_ban, transaction.now
                )
                await transaction.finish()
        return table

    async def apply_news(self, news: GameNews) -> None:
        """Passes news of a game on to the studio, unless the game is known to have ended."""
        async with self._transactions.begin() as transaction:
            [table] = await transaction.lock(news.event.table_id)
            if table and table.game_id == news.event.game_id and table.status in (Status.STARTING, Status.PLAYING):
                table.status = Status.PLAYING  # The studio is told of the start, so it may no longer fail.
                await game_journal.game_started(transaction.connection, table, transaction.now)
                await game_journal.game_news(transaction.connection, table, news)
                await transaction.finish()

    async def end_lost_game(self, game_id: str) -> None:
        """Ends a game that the engine no longer has."""
        async with self._transactions.begin() as transaction:
            [table] = await transaction.lock(await table_store.id_by_game(transaction.connection, game_id))
            if table and table.game_id == game_id and table.status in (Status.STARTING, Status.PLAYING):
                await engine_answers.end_lost_game(transaction.connection, table, transaction.now)
                await transaction.finish()

    async def retry(self) -> None:
        """Retries, in the background, the intents that the engine has not answered."""
        limit = max(0, _INTENTS_AT_ONCE - len(self._in_background))
        for table_id in await table_store.claim_retries(self._database, limit):
            self.advance_soon(table_id)

    async def _load(self, table_id: str) -> Table:
        table = await table_store.load(self._database, table_id)
        if table is None:
            raise table_not_found()
        return table

    async def _carry_out_next(self, table: Table) -> None:
        if table.status is Status.WAITING:
            await self._prepare(table)
        elif table.status is Status.STARTING:
            await self._begin(table)
        elif table.aborting:
            await self._apply_answer(table, self._engine.abort(table))
        elif changing := [index for index, seat in enumerate(table.seats) if seat.has_intent]:
            await self._change_seat(table, changing[0])
        else:
            await self._set_audience(table)

    async def _prepare(self, seen: Table) -> None:
        commitment = await self._engine.prepare(seen)
        async with self._transactions.begin() as transaction:
            if (table := await _lock_if_unchanged(transaction, seen)) and not table.commitment:
                snapshots.set_commitment(table, commitment, transaction.now)
                await transaction.finish()

    async def _begin(self, seen: Table) -> None:
        refusal, now = None, self._transactions.clock.datetime()
        disconnected_seconds = await disconnection_store.seconds_gone_since_start(self._database, seen.id, now)
        try:
            await self._engine.begin(seen, disconnected_seconds)
        except ApiError as error:
            if not error.is_refusal:
                raise
            refusal = error
        async with self._transactions.begin() as transaction:
            if table := await _lock_if_unchanged(transaction, seen):
                if refusal:
                    snapshots.fail_start(table, refusal.reason)
                else:
                    table.status = Status.PLAYING
                    await game_journal.game_started(transaction.connection, table, transaction.now)
                await transaction.finish()

    async def _change_seat(self, seen: Table, index: int) -> None:
        try:
            await self._apply_answer(seen, self._engine.change_seat(seen, index))
        except ApiError as error:
            crossed_start = error.reason == reasons.ERROR_REASON_GAME_JUST_BEGAN
            if not crossed_start and not (error.is_refusal and seen.seats[index].claim_id):
                raise
            async with self._transactions.begin() as transaction:
                table = await _lock_if_unchanged(transaction, seen)
                if table is None or table.seats[index] != seen.seats[index]:
                    return
                if crossed_start:
                    engine_answers.refuse_leaving(table, index)
                else:
                    await engine_answers.refuse_claim(transaction.connection, table, index)
                await transaction.finish()

    async def _set_audience(self, seen: Table) -> None:
        await self._apply_answer(seen, self._engine.set_audience(seen))
        async with self._transactions.begin() as transaction:
            table = await _lock_if_unchanged(transaction, seen)
            if table and table.version == seen.version:
                table.audience_changed = False
                await transaction.finish()

    async def _apply_answer(self, seen: Table, answer: Awaitable[GameSnapshot]) -> None:
        try:
            await self.apply_snapshot(await answer)
        except ApiError as error:
            if error.reason != reasons.ERROR_REASON_GAME_NOT_FOUND:
                raise
            await self.end_lost_game(seen.game_id)


async def _lock_if_unchanged(transaction: Transaction, seen: Table) -> Table | None:
    """Returns None if the table moved on to another game or status while the engine was being asked."""
    [table] = await transaction.lock(seen.id)
    return table if table and (table.game_id, table.status) == (seen.game_id, seen.status) else None
