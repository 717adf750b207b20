"""The SQL for sign-ins: refresh tokens, and the generation that access tokens carry."""

from datetime import datetime

from okey101.v1.accounts_pb2 import Player
from okey101_lobby.stores.player_store import PLAYER_COLUMNS, lock, player_from_row, secret_digest
from okey101_runtime.db.pool import Connection, Database

MAX_REFRESH_TOKENS = 20


def sign_in_id(refresh_token: str) -> str:
    """Names a sign-in in its access tokens, without giving its refresh token away."""
    return _sign_in_id(secret_digest(refresh_token))


async def add_refresh_token(connection: Connection, player_id: str, token: str, expires_at: datetime) -> list[str]:
    """Stores a refresh token, and returns the ids of the sign-ins that were dropped to make room."""
    query = "INSERT INTO refresh_tokens (digest, player_id, expires_at) VALUES ($1, $2, $3)"
    await connection.execute(query, secret_digest(token), player_id, expires_at)
    forget_least_used = """
        DELETE FROM refresh_tokens WHERE digest IN (
            SELECT digest FROM refresh_tokens WHERE player_id = $1 AND digest <> $2 ORDER BY expires_at DESC OFFSET $3
        )
        RETURNING digest
    """
    rows = await connection.fetch(forget_least_used, player_id, secret_digest(token), MAX_REFRESH_TOKENS - 1)
    return [_sign_in_id(row["digest"]) for row in rows]


async def use_refresh_token(
    database: Database, token: str, now: datetime, expires_at: datetime
) -> tuple[Player, int] | None:
    """Extends a live token, and returns its player and their generation.

    One statement does it all, so a sign-out cannot come in between.
    """
    query = f"""
        UPDATE refresh_tokens SET expires_at = $3 FROM players
        WHERE digest = $1 AND expires_at > $2 AND players.id = player_id RETURNING {PLAYER_COLUMNS}, token_generation
    """
    row = await database.fetchrow(query, secret_digest(token), now, expires_at)
    return None if row is None else (player_from_row(row), row["token_generation"])


async def revoke_refresh_token(connection: Connection, token: str, everywhere: bool) -> str | None:
    """Deletes the token, or all of its player's. Returns the player's id, or None if the token is unknown."""
    owner: str | None = await connection.fetchval(
        "SELECT player_id FROM refresh_tokens WHERE digest = $1", secret_digest(token)
    )
    if owner is None or not await lock(connection, owner):
        return None
    query = "DELETE FROM refresh_tokens WHERE player_id = $1 AND (digest = $2 OR $3)"
    await connection.execute(query, owner, secret_digest(token), everywhere)
    return owner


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
    return digest[:8].hex()
