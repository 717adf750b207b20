"""The SQL for who may have a name: names in use, names that are held, and names that a moderator took away."""

from datetime import datetime, timedelta
from typing import NamedTuple

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.studio_pb2 import FormerName
from okey101.wire.times import datetime_to_wire
from okey101_lobby.model.look_alikes import skeletons
from okey101_lobby.model.texts import name_key
from okey101_runtime.db.pool import Connection, Executor
from okey101_runtime.errors import ApiError

# When the player $1 got their current name.
_NAMED_AT = """
    coalesce(
        (SELECT max(ended_at) FROM former_names WHERE player_id = $1), (SELECT created_at FROM players WHERE id = $1)
    )
"""
# People go on calling a player by their old name for a while.
_STILL_IN_USE = timedelta(days=30)


class UsedName(NamedTuple):
    """A name, and the time in which people may have meant this player by it. `until` is None for the current name."""

    name: str
    since: datetime
    until: datetime | None


async def claim(connection: Connection, player_id: str, name: str, now: datetime) -> list[str]:
    """Locks the name until the transaction ends, and returns its skeletons.

    Raises NAME_TAKEN if another player has the name or one that looks like it, or if it is held for another player.
    The studio's users can take any name, so they do not count against a name that is held for this player.
    """
    wanted = skeletons(name)
    lock = "SELECT pg_advisory_xact_lock(hashtext('okey101 names'), hashtext(it)) FROM unnest($1::text[]) AS it"
    await connection.execute(lock, wanted)
    # One statement reads both tables, so it cannot miss a name that is moving from one to the other.
    # It counts rows: with EXISTS, the planner hopes for an early match and reads the whole table.
    query = """
        WITH holders AS (SELECT player_id FROM former_names WHERE forms && $3 AND held_until > $4)
        SELECT (SELECT count(*) FROM holders WHERE player_id <> $2) + (
            SELECT count(*) FROM players WHERE name_skeletons && $1 AND id <> $2
                AND (external_id IS NULL OR $2 NOT IN (SELECT player_id FROM holders))
        )
    """
    if await connection.fetchval(query, wanted, player_id, _forms(name), now):
        raise name_taken()
    return wanted


async def add_former(
    connection: Connection,
    player_id: str,
    name: str,
    now: datetime,
    *,
    hold: timedelta = timedelta(),
    taken_away: bool = False,
) -> None:
    """Records a name that a locked player no longer has."""
    query = f"""
        INSERT INTO former_names AS old VALUES ($1, $2, $3, {_NAMED_AT}, $4, $5, $6)
        ON CONFLICT (player_id, name) DO UPDATE SET ended_at = $4, held_until = $5, taken_away = old.taken_away OR $6
    """
    await connection.execute(query, player_id, name, _forms(name), now, now + hold, taken_away)


async def taken_away(executor: Executor, player_id: str) -> list[str]:
    """Returns the names that moderators took away from the player."""
    query = "SELECT name FROM former_names WHERE player_id = $1 AND taken_away"
    return [row[0] for row in await executor.fetch(query, player_id)]


async def give_back(connection: Connection, player_id: str, name: str) -> None:
    """Allows the player to use exactly this name again."""
    query = "UPDATE former_names SET taken_away = false WHERE player_id = $1 AND name = $2"
    await connection.execute(query, player_id, name)


async def former(executor: Executor, player_id: str) -> list[FormerName]:
    """Returns the latest names that the player had before."""
    query = "SELECT name, ended_at, taken_away FROM former_names WHERE player_id = $1 ORDER BY ended_at DESC LIMIT 100"
    return [
        FormerName(name=name, end_time=datetime_to_wire(ended_at), taken_away=was_taken)
        for name, ended_at, was_taken in await executor.fetch(query, player_id)
    ]


async def all_of(executor: Executor, player_id: str) -> list[UsedName]:
    """Returns the player's current and former names."""
    query = f"""
        SELECT name, {_NAMED_AT}, NULL FROM players WHERE id = $1
        UNION ALL SELECT name, began_at, ended_at + $2 FROM former_names WHERE player_id = $1
    """
    return [UsedName(*row) for row in await executor.fetch(query, player_id, _STILL_IN_USE)]


def name_taken() -> ApiError:
    """Returns the error for a name that is in use or held."""
    message = "another player has or recently had that name, or one that looks like it"
    return ApiError(reasons.ERROR_REASON_NAME_TAKEN, message)


def _forms(name: str) -> list[str]:
    return [name_key(name), *skeletons(name)]
