"""The SQL for the audit log: the acts of the studio's staff."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Protocol

import asyncpg

from okey101.v1.studio_pb2 import ACT_KIND_ADMIT, Act, ActKind, RunSweepResponse
from okey101.wire.times import datetime_to_wire
from okey101_lobby.model.keys import actor_of, calling_key
from okey101_lobby.model.texts import MAX_LABEL_LENGTH, check_length
from okey101_lobby.model.views import player_ref
from okey101_runtime.db.pool import Connection, Database, Executor

_MAX_REASON_LENGTH = 500
_PLAIN_COLUMNS = ("id", "kind", "actor", "key_name", "reason", "table_id", "game_id", "detail")
_SELECT = f"SELECT {', '.join(_PLAIN_COLUMNS)}, player_id, ends_at, sweep, created_at FROM acts"


class HasActorAndReason(Protocol):
    """A studio's request that says who acts, and why."""

    actor: str
    reason: str


def require_reason(request: HasActorAndReason) -> None:
    """Raises WireError if the reason is blank or too long. `add` accepts an empty one."""
    check_length("reason", request.reason.strip(), 1, _MAX_REASON_LENGTH)


async def add(
    connection: Connection,
    kind: ActKind.ValueType,
    request: HasActorAndReason,
    now: datetime,
    *,
    player_id: str = "",
    table_id: str = "",
    game_id: str = "",
    table_player_ids: Sequence[str] | None = None,
    ends_at: datetime | None = None,
    detail: str = "",
) -> int:
    """Records an act of the calling key, and returns the act's id."""
    check_length("actor", request.actor, 0, MAX_LABEL_LENGTH)
    check_length("reason", request.reason, 0, _MAX_REASON_LENGTH)
    query = """
        INSERT INTO acts (
            kind, actor, key_name, reason, player_id, table_id, game_id, ends_at, detail, created_at, table_player_ids
        ) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) RETURNING id
    """
    who = (actor_of(request.actor), calling_key.get().name)
    values = (kind, *who, request.reason, player_id, table_id, game_id, ends_at, detail, now, table_player_ids)
    return int(await connection.fetchval(query, *values))


async def erase_reasons(connection: Connection, player_id: str) -> None:
    """Erases the reasons given for acts on a player or their games, because those may name or quote them."""
    query = """
        UPDATE acts SET reason = ''
        WHERE player_id = $1 AND player_id <> '' OR table_player_ids @> ARRAY[$1] AND table_player_ids IS NOT NULL
    """
    await connection.execute(query, player_id)


async def sweep_outcome(database: Database, act_id: int) -> RunSweepResponse | None:
    """Returns the outcome of a sweep, once it has finished."""
    stored = await database.fetchval("SELECT sweep FROM acts WHERE id = $1", act_id)
    return None if stored is None else RunSweepResponse.FromString(stored)


async def keep_sweep_outcome(database: Database, act_id: int, outcome: RunSweepResponse) -> RunSweepResponse:
    """Stores a sweep's outcome, and returns it. Of two tries at once, the first to finish is kept."""
    query = "UPDATE acts SET sweep = coalesce(sweep, $2) WHERE id = $1 RETURNING sweep"
    return RunSweepResponse.FromString(await database.fetchval(query, act_id, outcome.SerializeToString()))


async def page(
    database: Database, limit: int, before_id: int, player_id: str, *, skip_admissions: bool = False, key_name: str = ""
) -> list[Act]:
    """Returns acts, newest first. An empty `player_id` or `key_name` means any."""
    # The sum hides the index of all other acts, which the planner would read through for a very active player.
    kind = "kind + 0" if player_id else "kind"
    # Only the conditions that apply, so that each can use its index.
    conditions = (
        "player_id <> '' AND player_id = $3" if player_id else "$3 = ''",
        "key_name = $4" if key_name else "$4 = ''",
        f"{kind} <> {ACT_KIND_ADMIT}" if skip_admissions or key_name else "true",
    )
    query = f"{_SELECT} WHERE id < $2 AND {' AND '.join(conditions)} ORDER BY id DESC LIMIT $1"
    return [_act(row) for row in await database.fetch(query, limit, before_id, player_id, key_name)]


async def load(executor: Executor, act_ids: Collection[int]) -> dict[int, Act]:
    """Returns those acts, by id."""
    return {row["id"]: _act(row) for row in await executor.fetch(f"{_SELECT} WHERE id = ANY($1)", act_ids)}


def _act(row: asyncpg.Record) -> Act:
    return Act(
        **{name: row[name] for name in _PLAIN_COLUMNS},
        create_time=datetime_to_wire(row["created_at"]),
        player=player_ref(row["player_id"]),
        end_time=datetime_to_wire(row["ends_at"]),
        strike_count=None if row["sweep"] is None else RunSweepResponse.FromString(row["sweep"]).strike_count,
    )
