"""The event feed, as pages and as a stream, on any replica."""

import asyncio
from collections.abc import AsyncGenerator
from datetime import timedelta

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.studio_pb2 import ListEventsResponse, WatchEventsResponse
from okey101.wire.errors import WireError
from okey101.wire.times import time_to_wire
from okey101_lobby.events.broadcast import Broadcasts
from okey101_lobby.stores import event_store
from okey101_lobby.stores.profile_store import with_external_ids
from okey101_runtime.clock import Clock
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import ApiError
from okey101_runtime.jobs import Jobs

_POLL_SECONDS = 0.1
_PRUNE_SECONDS = 60.0
_STREAM_BATCH = 100


class EventFeed:
    """Numbers the studio's events, and reads them in order."""

    def __init__(self, database: Database, clock: Clock, retention: timedelta) -> None:
        self._database = database
        self._clock = clock
        self._retention = retention
        self._last_ids: Broadcasts[None, int] = Broadcasts()

    async def start(self, jobs: Jobs) -> None:
        """Skips the ids that a restored database has forgotten, then starts polling and pruning."""
        async with self._database.transaction() as connection:
            await event_store.skip_ids_if_restored(connection)
        jobs.every(_POLL_SECONDS, "watched events", self._poll)
        jobs.every(_PRUNE_SECONDS, "pruning of events", self._prune)

    async def page(self, cursor: int | None, size: int) -> ListEventsResponse:
        """Returns the events after the cursor. Raises ApiError if it is too old or unknown."""
        if cursor is not None and cursor < 0:
            raise WireError("cursor", "may not be negative")
        await self._assign_ids()
        pruned_id, last_id, known_id, events = await event_store.read(self._database, cursor, size)
        if cursor is not None and cursor < pruned_id:
            message = f"the cursor is too old: events up to {pruned_id} were pruned"
            raise ApiError(reasons.ERROR_REASON_CURSOR_TOO_OLD, message, oldest_cursor=pruned_id)
        if cursor is not None and cursor != known_id:
            message = f"the feed has no event {cursor}; the last before it is {known_id}"
            raise ApiError(reasons.ERROR_REASON_CURSOR_UNKNOWN, message, last_id=known_id)
        page = ListEventsResponse(events=events, next_cursor=events[-1].id if events else last_id)
        return await with_external_ids(self._database, page)

    async def watch(self, cursor: int | None) -> AsyncGenerator[WatchEventsResponse, None]:
        """Yields the events after the cursor, then each new one, with heartbeats between."""
        page = await self.page(cursor, _STREAM_BATCH)
        if not page.events:
            yield self._heartbeat()
        now = asyncio.get_running_loop().time
        with self._last_ids.watch(None, 0) as last_id:
            while True:
                for event in page.events:
                    yield WatchEventsResponse(event=event)
                quiet_since = now()
                while last_id.state <= page.next_cursor:
                    if not await last_id.wait_for_change(last_id.state, quiet_since):
                        yield self._heartbeat()
                        break  # The read that follows ends the stream if the database is gone.
                page = await self.page(page.next_cursor, _STREAM_BATCH)

    def _heartbeat(self) -> WatchEventsResponse:
        return WatchEventsResponse(heartbeat=time_to_wire(self._clock.now()))

    async def _assign_ids(self) -> int:
        return await event_store.assign_ids(self._database, self._clock.datetime())

    async def _poll(self) -> None:
        if (watched := self._last_ids.get(None)) and (last_id := await self._assign_ids()) != watched.state:
            watched.publish(last_id)

    async def _prune(self) -> None:
        # Events that nobody reads must grow old too.
        before, last_id = -1, await self._assign_ids()
        while last_id != before:
            before, last_id = last_id, await self._assign_ids()
        await event_store.prune(self._database, self._clock.datetime() - self._retention)
