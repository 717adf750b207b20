"""The SQL for what the studio says of its players."""

import json
from datetime import datetime
from typing import NamedTuple

import asyncpg

from okey101.v1.accounts_pb2 import Player
from okey101_lobby.stores.player_store import PLAYER_COLUMNS, Reader, player_from_row
from okey101_runtime.db.pool import Connection

_SELECT = f"SELECT {PLAYER_COLUMNS}, external_id, metadata FROM players"


class Profile(NamedTuple):
    player: Player
    external_id: str
    metadata: dict[str, str]


async def load(reader: Reader, player_id: str) -> Profile | None:
    return _profile(await reader.fetchrow(f"{_SELECT} WHERE id = $1", player_id))


async def name_of(reader: Reader, external_id: str) -> str | None:
    name: str | None = await reader.fetchval("SELECT name FROM players WHERE external_id = $1", external_id)
    return name


async def lock_or_insert(
    connection: Connection, external_id: str, new_id: str, new_name: str, now: datetime
) -> Profile | None:
    query = """
        INSERT INTO players (external_id, id, name, created_at) VALUES ($1, $2, $3, $4)
        ON CONFLICT (external_id) DO NOTHING
    """
    await connection.execute(query, external_id, new_id, new_name, now)
    return _profile(await connection.fetchrow(f"{_SELECT} WHERE external_id = $1 FOR NO KEY UPDATE", external_id))


async def save(connection: Connection, profile: Profile) -> None:
    query = "UPDATE players SET name = $2, avatar_url = $3, metadata = $4 WHERE id = $1"
    player = profile.player
    await connection.execute(query, player.id, player.name, player.avatar_url, json.dumps(profile.metadata))


def _profile(row: asyncpg.Record | None) -> Profile | None:
    return None if row is None else Profile(player_from_row(row), row["external_id"] or "", json.loads(row["metadata"]))
