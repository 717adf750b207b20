"""The SQL for who has blocked whom."""

from collections import defaultdict
from collections.abc import Collection

from okey101.v1.accounts_pb2 import Player
from okey101_lobby.stores.accounts.player_store import PLAYER_COLUMNS, player_from_row
from okey101_runtime.db.pool import Connection, Executor


async def add(connection: Connection, player_id: str, blocked_id: str) -> int:
    """Stores a block. Returns how many the player now has, or 0 if they had this one already."""
    query = """
        INSERT INTO blocks (player_id, blocked_id) VALUES ($1, $2) ON CONFLICT DO NOTHING
        RETURNING 1 + (SELECT count(*) FROM blocks WHERE player_id = $1)
    """
    return int(await connection.fetchval(query, player_id, blocked_id) or 0)


async def delete(connection: Connection, player_id: str, blocked_id: str) -> bool:
    """Deletes a block, and returns whether there was one."""
    query = "DELETE FROM blocks WHERE player_id = $1 AND blocked_id = $2 RETURNING true"
    return bool(await connection.fetchval(query, player_id, blocked_id))


async def blocked_among(executor: Executor, player_id: str, other_ids: Collection[str]) -> set[str]:
    """Returns those of the others whom the player has blocked."""
    query = "SELECT blocked_id FROM blocks WHERE player_id = $1 AND blocked_id = ANY($2)"
    return {row["blocked_id"] for row in await executor.fetch(query, player_id, other_ids)}


async def blockers_among(executor: Executor, player_id: str, other_ids: Collection[str]) -> set[str]:
    """Returns those of the others who have blocked the player."""
    query = "SELECT player_id FROM blocks WHERE blocked_id = $1 AND player_id = ANY($2)"
    return {row["player_id"] for row in await executor.fetch(query, player_id, other_ids)}


async def between(executor: Executor, player_ids: Collection[str]) -> dict[str, frozenset[str]]:
    """By player: those of the others whom they have blocked, or who have blocked them."""
    query = "SELECT player_id, blocked_id FROM blocks WHERE player_id = ANY($1) AND blocked_id = ANY($1)"
    found: dict[str, set[str]] = defaultdict(set)
    for player_id, blocked_id in await executor.fetch(query, player_ids):
        found[player_id].add(blocked_id)
        found[blocked_id].add(player_id)
    return {player_id: frozenset(others) for player_id, others in found.items()}


async def page(executor: Executor, player_id: str, before_number: int, limit: int) -> list[tuple[int, Player]]:
    """Returns those whom a player has blocked, latest first, each with their position. A closed account has no name."""
    query = f"""
        SELECT number, erase_at, {PLAYER_COLUMNS} FROM blocks JOIN players ON players.id = blocked_id
        WHERE player_id = $1 AND number < $2 ORDER BY number DESC LIMIT $3
    """
    rows = await executor.fetch(query, player_id, before_number, limit)
    return [(row["number"], Player(id=row["id"]) if row["erase_at"] else player_from_row(row)) for row in rows]
