"""Gives waiting tables back the time in which no replica of the lobby, or not its database, was up."""

import math
import time
from datetime import datetime, timedelta

from okey101.v1.studio_pb2 import CANCELLATION_SERVER_FAULT
from okey101_runtime.clock import Clock
from okey101_runtime.db.pool import Connection, Database
from okey101_runtime.telemetry.logs import log

# Replicas look twice a second, so a longer silence of them all is an outage.
_OUTAGE_SECONDS = 3.0
# A reserved table whose time ran out is cancelled, not extended: the studio counts on hearing by then.
_GIVE_BACK = f"""
    WITH waiting AS (
        UPDATE tables SET
            version = version + 1,
            changed_at = least(changed_at + $2::interval, $1::timestamptz),
            full_since = CASE WHEN full_since IS NOT NULL THEN least(full_since + $2, $1) END,
            start_by = CASE WHEN start_by <= $1 THEN start_by ELSE start_by + $2 END,
            cancellation = CASE WHEN start_by <= $1 THEN {CANCELLATION_SERVER_FAULT} ELSE cancellation END
        WHERE id = ANY($3) RETURNING id
    )
    UPDATE seats SET since = least(since + $2, $1), start_changed_at = $1
    WHERE table_id IN (SELECT id FROM waiting) AND player_id IS NOT NULL
"""


class Outages:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock
        self._last_look = -math.inf

    async def compensate(self) -> None:
        """Call it before enforcing deadlines. Of the replicas that come back, the first does the work."""
        async with self._database.transaction() as connection:
            seen_at = await connection.fetchval("SELECT seen_at FROM uptime FOR UPDATE")
            now = self._clock.datetime()
            # A clock that is set forward is no outage, so the gap cannot be longer than this replica's own silence.
            lost = min((now - (seen_at or now)).total_seconds(), time.monotonic() - self._last_look)
            if lost > _OUTAGE_SECONDS:
                await _give_back(connection, now, timedelta(seconds=lost))
            await connection.execute("UPDATE uptime SET seen_at = greatest(seen_at, $1)", now)
        self._last_look = time.monotonic()


async def _give_back(connection: Connection, now: datetime, lost: timedelta) -> None:
    rows = await connection.fetch("SELECT id FROM tables WHERE status = 'waiting' ORDER BY id FOR UPDATE")
    if rows:
        await connection.execute(_GIVE_BACK, now, lost, [row["id"] for row in rows])
        log.info(
            "gave waiting tables back the time of an outage", tables=len(rows), seconds=round(lost.total_seconds())
        )
