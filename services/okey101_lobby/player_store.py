"""The SQL for players, their refresh tokens, their bans and their accepted requests."""

import contextlib
import hashlib
from collections.abc import Iterator, Sequence
from datetime import datetime

import asyncpg

from okey101.runtime.database import Connection, Database
from okey101.runtime.errors import ApiError
from okey101.v1 import errors_pb2 as reasons
from okey101.v1.accounts_pb2 import Player
from okey101_lobby.texts import name_key

Reader = Connection | Database
MAX_REFRESH_TOKENS = 20
PLAYER_COLUMNS = "players.id, name, guest, avatar_url"


async def insert(connection: Connection, player: Player, password_hash: str | None, now: datetime) -> None:
    query = "INSERT INTO players (id, name, name_key, password_hash, created_at) VALUES ($1, $2, $3, $4, $5)"
    with _unique_name():
        await connection.execute(query, player.id, player.name, name_key(player.name), password_hash, now)


async def set_credentials(connection: Connection, player_id: str, name: str, password_hash: str) -> None:
    query = "UPDATE players SET name = $2, name_key = $3, password_hash = $4 WHERE id = $1"
    with _unique_name():
        await connection.execute(query, player_id, name, name_key(name), password_hash)


async def delete(connection: Connection, player_id: str) -> None:
    # A moderator's reason may quote the player.
    await connection.execute("UPDATE acts SET reason = '' WHERE player_id = $1 AND player_id <> ''", player_id)
    await connection.execute("DELETE FROM players WHERE id = $1", player_id)


async def lock(connection: Connection, player_id: str) -> Player | None:
    row = await connection.fetchrow(f"SELECT {PLAYER_COLUMNS} FROM players WHERE id = $1 FOR NO KEY UPDATE", player_id)
    return None if row is None else player_from_row(row)


async def find(reader: Reader, player_ids: Sequence[str]) -> list[Player]:
    rows = await reader.fetch(f"SELECT {PLAYER_COLUMNS} FROM players WHERE id = ANY($1)", player_ids)
    found = {row["id"]: player_from_row(row) for row in rows}
    return [found[player_id] for player_id in player_ids if player_id in found]


async def credentials(reader: Reader, name: str) -> tuple[str, str | None]:
    """The id and password hash behind a name; no hash for a guest or an unknown name."""
    row = await reader.fetchrow("SELECT id, password_hash FROM players WHERE name_key = $1", name_key(name))
    return ("", None) if row is None else (row["id"], row["password_hash"])


async def add_refresh_token(connection: Connection, player_id: str, token: str, expires_at: datetime) -> None:
    query = "INSERT INTO refresh_tokens (digest, player_id, expires_at) VALUES ($1, $2, $3)"
    await connection.execute(query, _digest(token), player_id, expires_at)
    forget_least_used = """
        DELETE FROM refresh_tokens WHERE digest IN (
            SELECT digest FROM refresh_tokens WHERE player_id = $1 AND digest <> $2 ORDER BY expires_at DESC OFFSET $3
        )
    """
    await connection.execute(forget_least_used, player_id, _digest(token), MAX_REFRESH_TOKENS - 1)


async def use_refresh_token(database: Database, token: str, now: datetime, expires_at: datetime) -> Player | None:
    query = f"""
        UPDATE refresh_tokens SET expires_at = $3 FROM players
        WHERE digest = $1 AND expires_at > $2 AND players.id = player_id RETURNING {PLAYER_COLUMNS}
    """
    row = await database.fetchrow(query, _digest(token), now, expires_at)
    return None if row is None else player_from_row(row)


async def revoke_refresh_token(connection: Connection, token: str, everywhere: bool) -> None:
    owner = await connection.fetchval("SELECT player_id FROM refresh_tokens WHERE digest = $1", _digest(token))
    if owner and await lock(connection, owner):
        query = "DELETE FROM refresh_tokens WHERE player_id = $1 AND (digest = $2 OR $3)"
        await connection.execute(query, owner, _digest(token), everywhere)


async def ban(connection: Connection, player_id: str, until: datetime) -> None:
    query = """
        INSERT INTO leaver_bans AS old (player_id, expires_at) VALUES ($1, $2)
        ON CONFLICT (player_id) DO UPDATE SET expires_at = greatest(old.expires_at, $2)
    """
    await connection.execute(query, player_id, until)


async def ban_end(reader: Reader, player_id: str, now: datetime) -> datetime | None:
    query = "SELECT expires_at FROM leaver_bans WHERE player_id = $1 AND expires_at > $2"
    until: datetime | None = await reader.fetchval(query, player_id, now)
    return until


async def accepted_request(reader: Reader, player_id: str, request_id: str) -> tuple[str, str] | None:
    """Its action and result."""
    query = "SELECT action, result FROM requests WHERE player_id = $1 AND request_id = $2"
    row = await reader.fetchrow(query, player_id, request_id)
    return None if row is None else (row["action"], row["result"])


async def accept_request(
    connection: Connection, player_id: str, request_id: str, action: str, result: str, now: datetime
) -> None:
    # Nothing is kept of the request that deleted its own player.
    query = """
        INSERT INTO requests (player_id, request_id, action, result, created_at)
        SELECT id, $2, $3, $4, $5 FROM players WHERE id = $1
    """
    await connection.execute(query, player_id, request_id, action, result, now)


async def forget_request(reader: Reader, player_id: str, request_id: str) -> None:
    await reader.execute("DELETE FROM requests WHERE player_id = $1 AND request_id = $2", player_id, request_id)


def player_from_row(row: asyncpg.Record) -> Player:
    return Player(id=row["id"], name=row["name"], guest=row["guest"], avatar_url=row["avatar_url"])


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


@contextlib.contextmanager
def _unique_name() -> Iterator[None]:
    try:
        yield
    except asyncpg.UniqueViolationError:
        raise ApiError(reasons.ERROR_REASON_NAME_TAKEN, "another player has that name") from None
