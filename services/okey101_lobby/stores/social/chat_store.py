"""The SQL for chat lines."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Any

from okey101.v1.accounts_pb2 import Player
from okey101.v1.lobby_pb2 import ChatLine
from okey101.wire.times import datetime_to_wire
from okey101_lobby.model.tables import Table
from okey101_lobby.stores.play.table_store import CHANNEL
from okey101_runtime.db.pool import Connection, Executor

LINE_COLUMNS = "line.id, text, phrase, line.created_at, player_id, name, guest, avatar_url"
_RESUMED_LINES = 100


async def append(connection: Connection, table_id: str, player_id: str, text: str, phrase: int, now: datetime) -> int:
    """Stores a line, and returns its id.

    Ids are drawn under the table's lock, so lines commit in order and a reader skips none.
    """
    query = f"""
        WITH counted AS (UPDATE tables SET last_line_id = last_line_id + 1 WHERE id = $1 RETURNING last_line_id)
        INSERT INTO chat_lines (table_id, id, player_id, text, phrase, created_at)
        SELECT $1, last_line_id, $2, $3, $4, $5 FROM counted
        RETURNING id, notify('{CHANNEL}', table_id)
    """
    line_id: int = await connection.fetchval(query, table_id, player_id, text, phrase, now)
    return line_id


async def spend_allowance(connection: Connection, player_id: str, interval: timedelta, now: datetime) -> datetime:
    """Counts one line, and returns when the player's allowance will be whole again."""
    query = """
        INSERT INTO chat_allowances AS old (player_id, full_at) VALUES ($1, $2::timestamptz + $3::interval)
        ON CONFLICT (player_id) DO UPDATE SET full_at = greatest(old.full_at, $2) + $3 RETURNING full_at
    """
    full_at: datetime = await connection.fetchval(query, player_id, now, interval)
    return full_at


async def lines_after(executor: Executor, table: Table, line_id: int) -> list[ChatLine]:
    """Returns the recent lines after `line_id`, up to the last that this copy of the table knows of."""
    if line_id >= table.last_line_id:
        return []
    query = f"""
        SELECT {LINE_COLUMNS}
        FROM chat_lines AS line JOIN players ON players.id = player_id
        WHERE table_id = $1 AND line.id > $2 AND line.id <= $3 ORDER BY line.id
    """
    rows = await executor.fetch(query, table.id, max(line_id, table.last_line_id - _RESUMED_LINES), table.last_line_id)
    return [chat_line(table.id, row) for row in rows]


async def note_arrivals(connection: Connection, table: Table, player_ids: Sequence[str]) -> None:
    """Stores how far the table's chat had come when those players sat down. They are not sent those lines."""
    query = """
        INSERT INTO chat_readers (table_id, player_id, last_line_id, unseen_line_id)
        SELECT $1, unnest($2::text[]), 0, $3
        ON CONFLICT (table_id, player_id) DO UPDATE SET unseen_line_id = $3
    """
    await connection.execute(query, table.id, player_ids, table.last_line_id)


async def note_departures(connection: Connection, table: Table, player_ids: Sequence[str]) -> None:
    """Stores how far the table's chat had come when those players lost their seats."""
    query = """
        INSERT INTO chat_readers (table_id, player_id, last_line_id) SELECT $1, unnest($2::text[]), $3
        ON CONFLICT (table_id, player_id) DO UPDATE SET last_line_id = $3
    """
    await connection.execute(query, table.id, player_ids, table.last_line_id)


async def last_line_unseen(executor: Executor, table_id: str, player_id: str) -> int:
    """Returns the id of the last line that was said before the player sat down, or 0."""
    query = "SELECT unseen_line_id FROM chat_readers WHERE table_id = $1 AND player_id = $2"
    return int(await executor.fetchval(query, table_id, player_id) or 0)


async def last_line_read(executor: Executor, table_id: str, player_id: str) -> int:
    """Returns the id of the last line that a player could be shown before they lost their seat there, or 0."""
    query = "SELECT last_line_id FROM chat_readers WHERE table_id = $1 AND player_id = $2"
    return int(await executor.fetchval(query, table_id, player_id) or 0)


def chat_line(table_id: str, row: Iterable[Any]) -> ChatLine:
    """Converts a row that has LINE_COLUMNS."""
    line_id, text, phrase, time, player_id, name, guest, avatar_url = row
    player = Player(id=player_id, name=name, guest=guest, avatar_url=avatar_url)
    said: dict[str, Any] = {"phrase": phrase} if phrase else {"text": text}
    return ChatLine(id=line_id, table_id=table_id, player=player, create_time=datetime_to_wire(time), **said)
