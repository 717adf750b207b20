"""The SQL for when the lobby last enforced its deadlines, and for extending them after an outage."""

from datetime import datetime, timedelta

from okey101.v1.studio_pb2 import CANCELLATION_SERVER_FAULT
from okey101_lobby.stores.table_store import CHANNEL
from okey101_runtime.db.pool import Connection

# A reserved table whose time ran out is cancelled, not extended: the studio counts on hearing by then.
_GIVE_BACK = f"""
    WITH waiting AS (
        UPDATE tables SET
            version = version + 1,
            changed_at = least(changed_at + $2::interval, $1::timestamptz),
            full_since = CASE WHEN full_since IS NOT NULL THEN least(full_since + $2, $1) END,
            start_by = CASE WHEN start_by <= $1 THEN start_by ELSE start_by + $2 END,
            cancellation = CASE WHEN start_by <= $1 THEN {CANCELLATION_SERVER_FAULT} ELSE cancellation END
        WHERE id = ANY($3) RETURNING id, notify('{CHANNEL}', id)
    )
    UPDATE seats SET since = least(since + $2, $1), start_changed_at = $1
    WHERE table_id IN (SELECT id FROM waiting) AND (player_id IS NOT NULL OR holder_id IS NOT NULL)
"""


async def lock_last_seen(connection: Connection) -> datetime | None:
    """Locks and returns the time at which a replica was last up."""
    seen_at: datetime | None = await connection.fetchval("SELECT seen_at FROM uptime FOR UPDATE")
    return seen_at


async def mark_seen(connection: Connection, now: datetime) -> None:
    """Records that a replica is up."""
    await connection.execute("UPDATE uptime SET seen_at = greatest(seen_at, $1)", now)


async def extend_deadlines(connection: Connection, now: datetime, lost: timedelta) -> int:
    """Gives the lost time back to all waiting tables, and returns how many they are."""
    rows = await connection.fetch("SELECT id FROM tables WHERE status = 'waiting' ORDER BY id FOR UPDATE")
    await connection.execute(_GIVE_BACK, now, lost, [row["id"] for row in rows])
    return len(rows)
