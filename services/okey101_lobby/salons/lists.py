"""The lists of tables that are being watched. A changed table is read and encoded once, for all lists."""

import asyncio
import itertools
from collections.abc import AsyncGenerator, Iterable, Sequence
from typing import NamedTuple

from okey101.v1 import lobby_pb2 as pb
from okey101.wire.fragments import nested
from okey101.wire.times import time_to_wire
from okey101_lobby.events.broadcast import Broadcasts
from okey101_lobby.model.filters import Filter
from okey101_lobby.model.tables import Table
from okey101_lobby.salons.queries import LobbyQueries
from okey101_lobby.stores import table_store
from okey101_runtime.clock import Clock
from okey101_runtime.db.pool import Database
from okey101_runtime.jobs import Jobs
from okey101_runtime.paging import page_token

_POLL_SECONDS = 2.0
_PAUSE_SECONDS = 0.25  # A busy lobby changes all the time.


class _Row(NamedTuple):
    """A listed table. Rows sort oldest first."""

    number: int
    table_id: str
    encoded: bytes  # its view, as field 1 of a message
    hidden_from: frozenset[str]  # the ids of blocked players


class _Page:
    """What a list shows at one moment, and the messages that say so."""

    def __init__(self, rows: Iterable[_Row], token: str) -> None:
        self.rows = tuple(rows)
        self.token = token
        self._hidden_from = frozenset[str]().union(*(row.hidden_from for row in self.rows))
        self._whole = b""
        self._changes: tuple[tuple[_Row, ...] | None, bytes] = (None, b"")

    @classmethod
    def first_of(cls, rows: Sequence[_Row], size: int) -> "_Page":
        return cls(rows[:size], page_token(rows[size - 1].number) if len(rows) > size else "")

    def seen_by(self, viewer_id: str) -> "_Page":
        """Returns the page without the tables that a block hides. Most viewers share this page and its messages."""
        if viewer_id not in self._hidden_from:
            return self
        return _Page((row for row in self.rows if viewer_id not in row.hidden_from), self.token)

    def whole(self) -> bytes:
        if not self._whole:
            page = b"".join(row.encoded for row in self.rows)
            page += pb.ListTablesResponse(next_page_token=self.token).SerializeToString()
            self._whole = nested(pb.WatchTablesResponse.PAGE_FIELD_NUMBER, page)
        return self._whole

    def changes_since(self, earlier: "_Page") -> bytes:
        """Most watchers come from the same page, so the last answer is kept."""
        if self._changes[0] is not earlier.rows:
            known, table_ids = set(earlier.rows), [row.table_id for row in self.rows]
            encoded = b"".join(row.encoded for row in self.rows if row not in known)
            encoded += pb.TableListChanges(table_ids=table_ids, next_page_token=self.token).SerializeToString()
            self._changes = (earlier.rows, nested(pb.WatchTablesResponse.CHANGES_FIELD_NUMBER, encoded))
        return self._changes[1]


class _Window:
    """All the tables that fit a filter, down to the one numbered `oldest`. That is 0 if there are no others."""

    def __init__(self, rows: Iterable[_Row], capacity: int) -> None:
        self.capacity = capacity
        self.oldest = 0
        self.rows = {row.table_id: row for row in rows}
        self.newest_first()

    def newest_first(self) -> list[_Row]:
        """Returns the rows, and forgets those past the capacity."""
        rows = sorted(self.rows.values(), reverse=True)
        if len(rows) >= self.capacity:
            rows = rows[: self.capacity]
            self.rows, self.oldest = {row.table_id: row for row in rows}, rows[-1].number
        return rows


_Key = tuple[Filter, int]


