"""The SQL for players, their refresh tokens, their bans and their accepted requests."""

import contextlib
import hashlib
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

import asyncpg

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.accounts_pb2 import Player
from okey101_lobby.model.look_alikes import skeletons
from okey101_lobby.model.texts import name_key
from okey101_runtime.db.pool import Connection, Database
from okey101_runtime.errors import ApiError

Reader = Connection | Database
MAX_REFRESH_TOKENS = 20
PLAYER_COLUMNS = "players.id, name, guest, avatar_url"
_SKELETON_BATCH = 1000


class AcceptedRequest(NamedTuple):
    action: str
    digest: bytes | None
    result: str


async def insert(
    connection: Connection, player: Player, password_hash: str | None, retry_secret: str, now: datetime
) -> None:
    query = """
        INSERT INTO players (id, name, name_key, name_skeletons, password_hash, retry_digest, created_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7)
    """
    claimed = await _claim_name(connection, player.id, player.name)
    names, retry_digest = (player.name, name_key(player.name), claimed), _digest(retry_secret) if retry_secret else None
    with _unique_name():
        await connection.execute(query, player.id, *names, password_hash, retry_digest, now)


async def lock_new_guest(connection: Connection, name: str, retry_secret: str, since: datetime) -> Player | None:
    """The guest who was made since then with that name and secret, unless they have signed out everywhere."""
    query = f"""
        SELECT {PLAYER_COLUMNS} FROM players
        WHERE name_key = $1 AND retry_digest = $2 AND created_at > $3 AND guest AND token_generation = 0
        FOR NO KEY UPDATE
    """
    row = await connection.fetchrow(query, name_key(name), _digest(retry_secret), since)
    return None if row is None else player_from_row(row)


async def rename(connection: Connection, player_id: str, name: str) -> None:
    query = "UPDATE players SET name = $2, name_key = $3, name_skeletons = $4 WHERE id = $1"
    claimed = await _claim_name(connection, player_id, name)
    with _unique_name():
        await connection.execute(query, player_id, name, name_key(name), claimed)


async def set_password_hash(connection: Connection, player_id: str, password_hash: str) -> None:
    await connection.execute("UPDATE players SET password_hash = $2 WHERE id = $1", player_id, password_hash)


async def password_hash_of(reader: Reader, player_id: str) -> str | None:
    found: str | None = await reader.fetchval("SELECT password_hash FROM players WHERE id = $1", player_id)
    return found


async def fill_in_skeletons(database: Database) -> None:
    """For the players whom a release without skeletons made."""
    lacking = f"""
        SELECT id, name FROM players WHERE name_skeletons IS NULL AND name_key IS NOT NULL
        LIMIT {_SKELETON_BATCH} FOR NO KEY UPDATE SKIP LOCKED
    """
    while True:
        async with database.transaction() as connection:
            found = [(player_id, skeletons(name)) for player_id, name in await connection.fetch(lacking)]
            if not found:
                return
            await connection.executemany("UPDATE players SET name_skeletons = $2 WHERE id = $1", found)


async def _claim_name(connection: Connection, player_id: str, name: str) -> list[str]:
    """The name's skeletons, locked until the transaction ends. Raises NAME_TAKEN if another player has one of them."""
    wanted = skeletons(name)
    lock = "SELECT pg_advisory_xact_lock(hashtext('okey101 names'), hashtext(it)) FROM unnest($1::text[]) AS it"
    await connection.execute(lock, wanted)
    # Counted: given EXISTS, the planner hopes for an early match and reads the whole table.
    query = "SELECT count(*) FROM players WHERE name_skeletons && $1 AND id <> $2"
    if await connection.fetchval(query, wanted, player_id):
        raise _name_taken()
    return wanted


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


def sign_in_id(refresh_token: str) -> str:
    """Names a sign-in in its access tokens, without giving its refresh token away."""
    return _sign_in_id(_digest(refresh_token))


