"""The SQL for the salons that the studio made, and for all salons' public fields."""

import json
from collections.abc import Mapping

from okey101_lobby.model.salons import StoredSalon
from okey101_runtime.db.pool import Connection, Executor

CHANGED_SINCE = "SELECT FROM salons WHERE version > $1"


async def load_all(executor: Executor) -> tuple[int, list[StoredSalon]]:
    """Returns the version of the latest change, and the salons."""
    rows = await executor.fetch("SELECT version, definition FROM salons")
    return max((row[0] for row in rows), default=0), [StoredSalon.model_validate_json(row[1]) for row in rows]


async def load(executor: Executor, salon_id: str) -> StoredSalon | None:
    """Returns a salon, if the studio has made it."""
    definition = await executor.fetchval("SELECT definition FROM salons WHERE id = $1", salon_id)
    return None if definition is None else StoredSalon.model_validate_json(definition)


async def lock_all(connection: Connection) -> list[StoredSalon]:
    """Makes other changes wait, so that versions commit in order, and returns the salons."""
    await connection.execute("SELECT pg_advisory_xact_lock(hashtext('okey101 salons'))")
    return (await load_all(connection))[1]


async def save(connection: Connection, salon: StoredSalon) -> None:
    """Inserts or replaces a salon. Call `lock_all` first."""
    query = """
        INSERT INTO salons SELECT $1, $2, coalesce(max(version), 0) + 1 FROM salons
        ON CONFLICT (id) DO UPDATE SET definition = $2, version = excluded.version
    """
    await connection.execute(query, salon.id, salon.model_dump_json())


async def public_fields(executor: Executor) -> dict[str, dict[str, str]]:
    """Returns the fields by salon id. A salon whose fields were never set is left out."""
    rows = await executor.fetch("SELECT salon_id, public_fields FROM salon_fields")
    return {salon_id: json.loads(fields) for salon_id, fields in rows}


async def lock_public_fields(connection: Connection, salon_id: str) -> dict[str, str]:
    """Locks and returns a salon's fields."""
    # The update changes nothing, but locks and returns the row in the same statement.
    query = """
        INSERT INTO salon_fields (salon_id) VALUES ($1)
        ON CONFLICT (salon_id) DO UPDATE SET salon_id = $1 RETURNING public_fields
    """
    return dict(json.loads(await connection.fetchval(query, salon_id)))


async def save_public_fields(connection: Connection, salon_id: str, fields: Mapping[str, str]) -> None:
    """Replaces a salon's locked fields."""
    query = "UPDATE salon_fields SET public_fields = $2 WHERE salon_id = $1"
    await connection.execute(query, salon_id, json.dumps(fields))
