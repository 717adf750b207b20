"""The SQL that gathers what is weighed about a player. It reads the summaries of games for points or stakes."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime

from okey101.v1.studio_pb2 import ACT_KIND_DISMISS_SUSPICION, GameSummary
from okey101_lobby.model.evidence import MAX_GAMES, Acquaintance
from okey101_runtime.db.pool import Executor

_LATEST = f"""
    SELECT game_number FROM game_players WHERE player_id = {{}} AND is_evidence
    ORDER BY game_number DESC LIMIT {MAX_GAMES}
"""
_GAMES = f"""
    SELECT number, summary FROM ({_LATEST.format("$1")}) AS latest JOIN games ON number = game_number
    WHERE ended_at > greatest($2, (
        SELECT max(created_at) FROM acts
        WHERE player_id = $1 AND player_id <> '' AND kind = {ACT_KIND_DISMISS_SUSPICION}
    ))
    ORDER BY number DESC
"""
# Of someone who was met once, it matters only whether they have a second game. Most are such, and it saves many reads.
# An account that is older than the games which are kept may have played before them. A deleted one counts as young.
_ACQUAINTANCES = f"""
    SELECT other_id, game_count, CASE
        WHEN meetings = 1 AND game_count > 1 THEN NULL
        WHEN coalesce((SELECT created_at > $4 FROM players WHERE id = other_id), true) THEN (
            SELECT ended_at FROM games
            WHERE number = (SELECT min(game_number) FROM game_players WHERE player_id = other_id)
        )
    END
    FROM unnest($1::text[], $2::int[]) AS met (other_id, meetings), LATERAL (
        SELECT count(*) AS game_count FROM (
            SELECT FROM game_players WHERE player_id = other_id AND is_evidence AND game_number >= $3
            LIMIT CASE WHEN meetings = 1 THEN 2 ELSE {MAX_GAMES} END
        ) AS since
    ) AS counted
"""


async def games_of(executor: Executor, player_id: str, since: datetime) -> list[tuple[int, GameSummary]]:
    """Returns a player's latest games with their numbers, newest first: those since then, and since any dismissal."""
    return [(row[0], GameSummary.FromString(row[1])) for row in await executor.fetch(_GAMES, player_id, since)]


async def acquaintances(
    executor: Executor, meetings: Mapping[str, int], first_number: int, games_kept_since: datetime
) -> dict[str, Acquaintance]:
    """For each player who was met so often: how many games they have had from that number on, and when they began."""
    rows = await executor.fetch(_ACQUAINTANCES, list(meetings), list(meetings.values()), first_number, games_kept_since)
    return {row[0]: Acquaintance(row[1], row[2]) for row in rows}


async def latest_game_numbers(executor: Executor, player_ids: Collection[str]) -> dict[str, Sequence[int]]:
    """By player: the numbers of their latest games."""
    query = f"SELECT asked, ARRAY({_LATEST.format('asked')}) FROM unnest($1::text[]) AS asked"
    return {row[0]: row[1] for row in await executor.fetch(query, list(player_ids))}