class WatchedLists:
    """Keeps each watched list's first page, and as much again below it to take the place of tables that leave."""

    def __init__(self, database: Database, queries: LobbyQueries, clock: Clock) -> None:
        self._database = database
        self._queries = queries
        self._clock = clock
        self._pages: Broadcasts[_Key, _Page] = Broadcasts()
        self._windows: dict[_Key, _Window] = {}  # A list without one is read anew. The longest unread comes first.
        self._changed_ids: set[str] = set()
        self._wake = asyncio.Event()

    def start(self, jobs: Jobs) -> None:
        """Starts following changes."""
        jobs.keep_running(_POLL_SECONDS, "watched lists", self._refresh, self._wake)
        jobs.every(_POLL_SECONDS, "poll of watched lists", self._poll)

    def note_change(self, table_id: str) -> None:
        """Has a table read again."""
        if self._pages:
            self._changed_ids.add(table_id)
            self._wake.set()

    def read_all_again(self) -> None:
        """Has every list read anew."""
        self._windows.clear()
        self._wake.set()

    async def watch(
        self, wanted: Filter, size: int, viewer_id: str, *, changes_only: bool
    ) -> AsyncGenerator[bytes, None]:
        """Yields encoded WatchTablesResponses: the first page, and then it, or its changes, whenever it differs."""
        key = (wanted, size)
        if key in self._pages:
            first = self._pages[key].state
        else:
            first = _Page.first_of([self._row(table) for table in await self._queries.newest(wanted, size + 1)], size)
            self._windows.pop(key, None)  # Changes went unnoticed while that was read.
            self._wake.set()
        with self._pages.watch(key, first) as broadcast:
            page, now = broadcast.state, asyncio.get_running_loop().time
            shown = page.seen_by(viewer_id)
            yield shown.whole()
            quiet_since = now()
            while True:
                if await broadcast.wait_for_change(page, quiet_since):
                    page = broadcast.state
                    earlier, shown = shown, page.seen_by(viewer_id)
                    if (shown.rows, shown.token) == (earlier.rows, earlier.token):
                        continue
                    yield shown.changes_since(earlier) if changes_only else shown.whole()
                else:
                    yield pb.WatchTablesResponse(heartbeat=time_to_wire(self._clock.now())).SerializeToString()
                quiet_since = now()

    async def _poll(self) -> None:
        """Has one list read anew, in case a notification was lost."""
        for key in list(itertools.islice(self._windows, 1)):
            del self._windows[key]
            self._wake.set()

    async def _refresh(self) -> None:
        changed_ids, self._changed_ids = self._changed_ids, set()
        try:
            changed = await table_store.load_many(self._database, changed_ids) if changed_ids else []
            await self._apply(changed_ids, changed)
        except BaseException:
            self._windows.clear()
            raise
        await asyncio.sleep(_PAUSE_SECONDS)

    async def _apply(self, changed_ids: set[str], changed: list[Table]) -> None:
        self._windows = {key: window for key, window in self._windows.items() if key in self._pages}
        encoded: dict[str, _Row] = {}
        for key, broadcast in list(self._pages.items()):
            (wanted, size), window = key, self._windows.get(key)
            if window:
                for table_id in changed_ids & window.rows.keys():
                    del window.rows[table_id]
                for table in changed:
                    if table.number >= window.oldest and wanted.fits(table):
                        window.rows[table.id] = encoded[table.id] = encoded.get(table.id) or self._row(table)
            if window is None or (window.oldest and len(window.rows) <= size):
                capacity = 2 * size + 1
                window = _Window(map(self._row, await self._queries.newest(wanted, capacity)), capacity)
                self._windows.pop(key, None)
                self._windows[key] = window
            page = _Page.first_of(window.newest_first(), size)
            if (page.rows, page.token) != (broadcast.state.rows, broadcast.state.token):
                broadcast.publish(page)
                await asyncio.sleep(0)  # Other calls get their turn between one list's watchers and the next's.

    def _row(self, table: Table) -> _Row:
        view = self._queries.view(table).SerializeToString()
        hidden_from = table.blocked_ids.difference(seat.player_id for seat in table.seats)
        return _Row(table.number, table.id, nested(pb.ListTablesResponse.TABLES_FIELD_NUMBER, view), hidden_from)
