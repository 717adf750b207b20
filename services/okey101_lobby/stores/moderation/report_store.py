"""The SQL for reports of chat lines, names and cheating."""

from datetime import datetime

import asyncpg

from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import studio_pb2 as pb
from okey101.v1.studio_pb2 import ChatReport
from okey101.wire.times import datetime_to_wire
from okey101_lobby.model.views import player_ref
from okey101_lobby.stores.moderation import act_store
from okey101_lobby.stores.social.chat_store import LINE_COLUMNS, chat_line
from okey101_runtime.db.pool import Connection, Executor
from okey101_runtime.errors import ApiError

_PLAIN_COLUMNS = ("id", "table_id", "kind", "name", "game_id", "comment", "status", "owner", "resolution")
_MAX_COUNTED = 10_000
_CONTEXT_LINES = 10
# The studio's messages have no player_id. They are not counted, so a flood of them cannot push the context out.
# The lock keeps each speaker's account from being deleted under the copy, and skips one that just was.
_LINES = """
    SELECT line.id, player_id, text, phrase, line.created_at
    FROM chat_lines AS line JOIN players ON players.id = player_id
    WHERE table_id = $1 AND line.id IN (
        (SELECT id FROM chat_lines WHERE table_id = $1 AND id < $2 AND player_id IS NOT NULL ORDER BY id DESC LIMIT $3)
        UNION ALL SELECT $2 UNION ALL
        (SELECT id FROM chat_lines WHERE table_id = $1 AND id > $2 AND player_id IS NOT NULL ORDER BY id LIMIT $3)
    )
    FOR KEY SHARE OF players
"""


async def speaker_of(connection: Connection, table_id: str, line_id: int) -> str | None:
    """Returns who said a chat line, or None if there is no such line."""
    row = await connection.fetchrow(_LINES, table_id, line_id, 0)
    return None if row is None else str(row["player_id"])


async def add_of_line(
    connection: Connection, table_id: str, line_id: int, speaker_id: str, reporter_id: str, now: datetime
) -> int | None:
    """Keeps the line with those around it. None if this player has reported it before."""
    query = """
        INSERT INTO reports (table_id, line_id, player_id, reporter_id, created_at, table_player_ids)
        VALUES ($1, $2, $3, $4, $5, ARRAY(
            SELECT player_id FROM chat_readers WHERE table_id = $1
            UNION SELECT player_id FROM seats WHERE table_id = $1 AND player_id IS NOT NULL
        ))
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


async def add_of_player(connection: Connection, report: ChatReport, now: datetime) -> int | None:
    """Keeps a report of a name, or of cheating. None if its reporter has made the same one before."""
    query = """
        INSERT INTO reports (kind, player_id, reporter_id, name, table_id, game_id, comment, created_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING RETURNING id
    """
    players = (report.player.player_id, report.reporter.player_id)
    subject = (report.name, report.table_id, report.game_id)
    report_id: int | None = await connection.fetchval(query, report.kind, *players, *subject, report.comment, now)
    return report_id


async def erase_reporter(connection: Connection, reporter_id: str) -> None:
    """Removes a player's id and comments from the reports that they made. The reports stay."""
    await connection.execute("UPDATE reports SET comment = '', reporter_id = NULL WHERE reporter_id = $1", reporter_id)


async def require(executor: Executor, report_id: int) -> ChatReport:
    """Returns a report. Raises REPORT_NOT_FOUND."""
    for report in await _reports(executor, "WHERE id = $1", report_id):
        return report
    raise ApiError(reasons.ERROR_REASON_REPORT_NOT_FOUND, "no report with that id is kept")


async def lock(connection: Connection, report_id: int) -> ChatReport:
    """Locks and returns a report. Raises REPORT_NOT_FOUND."""
    await connection.execute("SELECT FROM reports WHERE id = $1 FOR NO KEY UPDATE", report_id)
    return await require(connection, report_id)


async def set_owner(connection: Connection, report_id: int, owner: str) -> None:
    """Marks a locked report as claimed or, with an empty owner, as open."""
    status = pb.REPORT_STATUS_CLAIMED if owner else pb.REPORT_STATUS_OPEN
    await connection.execute("UPDATE reports SET status = $2, owner = $3 WHERE id = $1", report_id, status, owner)


async def resolve(connection: Connection, report_id: int, owner: str, resolution: int, act_id: int) -> None:
    """Marks a locked report as resolved."""
    query = "UPDATE reports SET status = $2, owner = $3, resolution = $4, resolving_act_id = $5 WHERE id = $1"
    await connection.execute(query, report_id, pb.REPORT_STATUS_RESOLVED, owner, resolution, act_id)


async def count_open(executor: Executor) -> int:
    """Returns the number of open reports, up to a limit that keeps the query quick."""
    rows = f"SELECT FROM reports WHERE status = {pb.REPORT_STATUS_OPEN} ORDER BY id LIMIT {_MAX_COUNTED}"
    return int(await executor.fetchval(f"SELECT count(*) FROM ({rows}) AS open"))


async def page(
    executor: Executor, limit: int, after_id: int | None, *, oldest_first: bool, player_id: str, status: int, kind: int
) -> list[ChatReport]:
    """Returns the reports that follow `after_id` in the list. An empty or zero filter means any."""
    # Only the conditions that apply, so that each can use its index.
    given = {"player_id =": player_id, "status =": status, "kind =": kind, "id >" if oldest_first else "id <": after_id}
    wanted = {condition: value for condition, value in given.items() if value}
    where = " AND ".join(f"{condition} ${index}" for index, condition in enumerate(wanted, 2)) or "true"
    order = "ASC" if oldest_first else "DESC"
    return await _reports(executor, f"WHERE {where} ORDER BY id {order} LIMIT $1", limit, *wanted.values())


async def _reports(executor: Executor, clauses: str, *arguments: object) -> list[ChatReport]:
    query = f"""
        SELECT {", ".join(_PLAIN_COLUMNS)}, line_id, player_id, reporter_id, created_at, resolving_act_id, ARRAY(
            SELECT ROW({LINE_COLUMNS})
            FROM reported_lines AS line JOIN players ON players.id = player_id
            WHERE report_id = reports.id ORDER BY line.id
        ) AS lines
        FROM reports {clauses}
    """
    rows = await executor.fetch(query, *arguments)
    act_ids = [row["resolving_act_id"] for row in rows if row["resolving_act_id"]]
    acts = await act_store.load(executor, act_ids) if act_ids else {}
    return [_report(row, acts.get(row["resolving_act_id"])) for row in rows]


def _report(row: asyncpg.Record, resolving_act: pb.Act | None) -> ChatReport:
    context = [chat_line(row["table_id"], line) for line in row["lines"]]
    return ChatReport(
        **{name: row[name] for name in _PLAIN_COLUMNS},
        create_time=datetime_to_wire(row["created_at"]),
        player=player_ref(row["player_id"]),
        reporter=player_ref(row["reporter_id"]),
        line=next((line for line in context if line.id == row["line_id"]), None),
        context=context,
        resolving_act=resolving_act,
    )
