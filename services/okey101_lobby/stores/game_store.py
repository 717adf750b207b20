"""The SQL for the summaries of games. A game's row is written under the lock of its table."""

from datetime import UTC
from typing import NamedTuple

from okey101.v1.studio_pb2 import GameSummary
from okey101_runtime.db.pool import Connection, Executor


class StoredGame(NamedTuple):
    """A game's summary. `history_length` says how many of its seats' events the studio has been told."""

    summary: GameSummary
    player_ids: list[str]  # all who have sat in it
    history_length: int


async def save(connection: Connection, stored: StoredGame) -> None:
    """Inserts or updates a game's summary."""
    query = """
        INSERT INTO games (id, reference, player_ids, history_length, summary, ended_at) VALUES ($1, $2, $3, $4, $5, $6)
        ON CONFLICT (id) DO UPDATE SET player_ids = $3, history_length = $4, summary = $5, ended_at = $6
    """
    game = stored.summary
    ended_at = game.end_time.ToDatetime(UTC) if game.HasField("end_time") else None
    await connection.execute(
        query,
        game.game_id,
        game.reference,
        stored.player_ids,
        stored.history_length,
        game.SerializeToString(),
        ended_at,
    )


async def load(executor: Executor, game_id: str) -> StoredGame | None:
    """Returns a game's summary, if it is kept."""
    row = await executor.fetchrow("SELECT summary, player_ids, history_length FROM games WHERE id = $1", game_id)
    return None if row is None else StoredGame(GameSummary.FromString(row[0]), row[1], row[2])


async def page(
    executor: Executor, limit: int, before_number: int | None, *, running: bool, player_id: str, reference: str
) -> list[tuple[int, GameSummary]]:
    """Returns the games that fit, newest first, each with its position in the list."""
    # Only the conditions that apply, so that each can use its index.
    given = {
        "number < {}": before_number,
        "player_ids @> ARRAY[{}::text]": player_id or None,
        "reference <> '' AND reference = {}": reference or None,
    }
    wanted = {condition: value for condition, value in given.items() if value is not None}
    conditions = [condition.format(f"${index}") for index, condition in enumerate(wanted, 2)]
    conditions.append("ended_at IS NULL" if running else "true")
    query = f"SELECT number, summary FROM games WHERE {' AND '.join(conditions)} ORDER BY number DESC LIMIT $1"
    return [(row[0], GameSummary.FromString(row[1])) for row in await executor.fetch(query, limit, *wanted.values())]
