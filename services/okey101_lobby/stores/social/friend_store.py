"""The SQL for friends and the requests to become one. Lock both players before changing what is between them."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime

import asyncpg

from okey101.v1 import friends_pb2 as pb
from okey101.v1.accounts_pb2 import Player
from okey101_lobby.stores.accounts.player_store import PLAYER_COLUMNS, player_from_row
from okey101_runtime.db.pool import Connection, Executor

_SHOWN_REQUESTS = 100
# A friendship with a closed account is kept, but does not exist for the other player.
_VISIBLE = "friendships WHERE NOT EXISTS (SELECT FROM players WHERE id = other_id AND erase_at IS NOT NULL) AND"
_ACTIVITY = f"""
    CASE
        WHEN friendship <> {pb.FRIENDSHIP_FRIENDS} THEN {pb.ACTIVITY_UNSPECIFIED}
        WHEN invisible THEN {pb.ACTIVITY_OFFLINE}
        WHEN status <> 'waiting' THEN {pb.ACTIVITY_PLAYING}
        WHEN seen_at IS NULL THEN {pb.ACTIVITY_OFFLINE}
        WHEN NOT lingering THEN {pb.ACTIVITY_WAITING}
        ELSE {pb.ACTIVITY_ONLINE}
    END
"""


def _with_activities(chosen: str) -> str:
    return f"""
        SELECT chosen.player_id, chosen.number, friendship, {PLAYER_COLUMNS}, {_ACTIVITY} AS activity
        FROM ({chosen}) AS chosen JOIN players ON players.id = other_id
            LEFT JOIN presence ON presence.player_id = other_id
            LEFT JOIN seats ON seats.player_id = other_id LEFT JOIN tables ON tables.id = table_id
        ORDER BY chosen.number DESC
    """


_ONE = _with_activities(f"SELECT * FROM {_VISIBLE} player_id = $1 AND other_id = $2")
_PAGE = _with_activities(f"SELECT * FROM {_VISIBLE} player_id = $1 AND number < $2 ORDER BY number DESC LIMIT $3")
_SEEN_BY_FRIENDS = _with_activities(
    f"SELECT * FROM {_VISIBLE} other_id = ANY($1) AND friendship = {pb.FRIENDSHIP_FRIENDS}"
)
# Others decide how many requests a player gets, so only the latest are read.
_OF_PLAYERS = _with_activities(f"""
    SELECT theirs.* FROM unnest($1::text[]) AS it, LATERAL (
        SELECT * FROM {_VISIBLE} player_id = it
            AND friendship IN ({pb.FRIENDSHIP_FRIENDS}, {pb.FRIENDSHIP_REQUEST_SENT})
        UNION ALL
        (SELECT * FROM {_VISIBLE} player_id = it AND friendship = {pb.FRIENDSHIP_REQUEST_RECEIVED}
         ORDER BY number DESC LIMIT {_SHOWN_REQUESTS})
    ) AS theirs
""")


async def friendship(executor: Executor, player_id: str, other_id: str) -> pb.Friendship.ValueType:
    """Returns what the other is to the player."""
    query = f"SELECT friendship FROM {_VISIBLE} player_id = $1 AND other_id = $2"
    return pb.Friendship.ValueType(await executor.fetchval(query, player_id, other_id) or pb.FRIENDSHIP_NONE)


async def store(
    connection: Connection, player_id: str, other_id: str, value: pb.Friendship.ValueType, now: datetime
) -> None:
    """Stores the player's side."""
    query = """
        INSERT INTO friendships (player_id, other_id, friendship, requested_at) VALUES ($1, $2, $3, $4)
        ON CONFLICT (player_id, other_id) DO UPDATE SET friendship = $3, requested_at = $4
    """
    await connection.execute(query, player_id, other_id, value, None if value == pb.FRIENDSHIP_FRIENDS else now)


