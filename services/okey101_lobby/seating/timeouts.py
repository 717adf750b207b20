"""Work on a schedule. Every replica does it, and any may get there first."""

from datetime import timedelta
from functools import partial

from okey101_lobby.api.presence import Presence
from okey101_lobby.seating.outages import Outages
from okey101_lobby.settings import LobbySettings
from okey101_lobby.stores import player_store, table_store
from okey101_lobby.studio.settings import StudioSettings
from okey101_lobby.transactions.intents import IntentRunner
from okey101_lobby.transactions.table_tasks import TableTasks
from okey101_lobby.transactions.tables import TableTransactions
from okey101_runtime.host import Host
from okey101_runtime.rpc.presence import PresenceReporter

_POLL_SECONDS = 0.5
_PRUNE_SECONDS = 60.0
_DEADLINE_BATCH = 200
_DEADLINES_AT_ONCE = 4  # Each takes a connection.
_PRUNE_BATCH = 1000
_DAY = timedelta(days=1)


class Upkeep:
    def __init__(self, host: Host, transactions: TableTransactions, games: IntentRunner, presence: Presence) -> None:
        settings, studio = host.section(LobbySettings), host.section(StudioSettings)
        self._jobs = host.jobs
        self._outages = Outages(transactions.database, transactions.clock)
        self._presence = PresenceReporter(host, presence.record)
        self._enforcing = TableTasks(host.jobs, self._enforce, _DEADLINES_AT_ONCE)
        self._transactions = transactions
        self._games = games
        chat_age = timedelta(hours=settings.chat_retention_hours)
        self._expiries = (
            ("requests", "created_at < $1", _DAY),
            ("chat_lines", "created_at < $1", chat_age),
            # A repeated request still finds its table.
            ("tables", "status = 'closed' AND changed_at < $1", max(2 * _DAY, chat_age)),
            ("refresh_tokens", "expires_at < $1", timedelta()),
            ("presence", "seen_at < $1", timedelta(hours=1)),
            ("chat_allowances", "full_at < $1", timedelta()),
            ("throttles", "expires_at < $1", timedelta()),
            ("leaver_bans", "expires_at < $1", timedelta()),
            ("sanctions", "ends_at < $1", timedelta()),
            ("studio_requests", "created_at < $1", timedelta(hours=studio.event_retention_hours)),
            ("reports", "created_at < $1", timedelta(days=studio.studio_record_days)),
            ("games", "ended_at < $1", timedelta(days=studio.studio_record_days)),
        )

    async def start(self) -> None:
        """Does what must come before the first call, and schedules the rest."""
        fill_in_skeletons = partial(player_store.fill_in_skeletons, self._transactions.database)
        await fill_in_skeletons()
        await self._outages.compensate()
        self._jobs.every(_POLL_SECONDS, "intents", self._games.retry_intents)
        self._jobs.every(_POLL_SECONDS, "tables' deadlines", self._enforce_deadlines)
        self._jobs.every(_PRUNE_SECONDS, "pruning", self._prune)
        self._jobs.every(_PRUNE_SECONDS, "names' skeletons", fill_in_skeletons)  # An older replica may still serve.

    async def _enforce_deadlines(self) -> None:
        now = self._transactions.clock.datetime()
        await self._outages.compensate()
        await self._presence.report()
        for table_id in await table_store.ids_past_deadline(self._transactions.database, now, _DEADLINE_BATCH):
            self._enforcing.start(table_id)

    async def _enforce(self, table_id: str) -> None:
        async with self._transactions.transaction() as transaction:
            [table] = await transaction.lock(table_id)
            if table is None:
                return
            # Even if nothing is due: its players may have been heard from, or the settings changed.
            await table_store.set_deadline(
                transaction.connection, table_id, self._transactions.deadlines.next_at(table)
            )
            self._transactions.deadlines.enforce(table, transaction.now)
        if table.awaits_engine:
            self._games.advance_soon(table_id)

    async def _prune(self) -> None:
        for name, condition, age in self._expiries:
            query = f"""
                DELETE FROM {name} WHERE ctid = ANY(ARRAY(
                    SELECT ctid FROM {name} WHERE {condition} LIMIT {_PRUNE_BATCH} FOR UPDATE SKIP LOCKED
                ))
                RETURNING 1
            """
            while (
                len(await self._transactions.database.fetch(query, self._transactions.clock.datetime() - age))
                == _PRUNE_BATCH
            ):
                pass
