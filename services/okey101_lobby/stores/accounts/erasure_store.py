"""The SQL that closes, reopens and erases accounts. Lock the player before calling a function that changes one."""

from collections.abc import Sequence
from datetime import datetime

from okey101.v1.studio_pb2 import ACT_KIND_ADMIT, RESOLUTION_DISMISSED
from okey101_lobby.model.mentions import mention_pattern
from okey101_lobby.stores.accounts import name_store
from okey101_lobby.stores.accounts.name_store import UsedName
from okey101_runtime.db.pool import Connection, Executor

# Every row that belongs to the player $1, by table.
_OWN_ROWS = {
    "reported_lines": "player_id = $1 OR report_id IN (SELECT id FROM reports WHERE player_id = $1)",
    "reports": "player_id = $1",
    "chat_lines": "player_id = $1 OR sender_id = $1 OR recipient_id = $1",
    "player_events": "sender_id = $1 OR recipient_id = $1",
    "chat_allowances": "player_id = $1",
    "friendships": "player_id = $1 OR other_id = $1",
    "blocks": "player_id = $1 OR blocked_id = $1",
    "sanctions": "player_id = $1",
    "former_names": "player_id = $1",
    "requests": "player_id = $1",
    "studio_requests": "player_id = $1 OR sender_id = $1 OR recipient_id = $1",
    "player_addresses": "player_id = $1",
    "suspicions": "player_id = $1",
    "players_with_games": "player_id = $1",
    "players": "id = $1",
}
_LAST_ACT_AT = "(SELECT max(created_at) FROM acts WHERE player_id = sanctions.player_id AND player_id <> '')"
# Text that may mention the player $1: the table, the column, when it was written, and the rows to search.
MODERATORS_TEXT = (
    ("acts", "reason", "created_at", f"kind <> {ACT_KIND_ADMIT}"),
    ("sanctions", "reason", _LAST_ACT_AT, "true"),
    ("reports", "comment", "created_at", "true"),
)
_REPORTS_AT_THEIR_TABLES = "table_player_ids @> ARRAY[$1] AND table_player_ids IS NOT NULL"
_THEIR_TABLES = (
    "SELECT table_id FROM chat_readers WHERE player_id = $1 UNION SELECT table_id FROM seats WHERE player_id = $1"
)
# The chat of their tables, and the copies that reports keep.
CHAT = (
    ("chat_lines", "text", "created_at", f"table_id IN ({_THEIR_TABLES})"),
    ("reported_lines", "text", "created_at", f"report_id IN (SELECT id FROM reports WHERE {_REPORTS_AT_THEIR_TABLES})"),
)
# Only text from when a name was in use is searched for it. Otherwise anyone could remove a word from all reports, by
# taking the word as a name for a moment and then deleting the account.
_MASK = """
    UPDATE {table} SET {column} = coalesce(regexp_replace({column}, (
        SELECT string_agg(pattern, '|') FROM unnest($2::text[], $3::timestamptz[], $4::timestamptz[])
            AS names (pattern, since, until)
        WHERE {written_at} >= since AND (until IS NULL OR {written_at} <= until)
    ), '***', 'g'), {column})
    WHERE $1::text IS NOT NULL AND {rows} AND {column} ~ array_to_string($2::text[], '|') AND {written_at} >= $5
"""


async def close(connection: Connection, player_id: str, now: datetime, erase_by: datetime) -> None:
    """Marks an account as closed. Call `schedule` next."""
    query = "UPDATE players SET closed_at = $2, erase_at = $2, erase_by = $3 WHERE id = $1"
    await connection.execute(query, player_id, now, erase_by)


async def schedule(connection: Connection, player_id: str) -> datetime | None:
    """Works out, stores and returns when a closed account is to be erased. Returns None if it is not closed.

    That is when its last sanction ends, or when its last report, suspicion or forced rename stops being recent. They
    are recent for as long as an account may stay closed. A leaver's ban counts only for a studio's user, who would
    otherwise come back at once under the same external id. Another player's report counts if the reported line holds
    this player's name, because masking the name would destroy the evidence.
    """
    query = f"""
        UPDATE players SET erase_at = least(erase_by, greatest(
            closed_at,
            (SELECT max(coalesce(ends_at, 'infinity')) FROM sanctions WHERE player_id = $1),
            (SELECT expires_at FROM leaver_bans WHERE player_id = $1 AND external_id IS NOT NULL),
            (erase_by - closed_at) + greatest(
                (SELECT max(created_at) FROM reports WHERE player_id = $1 AND resolution <> {RESOLUTION_DISMISSED}),
                (SELECT reviewed_at FROM suspicions WHERE player_id = $1),
                (SELECT max(ended_at) FROM former_names WHERE player_id = $1 AND taken_away),
                (SELECT max(reports.created_at) FROM reports
                    JOIN reported_lines AS line ON (report_id, line.id) = (reports.id, line_id)
                 WHERE {_REPORTS_AT_THEIR_TABLES} AND reporter_id IS DISTINCT FROM $1 AND text ~ ANY($2))
            )
        ))
        WHERE id = $1 AND erase_at IS NOT NULL RETURNING erase_at
    """
    patterns = [mention_pattern(used.name) for used in await name_store.all_of(connection, player_id)]
    erase_at: datetime | None = await connection.fetchval(query, player_id, patterns)
    return erase_at


async def reopen(connection: Connection, player_id: str) -> bool:
    """Opens a closed account again. Returns False if it was not closed."""
    query = """
        UPDATE players SET closed_at = NULL, erase_at = NULL, erase_by = NULL
        WHERE id = $1 AND erase_at IS NOT NULL RETURNING true
    """
    return bool(await connection.fetchval(query, player_id))


async def due(executor: Executor, now: datetime, limit: int) -> list[str]:
    """Returns the ids of closed accounts whose time to be erased has come."""
    # During an upgrade, a lobby of 0.2.0 can sign a closed account in without reopening it.
    query = """
        SELECT id FROM players
        WHERE erase_at <= $1 AND NOT EXISTS (SELECT FROM refresh_tokens WHERE player_id = players.id) LIMIT $2
    """
    return [row[0] for row in await executor.fetch(query, now, limit)]


async def lock(connection: Connection, player_id: str) -> None:
    """Waits for other erasures, and then for transactions that are adding rows about this player.

    Erasures run one at a time because two of them would delete shared rows in opposite orders, and deadlock.
    """
    await connection.execute("SELECT pg_advisory_xact_lock(hashtext('okey101 erasure'))")
    await connection.execute("SELECT FROM players WHERE id = $1 FOR UPDATE", player_id)


async def delete_rows(connection: Connection, player_id: str) -> None:
    """Deletes the player, and every row that belongs to them or reports on them."""
    for table, rows in _OWN_ROWS.items():
        await connection.execute(f"DELETE FROM {table} WHERE {rows}", player_id)


async def mask(
    connection: Connection, places: Sequence[tuple[str, str, str, str]], player_id: str, names: Sequence[UsedName]
) -> None:
    """Replaces the player's names with stars in those places: `CHAT` or `MODERATORS_TEXT`."""
    texts, starts, ends = zip(*names, strict=True)
    patterns = [mention_pattern(text) for text in texts]
    for table, column, written_at, rows in places:
        query = _MASK.format(table=table, column=column, written_at=written_at, rows=rows)
        await connection.execute(query, player_id, patterns, starts, ends, min(starts))
