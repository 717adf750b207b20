"""The SQL for who is online, and when each was last heard from, by any service."""

from datetime import datetime

from okey101_lobby.model.seats import ABSENCE, PRESENT_SECONDS
from okey101_lobby.stores.social import disconnection_store
from okey101_lobby.stores.social.player_event_store import CHANNEL
from okey101_runtime.db.pool import Database
from okey101_runtime.internal.presence_pb2 import ReportPresenceRequest

# Only a Start, or a place in quick play, depends on the exact time. Any other player's is written this rarely.
_STALE_SECONDS = 10
# In order of id, so that two reports cannot deadlock. The ticket of a player who was absent falls due at once:
# settling must clear `absent_since` before `forget_absent` deletes the only record of their return.
_RECORD = f"""
    WITH due AS (
        SELECT player_id, to_timestamp(seen) AS seen_at, presence.seen_at IS NULL AS is_new
        FROM unnest($1::text[], $2::float8[]) AS report (player_id, seen) LEFT JOIN presence USING (player_id)
        WHERE presence.seen_at IS NULL OR presence.seen_at <= to_timestamp(seen - {_STALE_SECONDS}) OR EXISTS (
            SELECT FROM seats JOIN tables ON tables.id = table_id
            WHERE player_id = report.player_id AND (entropy IS NOT NULL OR queue <> '') AND status = 'waiting'
        )
    ), stored AS (
        INSERT INTO presence AS old (player_id, seen_at, present_since)
        SELECT player_id, seen_at, seen_at FROM due ORDER BY player_id
        ON CONFLICT (player_id) DO UPDATE SET seen_at = greatest(old.seen_at, excluded.seen_at), present_since = CASE
            WHEN excluded.seen_at > old.seen_at + '{PRESENT_SECONDS} s' THEN excluded.seen_at ELSE old.present_since END
    ), returned AS (
        UPDATE tables SET next_deadline = changed_at WHERE id IN (
            SELECT id FROM due JOIN seats USING (player_id) JOIN tables ON tables.id = table_id
            WHERE absent_since < due.seen_at FOR UPDATE OF tables SKIP LOCKED
        )
    )
    SELECT notify('{CHANNEL}', player_id) FROM due
    WHERE is_new AND EXISTS (SELECT FROM friendships WHERE other_id = due.player_id)
"""
ABSENT = f"SELECT ctid FROM presence WHERE seen_at <= $1::timestamptz - interval '{ABSENCE.total_seconds()} s'"
_FORGET = f"""
    WITH gone AS (
        DELETE FROM presence WHERE ctid = ANY(ARRAY({ABSENT} FOR UPDATE SKIP LOCKED)) RETURNING player_id
    )
    SELECT notify('{CHANNEL}', player_id) FROM gone
    WHERE EXISTS (SELECT FROM friendships WHERE other_id = gone.player_id)
"""


async def record(database: Database, report: ReportPresenceRequest) -> None:
    """Stores when each player was seen, and tells the friends of those who were offline."""
    seen_times = report.seen_times
    await disconnection_store.record(database, seen_times, report.disconnected_ids)
    await database.execute(_RECORD, list(seen_times), [seen_times[it] for it in seen_times])


async def forget_absent(database: Database, now: datetime) -> None:
    """Deletes the rows of those who have fallen silent, and tells their friends."""
    await database.execute(_FORGET, now)
