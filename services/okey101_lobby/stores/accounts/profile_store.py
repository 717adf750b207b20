"""The SQL for the studio's ids and notes of its players. Only a player's row holds them, so deleting it erases them."""

import json
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple, TypeVar

import asyncpg
from google.protobuf.message import Message

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.accounts_pb2 import Player
from okey101.v1.studio_pb2 import PlayerRef
from okey101.wire.errors import WireError
from okey101_lobby.model.look_alikes import skeletons
from okey101_lobby.model.texts import MAX_LABEL_LENGTH, check_length, name_key
from okey101_lobby.stores.accounts.player_store import PLAYER_COLUMNS, player_from_row, player_not_found
from okey101_runtime.db.pool import Connection, Executor
from okey101_runtime.errors import ApiError

Answer = TypeVar("Answer", bound=Message)
_COLUMNS = f"{PLAYER_COLUMNS}, external_id, metadata, created_at, erase_at"
_PROBED_PER_RESULT = 200
# Matches the names that have all the pieces of any text in $4. A text of one or two characters is a piece's prefix.
_PIECES_QUERY = """
    SELECT string_agg(pieces, ' | ')::tsquery FROM unnest($4::text[]) AS part, LATERAL (
        SELECT string_agg(array_to_tsvector(ARRAY[substr(part, start, 3)])::text || ':*', ' & ') AS pieces
        FROM generate_series(1, greatest(1, length(part) - 2)) AS start WHERE part <> ''
    ) AS of_part
"""


class Profile(NamedTuple):
    """A player, with the studio's id and notes of them."""

    player: Player
    external_id: str
    metadata: dict[str, str]
    created_at: datetime
    erase_at: datetime | None  # set while the account is closed


async def load(executor: Executor, player_id: str) -> Profile | None:
    """Returns a player's profile, or None if they do not exist."""
    row = await executor.fetchrow(f"SELECT {_COLUMNS} FROM players WHERE id = $1", player_id)
    return None if row is None else _profile(row)


async def require(executor: Executor, player_id: str) -> Profile:
    """Returns a player's profile, even if the account is closed. Raises PLAYER_NOT_FOUND."""
    if profile := await load(executor, player_id):
        return profile
    raise player_not_found()


async def lock(connection: Connection, player_id: str) -> Profile | None:
    """Locks and returns a player's profile, even if the account is closed. Returns None if they do not exist."""
    row = await connection.fetchrow(f"SELECT {_COLUMNS} FROM players WHERE id = $1 FOR NO KEY UPDATE", player_id)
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


async def save(connection: Connection, player_id: str, avatar_url: str, metadata: dict[str, str]) -> None:
    """Stores the picture and the metadata."""
    query = "UPDATE players SET avatar_url = $2, metadata = $3 WHERE id = $1"
    await connection.execute(query, player_id, avatar_url, json.dumps(metadata))


async def save_public_fields(connection: Connection, player_id: str, fields: dict[str, str]) -> None:
    """Replaces a locked player's public fields."""
    await connection.execute("UPDATE players SET public_fields = $2 WHERE id = $1", player_id, json.dumps(fields))


async def link(connection: Connection, player_id: str, external_id: str) -> None:
    """Makes a locked guest the studio's user, whose name need not be their own. Raises EXTERNAL_ID_TAKEN."""
    query = "UPDATE players SET external_id = $2, name_key = NULL, retry_digest = NULL WHERE id = $1"
    try:
        await connection.execute(query, player_id, external_id)
    except asyncpg.UniqueViolationError:
        raise ApiError(reasons.ERROR_REASON_EXTERNAL_ID_TAKEN, "another player has that external id") from None


async def search(executor: Executor, name_part: str, after_id: str, limit: int) -> list[Profile]:
    """Returns the players whose name holds that text or one that looks like it, in the order of their ids."""
    parts = _skeletons_in_any_case(name_part)
    pattern = "|".join(map(re.escape, parts))
    holds_part = "array_to_string(name_skeletons, E'\\n') ~ $3"
    # A common text fills a page within the next few players, while its index entries would be very many.
    next_few = f"SELECT id, name_skeletons FROM players WHERE id > $1 ORDER BY id LIMIT {_PROBED_PER_RESULT} * $2"
    found = await _page(
        executor, f"SELECT id FROM ({next_few}) AS few WHERE {holds_part} LIMIT $2", after_id, limit, pattern
    )
    if len(found) == limit:
        return found
    rare = f"SELECT id FROM players WHERE name_pieces(name_skeletons) @@ ({_PIECES_QUERY}) AND {holds_part}"
    return await _page(executor, rare, after_id, limit, pattern, parts)


async def search_whole_name(executor: Executor, name: str, after_id: str, limit: int) -> list[Profile]:
    """Returns the players who have or had that name, or one that looks like it, in the order of their ids."""
    ids = "SELECT id FROM players WHERE name_skeletons && $3 UNION SELECT player_id FROM former_names WHERE forms && $3"
    return await _page(executor, ids, after_id, limit, _skeletons_in_any_case(name))


async def load_many(executor: Executor, player_ids: Sequence[str], after_id: str, limit: int) -> list[Profile]:
    """Returns those of the players who exist, in the order of their ids."""
    return await _page(executor, "SELECT id FROM players WHERE id = ANY($3)", after_id, limit, list(player_ids))


async def _page(executor: Executor, ids: str, after_id: str, limit: int, *arguments: object) -> list[Profile]:
    # Materialised, because given a limit the planner would walk along the key and not use the names' indexes.
    query = f"""
        WITH found AS MATERIALIZED ({ids})
        SELECT {_COLUMNS} FROM players WHERE id IN (SELECT id FROM found WHERE id > $1 ORDER BY id LIMIT $2) ORDER BY id
    """
    return [_profile(row) for row in await executor.fetch(query, after_id, limit, *arguments)]


def _skeletons_in_any_case(text: str) -> list[str]:
    # Outside the Latin script, a capital and its small letter may look like different letters.
    key = name_key(text)
    forms = [key] if key.isascii() else [key, key.title(), key.upper(), text]
    return sorted({skeleton for form in forms for skeleton in skeletons(form)})


async def lock_named(connection: Connection, named: PlayerRef) -> Profile:
    """Locks and returns the player whom the studio names. Raises PLAYER_NOT_FOUND."""
    if profile := await lock(connection, await resolve_player(connection, named)):
        return profile
    raise player_not_found()


async def require_named(executor: Executor, named: PlayerRef) -> Profile:
    """Returns the player whom the studio names. Raises PLAYER_NOT_FOUND."""
    return await require(executor, await resolve_player(executor, named))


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
    metadata = json.loads(row["metadata"])
    return Profile(player_from_row(row), row["external_id"] or "", metadata, row["created_at"], row["erase_at"])
