"""Invitations: seats that are held for one friend."""

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.friends_pb2 import FRIENDSHIP_FRIENDS
from okey101.v1.lobby_pb2 import MyEvent
from okey101_lobby.model import holds
from okey101_lobby.model.tables import Table
from okey101_lobby.settings import LobbySettings
from okey101_lobby.stores.social import friend_store
from okey101_lobby.stores.throttle_store import Throttle
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.errors import ApiError


class Invitations:
    """Invites friends to tables. The friend accepts by joining."""

    def __init__(self, requests: RequestRunner, settings: LobbySettings) -> None:
        self._requests = requests
        self._throttle = Throttle("invitations", "invitation", settings.invitations_per_hour, 3600)

    async def invite(self, key: RequestKey, table_id: str, friend_id: str, *, as_partner: bool) -> Table:
        """Holds a seat at the player's hosted table for their friend."""

        async def invite(transaction: Transaction) -> Table:
            table = await transaction.lock_visible(table_id, key.player_id)
            index = table.require_seat(key.player_id)
            table.require_hosted()
            await self.check_and_count(transaction, key.player_id, friend_id)
            holds.invite(table, index, friend_id, transaction.now, as_partner=as_partner)
            return table

        return await self._requests.run_on_table(key, invite, other_id=friend_id)

    async def cancel(self, key: RequestKey, table_id: str, friend_id: str) -> None:
        """Takes back the player's invitation of a friend or, with no friend named, declines their own."""

        async def cancel(transaction: Transaction) -> None:
            [table] = await transaction.lock(table_id)
            if table and not friend_id and (index := table.seat_held_for(key.player_id)) is not None:
                transaction.tell(table.seats[index].holder_id or "", MyEvent(declining_player_id=key.player_id))
            if table:
                holds.cancel_invitation(table, friend_id or key.player_id, key.player_id if friend_id else None)

        await self._requests.run(key, cancel)

    async def check_and_count(self, transaction: Transaction, player_id: str, friend_id: str) -> None:
        """Raises unless the two locked players are friends, and the first may send another invitation."""
        if await friend_store.friendship(transaction.connection, player_id, friend_id) != FRIENDSHIP_FRIENDS:
            raise ApiError(reasons.ERROR_REASON_NOT_FRIENDS, "you can invite only a friend")
        await self._throttle.count(transaction.connection, player_id, transaction.now)