async def add_refresh_token(connection: Connection, player_id: str, token: str, expires_at: datetime) -> list[str]:
    """Returns the ids of the sign-ins that were dropped to make room."""
    query = "INSERT INTO refresh_tokens (digest, player_id, expires_at) VALUES ($1, $2, $3)"
    await connection.execute(query, _digest(token), player_id, expires_at)
    forget_least_used = """
        DELETE FROM refresh_tokens WHERE digest IN (
            SELECT digest FROM refresh_tokens WHERE player_id = $1 AND digest <> $2 ORDER BY expires_at DESC OFFSET $3
        )
        RETURNING digest
    """
    rows = await connection.fetch(forget_least_used, player_id, _digest(token), MAX_REFRESH_TOKENS - 1)
    return [_sign_in_id(row["digest"]) for row in rows]


async def use_refresh_token(
    database: Database, token: str, now: datetime, expires_at: datetime
) -> tuple[Player, int] | None:
    """Its player and their token generation. One statement reads both, so a sign-out cannot come in between."""
    query = f"""
        UPDATE refresh_tokens SET expires_at = $3 FROM players
        WHERE digest = $1 AND expires_at > $2 AND players.id = player_id RETURNING {PLAYER_COLUMNS}, token_generation
    """
    row = await database.fetchrow(query, _digest(token), now, expires_at)
    return None if row is None else (player_from_row(row), row["token_generation"])


async def revoke_refresh_token(connection: Connection, token: str, everywhere: bool) -> str | None:
    """Returns its player's id, or None if it was gone."""
    owner: str | None = await connection.fetchval(
        "SELECT player_id FROM refresh_tokens WHERE digest = $1", _digest(token)
    )
    if owner is None or not await lock(connection, owner):
        return None
    query = "DELETE FROM refresh_tokens WHERE player_id = $1 AND (digest = $2 OR $3)"
    await connection.execute(query, owner, _digest(token), everywhere)
    return owner


async def token_generation(connection: Connection, player_id: str) -> int:
    return int(await connection.fetchval("SELECT token_generation FROM players WHERE id = $1", player_id))


async def raise_token_generation(connection: Connection, player_id: str) -> int:
    """It goes by the time, so that it also passes the generations that a restored database has forgotten."""
    query = """
        UPDATE players SET token_generation = greatest(token_generation + 1, extract(epoch FROM now()) * 1000)
        WHERE id = $1 RETURNING token_generation
    """
    return int(await connection.fetchval(query, player_id))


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


async def accepted_request(reader: Reader, player_id: str, request_id: str) -> AcceptedRequest | None:
    query = "SELECT action, digest, result FROM requests WHERE player_id = $1 AND request_id = $2"
    row = await reader.fetchrow(query, player_id, request_id)
    return None if row is None else AcceptedRequest(*row)


async def accept_request(
    connection: Connection, player_id: str, request_id: str, request: AcceptedRequest, now: datetime
) -> None:
    # Nothing is kept of the request that deleted its own player.
    query = """
        INSERT INTO requests (player_id, request_id, action, digest, result, created_at)
        SELECT id, $2, $3, $4, $5, $6 FROM players WHERE id = $1
    """
    await connection.execute(query, player_id, request_id, *request, now)


async def forget_request(reader: Reader, player_id: str, request_id: str) -> None:
    await reader.execute("DELETE FROM requests WHERE player_id = $1 AND request_id = $2", player_id, request_id)


def player_from_row(row: asyncpg.Record) -> Player:
    return Player(id=row["id"], name=row["name"], guest=row["guest"], avatar_url=row["avatar_url"])


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def _sign_in_id(digest: bytes) -> str:
    return digest[:8].hex()


@contextlib.contextmanager
def _unique_name() -> Iterator[None]:
    try:
        yield
    except asyncpg.UniqueViolationError:
        raise _name_taken() from None


def _name_taken() -> ApiError:
    return ApiError(reasons.ERROR_REASON_NAME_TAKEN, "another player has that name, or one that looks like it")
