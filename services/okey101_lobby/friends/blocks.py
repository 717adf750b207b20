"""Blocking. Chat, friend requests, tables and quick play each read the blocks themselves."""

from dataclasses import dataclass

from okey101.v1 import errors_pb2 as reasons
from okey101_lobby.friends.friendships import separate
from okey101_lobby.stores.accounts import profile_store
from okey101_lobby.stores.social import block_store
from okey101_lobby.transactions.requests import Change, RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.errors import ApiError


@dataclass
class Blocks:
    """Blocks and unblocks players, who are not told."""

    requests: RequestRunner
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

    async def _apply(self, key: RequestKey, other_id: str, change: Change[bool]) -> None:
        """Runs `change`, which returns whether it changed a block, and then hides or shows the player's table."""

        async def apply(transaction: Transaction) -> str:
            own = await separate(transaction, key.player_id, other_id) if await change(transaction) else None
            if own is None or key.player_id not in own.blocker_ids:
                return ""
            own.note_blocks_changed()
            return own.id

        if table_id := await self.requests.run_with_result(str, key, apply, other_id=other_id):
            await self.requests.intents.advance_if_kept(table_id)
