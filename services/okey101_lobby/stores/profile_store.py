"""The SQL for the studio's ids and notes of its players. Only a player's row holds them, so deleting it erases them."""

import json
from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple, TypeVar

import asyncpg
from google.protobuf.message import Message

from okey101.v1.accounts_pb2 import Player
from okey101.v1.studio_pb2 import PlayerRef
from okey101.wire.errors import WireError
from okey101_lobby.model.look_alikes import skeletons
from okey101_lobby.model.texts import MAX_LABEL_LENGTH, check_length
from okey101_lobby.stores.player_store import PLAYER_COLUMNS, player_from_row, player_not_found
from okey101_runtime.db.pool import Connection, Executor

Answer = TypeVar("Answer", bound=Message)
_COLUMNS = f"{PLAYER_COLUMNS}, external_id, metadata"


class Profile(NamedTuple):
    """A player, with the studio's id and notes of them."""

    player: Player
    external_id: str
    metadata: dict[str, str]


async def load(executor: Executor, player_id: str) -> Profile | None:
    """Returns a player's profile, or None if they do not exist."""
    row = await executor.fetchrow(f"SELECT {_COLUMNS} FROM players WHERE id = $1", player_id)
    return None if row is None else _profile(row)


async def name_of(executor: Executor, external_id: str) -> str | None:
    """Returns the name of the studio's user, or None if they have no player."""
    name: str | None = await executor.fetchval("SELECT name FROM players WHERE external_id = $1", external_id)
    return name


async def lock_or_insert(
    connection: Connection, external_id: str, new_id: str, new_name: str, now: datetime
) -> Profile:
    """Locks the user's player, and makes one with the new id and name if there is none."""
    # The update changes nothing, but locks and returns the row in the same statement.
    query = f"""
        INSERT INTO players (external_id, id, name, name_skeletons, created_at) VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT (external_id) DO UPDATE SET created_at = players.created_at RETURNING {_COLUMNS}
    """
    [row] = await connection.fetch(query, external_id, new_id, new_name, skeletons(new_name), now)
    return _profile(row)


async def save(connection: Connection, profile: Profile) -> None:
    """Stores the name, the picture and the notes."""
    query = "UPDATE players SET name = $2, name_skeletons = $3, avatar_url = $4, metadata = $5 WHERE id = $1"
    player, metadata = profile.player, json.dumps(profile.metadata)
    await connection.execute(query, player.id, player.name, skeletons(player.name), player.avatar_url, metadata)


async def resolve_player(executor: Executor, named: PlayerRef, field: str = "player") -> str:
    """Returns the id of the player whom the studio names.

    One that is given as an id is not looked up, because records outlive a deleted player.
    """
    if bool(named.player_id) == bool(named.external_id):
        raise WireError(field, "must have either a player_id or an external_id")
    check_length(field, named.player_id or named.external_id, 1, MAX_LABEL_LENGTH)
    query = "SELECT id FROM players WHERE external_id = $1"
    player_id: str | None = named.player_id or await executor.fetchval(query, named.external_id)
    if player_id is None:
        raise player_not_found()
    return player_id


async def with_external_ids(executor: Executor, answer: Answer) -> Answer:
    """Completes every PlayerRef in `answer`."""
    if refs := list(_refs_in(answer)):
        query = "SELECT id, external_id FROM players WHERE id = ANY($1) AND external_id IS NOT NULL"
        known = {row[0]: row[1] for row in await executor.fetch(query, {it.player_id for it in refs})}
        for it in refs:
            it.external_id = known.get(it.player_id, "")
    return answer


def _refs_in(message: Message) -> Iterator[PlayerRef]:
    if isinstance(message, PlayerRef):
        yield message
        return
    for field, value in message.ListFields():
        if field.message_type and not field.message_type.GetOptions().map_entry:
            for part in [value] if isinstance(value, Message) else value:
                yield from _refs_in(part)


def _profile(row: asyncpg.Record) -> Profile:
    return Profile(player_from_row(row), row["external_id"] or "", json.loads(row["metadata"]))
