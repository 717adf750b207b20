"""The SQL for the network addresses that players have played from. Only keyed hashes are stored."""

from datetime import datetime

from okey101_runtime.db.pool import Executor

_MAX_ADDRESSES = 20
_MAX_USERS = 500


async def record(executor: Executor, player_id: str, digest: str, now: datetime) -> None:
    """Notes that a player has used an address, unless that was noted within the hour or the player is deleted."""
    query = """
        INSERT INTO player_addresses SELECT id, $2, $3 FROM players WHERE id = $1 AND NOT EXISTS (
            SELECT FROM player_addresses
            WHERE (player_id, digest) = ($1, $2) AND seen_at > $3::timestamptz - interval '1 hour'
        )
        FOR KEY SHARE
        ON CONFLICT (player_id, digest) DO UPDATE SET seen_at = $3
    """
    await executor.execute(query, player_id, digest, now)


async def users_of_addresses(executor: Executor, player_id: str) -> list[frozenset[str]]:
    """For each of a player's latest addresses: the players who have used it, up to a limit."""
    query = f"""
        SELECT ARRAY(SELECT player_id FROM player_addresses WHERE digest = own.digest LIMIT {_MAX_USERS}) FROM (
            SELECT digest FROM player_addresses WHERE player_id = $1 ORDER BY seen_at DESC LIMIT {_MAX_ADDRESSES}
        ) AS own
    """
    return [frozenset(row[0]) for row in await executor.fetch(query, player_id)]
