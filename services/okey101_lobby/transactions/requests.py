"""A player's or a studio's request as one transaction, applied once however often it is sent."""

import contextlib
from collections.abc import Awaitable, Callable
from typing import NamedTuple, Self, TypeVar

from okey101_lobby.model.tables import Table
from okey101_lobby.stores import profile_store, request_store, table_store
from okey101_lobby.stores.request_store import AcceptedRequest
from okey101_lobby.transactions.intents import IntentRunner
from okey101_lobby.transactions.tables import SeatMoved, Transaction, Transactions
from okey101_runtime.ids import new_id
from okey101_runtime.request_ids import Request, request_digest, request_id_reused
from okey101_runtime.rpc.revocations import AccountDeleted

Result = TypeVar("Result")
StoredResult = TypeVar("StoredResult", int, str)
Work = Callable[[Transaction], Awaitable[Result]]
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


class IdempotentRequests:
    """Runs a request's work in a transaction, with its sender locked, unless the request was already accepted.

    A request that concerns the sender and `other_id` has both players locked.
    """

    def __init__(self, transactions: Transactions, intents: IntentRunner) -> None:
        self._transactions = transactions
        self._intents = intents

    async def apply(self, key: RequestKey, work: Work[None], *, other_id: str = "") -> None:
        """Applies a request that has no result."""

        async def store_nothing(transaction: Transaction) -> str:
            await work(transaction)
            return ""

        await self.apply_with_result(str, key, store_nothing, other_id=other_id)

    async def apply_to_table(self, key: RequestKey, work: Work[Table], *, other_id: str = "") -> Table:
        """Applies a request that changes a table, tries the intents that it committed, and returns the table."""

        async def store_id(transaction: Transaction) -> str:
            return (await work(transaction)).id

        return await self.table_after(key, await self.apply_with_result(str, key, store_id, other_id=other_id))

    async def table_after(self, key: RequestKey, table_id: str) -> Table:
        """Tries a table's intents, and returns it, or the one to which quick play has since moved the sender."""
        table = await self._intents.advance(table_id)
        if table.seat_of(key.player_id) is not None:
            return table
        return await table_store.load(self._transactions.database, table_id, key.player_id) or table

    async def apply_with_result(
        self,
        result_type: type[StoredResult],
        key: RequestKey,
        work: Work[StoredResult],
        *,
        other_id: str = "",
        erase_with_player: bool = False,
    ) -> StoredResult:
        """Returns the result of `work`, or what it was when this request was first accepted.

        With `erase_with_player`, the result is a player's id, and the studio's request is deleted when that player is.
        """
        while True:
            with contextlib.suppress(SeatMoved):
                async with self._transactions.begin() as transaction:
                    if accepted := await _lock_sender(transaction, key, other_id):
                        if accepted.request_type != key.request_type or accepted.digest not in (key.digest, None):
                            raise request_id_reused()
                        return result_type(accepted.result)
                    result = await work(transaction)
                    await _accept(transaction, key, str(result), erase_with_player)
                    return result

    async def forget(self, key: RequestKey) -> None:
        """Forgets a player's request that the engine refused, so that it can be sent again."""
        await request_store.forget(self._transactions.database, key.player_id, key.request_id)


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
