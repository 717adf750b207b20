"""A transaction that changes tables: lock them, change them in memory, and they are saved at its end.

Locks are always taken in this order: the studio's request, players by id, a queue of quick play, tables all at once
and by id, erasure, and last the players' events.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.lobby_pb2 import MyEvent
from okey101.v1.studio_pb2 import AdmissionState
from okey101_lobby.events import journal
from okey101_lobby.model import snapshots, starts
from okey101_lobby.model.deadlines import Deadlines
from okey101_lobby.model.line_ups import LINE_UP_SIZE, LineUpLimit
from okey101_lobby.model.player_events import TableChange, changed_activity_ids, events_of
from okey101_lobby.model.tables import Status, Table, table_not_found
from okey101_lobby.stores import (
    admission_store,
    chat_store,
    game_store,
    maintenance_store,
    player_event_store,
    table_store,
    uptime_store,
)
from okey101_runtime.clock import Clock, ClockSteps
from okey101_runtime.db.pool import Connection, Database
from okey101_runtime.errors import ApiError


class SeatMoved(ApiError):
    """Quick play moved a player while their table was being locked. The transaction must begin again."""

    def __init__(self) -> None:
        super().__init__(reasons.ERROR_REASON_UNAVAILABLE, "the player was moved to another table just now: try again")


class Transaction:
    """An open transaction, its time, the tables that it has locked, and what players are to be told."""

    def __init__(self, connection: Connection, now: datetime, deadlines: Deadlines, line_ups: LineUpLimit) -> None:
        self.connection = connection
        self.now = now
        self._deadlines = deadlines
        self._line_ups = line_ups
        self._tables: list[TableChange] = []
        self._releasing_ids: list[str] = []  # players whose admissions are released when the tables are saved
        self._events: list[tuple[str, MyEvent]] = []
        self._changed_player_ids: set[str] = set()

    async def lock(self, *table_ids: str | None) -> list[Table | None]:
        """Locks and returns tables, with None for an id that is None or unknown.

        Lock tables only once in a transaction.
        """
        wanted = [table_id for table_id in table_ids if table_id]
        found = {table.id: table for table in await table_store.lock(self.connection, wanted)} if wanted else {}
        for table in found.values():
            before = replace(
                table, seats=[*table.seats], leaver_ids=[*table.leaver_ids], removed_ids=[*table.removed_ids]
            )
            self._tables.append(TableChange(before, table))
            # The job may be behind, and no game may start on an absent player's Start.
            starts.note_absences(table, self.now)
        return [found.get(table_id or "") for table_id in table_ids]

    async def lock_visible(self, table_id: str, player_id: str) -> Table:
        """Locks the table that the id stands for to that player. Raises TABLE_NOT_FOUND unless they may see it."""
        [table] = await self.lock(await table_store.current_id(self.connection, table_id, player_id))
        if table is None or not table.visible_to(player_id):
            raise table_not_found()
        has_no_seat = table.seat_of(player_id) is None
        if has_no_seat and await table_store.current_id(self.connection, table.id, player_id) != table.id:
            raise SeatMoved
        return table

    async def lock_with_players_table(self, player_id: str, *table_ids: str | None) -> list[Table | None]:
        """Locks the player's table and the given ones. Returns the player's first, or None in its place."""
        return await self.lock_with_players_tables([player_id], *table_ids)

    async def lock_with_players_tables(self, player_ids: Sequence[str], *table_ids: str | None) -> list[Table | None]:
        """Does the same for several locked players."""
        own_ids = [await table_store.id_by_player(self.connection, player_id) for player_id in player_ids]
        tables = await self.lock(*own_ids, *table_ids)
        for index, player_id in enumerate(player_ids):
            if (own := tables[index]) and own.seat_of(player_id) is None:
                if await table_store.id_by_player(self.connection, player_id):
                    raise SeatMoved
                tables[index] = None
        return tables

    async def release_admissions(
        self, player_id: str, why: AdmissionState.ValueType, only_id: int | None = None
    ) -> None:
        """Releases a locked player's open admissions, or that one, as soon as no seat holds them.

        Lock the player's table first.
        """
        await admission_store.expire(self.connection, player_id, why, self.now, only_id)
        self._releasing_ids.append(player_id)
        self.notify(player_id)

    async def show_player_changed(self, player_id: str) -> None:
        """Has those who watch the player or their table get their new name or picture."""
        self.notify(player_id)
        [own] = await self.lock_with_players_table(player_id)
        if own:
            own.version += 1

    def add(self, table: Table) -> None:
        """Has a new table saved at the end."""
        self._tables.append(TableChange(None, table))

    def tell(self, player_id: str, event: MyEvent) -> None:
        """Has an event stored for a player at the end. Those that follow from changed tables need no telling."""
        self._events.append((player_id, event))

    def notify(self, *player_ids: str) -> None:
        """Refreshes these players' WatchMe streams, and their friends', after the commit."""
        self._changed_player_ids.update(player_ids)

    async def save_tables(self) -> None:
        """Stores the tables that have changed, with the studio's events about them. Do not change a table after this.

        It runs at the end of the transaction. Call it earlier if a later step needs the tables stored.
        """
        changes, self._tables = [change for change in self._tables if change.after != change.before], []
        for change in changes:
            await self._check_line_up(change)
            await self._save_table(change)
        await journal.seats_changed(self.connection, changes, self.now)
        while self._releasing_ids:
            await journal.release_admissions(self.connection, self._releasing_ids.pop(0), self.now)
        self._events = [*events_of(changes), *self._events]
        self._changed_player_ids |= changed_activity_ids(changes)

    async def save_player_events(self) -> None:
        """Stores the players' events, and wakes their streams. It must be the transaction's last step."""
        await player_event_store.add(self.connection, self._events, self.now)
        told_ids = {player_id for player_id, _ in self._events}
        await player_event_store.notify(self.connection, self._changed_player_ids - told_ids)

    async def _check_line_up(self, change: TableChange) -> None:
        """Those who wait at a table begin no other game, so the answer holds until they change or play."""
        (before, table), limit = change, self._line_ups
        is_known = before and before.status is Status.WAITING and set(before.player_ids) == set(table.player_ids)
        if table.status is Status.WAITING and not table.reserved and not is_known:
            table.repeated_until = None
            if len(table.player_ids) >= LINE_UP_SIZE:
                begun = await game_store.line_ups(self.connection, table.player_ids, self.now - limit.window)
                table.repeated_until = limit.repeated_until(begun)

    async def _save_table(self, change: TableChange) -> None:
        before, table = change
        absent_ids = [it for it in table.reserved_ids if table.seat_of(it) is None]
        table.after_change(self.now)
        starts_now = table.status is Status.STARTING and (before is None or before.status is Status.WAITING)
        if starts_now and not await maintenance_store.may_start_game(self.connection):
            snapshots.fail_start(table, reasons.ERROR_REASON_NEW_GAMES_PAUSED)
            table.after_change(self.now)
        closes = table.status is Status.CLOSED and before and before.status is not Status.CLOSED
        if closes and table.reserved and not table.last_game_id:
            await journal.table_cancelled(self.connection, table, absent_ids, self.now)
        if table.status is Status.PLAYING and before and before.blocker_ids != table.blocker_ids:
            table.audience_changed = True
        table.version += 1
        table.changed_at = self.now
        await table_store.save(self.connection, table, before, self._deadlines.next_at(table))
        if change.gone_ids:
            await chat_store.note_departures(self.connection, table, change.gone_ids)
        if table.last_line_id and change.new_ids:
            await chat_store.note_arrivals(self.connection, table, change.new_ids)


class Transactions:
    """Opens transactions that change tables."""

    def __init__(self, database: Database, clock: Clock, deadlines: Deadlines, line_ups: LineUpLimit) -> None:
        self.database = database
        self.deadlines = deadlines
        self.clock = clock
        self._line_ups = line_ups
        self._clock_steps = ClockSteps(clock)
        self._following_clock = asyncio.Lock()

    async def follow_clock(self) -> None:
        """Moves the waiting tables' deadlines along if the system clock was stepped, so that no player loses time."""
        if not self._clock_steps.unhandled():
            return
        async with self._following_clock:
            if seconds := self._clock_steps.unhandled():
                async with self.database.transaction() as connection:
                    await uptime_store.follow_clock_step(connection, self.clock.datetime(), timedelta(seconds=seconds))
                self._clock_steps.mark_handled(seconds)

    @contextlib.asynccontextmanager
    async def begin(self) -> AsyncIterator[Transaction]:
        """Yields a transaction. If the block succeeds, its tables are saved and it is committed."""
        await self.follow_clock()
        async with self.database.transaction() as connection:
            transaction = Transaction(connection, self.clock.datetime(), self.deadlines, self._line_ups)
            yield transaction
            await transaction.save_tables()
            await transaction.save_player_events()
