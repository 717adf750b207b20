"""The SQL for when players lost their last connection, and when they returned."""

from collections.abc import Collection, Mapping
from datetime import datetime, timedelta

from okey101_lobby.model.outages import LONGEST_WAIT, Disconnected
from okey101_runtime.db.pool import Executor
from okey101_runtime.disconnections import RETURN_SECONDS

# A player may have a stream at another replica, whose report comes within this time.
_SHORTEST_ABSENCE = timedelta(seconds=10)
# In order of id, so that two reports cannot deadlock.
_RECORD = """
    INSERT INTO disconnections AS old (player_id, ended_at, returned_at)
    SELECT player_id, to_timestamp(seen), CASE WHEN player_id <> ALL($3) THEN to_timestamp(seen) END
    FROM unnest($1::text[], $2::float8[]) AS report (player_id, seen)
    WHERE player_id = ANY($3) OR EXISTS (
        SELECT FROM disconnections
        WHERE player_id = report.player_id AND returned_at IS NULL AND ended_at < to_timestamp(seen)
    )
    ORDER BY player_id
    ON CONFLICT (player_id) DO UPDATE SET returned_at = excluded.returned_at,
        ended_at = CASE WHEN excluded.returned_at IS NULL THEN excluded.ended_at ELSE old.ended_at END
"""
_READ = """
    WITH gone AS (
        SELECT player_id, ended_at FROM disconnections
        WHERE ended_at > $2 AND ended_at + $4 <= least(returned_at, $1) AND (returned_at IS NULL OR returned_at > $3)
    )
    SELECT ARRAY(SELECT ROW(player_id, ended_at) FROM gone JOIN seats USING (player_id) WHERE NOT lingering),
        (SELECT count(*) FROM presence WHERE NOT EXISTS (SELECT FROM gone WHERE player_id = presence.player_id))
"""


async def record(executor: Executor, seen_times: Mapping[str, float], disconnected_ids: Collection[str]) -> None:
    """Stores that some of the players were last seen closing their last stream, and that the others have returned."""
    await executor.execute(_RECORD, list(seen_times), [seen_times[it] for it in seen_times], list(disconnected_ids))


async def read(executor: Executor, time: datetime) -> Disconnected:
    """Returns those who were disconnected at that time, or had only just returned."""
    returned_since = time - timedelta(seconds=RETURN_SECONDS)
    [(rows, others_online)] = await executor.fetch(_READ, time, time - LONGEST_WAIT, returned_since, _SHORTEST_ABSENCE)
    return Disconnected(dict(rows), others_online)


async def seconds_gone_since_start(executor: Executor, table_id: str, now: datetime) -> dict[str, float]:
    """By player of a table: how long ago their last connection ended, if that was recent and after their Start."""
    query = """
        SELECT player_id, ended_at FROM seats JOIN disconnections USING (player_id)
        WHERE table_id = $1 AND returned_at IS NULL AND ended_at > start_changed_at AND ended_at > $2
    """
    rows = await executor.fetch(query, table_id, now - LONGEST_WAIT)
    return {player_id: max(0.0, (now - ended_at).total_seconds()) for player_id, ended_at in rows}
