"""The SQL that finds guests who never played, and whom no token can reach."""

from datetime import datetime

from okey101_runtime.db.pool import Connection, Database

_IS_ABANDONED = """
    guest AND NOT EXISTS (SELECT FROM refresh_tokens WHERE player_id = players.id)
    AND NOT EXISTS (SELECT FROM players_with_games WHERE player_id = players.id)
"""
# A guest is kept while they have a seat, an admission, a reset code, or anything that a moderator may need.
_CAN_BE_ERASED = f"""
    {_IS_ABANDONED} AND created_at < $1
    AND NOT EXISTS (SELECT FROM seats WHERE player_id = players.id)
    AND NOT EXISTS (SELECT FROM admissions WHERE player_id = players.id AND ended_at IS NULL)
    AND NOT EXISTS (SELECT FROM chat_lines WHERE player_id = players.id)
    AND NOT EXISTS (SELECT FROM reports WHERE player_id = players.id)
    AND NOT EXISTS (SELECT FROM sanctions WHERE player_id = players.id)
    AND NOT EXISTS (SELECT FROM reset_codes WHERE player_id = players.id) AND erase_at IS NULL
"""


async def abandoned(database: Database, created_before: datetime, limit: int) -> list[str]:
    """Returns the ids of guests who can be erased, after forgetting those who need no further look."""
    await database.execute(f"""
        DELETE FROM signed_out_guests WHERE ctid = ANY(ARRAY(
            SELECT ctid FROM signed_out_guests AS noted
            WHERE NOT EXISTS (SELECT FROM players WHERE id = noted.player_id AND {_IS_ABANDONED})
            LIMIT 10000 FOR UPDATE SKIP LOCKED
        ))
    """)
    query = (
        f"SELECT id FROM players WHERE id IN (SELECT player_id FROM signed_out_guests) AND {_CAN_BE_ERASED} LIMIT $2"
    )
    return [row["id"] for row in await database.fetch(query, created_before, limit)]


async def can_be_erased(connection: Connection, player_id: str, created_before: datetime) -> bool:
    """Whether that still holds of a guest who is now locked."""
    query = f"SELECT true FROM players WHERE id = $2 AND {_CAN_BE_ERASED}"
    return bool(await connection.fetchval(query, created_before, player_id))
