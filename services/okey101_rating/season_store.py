"""The SQL for players' standings in seasons, and a season's leaderboard."""

from collections.abc import Sequence

from okey101_rating.standings import LeaderboardPosition, SeasonChange, SeasonStanding
from okey101_runtime.db.pool import Connection, Database

_ADD_ROWS = """
    INSERT INTO season_standings (player_id, season_id, number)
    SELECT id, season_id, number FROM unnest($1::text[], $2::int[]) AS line (id, season_id) JOIN players USING (id)
    ON CONFLICT DO NOTHING
"""
# One statement, so that the trigger locks the counts in order.
_UPDATE = """
    UPDATE season_standings AS old
    SET points = old.points + new.points, games = old.games + new.games, wins = old.wins + new.wins,
        ranked = new.is_shown AND old.games + new.games > 0
    FROM (
        SELECT player_id, season_id, NOT deleted AND NOT banned AS is_shown, coalesce(sum(line.points), 0) AS points,
            coalesce(sum(line.games), 0) AS games, coalesce(sum(line.wins), 0) AS wins
        FROM season_standings JOIN players ON id = player_id
            LEFT JOIN unnest($2::text[], $3::int[], $4::int[], $5::int[], $6::int[])
                AS line (player_id, season_id, points, games, wins) USING (player_id, season_id)
        WHERE id = ANY($1) GROUP BY 1, 2, 3
    ) AS new
    WHERE old.player_id = ANY($1) AND (old.player_id, old.season_id) = (new.player_id, new.season_id)
        AND (new.points, new.games, new.wins, new.is_shown AND old.games > 0) <> (0, 0, 0, old.ranked)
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


async def apply(connection: Connection, player_ids: Sequence[str], changes: Sequence[SeasonChange]) -> None:
    """Adds the changes, and ranks or unranks those players as their stored standings demand."""
    columns = [[getattr(change, name) for change in changes] for name in SeasonChange._fields]
    if changes:
        await connection.execute(_ADD_ROWS, *columns[:2])
    await connection.execute(_UPDATE, player_ids, *columns)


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
