"""The SQL for what a player's export has, and no other list gives."""

from okey101_runtime.db.pool import Executor

# Other players' words and the identity of reporters are not this player's data, so they are left out.
PARTS = {
    "account": "SELECT invisible, password_hash IS NOT NULL AS has_password FROM players WHERE id = $1",
    "former_names": """
        SELECT name, began_at AS start_time, ended_at AS end_time, taken_away
        FROM former_names WHERE player_id = $1 ORDER BY ended_at
    """,
    "last_seen": "SELECT seen_at AS time FROM presence WHERE player_id = $1",
    "addresses": """
        SELECT digest AS keyed_hash, seen_at AS time FROM player_addresses WHERE player_id = $1 ORDER BY time
    """,
    "suspicions": """
        SELECT player_id = $1 AS as_the_one_who_gains, score / 1000.0::float8 AS score, reviewed_at AS time
        FROM suspicions WHERE group_ids @> ARRAY[$1] ORDER BY number
    """,
    "chat_lines": """
        SELECT table_id, id, text, phrase, created_at AS time FROM chat_lines WHERE player_id = $1 ORDER BY created_at
    """,
    "messages_at_tables": """
        SELECT table_id, id, message_kind AS kind, text, message_data AS data,
            sender_id AS sender_player_id, recipient_id AS recipient_player_id, created_at AS time
        FROM chat_lines WHERE sender_id = $1 OR recipient_id = $1 ORDER BY created_at, id
    """,
    "chat_lines_in_reports": """
        SELECT DISTINCT text, phrase, created_at AS time FROM reported_lines WHERE player_id = $1 ORDER BY time
    """,
    "reports_about_them": """
        SELECT id, kind, table_id, game_id, line_id, name, status, resolution, created_at AS time
        FROM reports WHERE player_id = $1 ORDER BY id
    """,
    "reports_by_them": """
        SELECT id, kind, player_id, table_id, game_id, line_id, comment, created_at AS time
        FROM reports WHERE reporter_id = $1 ORDER BY id
    """,
}


async def rows_of(executor: Executor, part: str, player_id: str) -> list[str]:
    """Returns the rows of one of `PARTS`, each as JSON text."""
    return [row[0] for row in await executor.fetch(f"SELECT to_json(it)::text FROM ({PARTS[part]}) AS it", player_id)]
