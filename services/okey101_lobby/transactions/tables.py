"""A transaction that changes tables: lock them, change them in memory, and they are saved at its end.

Locks are always taken in this order: the studio's request, players by id, a salon's quick play, and then tables, all
at once and by id.
"""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import replace
from datetime import datetime

from okey101_lobby.events import journal
from okey101_lobby.model.deadlines import Deadlines
from okey101_lobby.model.tables import Status, Table, table_not_found
from okey101_lobby.stores import table_store
from okey101_runtime.clock import Clock
from okey101_runtime.db.pool import Connection, Database


class Transaction:
    """An open transaction, its time, and the tables that it has locked."""

    def __init__(self, connection: Connection, now: datetime) -> None:
        self.connection = connection
        self.now = now
        self._tables: list[tuple[Table, Table | None]] = []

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
            self._tables.append((table, before))
            table.undo_absent_starts(self.now)  # The job that undoes them may be behind, and no game may start on one.
        return [found.get(table_id or "") for table_id in table_ids]

    async def lock_visible(self, table_id: str, player_id: str) -> Table:
        """Locks one table. Raises TABLE_NOT_FOUND unless the player may see it."""
        [table] = await self.lock(table_id)
        if table is None or not table.visible_to(player_id):
            raise table_not_found()
        return table

    async def lock_with_players_table(self, player_id: str, *table_ids: str | None) -> list[Table | None]:
        """Locks the player's table and the given ones. Returns the player's first, or None in its place."""
        own, *others = await self.lock(await table_store.id_by_player(self.connection, player_id), *table_ids)
        return [own if own and own.seat_of(player_id) is not None else None, *others]

    async def show_player_changed(self, player_id: str) -> None:
        """Raises the version of the player's table, so that its watchers get their new name or picture."""
        [own] = await self.lock_with_players_table(player_id)
        if own:
            own.version += 1

    def add(self, table: Table) -> None:
        """Has a new table saved at the end."""
        self._tables.append((table, None))

    async def save(self, deadlines: Deadlines) -> None:
        """Stores the tables that have changed."""
        for table, before in self._tables:
            if table != before:
                absent_ids = [it for it in table.reserved_ids if table.seat_of(it) is None]
                table.after_change(self.now)
                closes = table.status is Status.CLOSED and before and before.status is not Status.CLOSED
                if closes and table.reserved and not table.last_game_id:
                    await journal.table_cancelled(self.connection, table, absent_ids, self.now)
                table.version += 1
                table.changed_at = self.now
                await table_store.save(self.connection, table, before, deadlines.next_at(table))


class Transactions:
    """Opens transactions that change tables."""

    def __init__(self, database: Database, clock: Clock, deadlines: Deadlines) -> None:
        self.database = database
        self.deadlines = deadlines
        self.clock = clock

    @contextlib.asynccontextmanager
    async def begin(self) -> AsyncIterator[Transaction]:
        """Yields a transaction. If the block succeeds, its tables are saved and it is committed."""
        async with self.database.transaction() as connection:
            transaction = Transaction(connection, self.clock.datetime())
            yield transaction
            await transaction.save(self.deadlines)
