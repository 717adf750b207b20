"""Notices that a schema may have lost its latest commits, so that ids which were handed out are not used again.

A service that uses it has these tables, the first with one row:

    origin (marker text)
    uncrashed (), unlogged: PostgreSQL empties it after a crash, in a base backup and on a standby
"""

from okey101_runtime.db.pool import Connection
from okey101_runtime.telemetry.logs import log

# A restored dump differs in at least one of these.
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


async def skip_used_ids(connection: Connection, *statements: str) -> None:
    """After a restore, runs each of `statements` once, with an id above all used ones. Call it in a transaction."""
    stored = await connection.fetchval("SELECT marker FROM origin FOR UPDATE")
    [(marker, may_read_files, uncrashed)] = await connection.fetch(_MARKER)
    marker += f" {await connection.fetchval(_FOLDER_TIME if may_read_files else _START_TIME)}"
    if stored == marker and uncrashed:
        return
    if stored is not None:
        floor = await connection.fetchval(_MICROSECONDS)
        log.warning("the database may have been restored, so ids jump ahead", next_id=floor + 1)
        for statement in statements:
            await connection.execute(statement, floor)
    await connection.execute("UPDATE origin SET marker = $1", marker)
    await connection.execute("INSERT INTO uncrashed SELECT WHERE NOT EXISTS (SELECT FROM uncrashed)")


def skip_identity(table: str) -> str:
    """A statement for `skip_used_ids` that moves the `id` column of `table` on."""
    return f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), $1)"
