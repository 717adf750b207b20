"""The SQL for when the players who have pressed Start were last heard from, by any service."""

from collections.abc import Mapping

from okey101_runtime.db.pool import Database

# In order of id, so that two reports cannot deadlock.
_RECORD = """
    INSERT INTO presence AS old (player_id, seen_at)
    SELECT player_id, to_timestamp(seen)
    FROM unnest($1::text[], $2::float8[]) AS report (player_id, seen)
        JOIN seats USING (player_id) JOIN tables ON tables.id = table_id
    WHERE entropy IS NOT NULL AND status = 'waiting' ORDER BY player_id
    ON CONFLICT (player_id) DO UPDATE SET seen_at = greatest(old.seen_at, excluded.seen_at)
"""


async def record(database: Database, seen_times: Mapping[str, float]) -> None:
    """Stores each player's Unix time. Players who have not pressed Start are skipped."""
    await database.execute(_RECORD, list(seen_times), [seen_times[it] for it in seen_times])
