"""The SQL for reports of chat lines."""

from datetime import datetime

from okey101.runtime.database import Connection

_CONTEXT_LINES = 10
# The lock keeps each speaker's account from being deleted under the copy, and skips one that just was.
_LINES = """
    SELECT line.id, player_id, text, phrase, line.created_at
    FROM chat_lines AS line JOIN players ON players.id = player_id
    WHERE table_id = $1 AND line.id - $2 BETWEEN -$3::bigint AND $3 FOR KEY SHARE OF players
"""


async def speaker_of(connection: Connection, table_id: str, line_id: int) -> str | None:
    row = await connection.fetchrow(_LINES, table_id, line_id, 0)
    return None if row is None else str(row["player_id"])


async def add(
    connection: Connection, table_id: str, line_id: int, speaker_id: str, reporter_id: str, now: datetime
) -> int | None:
    """Keeps the line with those around it. None if this player has reported it before."""
    query = """
        INSERT INTO reports (table_id, line_id, player_id, reporter_id, created_at) VALUES ($1, $2, $3, $4, $5)
        ON CONFLICT DO NOTHING RETURNING id
    """
    report_id: int | None = await connection.fetchval(query, table_id, line_id, speaker_id, reporter_id, now)
    if report_id is not None:
        copy = f"""
            INSERT INTO reported_lines (report_id, id, player_id, text, phrase, created_at)
            SELECT $4, * FROM ({_LINES}) AS lines
        """
        await connection.execute(copy, table_id, line_id, _CONTEXT_LINES, report_id)
    return report_id
