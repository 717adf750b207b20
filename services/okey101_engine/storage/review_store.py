"""The SQL for reviews. Each round is claimed before it is computed, so replicas never compute one twice."""

from okey101_runtime.db.pool import Database

_CLAIM = """
    INSERT INTO reviews (game_id, round_number, claimed_until, game_ended_at)
    SELECT id, $2, now() + $3 * interval '1 second', staged_at FROM games WHERE id = $1
    ON CONFLICT (game_id, round_number) DO UPDATE SET claimed_until = excluded.claimed_until
        WHERE reviews.review IS NULL AND reviews.claimed_until <= now()
    RETURNING true
"""
_ROUND = "game_id = $1 AND round_number = $2"


class ReviewStore:
    """Reads and writes the reviews of games' rounds."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, game_id: str) -> dict[int, bytes | None]:
        """Returns the encoded review of each round that was begun, by its number. It is None until it is done."""
        rows = await self._database.fetch("SELECT round_number, review FROM reviews WHERE game_id = $1", game_id)
        return {row["round_number"]: row["review"] for row in rows}

    async def claim(self, game_id: str, round_number: int, seconds: float) -> bool:
        """Claims a round for that long. Returns False if it is done, or another replica is computing it."""
        return bool(await self._database.fetchval(_CLAIM, game_id, round_number, seconds))

    async def release(self, game_id: str, round_number: int) -> None:
        """Gives up a claim."""
        await self._database.execute(f"UPDATE reviews SET claimed_until = now() WHERE {_ROUND}", game_id, round_number)

    async def save(self, game_id: str, round_number: int, review: bytes) -> None:
        """Stores a round's review, unless it has one."""
        query = f"UPDATE reviews SET review = $3 WHERE {_ROUND} AND review IS NULL"
        await self._database.execute(query, game_id, round_number, review)
