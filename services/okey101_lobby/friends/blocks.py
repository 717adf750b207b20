"""Blocking. Chat, requests, joining and quick play each look the blocks up for themselves."""

from dataclasses import dataclass

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.friends_pb2 import ListBlockedPlayersResponse
from okey101_lobby.friends.friendships import separate
from okey101_lobby.stores import block_store, player_store
from okey101_lobby.transactions.requests import IdempotentRequests, RequestKey
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import ApiError
from okey101_runtime.paging import cut_page


@dataclass
class Blocks:
    """Blocks and unblocks players, who are not told."""

    database: Database
    requests: IdempotentRequests
    max_blocks: int

    async def block(self, key: RequestKey, other_id: str) -> None:
        """Blocks a player, which ends all that was between the two."""

        async def block(transaction: Transaction) -> None:
            await player_store.require(transaction.connection, other_id)
            count = await block_store.add(transaction.connection, key.player_id, other_id)
            if count > (limit := self.max_blocks):
                raise ApiError(reasons.ERROR_REASON_TOO_MANY_BLOCKS, f"you may block {limit} players", limit=limit)
            if count:
                await separate(transaction, key.player_id, other_id)

        await self.requests.apply(key, block, other_id=other_id)

    async def unblock(self, key: RequestKey, other_id: str) -> None:
        """Ends a block, and with it any request that it held back, so that the other can ask again."""

        async def unblock(transaction: Transaction) -> None:
            if await block_store.delete(transaction.connection, key.player_id, other_id):
                await separate(transaction, key.player_id, other_id)

        await self.requests.apply(key, unblock, other_id=other_id)

    async def page(self, player_id: str, before: int, size: int) -> ListBlockedPlayersResponse:
        """Returns a page of those whom the player has blocked."""
        players, token = cut_page(await block_store.page(self.database, player_id, before, size + 1), size)
        return ListBlockedPlayersResponse(players=players, next_page_token=token)
