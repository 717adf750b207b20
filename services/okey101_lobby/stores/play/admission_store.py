"""The SQL for admissions.

An open admission is held while a seat has its id. It is taken and released under its player's lock, and used under the
lock of the table that holds it. Only one that no seat holds is ever released, so it cannot end both ways.
"""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime

import asyncpg

from okey101.v1 import studio_pb2 as pb
from okey101.wire.times import datetime_to_wire
from okey101_runtime.db.pool import Connection, Executor

_HOLDER = "(SELECT table_id FROM seats WHERE admission_id = admissions.id)"
EXPIRED = f"""
    SELECT player_id FROM admissions WHERE ended_at IS NULL AND expires_at <= $1 AND {_HOLDER} IS NULL
    ORDER BY expires_at
"""
_COLUMNS = f"""
    id, player_id, salon_id, reference, expires_at, game_id, ended_at,
    CASE WHEN ended_at IS NULL THEN {pb.ADMISSION_STATE_OPEN} ELSE state END AS state,
    CASE WHEN ended_at IS NULL THEN {_HOLDER} END AS table_id
"""


async def add(connection: Connection, player_id: str, salon_id: str, reference: str, expires_at: datetime) -> int:
    """Stores an open admission, and returns its id."""
    query = f"""
        INSERT INTO admissions (player_id, salon_id, reference, expires_at, state)
        VALUES ($1, $2, $3, $4, {pb.ADMISSION_STATE_EXPIRED}) RETURNING id
    """
    return int(await connection.fetchval(query, player_id, salon_id, reference, expires_at))


async def load(executor: Executor, admission_ids: Collection[int]) -> dict[int, pb.Admission]:
    """Returns those of the admissions that are kept, by id."""
    query = f"SELECT {_COLUMNS} FROM admissions WHERE id = ANY($1)"
    return {row["id"]: _admission(row) for row in await executor.fetch(query, admission_ids)} if admission_ids else {}


async def find(executor: Executor, reference: str) -> pb.Admission | None:
    """Returns the admission with that reference, if one is kept. Of several from release 0.2.0, it is the newest."""
    query = f"SELECT {_COLUMNS} FROM admissions WHERE reference = $1 ORDER BY id DESC LIMIT 1"
    return _admission(row) if (row := await executor.fetchrow(query, reference)) else None


async def lock_reference(connection: Connection, reference: str) -> None:
    """Makes any other transaction that would use the reference wait for this one."""
    await connection.execute("SELECT pg_advisory_xact_lock(hashtext('okey101 references'), hashtext($1))", reference)


async def next_to_take(executor: Executor, player_id: str, now: datetime) -> dict[str, int]:
    """By salon: the id of the player's open admission that expires first, of those that have not."""
    query = """
        SELECT salon_id, id FROM admissions WHERE player_id = $1 AND ended_at IS NULL AND expires_at > $2
        ORDER BY expires_at DESC, id DESC
    """
    return {row["salon_id"]: row["id"] for row in await executor.fetch(query, player_id, now)}


async def salon_ids(executor: Executor, player_ids: Collection[str]) -> dict[str, list[str]]:
    """By player: the salons for which they have an open admission."""
    query = (
        "SELECT DISTINCT player_id, salon_id FROM admissions WHERE player_id = ANY($1) AND ended_at IS NULL ORDER BY 2"
    )
    found = defaultdict(list)
    for player_id, salon_id in await executor.fetch(query, player_ids):
        found[player_id].append(salon_id)
    return found


async def use(connection: Connection, admission_id: int, game_id: str, now: datetime) -> pb.Admission:
    """Ends an admission that a locked table holds, and returns it."""
    query = f"""
        UPDATE admissions SET state = {pb.ADMISSION_STATE_USED}, game_id = $2, ended_at = $3
        WHERE id = $1 AND ended_at IS NULL RETURNING {_COLUMNS}
    """
    [row] = await connection.fetch(query, admission_id, game_id, now)
    return _admission(row)


async def expire(
    connection: Connection, player_id: str, why: pb.AdmissionState.ValueType, now: datetime, only_id: int | None = None
) -> None:
    """Has a locked player's open admissions, or that one, released in that state as soon as no seat holds them."""
    query = """
        UPDATE admissions SET state = $2, expires_at = least(expires_at, $3)
        WHERE player_id = $1 AND ended_at IS NULL AND id = coalesce($4, id)
    """
    await connection.execute(query, player_id, why, now, only_id)


async def expire_all(connection: Connection, why: pb.AdmissionState.ValueType, now: datetime) -> None:
    """As `expire`, for every player."""
    query = "UPDATE admissions SET state = $1, expires_at = least(expires_at, $2) WHERE ended_at IS NULL"
    await connection.execute(query, why, now)


async def release_expired(connection: Connection, player_id: str, now: datetime) -> list[pb.Admission]:
    """Ends and returns those of a locked player's open admissions that have expired, and that no seat holds."""
    query = f"""
        UPDATE admissions SET ended_at = $2
        WHERE player_id = $1 AND ended_at IS NULL AND expires_at <= $2 AND {_HOLDER} IS NULL RETURNING {_COLUMNS}
    """
    return [_admission(row) for row in await connection.fetch(query, player_id, now)]


async def players_with_expired(executor: Executor, now: datetime, limit: int) -> set[str]:
    """Returns the ids of some players who have such admissions."""
    return {row["player_id"] for row in await executor.fetch(f"{EXPIRED} LIMIT $2", now, limit)}


async def page(
    executor: Executor, limit: int, before_id: int, player_id: str, salon_id: str = "", *, only_open: bool = True
) -> list[pb.Admission]:
    """Returns admissions, newest first. An empty id means any."""
    conditions = ["player_id = $3" if player_id else "$3 = ''", "ended_at IS NULL" if only_open else "true"]
    query = f"""
        SELECT {_COLUMNS} FROM admissions WHERE id < $2 AND $4 IN ('', salon_id) AND {" AND ".join(conditions)}
        ORDER BY id DESC LIMIT $1
    """
    return [_admission(row) for row in await executor.fetch(query, limit, before_id, player_id, salon_id)]


def _admission(row: asyncpg.Record) -> pb.Admission:
    is_released = row["state"] not in (pb.ADMISSION_STATE_OPEN, pb.ADMISSION_STATE_USED)
    return pb.Admission(
        settlement=pb.SETTLEMENT_REFUND if is_released else pb.SETTLEMENT_UNSPECIFIED,
        **{name: row[name] for name in ("id", "salon_id", "reference", "state", "table_id", "game_id")},
        player=pb.PlayerRef(player_id=row["player_id"]),
        expire_time=datetime_to_wire(row["expires_at"]),
        end_time=datetime_to_wire(row["ended_at"]),
    )
