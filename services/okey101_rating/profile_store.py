"""The SQL that reads profiles, histories and the leaderboard. A page and its ranks come from one statement."""

from collections.abc import Sequence

import asyncpg

from okey101.rules.rating import STARTING_RATING, Outcome
from okey101_rating.ledger_store import STANDING_COLUMNS
from okey101_rating.standings import LeaderboardPosition, LedgerEntry, Profile, Reason, Standing
from okey101_runtime.db.pool import Database


def _with_ranks(chosen: str) -> str:
    return f"""
        WITH chosen AS ({chosen}), ranks AS MATERIALIZED (
            SELECT rating, 1 + sum(players) OVER (ORDER BY rating DESC) - players AS rank
            FROM rating_counts WHERE rating >= (SELECT min(rating) FROM chosen WHERE ranked)
        )
        SELECT {STANDING_COLUMNS}, CASE WHEN ranked THEN rank ELSE 0 END, number
        FROM chosen LEFT JOIN ranks USING (rating)
        ORDER BY rating DESC, number
    """


_PROFILES = _with_ranks("SELECT * FROM players WHERE id = ANY($1)")
_NEAR = _with_ranks("""
    (SELECT * FROM players WHERE ranked AND (-rating, number) < ($1::bigint, $2::bigint)
     ORDER BY -rating DESC, number DESC LIMIT $3)
    UNION ALL
    (SELECT * FROM players WHERE ranked AND (-rating, number) >= ($1::bigint, $2::bigint)
     ORDER BY -rating, number LIMIT $4)
""")
# A private game's id is enough to export it, so only its players are shown it. Each of them has a line of it.
_MAY_SEE_GAME = """(
    player_id = $4 OR EXISTS (SELECT FROM public_games WHERE id = line.game_id)
    OR EXISTS (SELECT FROM ledger WHERE player_id = $4 AND game_id = line.game_id)
)"""
_LINES = f"""
    SELECT id, player_id, CASE WHEN {_MAY_SEE_GAME} THEN game_id ELSE '' END, {", ".join(LedgerEntry._fields[2:])}
    FROM ledger AS line WHERE player_id = $1 AND id < $2
"""


class ProfileStore:
    """Reads standings, ranks and entries, without locks."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def standings(self, player_ids: Sequence[str]) -> dict[str, Standing]:
        """Returns the standings of those who exist, by id."""
        rows = await self._database.fetch(f"SELECT {STANDING_COLUMNS} FROM players WHERE id = ANY($1)", player_ids)
        return {row["id"]: Standing(*row) for row in rows}

    async def profiles(self, player_ids: Sequence[str]) -> dict[str, Profile]:
        """Returns the standings with their ranks, by id."""
        return {row["id"]: _profile(row) for row in await self._database.fetch(_PROFILES, player_ids)}

    async def place_of(self, player_id: str) -> LeaderboardPosition:
        """Returns where a player stands, or would. One who is not known yet comes last among the newcomers."""
        row = await self._database.fetchrow("SELECT -rating, number FROM players WHERE id = $1", player_id)
        return LeaderboardPosition(*row or (-STARTING_RATING, 2**63 - 1))

    async def near(self, place: LeaderboardPosition, above: int, onward: int) -> list[Profile]:
        """Returns `above` ranked players before that position, and `onward` from it on."""
        return [_profile(row) for row in await self._database.fetch(_NEAR, *place, above, onward)]

    async def lines(
        self, viewer_id: str, player_id: str, game_id: str, before_id: int, limit: int
    ) -> list[tuple[int, LedgerEntry]]:
        """Returns a player's entries, newest first, each with its id. An empty `game_id` means every game."""
        of_game, arguments = (f"AND game_id = $5 AND {_MAY_SEE_GAME}", [game_id]) if game_id else ("", [])
        query = f"{_LINES} {of_game} ORDER BY id DESC LIMIT $3"
        rows = await self._database.fetch(query, player_id, before_id, limit, viewer_id, *arguments)
        return [
            (line_id, LedgerEntry(player, game, Reason(reason), Outcome(outcome), *rest))
            for line_id, player, game, reason, outcome, *rest in rows
        ]


def _profile(row: asyncpg.Record) -> Profile:
    *standing, rank, number = row
    return Profile(Standing(*standing), rank, number)
