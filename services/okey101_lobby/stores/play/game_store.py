"""The SQL for the summaries of games. A running game's row is written under the lock of its table."""

from collections.abc import Collection
from datetime import UTC, datetime
from typing import NamedTuple

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.studio_pb2 import Admission, GameSummary
from okey101_lobby.model import stakes
from okey101_lobby.model.line_ups import LINE_UP_SIZE
from okey101_runtime.db.pool import Connection, Executor
from okey101_runtime.errors import ApiError

_RECENT_GAMES = 3
_HAS_REFERENCE = """
    number = ANY(ARRAY(
        SELECT number FROM games WHERE reference <> '' AND reference = {0}
        UNION ALL SELECT number FROM admissions JOIN games ON games.id = game_id WHERE admissions.reference = {0}
    ))
"""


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
    return None if row is None else StoredGame(_summary(row[0]), row[1], row[2])


async def require(executor: Executor, game_id: str) -> StoredGame:
    """Returns a game's summary. Raises GAME_NOT_FOUND."""
    if stored := await load(executor, game_id):
        return stored
    raise ApiError(reasons.ERROR_REASON_GAME_NOT_FOUND, "no game with that id is kept")


async def lock(connection: Connection, game_id: str) -> StoredGame:
    """Locks and returns a game's summary. Raises GAME_NOT_FOUND."""
    await connection.execute("SELECT FROM games WHERE id = $1 FOR NO KEY UPDATE", game_id)
    return await require(connection, game_id)


async def ended_between(
    executor: Executor, player_id: str, first: datetime, last: datetime, limit: int
) -> list[StoredGame]:
    """Returns the latest games that a player began, which ended in that period and are not void, newest first."""
    query = """
        SELECT number, summary, player_ids, history_length FROM game_players JOIN games ON number = game_number
        WHERE player_id = $1 AND ended_at BETWEEN $2 AND $3 AND game_number < $4 ORDER BY game_number DESC LIMIT $5
    """
    games: list[StoredGame] = []
    before_number = 2**63 - 1
    while len(games) < limit:  # Only the summary says whether a game is void, and who began it.
        rows = await executor.fetch(query, player_id, first, last, before_number, limit)
        for row in rows:
            game = _summary(row[1])
            if not game.voided and any(seat.starting_player.player_id == player_id for seat in game.seats):
                games.append(StoredGame(game, *row[2:]))
        if len(rows) < limit:
            break
        before_number = rows[-1]["number"]
    return games[:limit]


async def add_settlements(executor: Executor, admissions: Collection[Admission]) -> None:
    """Gives each admission that a game has used its settlement, which only the game's summary has."""
    game_ids = [admission.game_id for admission in admissions if admission.game_id]
    rows = await executor.fetch("SELECT summary FROM games WHERE id = ANY($1)", game_ids) if game_ids else []
    settlements = {used.id: used.settlement for row in rows for used in _summary(row[0]).admissions}
    for admission in admissions:
        admission.settlement = settlements.get(admission.id, admission.settlement)


async def mark_starters(
    connection: Connection, game_id: str, rated_start: datetime | None, *, is_evidence: bool
) -> None:
    """Sets whether a game counts toward its players' line-ups, from that time, and as evidence of cheating."""
    query = """
        UPDATE game_players SET rated_start = $2, is_evidence = $3
        WHERE game_number = (SELECT number FROM games WHERE id = $1)
    """
    await connection.execute(query, game_id, rated_start, is_evidence)


async def line_ups(
    executor: Executor, player_ids: Collection[str], since: datetime
) -> list[tuple[list[str], datetime]]:
    """Returns the rated games that three or more of the players began together since then: which of them, and when."""
    query = f"""
        SELECT array_agg(player_id), min(rated_start) FROM game_players WHERE player_id = ANY($1) AND rated_start > $2
        GROUP BY game_number HAVING count(*) >= {LINE_UP_SIZE}
    """
    return [(row[0], row[1]) for row in await executor.fetch(query, player_ids, since)]


async def recent_company(executor: Executor, player_ids: Collection[str], since: datetime) -> dict[str, frozenset[str]]:
    """By player: everyone in their last few games, of those that had not ended by then."""
    query = f"""
        SELECT it, array_agg(other_id) FROM unnest($1::text[]) AS it, LATERAL (
            SELECT game_number FROM game_players WHERE player_id = it ORDER BY game_number DESC LIMIT {_RECENT_GAMES}
        ) AS latest JOIN games ON number = game_number, unnest(player_ids) AS other_id
        WHERE ended_at IS NULL OR ended_at > $2 GROUP BY it
    """
    return {row[0]: frozenset(row[1]) for row in await executor.fetch(query, player_ids, since)}


async def page(
    executor: Executor, limit: int, before_number: int, *, player_id: str, running: bool = False, reference: str = ""
) -> list[tuple[int, GameSummary]]:
    """Returns the games that fit, newest first, each with its position in the list."""
    # Only the conditions that apply, so that each can use its index.
    given = {"player_id = {}": player_id, _HAS_REFERENCE: reference}
    wanted = {condition: value for condition, value in given.items() if value}
    conditions = [condition.format(f"${index}") for index, condition in enumerate(wanted, 3)]
    conditions.append("ended_at IS NULL" if running else "true")
    source, number = (
        ("game_players JOIN games ON number = game_number", "game_number") if player_id else ("games", "number")
    )
    query = f"""
        SELECT number, summary FROM {source} WHERE {number} < $2 AND {" AND ".join(conditions)}
        ORDER BY {number} DESC LIMIT $1
    """
    rows = await executor.fetch(query, limit, before_number, *wanted.values())
    return [(row[0], _summary(row[1])) for row in rows]


def _summary(encoded: bytes) -> GameSummary:
    game = GameSummary.FromString(encoded)
    stakes.settle(game)
    return game
