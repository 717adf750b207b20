"""Sets a rating through the ledger, so that it stays the sum of the player's history."""

from datetime import datetime

from okey101.rules.rating import Outcome
from okey101_rating import ledger_store
from okey101_rating.standings import LedgerBatch, Reason
from okey101_runtime.db.pool import Database
from okey101_runtime.ids import new_id


async def set_rating(database: Database, player_id: str, rating: int, wins: int, losses: int, now: datetime) -> None:
    """Adds made-up wins and losses of one point each, and then the line that leads to `rating`."""
    async with database.transaction() as connection:
        await ledger_store.add_players(connection, [player_id])
        batch = LedgerBatch(await ledger_store.lock_players(connection, [player_id]), now)
        for outcome, points in [(Outcome.WIN, 1)] * wins + [(Outcome.LOSS, -1)] * losses:
            batch.post(player_id, new_id("game"), Reason.RESULT, outcome, points)
        if missing := rating - batch.standings[player_id].rating:
            batch.post(player_id, new_id("adjustment"), Reason.ADJUSTED, Outcome.NONE, missing)
        await ledger_store.append(connection, batch)