async def delete(connection: Connection, player_id: str, other_id: str) -> None:
    """Deletes both sides."""
    query = "DELETE FROM friendships WHERE (player_id, other_id) IN (($1, $2), ($2, $1))"
    await connection.execute(query, player_id, other_id)


async def pause(connection: Connection, player_id: str, other_id: str, ends_at: datetime, *, declined: bool) -> None:
    """Limits the player's requests to the other until then: they are dropped if `declined`, and else sent silently."""
    query = """
        INSERT INTO friend_request_pauses (player_id, other_id, declined, ends_at) VALUES ($1, $2, $3, $4)
        ON CONFLICT (player_id, other_id) DO UPDATE SET declined = $3, ends_at = $4
    """
    await connection.execute(query, player_id, other_id, declined, ends_at)


async def pause_is_decline(executor: Executor, player_id: str, other_id: str, now: datetime) -> bool | None:
    """Returns the `declined` of the pause on the player's requests to the other, or None if no pause is running."""
    query = "SELECT declined FROM friend_request_pauses WHERE player_id = $1 AND other_id = $2 AND ends_at > $3"
    declined: bool | None = await executor.fetchval(query, player_id, other_id, now)
    return declined


async def end_pauses(connection: Connection, player_id: str, other_id: str) -> None:
    """Deletes the pauses in both directions."""
    query = "DELETE FROM friend_request_pauses WHERE (player_id, other_id) IN (($1, $2), ($2, $1))"
    await connection.execute(query, player_id, other_id)


async def count(connection: Connection, player_id: str) -> int:
    """Counts a player's friends, with the requests that they have sent."""
    query = "SELECT count(*) FROM friendships WHERE player_id = $1 AND friendship IN ($2, $3)"
    return int(await connection.fetchval(query, player_id, pb.FRIENDSHIP_FRIENDS, pb.FRIENDSHIP_REQUEST_SENT))


async def one(executor: Executor, player_id: str, other_id: str) -> pb.Friend:
    """Returns the other as the player sees them."""
    row = await executor.fetchrow(_ONE, player_id, other_id)
    return no_friend(other_id) if row is None else _friend(row)


async def page(executor: Executor, player_id: str, before_number: int, limit: int) -> list[tuple[int, pb.Friend]]:
    """Returns a player's friends and open requests, newest first, each with its position in the list."""
    return [(row["number"], _friend(row)) for row in await executor.fetch(_PAGE, player_id, before_number, limit)]


async def of_players(executor: Executor, player_ids: Collection[str]) -> dict[str, dict[str, pb.Friend]]:
    """By player, and then by the other's id: their friends, the requests that they sent, and the latest received."""
    return _by_player(await executor.fetch(_OF_PLAYERS, player_ids))


async def as_seen_by_friends(executor: Executor, player_ids: Collection[str]) -> dict[str, dict[str, pb.Friend]]:
    """By the id of each friend of those players: those players as that friend sees them."""
    return _by_player(await executor.fetch(_SEEN_BY_FRIENDS, player_ids)) if player_ids else {}


async def other_ids(executor: Executor, player_id: str) -> list[str]:
    """Returns the players whose lists of friends and requests show this player."""
    return [row[0] for row in await executor.fetch("SELECT player_id FROM friendships WHERE other_id = $1", player_id)]


def _by_player(rows: list[asyncpg.Record]) -> dict[str, dict[str, pb.Friend]]:
    found: dict[str, dict[str, pb.Friend]] = defaultdict(dict)
    for row in rows:
        found[row["player_id"]][row["id"]] = _friend(row)
    return found


def no_friend(player_id: str) -> pb.Friend:
    """Returns the entry for a player who is nothing to the viewer."""
    return pb.Friend(player=Player(id=player_id), friendship=pb.FRIENDSHIP_NONE)


def _friend(row: asyncpg.Record) -> pb.Friend:
    return pb.Friend(player=player_from_row(row), friendship=row["friendship"], activity=row["activity"])
