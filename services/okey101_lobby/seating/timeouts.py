"""Enforces the waiting tables' deadlines. Every replica does so, and any may get there first."""

import asyncio
import math
import time
from datetime import timedelta

from okey101.v1 import errors_pb2 as reasons
from okey101_lobby.model.tables import Table
from okey101_lobby.stores.play import maintenance_store, table_store, uptime_store
from okey101_lobby.stores.social import disconnection_store, presence_store
from okey101_lobby.transactions.intents import IntentRunner
from okey101_lobby.transactions.table_tasks import TableTasks
from okey101_lobby.transactions.tables import Transaction, Transactions
from okey101_runtime.db.polls import Poller
from okey101_runtime.jobs import Jobs
from okey101_runtime.rpc.presence import PresenceReporter
from okey101_runtime.telemetry.logs import log

_REPORT_SECONDS = 0.5
_MARK_SECONDS = 1.0
# Each replica marks every second that it is up, so a longer silence of them all is an outage.
_OUTAGE_SECONDS = 3.0
_BATCH = 100
_TABLES_AT_ONCE = 4  # Each takes a connection.


class DeadlineEnforcer:
    """Finds the tables whose deadline has passed, after giving back any time in which the lobby was down."""

    def __init__(
        self, transactions: Transactions, intents: IntentRunner, presence: PresenceReporter, jobs: Jobs
    ) -> None:
        self._transactions = transactions
        self._intents = intents
        self._presence = presence
        self._jobs = jobs
        self._enforcing = TableTasks(jobs, self._enforce, _TABLES_AT_ONCE)
        self._last_look = -math.inf
        self._wake = asyncio.Event()
        self._has_backlog = False

    async def start(self, poller: Poller) -> None:
        """Gives back the time of an outage, which must come before the first call, and then starts polling."""
        await self._give_back_lost_time()
        self._jobs.every(_REPORT_SECONDS, "presence", self._presence.report)
        self._jobs.every(_MARK_SECONDS, "uptime", self._mark_up)
        poller.run_when(table_store.PAST_DEADLINE, "tables' deadlines", self._poll, wake=self._wake)
        poller.run_when(presence_store.ABSENT, "absent players", self._forget_absent)

    async def _mark_up(self) -> None:
        await self._transactions.follow_clock()
        if (began := time.monotonic()) > self._last_look + _OUTAGE_SECONDS:
            await self._give_back_lost_time()
        else:
            await uptime_store.mark_seen(self._transactions.database, self._transactions.clock.datetime())
            self._last_look = began

    async def _forget_absent(self) -> None:
        await self._transactions.follow_clock()
        await self._presence.report()
        await presence_store.forget_absent(self._transactions.database, self._transactions.clock.datetime())

    async def _poll(self) -> None:
        await self._transactions.follow_clock()
        now = self._transactions.clock.datetime()
        await self._give_back_lost_time()
        await self._presence.report()
        table_ids = await table_store.ids_past_deadline(self._transactions.database, now, _BATCH)
        self._has_backlog = len(table_ids) == _BATCH
        for table_id in table_ids:
            self._enforcing.start(table_id)

    async def _give_back_lost_time(self) -> None:
        async with self._transactions.database.transaction() as connection:
            seen_at = await uptime_store.lock_last_seen(connection)
            now = self._transactions.clock.datetime()
            # Setting a test's clock forward is no outage, so the gap is at most this replica's own silence.
            lost = min((now - (seen_at or now)).total_seconds(), time.monotonic() - self._last_look)
            if lost > _OUTAGE_SECONDS and (
                tables := await uptime_store.extend_deadlines(connection, now, timedelta(seconds=lost))
            ):
                log.info("gave waiting tables back the time of an outage", tables=tables, seconds=round(lost))
            await uptime_store.mark_seen(connection, now)
        self._last_look = time.monotonic()

    async def _enforce(self, table_id: str) -> None:
        deadlines = self._transactions.deadlines
        async with self._transactions.begin() as transaction:
            [table] = await transaction.lock(table_id)
            if table is None:
                return
            # Stored even if nothing is due, because its players may have been heard from, or the settings changed.
            await table_store.set_deadline(transaction.connection, table_id, deadlines.next_at(table))
            await self._excuse_players(transaction, table)
            deadlines.enforce(table, transaction.now)
            await transaction.finish()
        if table.awaits_engine:
            self._intents.advance_soon(table_id)
        if self._has_backlog and len(self._enforcing) <= _TABLES_AT_ONCE:
            self._has_backlog = False
            self._wake.set()

    async def _excuse_players(self, transaction: Transaction, table: Table) -> None:
        """Keeps a deadline from costing a seat if it fell in a pause of new games, or in an outage."""
        deadlines, now = self._transactions.deadlines, transaction.now
        if (missed_at := deadlines.missed_at(table, now)) is None:
            return
        if await maintenance_store.is_paused(transaction.connection):
            deadlines.excuse(table, now, reasons.ERROR_REASON_NEW_GAMES_PAUSED)
            return
        disconnected = await disconnection_store.read(transaction.connection, missed_at)
        if disconnected.is_outage_for(table):
            deadlines.excuse(table, now, reasons.ERROR_REASON_UNAVAILABLE)
        else:
            disconnected.extend_start(table)
