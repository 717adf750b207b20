"""The SQL for quick play's queues."""

from datetime import datetime, timedelta

from okey101.rules.tiles import SEATS
from okey101_lobby.model.matching import Party
from okey101_lobby.model.seats import PRESENT_SECONDS
from okey101_lobby.stores.play.table_store import CHANNEL, RULES_ARE_KNOWN
from okey101_runtime.db.pool import Executor

_QUEUED = f"(is_queued OR in_queue) AND free_seats > 0 AND {RULES_ARE_KNOWN}"
TICKETS = f"SELECT FROM tables WHERE {_QUEUED} HAVING count(*) > 0"  # Counting makes PostgreSQL use both indexes.
# When the player called QuickPlay. A partner's arrival moves `queued_at`, and an outage moves `since`.
_CALLED_AT = "least(since, queued_at)"
_SEATS = "tables JOIN seats ON table_id = tables.id AND player_id IS NOT NULL"


async def present_parties(executor: Executor, queue: str, now: datetime) -> list[Party]:
    """Returns the queue's tickets whose players are all present. Partners get bots only if both asked for them."""
    query = f"""
        SELECT id, array_agg(player_id ORDER BY seat), avg(rating)::float8, max(queued_at),
            max(greatest(queued_at, present_since, returned_at)),
            CASE WHEN count(seats.bot_fill_at) = count(*) THEN max(seats.bot_fill_at) END, array_agg(address_hash)
        FROM {_SEATS} LEFT JOIN presence USING (player_id) LEFT JOIN disconnections USING (player_id)
        WHERE {_QUEUED} AND queue = $1 GROUP BY id
        HAVING bool_and(greatest(seen_at, {_CALLED_AT}) > $2)
            AND NOT bool_or(returned_at IS NULL AND coalesce(ended_at > {_CALLED_AT}, false))
    """
    rows = await executor.fetch(query, queue, now - timedelta(seconds=PRESENT_SECONDS))
    return [Party(row[0], tuple(row[1]), row[2], row[3], row[4], row[5], frozenset(row[6])) for row in rows]


async def players_joined_since(executor: Executor, queue: str, since: datetime, limit: int) -> int:
    """Counts the players who joined the queue or were matched since then. It stops some way past `limit`."""
    query = """
        SELECT coalesce(sum(player_count), 0) FROM (
            SELECT player_count FROM tables
            WHERE queue <> '' AND status <> 'closed' AND queue = $1 AND created_at > $2 LIMIT $3
        ) AS newest
    """
    return int(await executor.fetchval(query, queue, since, limit))


async def due_for_matching(executor: Executor, now: datetime) -> list[str]:
    """Returns the queues that have four players, or a player whose wait for bots has ended."""
    query = f"""
        SELECT queue FROM {_SEATS} WHERE {_QUEUED}
        GROUP BY queue HAVING count(*) >= {SEATS} OR min(seats.bot_fill_at) <= $1
    """
    return [row["queue"] for row in await executor.fetch(query, now)]


async def update_waiting_counts(executor: Executor) -> None:
    """Stores on each ticket how many players wait in its queue. A locked ticket is left for the next time."""
    await executor.execute(f"""
        WITH counts AS (SELECT queue, sum(player_count) AS players FROM tables WHERE {_QUEUED} GROUP BY queue),
        outdated AS (
            SELECT id, players FROM tables JOIN counts USING (queue)
            WHERE {_QUEUED} AND waiting_count <> players FOR UPDATE OF tables SKIP LOCKED
        )
        UPDATE tables SET waiting_count = players, version = version + 1 FROM outdated
        WHERE tables.id = outdated.id RETURNING notify('{CHANNEL}', tables.id)
    """)
