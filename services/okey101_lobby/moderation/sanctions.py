"""What follows from a ban: the player's tokens are revoked, they leave their seat, and the rating service is told."""

from datetime import datetime

from okey101_lobby.events.revocations import TokenRevoker
from okey101_lobby.stores import player_store, sanction_store, table_store
from okey101_lobby.transactions.intents import IntentRunner
from okey101_lobby.transactions.tables import TableTransaction, TableTransactions
from okey101_runtime.internal.facts_pb2 import REVOCATION_CAUSE_BANNED, REVOCATION_CAUSE_UNBANNED

_BATCH = 100


class Bans:
    """Call `begin` or `end` with the player locked, and `after_change` once that transaction has committed."""

    def __init__(self, transactions: TableTransactions, games: IntentRunner, revoker: TokenRevoker) -> None:
        self._transactions = transactions
        self._games = games
        self._revoker = revoker

    async def begin(self, transaction: TableTransaction, player_id: str, ends_at: datetime | None) -> None:
        await self._revoker.revoke_all(transaction.connection, player_id, REVOCATION_CAUSE_BANNED, ends_at)
        await sanction_store.mark_published(transaction.connection, player_id)
        [table] = await transaction.lock(await table_store.id_seating(transaction.connection, player_id))
        if table and (index := table.seat_of(player_id)) is not None:
            table.leave(index, None)

    async def end(self, transaction: TableTransaction, player_id: str) -> None:
        await self._revoker.revoke_all(transaction.connection, player_id, REVOCATION_CAUSE_UNBANNED)

    async def after_change(self, player_id: str) -> None:
        await self._revoker.announce()
        if table_id := await table_store.id_seating(self._transactions.database, player_id):
            await self._games.advance(table_id)

    async def carry_out_older(self) -> None:
        """For the bans that a release stored which did none of this."""
        for player_id in await sanction_store.unpublished_bans(
            self._transactions.database, self._transactions.clock.datetime(), _BATCH
        ):
            async with self._transactions.transaction() as transaction:
                await player_store.lock(transaction.connection, player_id)
                if ban := (await sanction_store.in_force(transaction.connection, player_id, transaction.now)).get(
                    sanction_store.Kind.BAN
                ):
                    await self.begin(transaction, player_id, ban.ends_at)
