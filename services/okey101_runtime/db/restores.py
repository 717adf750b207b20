"""Notices that a schema has lost commits, or may have.

After a restore, games must not go on: see `claim_restore`. After a crash or a failover they do go on, but the latest
commits may be gone, so ids that were handed out must not be used again: see `skip_used_ids`.

A service has these tables, with the columns that its calls need. The first has one row.

    origin (identity text, marker text)
    uncrashed (), unlogged: PostgreSQL empties it after a crash, in a base backup and on a standby
"""

from okey101_runtime.db.pool import Connection
from okey101_runtime.telemetry.logs import log

# A restored dump differs in at least one of these three. A crash, a failover and VACUUM FULL change none.
_IDENTITY = """
    SELECT concat_ws(' ', system_identifier, oid, 'origin'::regclass::oid) AS identity
    FROM pg_control_system(), pg_database WHERE datname = current_database()
"""
UNCLAIMED_RESTORE = f"SELECT FROM origin WHERE identity IS DISTINCT FROM ({_IDENTITY})"
_CLAIM = f"""
    UPDATE origin SET identity = present.identity FROM ({_IDENTITY}) AS present, origin AS earlier
    WHERE origin.identity IS DISTINCT FROM present.identity RETURNING earlier.identity
"""
_MARKER = """
    SELECT concat_ws(' ', system_identifier, oid, pg_relation_filenode('origin')),
        has_function_privilege('pg_stat_file(text)', 'EXECUTE'), EXISTS (SELECT FROM uncrashed)
    FROM pg_control_system(), pg_database WHERE datname = current_database()
"""
# A copy of a stopped server's folder differs only in when its files were made.
_FOLDER_TIME = "SELECT extract(epoch FROM change)::bigint FROM pg_stat_file('PG_VERSION')"
# A role that may not read that has to take every start of the server for a restore.
_START_TIME = "SELECT extract(epoch FROM pg_postmaster_start_time())"
# Ids grow by far less than one a microsecond, so this is above them all. It stays exact as a JavaScript number.
_MICROSECONDS = "SELECT (extract(epoch FROM clock_timestamp()) * 1e6)::bigint"


async def claim_restore(connection: Connection) -> int | None:
    """Returns None, unless the schema was restored and no replica has dealt with that yet.

    It then returns a number above every id, version and fence that was used. Deal with the restore in this transaction.
    """
    if await connection.fetchval(_CLAIM) is None:
        return None
    log.warning("the database was restored, so its running games are aborted and its open admissions are released")
    return int(await connection.fetchval(_MICROSECONDS))


async def mark_restored(connection: Connection) -> None:
    """Makes the schema look restored, for a restore that left its identity as it was."""
    query = "SELECT attname FROM pg_attribute WHERE attrelid = 'origin'::regclass AND attnum > 0"
    for (column,) in await connection.fetch(query):
        await connection.execute(f"UPDATE origin SET {column} = 'restored'")


async def skip_used_ids(connection: Connection, *statements: str) -> None:
    """If commits may be lost, runs each of `statements` with an id above all used ones. Call it in a transaction."""
    stored = await connection.fetchval("SELECT marker FROM origin FOR UPDATE")
    [(marker, may_read_files, uncrashed)] = await connection.fetch(_MARKER)
    marker += f" {await connection.fetchval(_FOLDER_TIME if may_read_files else _START_TIME)}"
    if stored == marker and uncrashed:
        return
    if stored is not None:
        floor = await connection.fetchval(_MICROSECONDS)
        log.warning("the database may have lost its latest commits, so ids jump ahead", next_id=floor + 1)
        for statement in statements:
            await connection.execute(statement, floor)
    await connection.execute("UPDATE origin SET marker = $1", marker)
    await connection.execute("INSERT INTO uncrashed SELECT WHERE NOT EXISTS (SELECT FROM uncrashed)")


def skip_identity(table: str) -> str:
    """A statement for `skip_used_ids` that moves the `id` column of `table` on."""
    return f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), $1)"
