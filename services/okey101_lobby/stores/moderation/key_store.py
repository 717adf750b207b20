"""The SQL for the keys that the studio made. Only a hash of each secret is stored."""

from datetime import datetime

import asyncpg

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.studio_pb2 import Key, KeyRole
from okey101.wire.times import datetime_to_wire
from okey101_lobby.model.keys import SETTINGS_KEY
from okey101_lobby.model.look_alikes import skeletons
from okey101_lobby.stores.accounts.player_store import secret_digest
from okey101_runtime.db.pool import Connection, Executor
from okey101_runtime.errors import ApiError

_COLUMNS = "id, name, role, created_at, revoked_at"
REVOKED_AMONG = "SELECT id FROM keys WHERE id = ANY($1::bigint[]) AND revoked_at IS NOT NULL"


async def add(connection: Connection, name: str, role: KeyRole.ValueType, secret: str, now: datetime) -> None:
    """Stores a key. Raises KEY_NAME_TAKEN, because the audit log must tell keys apart."""
    looks = skeletons(name)
    await connection.execute("SELECT pg_advisory_xact_lock(hashtext('okey101 keys'))")
    taken = "SELECT true FROM keys WHERE name_skeletons && $1 AND revoked_at IS NULL"
    if set(looks) & set(skeletons(SETTINGS_KEY.name)) or await connection.fetchval(taken, looks):
        raise ApiError(reasons.ERROR_REASON_KEY_NAME_TAKEN, "another key has that name, or one that looks like it")
    query = "INSERT INTO keys (name, name_skeletons, role, digest, created_at) VALUES ($1, $2, $3, $4, $5)"
    await connection.execute(query, name, looks, role, secret_digest(secret), now)


async def find(executor: Executor, secret: str) -> Key | None:
    """Returns the key with that secret, even if it is revoked."""
    row = await executor.fetchrow(f"SELECT {_COLUMNS} FROM keys WHERE digest = $1", secret_digest(secret))
    return None if row is None else _key(row)


async def require(executor: Executor, key_id: int) -> Key:
    """Returns a key. Raises KEY_NOT_FOUND."""
    if row := await executor.fetchrow(f"SELECT {_COLUMNS} FROM keys WHERE id = $1", key_id):
        return _key(row)
    raise ApiError(reasons.ERROR_REASON_KEY_NOT_FOUND, "no key has that id; remove a key from the settings there")


async def revoke(connection: Connection, key_id: int, now: datetime) -> None:
    """Marks a key as revoked, unless it already is."""
    await connection.execute("UPDATE keys SET revoked_at = coalesce(revoked_at, $2) WHERE id = $1", key_id, now)


async def revoked_among(executor: Executor, key_ids: list[int]) -> set[int]:
    """Returns the ids of those keys that are revoked."""
    return {row[0] for row in await executor.fetch(REVOKED_AMONG, key_ids)}


async def page(executor: Executor, limit: int, before_id: int) -> list[Key]:
    """Returns keys, newest first."""
    query = f"SELECT {_COLUMNS} FROM keys WHERE id < $2 ORDER BY id DESC LIMIT $1"
    return [_key(row) for row in await executor.fetch(query, limit, before_id)]


def _key(row: asyncpg.Record) -> Key:
    return Key(
        id=row["id"],
        name=row["name"],
        role=row["role"],
        create_time=datetime_to_wire(row["created_at"]),
        revoke_time=datetime_to_wire(row["revoked_at"]),
    )
