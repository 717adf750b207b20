"""The SQL that gathers what is weighed about a player. It reads the games' summaries, and has no table of its own."""

from collections.abc import Collection, Sequence
from datetime import datetime

from okey101.v1.studio_pb2 import ACT_KIND_DISMISS_SUSPICION, GameSummary
from okey101_lobby.model.evidence import MAX_GAMES, Acquaintance
from okey101_runtime.db.pool import Executor

_GAMES = f"""
    SELECT number, summary FROM (
        SELECT game_number FROM game_players WHERE player_id = $1 ORDER BY game_number DESC LIMIT {MAX_GAMES}
    ) AS latest JOIN games ON number = game_number
    WHERE ended_at > greatest($2, (
        SELECT max(created_at) FROM acts
        WHERE player_id = $1 AND player_id <> '' AND kind = {ACT_KIND_DISMISS_SUSPICION}
    ))
    ORDER BY number DESC
"""
# An account that is older than the games which are kept may have played before them. A deleted one counts as young.
_ACQUAINTANCES = f"""
    SELECT other_id, (
        SELECT count(*) FROM (
            SELECT FROM game_players WHERE player_id = other_id AND game_number >= $2 LIMIT {MAX_GAMES}
        ) AS since
    ), CASE WHEN coalesce((SELECT created_at > $3 FROM players WHERE id = other_id), true) THEN (
        SELECT ended_at FROM games WHERE number = (SELECT min(game_number) FROM game_players WHERE player_id = other_id)
    ) END
    FROM unnest($1::text[]) AS other_id
"""


async def games_of(executor: Executor, player_id: str, since: datetime) -> list[tuple[int, GameSummary]]:
    """Returns a player's latest games with their numbers, newest first: those since then, and since any dismissal."""
    return [(row[0], GameSummary.FromString(row[1])) for row in await executor.fetch(_GAMES, player_id, since)]


async def acquaintances(
    executor: Executor, player_ids: Collection[str], first_number: int, games_kept_since: datetime
) -> dict[str, Acquaintance]:
    """By player: how many games they have had from that number on, and when their first game ended."""
    rows = await executor.fetch(_ACQUAINTANCES, list(player_ids), first_number, games_kept_since)
    return {row[0]: Acquaintance(row[1], row[2]) for row in rows}


async def latest_game_numbers(executor: Executor, player_ids: Collection[str]) -> dict[str, Sequence[int]]:
    """By player: the numbers of their latest games."""
    query = f"""
        SELECT asked, ARRAY(
            SELECT game_number FROM game_players WHERE player_id = asked ORDER BY game_number DESC LIMIT {MAX_GAMES}
        ) FROM unnest($1::text[]) AS asked
    """
    return {row[0]: row[1] for row in await executor.fetch(query, list(player_ids))}
