"""The SQL for players' standings in seasons, and a season's leaderboard."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from okey101_rating.seasons import SEASON_COLUMNS, Season
from okey101_rating.standings import LeaderboardPosition, SeasonChange, SeasonStanding
from okey101_runtime.db.pool import Connection, Database

TO_FIX = "SELECT true FROM seasons WHERE NOT announced AND ends_at <= $1"
_ADD_ROWS = """
    INSERT INTO season_standings (player_id, season_id, number)
    SELECT id, season_id, number FROM unnest($1::text[], $2::int[]) AS line (id, season_id) JOIN players USING (id)
    ON CONFLICT DO NOTHING
"""
_RANKS_LOCK = "hashtext('okey101 season ranks')"
# One statement, so that the trigger locks the counts in order. Once a season has ended, no player is taken off it.
_UPDATE = """
    UPDATE season_standings AS old
    SET points = old.points + new.points, games = old.games + new.games, wins = old.wins + new.wins,
        ranked = new.is_shown AND old.games + new.games > 0
    FROM (
        SELECT player_id, season_id,
            (ends_at <= $7 AND season_standings.ranked) OR NOT (announced OR deleted OR banned OR closed) AS is_shown,
            coalesce(sum(line.points), 0) AS points, coalesce(sum(line.games), 0) AS games,
            coalesce(sum(line.wins), 0) AS wins
        FROM season_standings JOIN players ON players.id = player_id JOIN seasons ON seasons.id = season_id
            LEFT JOIN unnest($2::text[], $3::int[], $4::int[], $5::int[], $6::int[])
                AS line (player_id, season_id, points, games, wins) USING (player_id, season_id)
        WHERE players.id = ANY($1) GROUP BY 1, 2, 3
    ) AS new
    WHERE old.player_id = ANY($1) AND (old.player_id, old.season_id) = (new.player_id, new.season_id)
        AND (new.points, new.games, new.wins, new.is_shown AND old.games > 0) <> (0, 0, 0, old.ranked)
"""
# A ban of an hour must not cost a season for good. The studio can still void a cheat's games.
_RANK_TEMPORARILY_BANNED = """
    UPDATE season_standings SET ranked = true FROM players, seasons
    WHERE players.id = player_id AND seasons.id = season_id AND NOT announced AND ends_at <= $1
        AND season_standings.games > 0 AND banned AND ban_ends_at IS NOT NULL AND NOT (deleted OR closed)
"""
_NEAR = """
    WITH chosen AS (
        (SELECT * FROM season_standings WHERE ranked AND season_id = $1 AND (-points, number) < ($2::bigint, $3::bigint)
         ORDER BY -points DESC, number DESC LIMIT $4)
        UNION ALL
        (SELECT * FROM season_standings WHERE ranked AND season_id = $1 AND (-points, number) >= ($2, $3)
         ORDER BY -points, number LIMIT $5)
    ), ranks AS MATERIALIZED (
        SELECT points, 1 + sum(players) OVER (ORDER BY points DESC) - players AS rank
        FROM season_counts WHERE season_id = $1 AND points >= (SELECT min(points) FROM chosen)
    )
    SELECT player_id, points, games, wins, rank, number FROM chosen JOIN ranks USING (points)
    ORDER BY points DESC, number
"""
_PLACE = """
    SELECT -coalesce((SELECT points FROM season_standings WHERE player_id = $1 AND season_id = $2), 0),
        coalesce((SELECT number FROM players WHERE id = $1), 9223372036854775807)
"""


async def delay_fixing(connection: Connection) -> None:
    """Keeps any season's ranks from being fixed until this transaction ends."""
    await connection.execute(f"SELECT pg_advisory_xact_lock_shared({_RANKS_LOCK})")


async def fix_ranks(connection: Connection, ended_by: datetime) -> list[Season]:
    """Fixes the ranks of the seasons that had ended by then, and returns those that were not yet fixed."""
    await connection.execute(f"SELECT pg_advisory_xact_lock({_RANKS_LOCK})")
    await connection.execute(_RANK_TEMPORARILY_BANNED, ended_by)
    query = f"UPDATE seasons SET announced = true WHERE NOT announced AND ends_at <= $1 RETURNING {SEASON_COLUMNS}"
    return sorted((Season(*row) for row in await connection.fetch(query, ended_by)), key=lambda season: season.ends_at)


async def any_to_fix(database: Database, ended_by: datetime) -> bool:
    """Whether a season had ended by then whose ranks are not fixed yet."""
    return bool(await database.fetchval(TO_FIX, ended_by))


async def fixed_among(connection: Connection, season_ids: Iterable[int | None]) -> dict[int, Season]:
    """Returns those of the seasons whose ranks are fixed, by id."""
    wanted = list(filter(None, season_ids))
    query = f"SELECT {SEASON_COLUMNS} FROM seasons WHERE announced AND id = ANY($1)"
    return {row["id"]: Season(*row) for row in await connection.fetch(query, wanted)} if wanted else {}


async def apply(
    connection: Connection, player_ids: Sequence[str], changes: Sequence[SeasonChange], now: datetime
) -> None:
    """Adds the changes, and ranks or unranks those players as their stored standings demand."""
    columns = [[getattr(change, name) for change in changes] for name in SeasonChange._fields]
    if changes:
        await connection.execute(_ADD_ROWS, *columns[:2])
    await connection.execute(_UPDATE, player_ids, *columns, now)


class SeasonBoard:
    """Reads one season's leaderboard. A page and its ranks come from one statement."""

    def __init__(self, database: Database, season_id: int) -> None:
        self._database = database
        self._season_id = season_id

    async def place_of(self, player_id: str) -> LeaderboardPosition:
        """Returns where a player stands, or would with no points."""
        [row] = await self._database.fetch(_PLACE, player_id, self._season_id)
        return LeaderboardPosition(*row)

    async def near(self, place: LeaderboardPosition, above: int, onward: int) -> list[SeasonStanding]:
        """Returns `above` ranked players before that position, and `onward` from it on."""
        rows = await self._database.fetch(_NEAR, self._season_id, *place, above, onward)
        return [SeasonStanding(*row) for row in rows]
