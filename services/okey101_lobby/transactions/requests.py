"""Runs a player's or a studio's request: reconcile with the engine, lock, change, settle the tables, and save."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable, Collection
from typing import NamedTuple, Self, TypeVar

from okey101.v1.studio_pb2 import PlayerRef
from okey101.wire.errors import WireError
from okey101_lobby.events.rating_client import RatingClient
from okey101_lobby.model.tables import Status, Table
from okey101_lobby.stores import request_store
from okey101_lobby.stores.accounts import profile_store
from okey101_lobby.stores.play import table_store
from okey101_lobby.stores.request_store import AcceptedRequest
from okey101_lobby.transactions.intents import IntentRunner
from okey101_lobby.transactions.tables import Transaction, Transactions
from okey101_runtime.errors import ApiError
from okey101_runtime.ids import new_id
from okey101_runtime.request_ids import Request, request_digest, request_id_reused
from okey101_runtime.rpc.revocations import AccountDeleted

Result = TypeVar("Result")
StoredResult = TypeVar("StoredResult", int, str)
Change = Callable[[Transaction], Awaitable[Result]]
# The names under which these kinds of request are stored, and so may not change. Any other goes by its type's name.
_STORED_TYPE_NAMES = {
    "UpgradeGuestRequest": "upgrade",
    "CreateTableRequest": "create",
    "JoinTableRequest": "join",
    "QuickPlayRequest": "quick play",
    "TakeOverSeatRequest": "take over",
    "LeaveTableRequest": "leave",
    "AddBotRequest": "add bot",
    "HoldSeatRequest": "hold",
    "RemovePlayerRequest": "remove",
    "StartGameRequest": "start",
    "SendChatRequest": "chat",
    "ReportChatRequest": "report",
}


class RequestKey(NamedTuple):
    """Who sent a request, and what tells a repeat of it from another request."""

    player_id: str  # empty for the studio
    request_id: str
    request_type: str  # empty for the studio
    digest: bytes

    @classmethod
    def of_player(cls, player_id: str, request: Request) -> Self:
        """Returns the key of a player's request. One without an id is never a repeat."""
        request_type = _STORED_TYPE_NAMES.get(request.DESCRIPTOR.name, request.DESCRIPTOR.name)
        return cls(player_id, request.request_id or new_id("request"), request_type, request_digest(request))

    @classmethod
    def of_studio(cls, request: Request) -> Self:
        """Returns the key of a studio's request."""
        return cls("", request.request_id or new_id("request"), "", request_digest(request))


class RequestRunner:
    """Runs each request's steps in one order, and applies a request only once however often it is sent."""

    def __init__(self, transactions: Transactions, intents: IntentRunner, ratings: RatingClient) -> None:
        self._transactions = transactions
        self.intents = intents
        self._ratings = ratings

    async def is_accepted(self, key: RequestKey) -> bool:
        """Whether the request has been applied, and not forgotten since."""
        return await request_store.is_accepted(self._transactions.database, key.player_id, key.request_id)

    async def look_up_rating(self, key: RequestKey, *, required: bool = True) -> int | None:
        """Returns the sender's rating, unless the request is a repeat. Call it before taking any lock."""
        return None if await self.is_accepted(key) else await self._ratings.rating(key.player_id, required=required)

    async def run_with_result(
        self,
        result_type: type[StoredResult],
        key: RequestKey,
        change: Change[StoredResult],
        *,
        reconcile: Collection[PlayerRef | Table | None] = (),
        other_id: str = "",
        erase_with_player: bool = False,
    ) -> StoredResult:
        """Returns the result of `change`, or what it was when this request was first accepted.

        `reconcile` names the tables, or the players' tables, whose games must be up to date first. `other_id` is a
        player to lock beside the sender. With `erase_with_player`, the result is a player's id, and the studio's
        request is deleted when that player is.
        """
        await asyncio.gather(*(self._reconcile(key, named) for named in reconcile if named))
        async with self._transactions.begin() as transaction:
            if accepted := await _lock_sender(transaction, key, other_id):
                if accepted.request_type != key.request_type or accepted.digest not in (key.digest, None):
                    raise request_id_reused()
                return result_type(accepted.result)
            result = await change(transaction)
            await _accept(transaction, key, str(result), erase_with_player)
            await transaction.settle_tables()
            await transaction.save_tables()
            await transaction.save_player_events()
        return result

    async def run(
        self, key: RequestKey, change: Change[None], *, reconcile: Collection[PlayerRef] = (), other_id: str = ""
    ) -> None:
        """Runs a request that has no result."""

        async def store_nothing(transaction: Transaction) -> str:
            await change(transaction)
            return ""

        await self.run_with_result(str, key, store_nothing, reconcile=reconcile, other_id=other_id)

    async def run_on_table(
        self,
        key: RequestKey,
        change: Change[Table],
        *,
        own: bool = True,
        other: Table | None = None,
        other_id: str = "",
    ) -> Table:
        """Runs a request that changes a table, asks the engine for what the change needs, and returns the table.

        It first reconciles the sender's table, unless `own` is false, and the table `other`.
        """

        async def store_id(transaction: Transaction) -> str:
            return (await change(transaction)).id

        named = (PlayerRef(player_id=key.player_id) if own else None, other)
        table_id = await self.run_with_result(str, key, store_id, reconcile=named, other_id=other_id)
        return await self.intents.advance(table_id)

    async def forget(self, key: RequestKey) -> None:
        """Forgets a player's request that the engine refused, so that it can be sent again."""
        await request_store.forget(self._transactions.database, key.player_id, key.request_id)

    async def _reconcile(self, key: RequestKey, named: PlayerRef | Table) -> None:
        """Applies what the engine knows of a table's game. That can begin or end the game, or ban a leaver."""
        database = self._transactions.database
        with contextlib.suppress(ApiError, WireError):  # The transaction refuses a player who is not found.
            if isinstance(named, PlayerRef):
                table = await table_store.load_seated(
                    database, named.player_id or await profile_store.resolve_player(database, named)
                )
            else:
                table = named
            has_game = table and table.status in (Status.STARTING, Status.PLAYING)
            if table and has_game and not await self.is_accepted(key):
                await self.intents.sync_with_engine(table.id)


async def _lock_sender(transaction: Transaction, key: RequestKey, other_id: str) -> AcceptedRequest | None:
    """Makes duplicates of the request wait, and returns the request if it was accepted before."""
    connection = transaction.connection
    if not key.player_id:
        return await request_store.lock_studio_request(connection, key.request_id, key.digest, transaction.now)
    for player_id in sorted({key.player_id, other_id or key.player_id}):
        profile = await profile_store.lock(connection, player_id)
        if player_id == key.player_id and (profile is None or profile.erase_at):
            raise AccountDeleted
    return await request_store.find(connection, key.player_id, key.request_id)


async def _accept(transaction: Transaction, key: RequestKey, result: str, erase_with_player: bool) -> None:
    connection = transaction.connection
    if key.player_id:
        accepted = AcceptedRequest(key.request_type, key.digest, result)
        await request_store.accept(connection, key.player_id, key.request_id, accepted, transaction.now)
    else:
        about = result if erase_with_player else None
        await request_store.accept_studio_request(connection, key.request_id, result, about)
