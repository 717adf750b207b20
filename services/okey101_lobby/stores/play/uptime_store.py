"""The SQL for when the lobby last enforced its deadlines, and for moving them after an outage or a clock step."""

from datetime import datetime, timedelta

from okey101.v1.studio_pb2 import CANCELLATION_SERVER_FAULT
from okey101_lobby.stores.play.table_store import CHANNEL
from okey101_runtime.db.pool import Connection, Executor

# A reserved table whose time ran out is cancelled, not extended: the studio counts on hearing by then.
_GIVE_BACK = f"""
    WITH waiting AS (
        UPDATE tables SET
            version = version + 1,
            changed_at = least(changed_at + $2::interval, $1::timestamptz),
            go_on_at = go_on_at + $2,
            created_at = CASE WHEN queue <> '' THEN least(created_at + $2, $1) ELSE created_at END,
            full_since = CASE WHEN full_since IS NOT NULL THEN least(full_since + $2, $1) END,
            start_by = CASE WHEN start_by <= $1 THEN start_by ELSE start_by + $2 END,
            cancellation = CASE WHEN start_by <= $1 AND status = 'waiting'
                THEN {CANCELLATION_SERVER_FAULT} ELSE cancellation END
        WHERE id = ANY($3) RETURNING id, notify('{CHANNEL}', id)
    )
    UPDATE seats SET since = least(since + $2, $1), start_changed_at = $1
    WHERE table_id IN (SELECT id FROM waiting) AND (player_id IS NOT NULL OR holder_id IS NOT NULL)
"""
_SHIFT = f"""
    WITH waiting AS (
        UPDATE tables SET version = version + 1, created_at = created_at + $1::interval, changed_at = changed_at + $1,
            full_since = full_since + $1, start_by = start_by + $1, go_on_at = go_on_at + $1,
            next_deadline = next_deadline + $1
        WHERE id = ANY($2) RETURNING id, notify('{CHANNEL}', id)
    )
    UPDATE seats SET since = since + $1, start_changed_at = start_changed_at + $1, queued_at = queued_at + $1,
        bot_fill_at = bot_fill_at + $1, absent_since = absent_since + $1
    WHERE table_id IN (SELECT id FROM waiting)
"""
# Reports of presence do not wait for the shift, so some of these times may be on the new clock already.
_SHIFT_PRESENCE = """
    WITH locked AS (SELECT player_id FROM presence WHERE seen_at NOT BETWEEN $1 AND $2 ORDER BY player_id FOR UPDATE)
    UPDATE presence SET seen_at = $2 WHERE player_id IN (SELECT player_id FROM locked)
"""


async def lock_last_seen(connection: Connection) -> datetime | None:
    """Locks and returns the time at which a replica was last up."""
    seen_at: datetime | None = await connection.fetchval("SELECT seen_at FROM uptime FOR UPDATE")
    return seen_at


async def mark_seen(executor: Executor, now: datetime) -> None:
    """Records that a replica is up."""
    await executor.execute("UPDATE uptime SET seen_at = greatest(seen_at, $1)", now)


async def extend_deadlines(connection: Connection, now: datetime, lost: timedelta) -> int:
    """Gives the lost time back to all waiting tables, and returns how many they are."""
    table_ids = await _lock_waiting_tables(connection)
    await connection.execute(_GIVE_BACK, now, lost, table_ids)
    return len(table_ids)


async def follow_clock_step(connection: Connection, now: datetime, step: timedelta) -> None:
    """Moves the waiting tables' times along with the system clock, unless another replica has done so."""
    seen_at = await lock_last_seen(connection)
    if seen_at and abs(now - step - seen_at) < abs(now - seen_at):
        await connection.execute(_SHIFT, step, await _lock_waiting_tables(connection))
        await connection.execute("UPDATE chat_allowances SET full_at = full_at + $1::interval", step)
        await connection.execute(_SHIFT_PRESENCE, now - timedelta(seconds=1), now)
        await connection.execute("UPDATE uptime SET seen_at = $1", now)


async def _lock_waiting_tables(connection: Connection) -> list[str]:
    rows = await connection.fetch(
        "SELECT id FROM tables WHERE status = 'waiting' OR go_on_at IS NOT NULL ORDER BY id FOR UPDATE"
    )
    return [row["id"] for row in rows]
