"""Blocking. Chat, friend requests, tables and quick play each read the blocks themselves."""

import contextlib
from dataclasses import dataclass

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.friends_pb2 import ListBlockedPlayersResponse
from okey101_lobby.friends.friendships import separate
from okey101_lobby.stores.accounts import profile_store
from okey101_lobby.stores.social import block_store
from okey101_lobby.transactions.intents import IntentRunner
from okey101_lobby.transactions.requests import Change, RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import ApiError
from okey101_runtime.paging import cut_page


@dataclass
class Blocks:
    """Blocks and unblocks players, who are not told."""

    database: Database
    requests: RequestRunner
    intents: IntentRunner
    max_blocks: int

    async def block(self, key: RequestKey, other_id: str) -> None:
        """Blocks a player, which ends any friendship, request or invitation between the two."""

        async def block(transaction: Transaction) -> bool:
            await profile_store.require(transaction.connection, other_id)  # A closed account may come back.
            count = await block_store.add(transaction.connection, key.player_id, other_id)
            if count > (limit := self.max_blocks):
                raise ApiError(reasons.ERROR_REASON_TOO_MANY_BLOCKS, f"you may block {limit} players", limit=limit)
            return count > 0

        await self._apply(key, other_id, block)

    async def unblock(self, key: RequestKey, other_id: str) -> None:
        """Ends a block. It also deletes any request that the block dropped, so that the other player can ask again."""
        await self._apply(
            key, other_id, lambda transaction: block_store.delete(transaction.connection, key.player_id, other_id)
        )

    async def page(self, player_id: str, before: int, size: int) -> ListBlockedPlayersResponse:
        """Returns a page of those whom the player has blocked."""
        players, token = cut_page(await block_store.page(self.database, player_id, before, size + 1), size)
        return ListBlockedPlayersResponse(players=players, next_page_token=token)

    async def _apply(self, key: RequestKey, other_id: str, change: Change[bool]) -> None:
        """Runs `change`, which returns whether it changed a block, and then hides or shows the player's table."""

        async def apply(transaction: Transaction) -> str:
            own = await separate(transaction, key.player_id, other_id) if await change(transaction) else None
            if own is None or key.player_id not in own.blocker_ids:
                return ""
            own.note_blocks_changed()
            return own.id

        if table_id := await self.requests.run_with_result(str, key, apply, other_id=other_id):
            with contextlib.suppress(ApiError):  # A late repeat may find the table pruned.
                await self.intents.advance(table_id)
