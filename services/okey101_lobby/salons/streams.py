"""Streams of a table, on any replica. NOTIFY wakes them, and a poll covers a lost one."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator, Iterable
from typing import NamedTuple

from google.protobuf.timestamp_pb2 import Timestamp

from okey101.v1 import lobby_pb2 as pb
from okey101.wire.times import time_to_wire
from okey101_lobby.events.broadcast import Broadcast, Broadcasts
from okey101_lobby.model.tables import Status, Table
from okey101_lobby.salons.queries import LobbyQueries
from okey101_lobby.stores import block_store, chat_store, table_store
from okey101_runtime.clock import Clock
from okey101_runtime.db.pool import Database
from okey101_runtime.jobs import Jobs

_POLL_SECONDS = 2.0


class _TableUpdate(NamedTuple):
    """A table as it was last read, and its new chat lines."""

    table: Table
    after_line_id: int
    lines: list[pb.ChatLine]  # from there to the table's last


class TableStreams:
    """Reads each watched table once for all of this replica's watchers."""

    def __init__(self, database: Database, queries: LobbyQueries, clock: Clock) -> None:
        self._database = database
        self._queries = queries
        self._clock = clock
        self._tables: Broadcasts[str, _TableUpdate] = Broadcasts()
        self._stale: set[str] = set()
        self._wake_tables = asyncio.Event()

    def start(self, jobs: Jobs) -> None:
        """Starts following changes, and polling in case a notification is lost."""
        jobs.every(_POLL_SECONDS, "watched tables", self._refresh_tables, self._wake_tables)
        jobs.every(_POLL_SECONDS, "poll of watched tables", self._poll)

    def note_change(self, table_id: str) -> None:
        """Has a table read again, if it is watched."""
        self._mark_stale([table_id])

    def read_all_again(self) -> None:
        """Has every watched table read again."""
        self._mark_stale(self._tables)

    async def table(
        self, table_id: str, viewer_id: str, code: str, after_line_id: int
    ) -> AsyncGenerator[pb.WatchTableResponse, None]:
        """Yields the table whenever the viewer's view of it changes and, if they sit there, its chat."""
        table = await self._queries.table(table_id, viewer_id, code)
        if table.seat_held_by(code) is not None:
            code = table.invitation_code or ""  # The held seat's code lapses when the viewer sits down.
        shown, now = None, asyncio.get_running_loop().time
        quiet_since = now()
        with contextlib.ExitStack() as subscription:
            broadcast, update = self._subscribe(subscription, table)
            while True:
                table = update.table
                view = self._queries.view(table, viewer_id, code)
                if view != shown:
                    yield pb.WatchTableResponse(table=view)
                    shown, quiet_since = view, now()
                if table.status is Status.CLOSED or not table.visible_to(viewer_id, code):
                    return
                is_seated = table.seat_of(viewer_id) is not None
                if viewer_id in table.player_ids:
                    for line in await self._lines(update, after_line_id, viewer_id):
                        yield pb.WatchTableResponse(chat_line=line)
                        quiet_since = now()
                    after_line_id = max(after_line_id, table.last_line_id)
                while _revision(broadcast.state.table) <= _revision(table):
                    if not await broadcast.wait_for_change(broadcast.state, quiet_since):
                        yield pb.WatchTableResponse(heartbeat=self._time())
                        quiet_since = now()
                update = broadcast.state
                if is_seated and update.table.seat_of(viewer_id) is None:  # Quick play may have moved them.
                    current = await table_store.load(self._database, table.id, viewer_id)
                    broadcast, update = self._subscribe(subscription, current or update.table)

    def _subscribe(
        self, subscription: contextlib.ExitStack, table: Table
    ) -> tuple[Broadcast[_TableUpdate], _TableUpdate]:
        """Watches that table, in place of any other."""
        subscription.close()
        update = _TableUpdate(table, table.last_line_id, [])
        broadcast = subscription.enter_context(self._tables.watch(table.id, update))
        self._mark_stale([table.id])  # It may have changed since it was read.
        return broadcast, update

    def _time(self) -> Timestamp:
        return time_to_wire(self._clock.now())

    async def _lines(self, update: _TableUpdate, after_line_id: int, viewer_id: str) -> list[pb.ChatLine]:
        """Returns the new lines, without those from before the viewer sat down or from players whom they block."""
        if after_line_id >= update.table.last_line_id:
            return []
        unseen_line_id = await chat_store.last_line_unseen(self._database, update.table.id, viewer_id)
        after_line_id = max(after_line_id, unseen_line_id)
        if after_line_id < update.after_line_id:
            lines = await chat_store.lines_after(self._database, update.table, after_line_id)
        else:
            lines = [line for line in update.lines if line.id > after_line_id]
        speaker_ids = {line.player.id for line in lines} - {viewer_id}
        blocked_ids = await block_store.blocked_among(self._database, viewer_id, speaker_ids) if speaker_ids else ()
        return [line for line in lines if line.player.id not in blocked_ids]

    def _mark_stale(self, table_ids: Iterable[str]) -> None:
        self._stale.update(table_id for table_id in table_ids if table_id in self._tables)
        if self._stale:
            self._wake_tables.set()

    async def _poll(self) -> None:
        self._mark_stale(self._tables)

    async def _refresh_tables(self) -> None:
        broadcasts = {table_id: self._tables[table_id] for table_id in self._stale if table_id in self._tables}
        self._stale.clear()
        if not broadcasts:
            return
        known = {table_id: _revision(broadcast.state.table) for table_id, broadcast in broadcasts.items()}
        for table in await table_store.load_changed(self._database, known):
            broadcast = broadcasts[table.id]
            after_line_id = broadcast.state.table.last_line_id
            broadcast.publish(
                _TableUpdate(table, after_line_id, await chat_store.lines_after(self._database, table, after_line_id))
            )


def _revision(table: Table) -> int:
    return table.version + table.last_line_id
