"""Asking for, accepting and ending friendships."""

from datetime import timedelta

from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import friends_pb2 as pb
from okey101.v1.lobby_pb2 import MyEvent
from okey101_lobby.model import holds
from okey101_lobby.model.tables import Table
from okey101_lobby.settings import LobbySettings
from okey101_lobby.stores.accounts import player_store
from okey101_lobby.stores.social import block_store, friend_store
from okey101_lobby.stores.throttle_store import Throttle
from okey101_lobby.transactions.requests import Change, RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import ApiError

# A player who withdraws a request and sends it again causes one notification in this time.
_NOTIFICATION_PAUSE = timedelta(days=1)


class Friendships:
    """Changes what two players are to each other, with both locked."""

    def __init__(self, database: Database, requests: RequestRunner, settings: LobbySettings) -> None:
        self._database = database
        self._requests = requests
        self._max_friends = settings.max_friends
        self._decline_pause = timedelta(days=settings.declined_request_days)
        self._throttle = Throttle("requests to be friends", "friend", settings.friend_requests_per_hour, 3600)

    async def request(self, key: RequestKey, other_id: str) -> pb.Friend:
        """Asks another player, or accepts if they have asked too."""

        async def request(transaction: Transaction) -> None:
            connection, player_id = transaction.connection, key.player_id
            await player_store.require(connection, other_id)
            if await block_store.blocked_among(connection, player_id, [other_id]):
                raise ApiError(reasons.ERROR_REASON_PLAYER_BLOCKED, "you have blocked that player")
            theirs = await friend_store.friendship(connection, other_id, player_id)
            if theirs == pb.FRIENDSHIP_REQUEST_SENT:
                await self._befriend(transaction, player_id, other_id)
            elif theirs == pb.FRIENDSHIP_NONE:  # This is also so if an earlier request was dropped.
                await self._ask(transaction, player_id, other_id)

        return await self._apply(key, other_id, request)

    async def accept(self, key: RequestKey, other_id: str) -> pb.Friend:
        """Accepts another player's request."""

        async def accept(transaction: Transaction) -> None:
            friendship = await friend_store.friendship(transaction.connection, key.player_id, other_id)
            if friendship == pb.FRIENDSHIP_REQUEST_RECEIVED:
                await self._befriend(transaction, key.player_id, other_id)
            elif friendship != pb.FRIENDSHIP_FRIENDS:
                raise ApiError(reasons.ERROR_REASON_FRIEND_REQUEST_NOT_FOUND, "that player has not asked you")

        return await self._apply(key, other_id, accept)

    async def remove(self, key: RequestKey, other_id: str) -> None:
        """Ends a friendship, or a request in either direction."""

        async def remove(transaction: Transaction) -> None:
            connection, player_id = transaction.connection, key.player_id
            if await friend_store.friendship(connection, player_id, other_id) == pb.FRIENDSHIP_REQUEST_RECEIVED:
                ends_at = transaction.now + self._decline_pause
                await friend_store.pause(connection, other_id, player_id, ends_at, declined=True)
            await separate(transaction, player_id, other_id)

        await self._apply(key, other_id, remove)

    async def set_invisible(self, key: RequestKey, invisible: bool) -> None:
        """Hides the player's activity from their friends, or shows it."""

        async def set_invisible(transaction: Transaction) -> None:
            await player_store.set_invisible(transaction.connection, key.player_id, invisible)
            transaction.notify(key.player_id)

        await self._requests.run(key, set_invisible)

    async def _apply(self, key: RequestKey, other_id: str, work: Change[None]) -> pb.Friend:
        await self._requests.run(key, work, other_id=other_id)
        return await friend_store.one(self._database, key.player_id, other_id)

    async def _ask(self, transaction: Transaction, player_id: str, other_id: str) -> None:
        connection, now = transaction.connection, transaction.now
        if await friend_store.friendship(connection, player_id, other_id) == pb.FRIENDSHIP_NONE:
            await self._require_room(transaction, player_id)
            await self._throttle.count(connection, player_id, now)
        await friend_store.store(connection, player_id, other_id, pb.FRIENDSHIP_REQUEST_SENT, now)
        transaction.notify(player_id)
        # To a sender who is blocked or was declined, the request looks like any that goes unanswered.
        declined = await friend_store.pause_is_decline(connection, player_id, other_id, now)
        if declined or await block_store.blockers_among(connection, player_id, [other_id]):
            return
        await friend_store.store(connection, other_id, player_id, pb.FRIENDSHIP_REQUEST_RECEIVED, now)
        transaction.notify(other_id)
        if declined is None:
            transaction.tell(other_id, MyEvent(friend_request_player_id=player_id))
            await friend_store.pause(connection, player_id, other_id, now + _NOTIFICATION_PAUSE, declined=False)

    async def _befriend(self, transaction: Transaction, player_id: str, asker_id: str) -> None:
        await self._require_room(transaction, player_id)  # The asker's request has kept room for it.
        for one, other in ((player_id, asker_id), (asker_id, player_id)):
            await friend_store.store(transaction.connection, one, other, pb.FRIENDSHIP_FRIENDS, transaction.now)
        await friend_store.end_pauses(transaction.connection, player_id, asker_id)
        transaction.notify(player_id)
        transaction.tell(asker_id, MyEvent(new_friend_player_id=player_id))

    async def _require_room(self, transaction: Transaction, player_id: str) -> None:
        if await friend_store.count(transaction.connection, player_id) >= (limit := self._max_friends):
            message = f"you may have {limit} friends, counting the requests that you have sent"
            raise ApiError(reasons.ERROR_REASON_TOO_MANY_FRIENDS, message, limit=limit)


async def separate(transaction: Transaction, player_id: str, other_id: str) -> Table | None:
    """Ends any friendship, request, invitation or ticket of two locked players. Returns the first one's table."""
    await friend_store.delete(transaction.connection, player_id, other_id)
    transaction.notify(player_id, other_id)
    tables = await transaction.lock_players_tables([player_id, other_id])
    for table in filter(None, tables):
        holds.separate(table, player_id, other_id)
    return tables[0]
