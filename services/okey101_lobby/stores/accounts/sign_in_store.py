"""The SQL for sign-ins: refresh tokens, and the generation that access tokens carry."""

from collections.abc import Sequence
from datetime import datetime

from okey101.v1.accounts_pb2 import Player, SignInInfo
from okey101.wire.times import datetime_to_wire
from okey101_lobby.stores.accounts.player_store import PLAYER_COLUMNS, player_from_row, secret_digest
from okey101_runtime.db.pool import Connection, Database, Executor

MAX_REFRESH_TOKENS = 20
_ID_BYTES = 8


def sign_in_id(refresh_token: str) -> str:
    """Names a sign-in in its access tokens, without giving its refresh token away."""
    return _sign_in_id(secret_digest(refresh_token))


async def add_refresh_token(
    connection: Connection, player_id: str, token: str, device_name: str, now: datetime, expires_at: datetime
) -> list[str]:
    """Stores a refresh token, and returns the ids of the sign-ins that were dropped to make room."""
    query = """
        INSERT INTO refresh_tokens (digest, player_id, device_name, created_at, used_at, expires_at)
        VALUES ($1, $2, $3, $4, $4, $5)
    """
    await connection.execute(query, secret_digest(token), player_id, device_name, now, expires_at)
    forget_least_used = """
        DELETE FROM refresh_tokens WHERE digest IN (
            SELECT digest FROM refresh_tokens WHERE player_id = $1 AND digest <> $2 ORDER BY expires_at DESC OFFSET $3
        )
        RETURNING digest
    """
    rows = await connection.fetch(forget_least_used, player_id, secret_digest(token), MAX_REFRESH_TOKENS - 1)
    return [_sign_in_id(row["digest"]) for row in rows]


async def use_refresh_token(
    database: Database, token: str, device_name: str, now: datetime, expires_at: datetime
) -> tuple[Player, int] | None:
    """Extends a live token, and returns its player and their generation.

    One statement does it all, so a sign-out cannot come in between.
    """
    query = f"""
        UPDATE refresh_tokens SET used_at = $2, expires_at = $3, device_name = coalesce(nullif($4, ''), device_name)
        FROM players
        WHERE digest = $1 AND expires_at > $2 AND players.id = player_id RETURNING {PLAYER_COLUMNS}, token_generation
    """
    row = await database.fetchrow(query, secret_digest(token), now, expires_at, device_name)
    return None if row is None else (player_from_row(row), row["token_generation"])


async def owner(executor: Executor, token: str, now: datetime) -> str | None:
    """Returns the id of the player whose refresh token it is, or None if it is unknown or expired."""
    query = "SELECT player_id FROM refresh_tokens WHERE digest = $1 AND expires_at > $2"
    player_id: str | None = await executor.fetchval(query, secret_digest(token), now)
    return player_id


async def of_player(executor: Executor, player_id: str, now: datetime) -> list[SignInInfo]:
    """Returns a player's sign-ins, the one used last first."""
    query = """
        SELECT digest, device_name, created_at, used_at FROM refresh_tokens WHERE player_id = $1 AND expires_at > $2
        ORDER BY expires_at DESC
    """
    return [
        SignInInfo(
            id=_sign_in_id(digest),
            device_name=device_name,
            create_time=datetime_to_wire(created_at),
            last_use_time=datetime_to_wire(used_at),
        )
        for digest, device_name, created_at, used_at in await executor.fetch(query, player_id, now)
    ]


async def delete(connection: Connection, player_id: str, sign_in_ids: Sequence[str]) -> list[str]:
    """Deletes the refresh tokens of those of a player's sign-ins, and returns the ids of those that there were."""
    query = f"""
        DELETE FROM refresh_tokens WHERE player_id = $1 AND encode(substr(digest, 1, {_ID_BYTES}), 'hex') = ANY($2)
        RETURNING digest
    """
    return [_sign_in_id(row["digest"]) for row in await connection.fetch(query, player_id, sign_in_ids)]


async def delete_all(connection: Connection, player_id: str) -> None:
    """Deletes all of a player's refresh tokens."""
    await connection.execute("DELETE FROM refresh_tokens WHERE player_id = $1", player_id)


async def token_generation(connection: Connection, player_id: str) -> int:
    """Returns the generation that the player's new access tokens carry."""
    return int(await connection.fetchval("SELECT token_generation FROM players WHERE id = $1", player_id))


async def raise_token_generation(connection: Connection, player_id: str) -> int:
    """Raises the generation, and returns it.

    It follows the time, so that it also passes those that a restored database has forgotten.
    """
    query = """
        UPDATE players SET token_generation = greatest(token_generation + 1, extract(epoch FROM now()) * 1000)
        WHERE id = $1 RETURNING token_generation
    """
    return int(await connection.fetchval(query, player_id))


def _sign_in_id(digest: bytes) -> str:
    return digest[:_ID_BYTES].hex()
