"""The SQL for password reset codes. Only a hash of each code is stored."""

from datetime import datetime

from okey101.v1.studio_pb2 import KEY_ROLE_SUPPORT
from okey101_lobby.model.keys import calling_key
from okey101_lobby.stores.accounts.player_store import secret_digest
from okey101_runtime.db.pool import Connection, Executor


async def replace(connection: Connection, player_id: str, code: str, act_id: int, expires_at: datetime) -> None:
    """Stores a locked player's code, in place of their earlier ones. The calling key is noted as its maker."""
    await delete(connection, player_id)
    query = "INSERT INTO reset_codes (digest, player_id, act_id, expires_at, key_id) VALUES ($1, $2, $3, $4, $5)"
    await connection.execute(query, secret_digest(code), player_id, act_id, expires_at, calling_key.get().id or None)


async def add_alternative(connection: Connection, player_id: str, code: str, act_id: int) -> None:
    """Stores one more code for the same act. It does nothing if that act's code has been used or replaced."""
    query = """
        INSERT INTO reset_codes (digest, player_id, act_id, expires_at, key_id)
        SELECT $1, player_id, act_id, expires_at, key_id FROM reset_codes WHERE player_id = $2 AND act_id = $3 LIMIT 1
        ON CONFLICT DO NOTHING
    """
    await connection.execute(query, secret_digest(code), player_id, act_id)


async def owner(executor: Executor, code: str, now: datetime) -> str | None:
    """Returns the id of the player whose code it is, or None if the code is unknown, used, expired or revoked."""
    query = """
        SELECT player_id FROM reset_codes LEFT JOIN keys ON keys.id = key_id
        WHERE reset_codes.digest = $1 AND expires_at > $2 AND revoked_at IS NULL
    """
    player_id: str | None = await executor.fetchval(query, secret_digest(code), now)
    return player_id


async def is_from_support(executor: Executor, code: str) -> bool:
    """Returns whether a support key made the code."""
    query = "SELECT role FROM reset_codes JOIN keys ON keys.id = key_id WHERE reset_codes.digest = $1"
    return bool(await executor.fetchval(query, secret_digest(code)) == KEY_ROLE_SUPPORT)


async def delete(connection: Connection, player_id: str) -> None:
    """Deletes all of a locked player's codes."""
    await connection.execute("DELETE FROM reset_codes WHERE player_id = $1", player_id)
