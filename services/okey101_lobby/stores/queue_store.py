"""The SQL for quick play's queues."""

from datetime import datetime

from okey101.rules.tiles import SEATS
from okey101_lobby.stores.table_store import RULES_ARE_KNOWN
from okey101_runtime.db.pool import Connection, Executor


async def lock(connection: Connection, queue: str) -> list[str]:
    """Makes all else that rearranges the queue wait, and returns the ids of its tables, oldest first."""
    await connection.execute("SELECT pg_advisory_xact_lock(hashtext('okey101 quick play'), hashtext($1))", queue)
    query = f"SELECT id FROM tables WHERE in_queue AND queue = $1 AND {RULES_ARE_KNOWN} ORDER BY number"
    return [row["id"] for row in await connection.fetch(query, queue)]


async def players_seated_since(executor: Executor, queue: str, since: datetime, limit: int) -> int:
    """Counts the players at the queue's tables that were opened since then. It stops some way past `limit`."""
    query = """
        SELECT coalesce(sum(player_count), 0) FROM (
            SELECT player_count FROM tables
            WHERE queue <> '' AND status <> 'closed' AND queue = $1 AND created_at > $2 LIMIT $3
        ) AS newest
    """
    return int(await executor.fetchval(query, queue, since, limit))


async def needing_a_look(executor: Executor, now: datetime) -> list[str]:
    """Returns the queues in which a game may form, or whose tables show a wrong number of waiting players."""
    query = f"""
        SELECT queue FROM tables WHERE in_queue AND {RULES_ARE_KNOWN} GROUP BY queue
        HAVING count(*) > 1 AND sum(player_count) >= {SEATS} OR min(next_deadline) <= $1
            OR sum(player_count) FILTER (WHERE free_seats > 0)
                <> ANY(array_agg(waiting_count) FILTER (WHERE free_seats > 0))
    """
    return [row["queue"] for row in await executor.fetch(query, now)]
